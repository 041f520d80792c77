# TPC-H query 17: small-quantity-order revenue.
version: 1

schemas:
  q17_lines:
    l_partkey: int64 not null
    l_quantity: decimal64(15,2) not null
    l_extendedprice: decimal64(15,2) not null
  q17_means:
    partkey: int64 not null
    mean_quantity: decimal128(19,6) not null
  q17_small:
    l_extendedprice: decimal64(15,2) not null

kernels:
  q17_lines:
    join: semi
    left:
      l_partkey: int64 not null
      l_quantity: decimal64(15,2) not null
      l_extendedprice: decimal64(15,2) not null
    right:
      p_partkey: int64 not null
      p_brand: string not null
      p_container: string not null
    on: l_partkey = p_partkey and p_brand = 'Brand#23' and p_container = 'MED BOX'
    select: [l_partkey, l_quantity, l_extendedprice]
    examples:
      - left:
          - [9064, 23.00, 22380.38]
          - [20231, 39.00, 44897.97]
          - [39008, 11.00, 10417.00]
          - [6628, 24.00, 36830.88]
          - [21022, 50.00, 47151.00]
        right:
          - [415, "Brand#23", "MED BOX"]
          - [6628, "Brand#23", "MED BOX"]
          - [20231, "Brand#23", "JUMBO CAN"]
          - [21022, "Brand#23", "MED BOX"]
          - [39008, "Brand#44", "MED BOX"]
        expect:
          - [6628, 24.00, 36830.88]
          - [21022, 50.00, 47151.00]

  q17_means:
    input: q17_lines
    group_by:
      partkey: l_partkey
    select:
      mean_quantity: avg(l_quantity)
    examples:
      - rows:
          - [6628, 24.00, 36830.88]
          - [21022, 50.00, 47151.00]
          - [415, 15.00, 19731.15]
          - [415, 20.00, 26308.20]
          - [415, 3.00, 3946.23]
        expect:
          - [6628, 24.000000]
          - [21022, 50.000000]
          - [415, 12.666667]

  q17_small:
    join: semi
    left: q17_lines
    right: q17_means
    on: l_partkey = partkey and l_quantity < 0.2 * mean_quantity
    select: [l_extendedprice]
    examples:
      - left:
          - [6628, 24.00, 36830.88]
          - [38627, 1.00, 1565.62]
          - [16043, 2.00, 1918.08]
          - [16671, 1.00, 1587.67]
        right:
          - [6628, 24.576923]
          - [38627, 26.346154]
          - [17142, 17.878788]
          - [16043, 19.740741]
        expect:
          - [1565.62]
          - [1918.08]

  q17:
    input: q17_small
    select:
      avg_yearly: sum(l_extendedprice) / 7.0
    examples:
      - rows:
          - [1565.62]
          - [1918.08]
          - [1740.82]
          - [3018.27]
          - [6887.35]
        expect:
          - [2161.448571]
