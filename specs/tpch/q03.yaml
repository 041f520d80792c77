# TPC-H query 3: shipping priority.
version: 1

schemas:
  q3_orders:
    o_orderkey: int64 not null
    o_orderdate: date not null
    o_shippriority: int32 not null
  q3_lines:
    l_orderkey: int64 not null
    o_orderdate: date not null
    o_shippriority: int32 not null
    volume: decimal128(32,4) not null

kernels:
  q3_orders:
    join: semi
    left:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_orderdate: date not null
      o_shippriority: int32 not null
    right:
      c_custkey: int64 not null
      c_mktsegment: string not null
    on: o_custkey = c_custkey and c_mktsegment = 'BUILDING' and o_orderdate < date '1995-03-15'
    select: [o_orderkey, o_orderdate, o_shippriority]
    examples:
      - left:
          - [1, 7525, 1994-09-17, 0]
          - [7, 27583, 1993-04-15, 0]
          - [37, 26810, 1995-01-30, 0]
          - [65, 1732, 1995-08-15, 0]
        right:
          - [4, "BUILDING"]
          - [1732, "BUILDING"]
          - [7525, "HOUSEHOLD"]
          - [26810, "BUILDING"]
          - [27583, "BUILDING"]
        expect:
          - [7, 1993-04-15, 0]
          - [37, 1995-01-30, 0]

  q3_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_shipdate: date not null
    right: q3_orders
    on: l_orderkey = o_orderkey and l_shipdate > date '1995-03-15'
    select:
      - l_orderkey
      - o_orderdate
      - o_shippriority
      - volume: l_extendedprice * (1 - l_discount)
    examples:
      - left:
          - [2, 44897.97, 0.10, 1996-07-31]
          - [7, 22610.38, 0.08, 1993-05-10]
          - [37, 60446.22, 0.01, 1995-03-29]
          - [37, 5649.96, 0.03, 1995-05-26]
        right:
          - [7, 1993-04-15, 0]
          - [37, 1995-01-30, 0]
        expect:
          - [37, 1995-01-30, 0, 5480.4612]
          - [37, 1995-01-30, 0, 59841.7578]

  q3:
    input: q3_lines
    group_by: [l_orderkey, o_orderdate, o_shippriority]
    select:
      revenue: sum(volume)
    examples:
      - rows:
          - [37, 1995-01-30, 0, 59841.7578]
          - [37, 1995-01-30, 0, 5480.4612]
          - [37, 1995-01-30, 0, 48920.8356]
        expect:
          - [37, 1995-01-30, 0, 114243.0546]
