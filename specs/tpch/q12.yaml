# TPC-H query 12: shipping modes and order priority.
version: 1

schemas:
  q12_lines:
    l_shipmode: string not null
    o_orderpriority: string not null

kernels:
  q12_lines:
    join: inner
    left:
      l_orderkey: int64 not null
      l_shipdate: date not null
      l_commitdate: date not null
      l_receiptdate: date not null
      l_shipmode: string not null
    right:
      o_orderkey: int64 not null
      o_orderpriority: string not null
    on: >-
      l_orderkey = o_orderkey and l_receiptdate >= date '1994-01-01'
      and l_receiptdate < date '1994-01-01' + interval 1 year and l_commitdate < l_receiptdate
      and l_shipdate < l_commitdate and l_shipmode in ('MAIL', 'SHIP')
    select: [l_shipmode, o_orderpriority]
    examples:
      - left:
          - [1, 1994-10-21, 1994-11-30, 1994-10-26, "SHIP"]
          - [33, 1998-08-14, 1998-08-28, 1998-09-09, "SHIP"]
          - [36, 1992-04-05, 1992-04-12, 1992-04-17, "SHIP"]
          - [66, 1994-07-03, 1994-04-30, 1994-07-04, "MAIL"]
          - [228, 1994-02-27, 1994-03-05, 1994-03-21, "SHIP"]
          - [260, 1994-03-03, 1994-03-21, 1994-03-29, "SHIP"]
          - [354, 1994-05-30, 1994-06-01, 1994-06-25, "TRUCK"]
        right:
          - [1, "2-HIGH"]
          - [33, "5-LOW"]
          - [36, "3-MEDIUM"]
          - [66, "1-URGENT"]
          - [228, "1-URGENT"]
          - [260, "5-LOW"]
          - [354, "5-LOW"]
        expect:
          - ["SHIP", "1-URGENT"]
          - ["SHIP", "5-LOW"]

  q12:
    input: q12_lines
    group_by: [l_shipmode]
    select:
      high_line_count: sum(if(o_orderpriority = '1-URGENT' or o_orderpriority = '2-HIGH', 1, 0))
      low_line_count: sum(if(o_orderpriority <> '1-URGENT' and o_orderpriority <> '2-HIGH', 1, 0))
    examples:
      - rows:
          - ["SHIP", "1-URGENT"]
          - ["SHIP", "5-LOW"]
          - ["MAIL", "1-URGENT"]
          - ["MAIL", "5-LOW"]
          - ["MAIL", "1-URGENT"]
        expect:
          - ["SHIP", 1, 1]
          - ["MAIL", 2, 1]
