# TPC-H query 10: returned item reporting.
version: 1

schemas:
  q10_lines:
    o_custkey: int64 not null
    volume: decimal128(32,4) not null
  q10_customers:
    c_custkey: int64 not null
    c_name: string not null
    c_acctbal: decimal64(15,2) not null
    c_phone: string not null
    n_name: string not null
    c_address: string not null
    c_comment: string not null
  q10_returns:
    c_custkey: int64 not null
    c_name: string not null
    c_acctbal: decimal64(15,2) not null
    c_phone: string not null
    n_name: string not null
    c_address: string not null
    c_comment: string not null
    volume: decimal128(32,4) not null

kernels:
  q10_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_returnflag: string not null
    right:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_orderdate: date not null
    on: >-
      l_orderkey = o_orderkey and l_returnflag = 'R' and o_orderdate >= date '1993-10-01'
      and o_orderdate < date '1993-10-01' + interval 3 months
    select:
      - o_custkey
      - volume: l_extendedprice * (1 - l_discount)
    examples:
      - left:
          - [1, 22380.38, 0.02, "R"]
          - [8, 60017.65, 0.08, "R"]
          - [39, 36830.88, 0.01, "R"]
          - [39, 12413.30, 0.05, "A"]
          - [39, 48686.68, 0.01, "R"]
        right:
          - [1, 7525, 1994-09-17]
          - [8, 3977, 1993-06-30]
          - [39, 19895, 1993-11-04]
        expect:
          - [19895, 36462.5712]
          - [19895, 48199.8132]

  q10_customers:
    join: inner
    left:
      c_custkey: int64 not null
      c_name: string not null
      c_address: string not null
      c_nationkey: int64 not null
      c_phone: string not null
      c_acctbal: decimal64(15,2) not null
      c_comment: string not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: c_nationkey = n_nationkey
    select: [c_custkey, c_name, c_acctbal, c_phone, n_name, c_address, c_comment]
    examples:
      - left:
          - [1, "Customer#000000001", "azure Road", 19, "29-555-010-0199", 434.50, "special requests"]
          - [2, "Customer#000000002", "lemon Lane", 21, "31-555-010-0199", 7034.11, "special accounts"]
        right:
          - [0, "ALGERIA"]
          - [19, "ROMANIA"]
          - [21, "VIETNAM"]
        expect:
          - [1, "Customer#000000001", 434.50, "29-555-010-0199", "ROMANIA", "azure Road", "special requests"]
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts"]

  q10_returns:
    join: inner
    left: q10_lines
    right: q10_customers
    on: o_custkey = c_custkey
    select: [c_custkey, c_name, c_acctbal, c_phone, n_name, c_address, c_comment, volume]
    examples:
      - left:
          - [29821, 16201.0758]
          - [5, 61236.3700]
          - [2, 12178.7392]
        right:
          - [1, "Customer#000000001", 434.50, "29-555-010-0199", "ROMANIA", "azure Road", "special requests"]
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts"]
          - [5, "Customer#000000005", 5764.26, "11-555-010-0199", "ARGENTINA", "plum Street", "deposits pending"]
        expect:
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts", 12178.7392]
          - [5, "Customer#000000005", 5764.26, "11-555-010-0199", "ARGENTINA", "plum Street", "deposits pending", 61236.3700]

  q10:
    input: q10_returns
    group_by: [c_custkey, c_name, c_acctbal, c_phone, n_name, c_address, c_comment]
    select:
      revenue: sum(volume)
    examples:
      - rows:
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts", 12178.7392]
          - [5, "Customer#000000005", 5764.26, "11-555-010-0199", "ARGENTINA", "plum Street", "deposits pending", 61236.3700]
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts", 26391.8655]
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts", 24595.9896]
        expect:
          - [2, "Customer#000000002", 7034.11, "31-555-010-0199", "VIETNAM", "lemon Lane", "special accounts", 63166.5943]
          - [5, "Customer#000000005", 5764.26, "11-555-010-0199", "ARGENTINA", "plum Street", "deposits pending", 61236.3700]
