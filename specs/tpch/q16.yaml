# TPC-H query 16: parts/supplier relationship.
version: 1

schemas:
  q16_offers:
    ps_partkey: int64 not null
    ps_suppkey: int64 not null
  q16_parts:
    p_brand: string not null
    p_type: string not null
    p_size: int32 not null
    ps_suppkey: int64 not null
  q16_distinct:
    p_brand: string not null
    p_type: string not null
    p_size: int32 not null
    ps_suppkey: int64 not null
    offers: int64 not null

kernels:
  q16_offers:
    join: anti
    left:
      ps_partkey: int64 not null
      ps_suppkey: int64 not null
    right:
      s_suppkey: int64 not null
      s_comment: string not null
    on: ps_suppkey = s_suppkey and s_comment like '%Customer%Complaints%'
    select: [ps_partkey, ps_suppkey]
    examples:
      - left:
          - [1, 2]
          - [2, 503]
          - [13, 1514]
        right:
          - [2, "requests requests"]
          - [289, "Customer Complaints"]
          - [503, "Customer Complaints"]
          - [1514, "Customer Complaints"]
        expect:
          - [1, 2]

  q16_parts:
    join: inner
    left: q16_offers
    right:
      p_partkey: int64 not null
      p_brand: string not null
      p_type: string not null
      p_size: int32 not null
    on: >-
      ps_partkey = p_partkey and p_size in (49, 14, 23, 45, 19, 3, 36, 9) and p_brand <> 'Brand#45'
      and p_type not like 'MEDIUM POLISHED%'
    select: [p_brand, p_type, p_size, ps_suppkey]
    examples:
      - left:
          - [1, 2]
          - [12, 13]
          - [12, 513]
          - [342, 343]
          - [354, 355]
        right:
          - [1, "Brand#52", "SMALL BURNISHED NICKEL", 41]
          - [12, "Brand#23", "MEDIUM ANODIZED TIN", 36]
          - [342, "Brand#45", "SMALL BRUSHED TIN", 14]
          - [354, "Brand#35", "MEDIUM POLISHED COPPER", 3]
        expect:
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 13]
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 513]

  q16_distinct:
    input: q16_parts
    group_by: [p_brand, p_type, p_size, ps_suppkey]
    select:
      offers: count(*)
    examples:
      - rows:
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 13]
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 513]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 815]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 1315]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 315]
        expect:
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 13, 1]
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 513, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 815, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 1315, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 315, 1]

  q16:
    input: q16_distinct
    group_by: [p_brand, p_type, p_size]
    select:
      supplier_cnt: count(*)
    examples:
      - rows:
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 13, 1]
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 513, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 815, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 1315, 1]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 1815, 1]
        expect:
          - ["Brand#23", "MEDIUM ANODIZED TIN", 36, 2]
          - ["Brand#11", "ECONOMY ANODIZED BRASS", 19, 3]
