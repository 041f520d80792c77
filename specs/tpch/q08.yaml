# TPC-H query 8: national market share.
version: 1

schemas:
  q8_nations:
    n_nationkey: int64 not null
  q8_customers:
    c_custkey: int64 not null
  q8_orders:
    o_orderkey: int64 not null
    o_year: int32 not null
  q8_lines:
    l_orderkey: int64 not null
    l_suppkey: int64 not null
    volume: decimal128(32,4) not null
  q8_sales:
    l_suppkey: int64 not null
    o_year: int32 not null
    volume: decimal128(32,4) not null
  q8_suppliers:
    s_suppkey: int64 not null
    n_name: string not null
  q8_all_nations:
    o_year: int32 not null
    volume: decimal128(32,4) not null
    n_name: string not null

kernels:
  q8_nations:
    join: semi
    left:
      n_nationkey: int64 not null
      n_regionkey: int64 not null
    right:
      r_regionkey: int64 not null
      r_name: string not null
    on: n_regionkey = r_regionkey and r_name = 'AMERICA'
    select: [n_nationkey]
    examples:
      - left:
          - [0, 0]
          - [1, 1]
          - [2, 1]
        right:
          - [0, "AFRICA"]
          - [1, "AMERICA"]
        expect:
          - [1]
          - [2]

  q8_customers:
    join: semi
    left:
      c_custkey: int64 not null
      c_nationkey: int64 not null
    right: q8_nations
    on: c_nationkey = n_nationkey
    select: [c_custkey]
    examples:
      - left:
          - [1, 19]
          - [5, 1]
          - [11, 3]
        right:
          - [1]
          - [3]
        expect:
          - [5]
          - [11]

  q8_orders:
    join: semi
    left:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_orderdate: date not null
    right: q8_customers
    on: o_custkey = c_custkey and o_orderdate between date '1995-01-01' and date '1996-12-31'
    select:
      - o_orderkey
      - o_year: year(o_orderdate)
    examples:
      - left:
          - [2, 14722, 1996-07-10]
          - [33, 28015, 1998-06-20]
          - [37, 26810, 1995-01-30]
          - [65, 1732, 1995-08-15]
          - [97, 22601, 1993-11-24]
        right:
          - [5]
          - [1732]
          - [22601]
          - [26810]
          - [28015]
        expect:
          - [65, 1995]
          - [37, 1995]

  q8_lines:
    join: semi
    left:
      l_orderkey: int64 not null
      l_partkey: int64 not null
      l_suppkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
    right:
      p_partkey: int64 not null
      p_type: string not null
    on: l_partkey = p_partkey and p_type = 'ECONOMY ANODIZED STEEL'
    select:
      - l_orderkey
      - l_suppkey
      - volume: l_extendedprice * (1 - l_discount)
    examples:
      - left:
          - [1, 9064, 65, 22380.38, 0.02]
          - [35, 29151, 1152, 52927.35, 0.10]
          - [136, 41, 1042, 32936.40, 0.09]
        right:
          - [41, "ECONOMY ANODIZED STEEL"]
          - [9064, "LARGE BRUSHED NICKEL"]
          - [29151, "ECONOMY ANODIZED STEEL"]
        expect:
          - [35, 1152, 47634.6150]
          - [136, 1042, 29972.1240]

  q8_sales:
    join: inner
    left: q8_orders
    right: q8_lines
    on: o_orderkey = l_orderkey
    select: [l_suppkey, o_year, volume]
    examples:
      - left:
          - [37, 1995]
          - [998, 1995]
          - [3329, 1996]
        right:
          - [35, 1152, 47634.6150]
          - [998, 1932, 13116.6140]
          - [3329, 744, 27605.7600]
        expect:
          - [1932, 1995, 13116.6140]
          - [744, 1996, 27605.7600]

  q8_suppliers:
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

  q8_all_nations:
    join: inner
    left: q8_sales
    right: q8_suppliers
    on: l_suppkey = s_suppkey
    select: [o_year, volume, n_name]
    examples:
      - left:
          - [1932, 1995, 13116.6140]
          - [9, 1996, 40403.4400]
          - [2, 1995, 28418.9400]
        right:
          - [1, "IRAQ"]
          - [2, "RUSSIA"]
          - [9, "BRAZIL"]
        expect:
          - [1995, 28418.9400, "RUSSIA"]
          - [1996, 40403.4400, "BRAZIL"]

  q8:
    input: q8_all_nations
    group_by: [o_year]
    select:
      mkt_share: sum(if(n_name = 'BRAZIL', volume, 0)) / sum(volume)
    examples:
      - rows:
          - [1995, 28418.9400, "RUSSIA"]
          - [1996, 40403.4400, "BRAZIL"]
          - [1995, 55308.3276, "ROMANIA"]
          - [1995, 40782.8400, "ROMANIA"]
        expect:
          - [1995, 0.000000]
          - [1996, 1.000000]
