# TPC-H query 14: promotion effect.
version: 1

schemas:
  q14_lines:
    p_type: string not null
    l_extendedprice: decimal64(15,2) not null
    l_discount: decimal64(15,2) not null

kernels:
  q14_lines:
    join: inner
    left:
      l_partkey: int64 not null
      l_extendedprice: decimal64(15,2) not null
      l_discount: decimal64(15,2) not null
      l_shipdate: date not null
    right:
      p_partkey: int64 not null
      p_type: string not null
    on: >-
      l_partkey = p_partkey and l_shipdate >= date '1995-09-01'
      and l_shipdate < date '1995-09-01' + interval 1 month
    select: [p_type, l_extendedprice, l_discount]
    examples:
      - left:
          - [9064, 22380.38, 0.02, 1994-11-09]
          - [20231, 44897.97, 0.10, 1996-07-31]
          - [32246, 43594.88, 0.10, 1995-09-01]
          - [33682, 80784.00, 0.09, 1995-09-11]
        right:
          - [1, "SMALL BURNISHED NICKEL"]
          - [9064, "LARGE BRUSHED NICKEL"]
          - [20231, "SMALL PLATED NICKEL"]
          - [32246, "ECONOMY ANODIZED TIN"]
          - [33682, "SMALL ANODIZED TIN"]
        expect:
          - ["ECONOMY ANODIZED TIN", 43594.88, 0.10]
          - ["SMALL ANODIZED TIN", 80784.00, 0.09]

  q14:
    input: q14_lines
    select:
      promo_revenue: >-
        100.00 * sum(if(p_type like 'PROMO%', l_extendedprice * (1 - l_discount), 0))
        / sum(l_extendedprice * (1 - l_discount))
    examples:
      - rows:
          - ["ECONOMY ANODIZED TIN", 43594.88, 0.10]
          - ["SMALL ANODIZED TIN", 80784.00, 0.09]
          - ["ECONOMY PLATED STEEL", 8352.89, 0.04]
          - ["ECONOMY POLISHED TIN", 19845.14, 0.01]
          - ["LARGE POLISHED NICKEL", 49158.03, 0.08]
        expect:
          - [0.000000]
