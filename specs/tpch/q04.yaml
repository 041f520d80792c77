# TPC-H query 4: order priority checking.
version: 1

schemas:
  q4_orders:
    o_orderpriority: string not null

kernels:
  q4_orders:
    join: semi
    left:
      o_orderkey: int64 not null
      o_orderdate: date not null
      o_orderpriority: string not null
    right:
      l_orderkey: int64 not null
      l_commitdate: date not null
      l_receiptdate: date not null
    on: >-
      o_orderkey = l_orderkey and l_commitdate < l_receiptdate and o_orderdate >= date '1993-07-01'
      and o_orderdate < date '1993-07-01' + interval 3 months
    select: [o_orderpriority]
    examples:
      - left:
          - [1, 1994-09-17, "2-HIGH"]
          - [7, 1993-04-15, "5-LOW"]
          - [136, 1993-08-05, "1-URGENT"]
        right:
          - [1, 1994-10-23, 1994-12-02]
          - [7, 1993-06-27, 1993-07-18]
          - [136, 1993-10-02, 1993-09-26]
          - [136, 1993-10-19, 1993-11-08]
          - [136, 1993-09-12, 1993-10-04]
        expect:
          - ["1-URGENT"]

  q4:
    input: q4_orders
    group_by: [o_orderpriority]
    select:
      order_count: count(*)
    examples:
      - rows:
          - ["4-NOT SPECIFIED"]
          - ["5-LOW"]
          - ["1-URGENT"]
          - ["1-URGENT"]
          - ["1-URGENT"]
        expect:
          - ["4-NOT SPECIFIED", 1]
          - ["5-LOW", 1]
          - ["1-URGENT", 3]
