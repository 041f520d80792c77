# TPC-H query 11: important stock identification.
version: 1

schemas:
  q11_suppliers:
    s_suppkey: int64 not null
  q11_stock:
    ps_partkey: int64 not null
    ps_supplycost: decimal64(15,2) not null
    ps_availqty: int32 not null
  q11_parts:
    ps_partkey: int64 not null
    value: decimal128(36,2) not null
  q11_threshold:
    threshold: decimal128(38,6)

kernels:
  q11_suppliers:
    join: semi
    left:
      s_suppkey: int64 not null
      s_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: s_nationkey = n_nationkey and n_name = 'GERMANY'
    select: [s_suppkey]
    examples:
      - left:
          - [1, 11]
          - [11, 7]
          - [26, 7]
        right:
          - [7, "GERMANY"]
          - [11, "IRAQ"]
        expect:
          - [11]
          - [26]

  q11_stock:
    join: semi
    left:
      ps_partkey: int64 not null
      ps_suppkey: int64 not null
      ps_availqty: int32 not null
      ps_supplycost: decimal64(15,2) not null
    right: q11_suppliers
    on: ps_suppkey = s_suppkey
    select: [ps_partkey, ps_supplycost, ps_availqty]
    examples:
      - left:
          - [1, 2, 4895, 481.57]
          - [3, 1004, 6681, 700.33]
          - [6, 1007, 3025, 180.47]
        right:
          - [11]
          - [1004]
          - [1007]
        expect:
          - [3, 700.33, 6681]
          - [6, 180.47, 3025]

  q11_parts:
    input: q11_stock
    group_by: [ps_partkey]
    select:
      value: sum(ps_supplycost * ps_availqty)
    examples:
      - rows:
          - [3, 700.33, 6681]
          - [6, 180.47, 3025]
          - [9, 770.05, 5338]
        expect:
          - [3, 4678904.73]
          - [6, 545921.75]
          - [9, 4110526.90]

  q11_threshold:
    input: q11_stock
    select:
      threshold: sum(ps_supplycost * ps_availqty) * 0.0001
    examples:
      - rows:
          - [3, 700.33, 6681]
          - [6, 180.47, 3025]
          - [9, 770.05, 5338]
          - [10, 701.48, 7325]
          - [18, 262.72, 4924]
        expect:
          - [1576.732766]

  q11:
    join: semi
    left: q11_parts
    right: q11_threshold
    on: value > threshold
    select: [ps_partkey, value]
    examples:
      - left:
          - [3, 4678904.73]
          - [6, 545921.75]
          - [9, 4110526.90]
        right:
          - [1357571.729506]
        expect:
          - [3, 4678904.73]
          - [9, 4110526.90]
