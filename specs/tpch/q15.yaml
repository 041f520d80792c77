# TPC-H query 15: top supplier.
version: 1

schemas:
  q15_revenue:
    supplier_no: int64 not null
    total_revenue: decimal128(38,4) not null
  q15_most:
    most: decimal128(38,4)
  q15_top:
    supplier_no: int64 not null
    total_revenue: decimal128(38,4) not null

kernels:
  q15_revenue:
    input:
      l_suppkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_shipdate: date not null
    where: l_shipdate >= date '1996-01-01' and l_shipdate < date '1996-01-01' + interval 3 months
    group_by:
      supplier_no: l_suppkey
    select:
      total_revenue: sum(l_extendedprice * (1 - l_discount))
    examples:
      - rows:
          - [65, 22380.38, 0.02, 1994-11-09]
          - [232, 44897.97, 0.10, 1996-07-31]
          - [1706, 22675.80, 0.05, 1996-03-09]
          - [1359, 8859.25, 0.02, 1996-03-19]
          - [1, 35637.50, 0.03, 1996-01-08]
          - [1, 31212.00, 0.03, 1996-03-13]
          - [1, 45904.00, 0.03, 1996-01-08]
        expect:
          - [1, 109370.8950]
          - [1359, 8682.0650]
          - [1706, 21542.0100]

  q15_most:
    input: q15_revenue
    select:
      most: max(total_revenue)
    examples:
      - rows:
          - [1, 544702.9600]
          - [2, 524153.9600]
          - [3, 493450.6650]
          - [4, 747594.3000]
          - [5, 471177.5200]
        expect:
          - [747594.3000]

  q15_top:
    join: semi
    left: q15_revenue
    right: q15_most
    on: total_revenue = most
    select: [supplier_no, total_revenue]
    examples:
      - left:
          - [1, 544702.9600]
          - [1446, 1619805.2642]
        right:
          - [1619805.2642]
        expect:
          - [1446, 1619805.2642]

  q15:
    join: inner
    left:
      s_suppkey: int64 not null
      s_name: string not null
      s_address: string not null
      s_phone: string not null
    right: q15_top
    on: s_suppkey = supplier_no
    select: [s_suppkey, s_name, s_address, s_phone, total_revenue]
    examples:
      - left:
          - [1, "Supplier#000000001", "forest Street", "21-555-010-0199"]
          - [1446, "Supplier#000001446", "olive Road", "33-555-010-0199"]
        right:
          - [1446, 1619805.2642]
        expect:
          - [1446, "Supplier#000001446", "olive Road", "33-555-010-0199", 1619805.2642]
