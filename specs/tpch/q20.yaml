# TPC-H query 20: potential part promotion.
version: 1

schemas:
  q20_offers:
    ps_partkey: int64 not null
    ps_suppkey: int64 not null
    ps_availqty: int32 not null
  q20_shipped:
    l_partkey: int64 not null
    l_suppkey: int64 not null
    half: decimal128(27,3) not null
  q20_excess:
    ps_suppkey: int64 not null
  q20_suppliers:
    s_suppkey: int64 not null
    s_name: string not null
    s_address: string not null

kernels:
  q20_offers:
    join: semi
    left:
      ps_partkey: int64 not null
      ps_suppkey: int64 not null
      ps_availqty: int32 not null
    right:
      p_partkey: int64 not null
      p_name: string not null
    on: ps_partkey = p_partkey and p_name like 'forest%'
    select: [ps_partkey, ps_suppkey, ps_availqty]
    examples:
      - left:
          - [1, 2, 4895]
          - [2, 3, 669]
          - [2, 503, 9386]
        right:
          - [1, "lemon plum"]
          - [2, "forest azure"]
        expect:
          - [2, 3, 669]
          - [2, 503, 9386]

  q20_shipped:
    input:
      l_partkey: int64 not null
      l_suppkey: int64 not null
      l_quantity: decimal64(15,2) not null
      l_shipdate: date not null
    where: l_shipdate >= date '1994-01-01' and l_shipdate < date '1994-01-01' + interval 1 year
    group_by: [l_partkey, l_suppkey]
    select:
      half: 0.5 * sum(l_quantity)
    examples:
      - rows:
          - [9064, 65, 23.00, 1994-11-09]
          - [19554, 1555, 30.00, 1994-10-21]
          - [20231, 232, 39.00, 1996-07-31]
          - [18065, 66, 23.00, 1993-05-10]
          - [1, 502, 39.00, 1994-03-08]
          - [1, 2, 1.00, 1994-07-20]
          - [1, 2, 32.00, 1994-07-15]
        expect:
          - [9064, 65, 11.500]
          - [19554, 1555, 15.000]
          - [1, 502, 19.500]
          - [1, 2, 16.500]

  q20_excess:
    join: semi
    left: q20_offers
    right: q20_shipped
    on: ps_partkey = l_partkey and ps_suppkey = l_suppkey and ps_availqty > half
    select: [ps_suppkey]
    examples:
      - left:
          - [2423, 1424, 9762]
          - [2423, 1924, 960]
          - [17950, 451, 4]
          - [36858, 859, 4134]
          - [38564, 65, 6495]
        right:
          - [9064, 65, 51.500]
          - [2423, 1424, 23.000]
          - [36858, 859, 33.000]
          - [17950, 451, 26.500]
        expect:
          - [1424]
          - [859]

  q20_suppliers:
    join: semi
    left:
      s_suppkey: int64 not null
      s_name: string not null
      s_address: string not null
      s_nationkey: int64 not null
    right:
      n_nationkey: int64 not null
      n_name: string not null
    on: s_nationkey = n_nationkey and n_name = 'CANADA'
    select: [s_suppkey, s_name, s_address]
    examples:
      - left:
          - [1, "Supplier#000000001", "forest Street", 11]
          - [4, "Supplier#000000004", "green Road", 3]
          - [23, "Supplier#000000023", "black Road", 3]
        right:
          - [3, "CANADA"]
          - [11, "IRAQ"]
        expect:
          - [4, "Supplier#000000004", "green Road"]
          - [23, "Supplier#000000023", "black Road"]

  q20:
    join: semi
    left: q20_suppliers
    right: q20_excess
    on: s_suppkey = ps_suppkey
    select: [s_name, s_address]
    examples:
      - left:
          - [4, "Supplier#000000004", "green Road"]
          - [183, "Supplier#000000183", "almond Street"]
          - [982, "Supplier#000000982", "lemon Road"]
        right:
          - [1047]
          - [183]
          - [982]
        expect:
          - ["Supplier#000000183", "almond Street"]
          - ["Supplier#000000982", "lemon Road"]
