# TPC-H query 21: suppliers who kept orders waiting.
version: 1

schemas:
  q21_suppliers:
    s_suppkey: int64 not null
    s_name: string not null
  q21_late:
    orderkey: int64 not null
    s_suppkey: int64 not null
    s_name: string not null
  q21_finished:
    orderkey: int64 not null
    s_suppkey: int64 not null
    s_name: string not null
  q21_shared:
    orderkey: int64 not null
    s_suppkey: int64 not null
    s_name: string not null
  q21_alone:
    s_name: string not null

kernels:
  q21_suppliers:
    join: semi
    left:
      s_suppkey: int64 not null
      s_name: string not null
      s_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: s_nationkey = n_nationkey and n_name = 'SAUDI ARABIA'
    select: [s_suppkey, s_name]
    examples:
      - left:
          - [1, "Supplier#000000001", 11]
          - [8, "Supplier#000000008", 20]
          - [66, "Supplier#000000066", 20]
        right:
          - [11, "IRAQ"]
          - [20, "SAUDI ARABIA"]
        expect:
          - [8, "Supplier#000000008"]
          - [66, "Supplier#000000066"]

  q21_late:
    join: inner
    left:
      l_orderkey: int64 not null
      l_suppkey: int64 not null
      l_commitdate: date not null
      l_receiptdate: date not null
    right: q21_suppliers
    on: l_suppkey = s_suppkey and l_receiptdate > l_commitdate
    select:
      - orderkey: l_orderkey
      - s_suppkey
      - s_name
    examples:
      - left:
          - [1, 65, 1994-10-23, 1994-12-02]
          - [7, 66, 1993-07-12, 1993-05-26]
          - [40, 706, 1992-12-24, 1993-02-17]
          - [68, 1570, 1998-08-25, 1998-09-05]
        right:
          - [8, "Supplier#000000008"]
          - [66, "Supplier#000000066"]
          - [706, "Supplier#000000706"]
          - [1570, "Supplier#000001570"]
        expect:
          - [40, 706, "Supplier#000000706"]
          - [68, 1570, "Supplier#000001570"]

  q21_finished:
    join: semi
    left: q21_late
    right:
      o_orderkey: int64 not null
      o_orderstatus: string not null
    on: orderkey = o_orderkey and o_orderstatus = 'F'
    select: [orderkey, s_suppkey, s_name]
    examples:
      - left:
          - [40, 706, "Supplier#000000706"]
          - [68, 1570, "Supplier#000001570"]
          - [197, 1459, "Supplier#000001459"]
        right:
          - [1, "F"]
          - [40, "F"]
          - [68, "O"]
          - [197, "F"]
        expect:
          - [40, 706, "Supplier#000000706"]
          - [197, 1459, "Supplier#000001459"]

  q21_shared:
    join: semi
    left: q21_finished
    right:
      l_orderkey: int64 not null
      l_suppkey: int64 not null
    on: orderkey = l_orderkey and s_suppkey <> l_suppkey
    select: [orderkey, s_suppkey, s_name]
    examples:
      - left:
          - [581, 921, "Supplier#000000921"]
          - [40, 706, "Supplier#000000706"]
        right:
          - [1, 65]
          - [40, 992]
          - [40, 113]
          - [40, 706]
        expect:
          - [40, 706, "Supplier#000000706"]

  q21_alone:
    join: anti
    left: q21_shared
    right:
      l_orderkey: int64 not null
      l_suppkey: int64 not null
      l_commitdate: date not null
      l_receiptdate: date not null
    on: orderkey = l_orderkey and l_receiptdate > l_commitdate and s_suppkey <> l_suppkey
    select: [s_name]
    examples:
      - left:
          - [581, 921, "Supplier#000000921"]
          - [40, 706, "Supplier#000000706"]
        right:
          - [1, 65, 1994-10-23, 1994-12-02]
          - [40, 992, 1993-01-30, 1993-03-01]
          - [40, 113, 1992-12-16, 1992-12-15]
          - [40, 1856, 1993-01-08, 1993-02-08]
          - [40, 706, 1992-12-24, 1993-02-17]
        expect:
          - ["Supplier#000000921"]

  q21:
    input: q21_alone
    group_by: [s_name]
    select:
      numwait: count(*)
    examples:
      - rows:
          - ["Supplier#000001604"]
          - ["Supplier#000001438"]
          - ["Supplier#000000008"]
          - ["Supplier#000000008"]
          - ["Supplier#000000008"]
        expect:
          - ["Supplier#000001604", 1]
          - ["Supplier#000001438", 1]
          - ["Supplier#000000008", 3]
