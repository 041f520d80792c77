# TPC-H query 5: local supplier volume.
version: 1

schemas:
  q5_nations:
    n_nationkey: int64 not null
    n_name: string not null
  q5_customers:
    c_custkey: int64 not null
    c_nationkey: int64 not null
    n_name: string not null
  q5_orders:
    o_orderkey: int64 not null
    c_nationkey: int64 not null
    n_name: string not null
  q5_lines:
    l_suppkey: int64 not null
    c_nationkey: int64 not null
    n_name: string not null
    l_extendedprice: decimal64(15,2) not null
    l_discount: decimal64(15,2) not null
  q5_local:
    n_name: string not null
    l_extendedprice: decimal64(15,2) not null
    l_discount: decimal64(15,2) not null

kernels:
  q5_nations:
    join: semi
    left:
      n_nationkey: int64 not null
      n_name: string not null
      n_regionkey: int64 not null
    right:
      r_regionkey: int64 not null
      r_name: string not null
    on: n_regionkey = r_regionkey and r_name = 'ASIA'
    select: [n_nationkey, n_name]
    examples:
      - left:
          - [0, "ALGERIA", 0]
          - [8, "INDIA", 2]
          - [9, "INDONESIA", 2]
        right:
          - [0, "AFRICA"]
          - [2, "ASIA"]
        expect:
          - [8, "INDIA"]
          - [9, "INDONESIA"]

  q5_customers:
    join: inner
    left:
      c_custkey: int64 not null
      c_nationkey: int64 not null
    right: q5_nations
    on: c_nationkey = n_nationkey
    select: [c_custkey, c_nationkey, n_name]
    examples:
      - left:
          - [1, 19]
          - [2, 21]
          - [12, 21]
        right:
          - [8, "INDIA"]
          - [21, "VIETNAM"]
        expect:
          - [2, 21, "VIETNAM"]
          - [12, 21, "VIETNAM"]

  q5_orders:
    join: inner
    left:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_orderdate: date not null
    right: q5_customers
    on: >-
      o_custkey = c_custkey and o_orderdate >= date '1994-01-01'
      and o_orderdate < date '1994-01-01' + interval 1 year
    select: [o_orderkey, c_nationkey, n_name]
    examples:
      - left:
          - [1, 7525, 1994-09-17]
          - [2, 14722, 1996-07-10]
          - [7, 27583, 1993-04-15]
          - [164, 10625, 1994-09-04]
          - [228, 6755, 1994-02-01]
        right:
          - [2, 21, "VIETNAM"]
          - [6755, 21, "VIETNAM"]
          - [10625, 18, "CHINA"]
          - [14722, 18, "CHINA"]
          - [27583, 9, "INDONESIA"]
        expect:
          - [228, 21, "VIETNAM"]
          - [164, 18, "CHINA"]

  q5_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_suppkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
    right: q5_orders
    on: l_orderkey = o_orderkey
    select: [l_suppkey, c_nationkey, n_name, l_extendedprice, l_discount]
    examples:
      - left:
          - [1, 65, 22380.38, 0.02]
          - [164, 211, 66326.11, 0.07]
          - [164, 999, 40109.79, 0.01]
        right:
          - [164, 18, "CHINA"]
        expect:
          - [211, 18, "CHINA", 66326.11, 0.07]
          - [999, 18, "CHINA", 40109.79, 0.01]

  q5_local:
    join: semi
    left: q5_lines
    right:
      s_suppkey: int64 not null
      s_nationkey: int64 not null
    on: l_suppkey = s_suppkey and c_nationkey = s_nationkey
    select: [n_name, l_extendedprice, l_discount]
    examples:
      - left:
          - [211, 18, "CHINA", 66326.11, 0.07]
          - [1875, 21, "VIETNAM", 82748.02, 0.05]
          - [821, 9, "INDONESIA", 13974.56, 0.09]
        right:
          - [211, 17]
          - [821, 9]
          - [1875, 21]
          - [1988, 18]
        expect:
          - ["VIETNAM", 82748.02, 0.05]
          - ["INDONESIA", 13974.56, 0.09]

  q5:
    input: q5_local
    group_by: [n_name]
    select:
      revenue: sum(l_extendedprice * (1 - l_discount))
    examples:
      - rows:
          - ["VIETNAM", 82748.02, 0.05]
          - ["INDONESIA", 13974.56, 0.09]
          - ["CHINA", 25106.84, 0.01]
          - ["CHINA", 16417.20, 0.04]
          - ["CHINA", 50840.79, 0.03]
        expect:
          - ["VIETNAM", 78610.6190]
          - ["INDONESIA", 12716.8496]
          - ["CHINA", 89931.8499]
