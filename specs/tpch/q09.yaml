# TPC-H query 9: product type profit measure.
version: 1

schemas:
  q9_offers:
    ps_partkey: int64 not null
    ps_suppkey: int64 not null
    ps_supplycost: decimal64(15,2) not null
  q9_lines:
    l_orderkey: int64 not null
    l_suppkey: int64 not null
    amount: decimal128(33,4) not null
  q9_suppliers:
    s_suppkey: int64 not null
    n_name: string not null
  q9_supplied:
    l_orderkey: int64 not null
    amount: decimal128(33,4) not null
    n_name: string not null
  q9_profit:
    n_name: string not null
    o_orderdate: date not null
    amount: decimal128(33,4) not null

kernels:
  q9_offers:
    join: semi
    left:
      ps_partkey: int64 not null
      ps_suppkey: int64 not null
      ps_supplycost: decimal64(15,2) not null
    right:
      p_partkey: int64 not null
      p_name: string not null
    on: ps_partkey = p_partkey and p_name like '%green%'
    select: [ps_partkey, ps_suppkey, ps_supplycost]
    examples:
      - left:
          - [1, 2, 481.57]
          - [6, 7, 747.89]
          - [6, 507, 705.22]
        right:
          - [1, "lemon plum"]
          - [6, "green coral"]
        expect:
          - [6, 7, 747.89]
          - [6, 507, 705.22]

  q9_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_partkey: int64 not null
      l_suppkey: int64 not null
      l_quantity: decimal64(15,2) not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
    right: q9_offers
    on: l_partkey = ps_partkey and l_suppkey = ps_suppkey
    select:
      - l_orderkey
      - l_suppkey
      - amount: l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity
    examples:
      - left:
          - [1, 9064, 65, 23.00, 22380.38, 0.02]
          - [1, 19554, 1555, 30.00, 44206.50, 0.01]
          - [1, 12593, 94, 31.00, 46673.29, 0.02]
        right:
          - [12593, 94, 990.81]
          - [19554, 1555, 632.19]
          - [19554, 1055, 300.37]
          - [19564, 65, 811.28]
        expect:
          - [1, 1555, 24798.7350]
          - [1, 94, 15024.7142]

  q9_suppliers:
    join: inner
    left:
      s_suppkey: int64 not null
      s_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: s_nationkey = n_nationkey
    select: [s_suppkey, n_name]
    examples:
      - left:
          - [1, 11]
          - [2, 22]
        right:
          - [0, "ALGERIA"]
          - [11, "IRAQ"]
          - [22, "RUSSIA"]
        expect:
          - [1, "IRAQ"]
          - [2, "RUSSIA"]

  q9_supplied:
    join: inner
    left: q9_lines
    right: q9_suppliers
    on: l_suppkey = s_suppkey
    select: [l_orderkey, amount, n_name]
    examples:
      - left:
          - [1, 1555, 24798.7350]
          - [1, 94, 15024.7142]
        right:
          - [1, "IRAQ"]
          - [94, "INDONESIA"]
          - [1555, "ARGENTINA"]
        expect:
          - [1, 15024.7142, "INDONESIA"]
          - [1, 24798.7350, "ARGENTINA"]

  q9_profit:
    join: inner
    left: q9_supplied
    right:
      o_orderkey: int64 not null
      o_orderdate: date not null
    on: l_orderkey = o_orderkey
    select: [n_name, o_orderdate, amount]
    examples:
      - left:
          - [1, 24798.7350, "ARGENTINA"]
          - [1, 15024.7142, "INDONESIA"]
          - [5, 19431.3366, "BRAZIL"]
        right:
          - [1, 1994-09-17]
          - [2, 1996-07-10]
          - [5, 1997-02-25]
        expect:
          - ["ARGENTINA", 1994-09-17, 24798.7350]
          - ["INDONESIA", 1994-09-17, 15024.7142]
          - ["BRAZIL", 1997-02-25, 19431.3366]

  q9:
    input: q9_profit
    group_by:
      nation: n_name
      o_year: year(o_orderdate)
    select:
      sum_profit: sum(amount)
    examples:
      - rows:
          - ["INDONESIA", 1994-09-17, 15024.7142]
          - ["BRAZIL", 1997-02-25, 19431.3366]
          - ["ALGERIA", 1992-11-03, 73544.6880]
          - ["ALGERIA", 1992-01-24, 7546.6784]
          - ["ALGERIA", 1992-06-18, 2558.9680]
        expect:
          - ["INDONESIA", 1994, 15024.7142]
          - ["BRAZIL", 1997, 19431.3366]
          - ["ALGERIA", 1992, 83650.3344]
