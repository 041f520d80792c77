# TPC-H query 13: customer distribution.
version: 1

schemas:
  q13_orders:
    c_custkey: int64 not null
    o_orderkey: int64
  q13_counts:
    c_custkey: int64 not null
    c_count: int64 not null

kernels:
  q13_orders:
    join: left
    left:
      c_custkey: int64 not null
    right:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_comment: string not null
    on: c_custkey = o_custkey and o_comment not like '%special%requests%'
    select: [c_custkey, o_orderkey]
    examples:
      - left:
          - [1]
          - [7525]
          - [11827]
          - [14722]
        right:
          - [1, 7525, "packages bold accounts"]
          - [2, 14722, "final special ironic"]
          - [4, 11827, "special packages requests"]
        expect:
          - [1, null]
          - [7525, 1]
          - [11827, null]
          - [14722, 2]

  q13_counts:
    input: q13_orders
    group_by: [c_custkey]
    select:
      c_count: count(o_orderkey)
    examples:
      - rows:
          - [7525, 1]
          - [14722, 2]
          - [1, 11336]
          - [1, 84135]
          - [1, 266406]
        expect:
          - [7525, 1]
          - [14722, 1]
          - [1, 3]

  q13:
    input: q13_counts
    group_by: [c_count]
    select:
      custdist: count(*)
    examples:
      - rows:
          - [7525, 16]
          - [14722, 9]
          - [312, 0]
          - [393, 0]
          - [432, 0]
        expect:
          - [0, 3]
          - [9, 1]
          - [16, 1]
