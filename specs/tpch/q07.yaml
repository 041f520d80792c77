# TPC-H query 7: volume shipping.
version: 1

schemas:
  q7_suppliers:
    s_suppkey: int64 not null
    supp_nation: string not null
  q7_customers:
    c_custkey: int64 not null
    cust_nation: string not null
  q7_orders:
    o_orderkey: int64 not null
    cust_nation: string not null
  q7_lines:
    l_orderkey: int64 not null
    supp_nation: string not null
    l_year: int32 not null
    volume: decimal128(32,4) not null
  q7_shipping:
    supp_nation: string not null
    cust_nation: string not null
    l_year: int32 not null
    volume: decimal128(32,4) not null

kernels:
  q7_suppliers:
    join: inner
    left:
      s_suppkey: int64 not null
      s_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: s_nationkey = n_nationkey and n_name in ('FRANCE', 'GERMANY')
    select:
      - s_suppkey
      - supp_nation: n_name
    examples:
      - left:
          - [1, 11]
          - [11, 7]
          - [26, 7]
        right:
          - [6, "FRANCE"]
          - [7, "GERMANY"]
          - [11, "IRAQ"]
        expect:
          - [11, "GERMANY"]
          - [26, "GERMANY"]

  q7_customers:
    join: inner
    left:
      c_custkey: int64 not null
      c_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: c_nationkey = n_nationkey and n_name in ('FRANCE', 'GERMANY')
    select:
      - c_custkey
      - cust_nation: n_name
    examples:
      - left:
          - [1, 19]
          - [46, 7]
          - [61, 7]
        right:
          - [6, "FRANCE"]
          - [7, "GERMANY"]
          - [19, "ROMANIA"]
        expect:
          - [46, "GERMANY"]
          - [61, "GERMANY"]

  q7_orders:
    join: inner
    left:
      o_orderkey: int64 not null
      o_custkey: int64 not null
    right: q7_customers
    on: o_custkey = c_custkey
    select: [o_orderkey, cust_nation]
    examples:
      - left:
          - [1, 7525]
          - [34, 10168]
        right:
          - [46, "GERMANY"]
          - [7525, "GERMANY"]
          - [10168, "FRANCE"]
        expect:
          - [1, "GERMANY"]
          - [34, "FRANCE"]

  q7_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_suppkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_shipdate: date not null
    right: q7_suppliers
    on: l_suppkey = s_suppkey and l_shipdate between date '1995-01-01' and date '1996-12-31'
    select:
      - l_orderkey
      - supp_nation
      - l_year: year(l_shipdate)
      - volume: l_extendedprice * (1 - l_discount)
    examples:
      - left:
          - [2, 232, 44897.97, 0.10, 1996-07-31]
          - [5, 651, 46602.60, 0.08, 1997-04-17]
          - [8, 1010, 46158.00, 0.03, 1993-09-07]
          - [37, 1998, 5649.96, 0.03, 1995-05-26]
          - [37, 1445, 53759.16, 0.09, 1995-04-21]
        right:
          - [11, "GERMANY"]
          - [651, "FRANCE"]
          - [1010, "GERMANY"]
          - [1445, "GERMANY"]
          - [1998, "FRANCE"]
        expect:
          - [37, "GERMANY", 1995, 48920.8356]
          - [37, "FRANCE", 1995, 5480.4612]

  q7_shipping:
    join: inner
    left: q7_lines
    right: q7_orders
    on: >-
      l_orderkey = o_orderkey and (supp_nation = 'FRANCE' and cust_nation = 'GERMANY'
      or supp_nation = 'GERMANY' and cust_nation = 'FRANCE')
    select: [supp_nation, cust_nation, l_year, volume]
    examples:
      - left:
          - [45219, "FRANCE", 1996, 53516.6280]
          - [45319, "GERMANY", 1995, 46698.6960]
          - [45477, "FRANCE", 1995, 3652.9618]
          - [46210, "FRANCE", 1995, 17417.1270]
        right:
          - [1, "GERMANY"]
          - [45319, "GERMANY"]
          - [45477, "GERMANY"]
          - [46210, "GERMANY"]
        expect:
          - ["FRANCE", "GERMANY", 1995, 3652.9618]
          - ["FRANCE", "GERMANY", 1995, 17417.1270]

  q7:
    input: q7_shipping
    group_by: [supp_nation, cust_nation, l_year]
    select:
      revenue: sum(volume)
    examples:
      - rows:
          - ["FRANCE", "GERMANY", 1995, 17786.6988]
          - ["FRANCE", "GERMANY", 1996, 34778.7968]
          - ["FRANCE", "GERMANY", 1995, 12068.0685]
          - ["FRANCE", "GERMANY", 1995, 7731.4419]
        expect:
          - ["FRANCE", "GERMANY", 1995, 37586.2092]
          - ["FRANCE", "GERMANY", 1996, 34778.7968]
