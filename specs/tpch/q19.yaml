# TPC-H query 19: discounted revenue.
version: 1

schemas:
  q19_lines:
    l_extendedprice: decimal64(15,2) not null
    l_discount: decimal64(15,2) not null

kernels:
  q19_lines:
    join: semi
    left:
      l_partkey: int64 not null
      l_quantity: decimal64(15,2) not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_shipinstruct: string not null
      l_shipmode: string not null
    right:
      p_partkey: int64 not null
      p_brand: string not null
      p_size: int32 not null
      p_container: string not null
    on: >-
      l_partkey = p_partkey and l_shipmode in ('AIR', 'AIR REG')
      and l_shipinstruct = 'DELIVER IN PERSON' and (p_brand = 'Brand#12'
      and p_container in ('SM CASE', 'SM BOX', 'SM PACK', 'SM PKG') and l_quantity >= 1
      and l_quantity <= 1 + 10 and p_size between 1 and 5
      or p_brand = 'Brand#23' and p_container in ('MED BAG', 'MED BOX', 'MED PKG', 'MED PACK')
      and l_quantity >= 10 and l_quantity <= 10 + 10 and p_size between 1 and 10
      or p_brand = 'Brand#34' and p_container in ('LG CASE', 'LG BOX', 'LG PACK', 'LG PKG')
      and l_quantity >= 20 and l_quantity <= 20 + 10 and p_size between 1 and 15)
    select: [l_extendedprice, l_discount]
    examples:
      - left:
          - [39008, 11.00, 10417.00, 0.02, "DELIVER IN PERSON", "AIR"]
          - [25337, 27.00, 34082.91, 0.08, "TAKE BACK RETURN", "AIR"]
          - [19994, 8.00, 15311.92, 0.00, "DELIVER IN PERSON", "FOB"]
          - [12632, 14.00, 21624.82, 0.06, "DELIVER IN PERSON", "AIR"]
          - [33141, 4.00, 4296.56, 0.01, "DELIVER IN PERSON", "AIR"]
          - [1, 20.00, 18020.00, 0.02, "DELIVER IN PERSON", "AIR"]
        right:
          - [1, "Brand#52", 41, "JUMBO PACK"]
          - [357, "Brand#12", 3, "SM CASE"]
          - [12632, "Brand#23", 4, "MED BAG"]
          - [19994, "Brand#12", 2, "SM CASE"]
          - [25337, "Brand#34", 11, "LG PACK"]
          - [33141, "Brand#12", 1, "SM BOX"]
        expect:
          - [4296.56, 0.01]
          - [21624.82, 0.06]

  q19:
    input: q19_lines
    select:
      revenue: sum(l_extendedprice * (1 - l_discount))
    examples:
      - rows:
          - [21624.82, 0.06]
          - [4296.56, 0.01]
          - [22679.38, 0.09]
          - [43109.08, 0.08]
          - [19380.35, 0.02]
        expect:
          - [103872.2576]
