# Queries 1 and 6 of TPC-H, with the constants of its validation run.
version: 1

schemas:
  lineitem:
    l_quantity: decimal64(15,2) not null
    l_extendedprice: decimal64(15,2) not null
    l_discount: decimal64(15,2) not null
    l_tax: decimal64(15,2) not null
    l_returnflag: string not null
    l_linestatus: string not null
    l_shipdate: date not null

kernels:
  q1:
    input: lineitem
    where: l_shipdate <= date '1998-09-02'
    group_by: [l_returnflag, l_linestatus]
    select:
      sum_qty: sum(l_quantity)
      sum_base_price: sum(l_extendedprice)
      sum_disc_price: sum(l_extendedprice * (1 - l_discount))
      sum_charge: sum(l_extendedprice * (1 - l_discount) * (1 + l_tax))
      avg_qty: avg(l_quantity)
      avg_price: avg(l_extendedprice)
      avg_disc: avg(l_discount)
      count_order: count(*)
    examples:
      - rows:
          - [17.00, 1000.00, 0.10, 0.05, A, F, 1994-03-13]
          - [2.00, 500.00, 0.00, 0.02, A, F, 1998-09-02]
          - [8.00, 200.00, 0.05, 0.00, N, O, 1997-01-28]
          - [9.00, 900.00, 0.01, 0.08, N, O, 1998-09-03]
        expect:
          - [A, F, 19.00, 1500.00, 1400.0000, 1455.000000, 9.500000, 750.000000, 0.050000, 2]
          - [N, O, 8.00, 200.00, 190.0000, 190.000000, 8.000000, 200.000000, 0.050000, 1]

  q6:
    input: lineitem
    where: >
      l_shipdate >= date '1994-01-01' and l_shipdate < date '1995-01-01'
      and l_discount between 0.05 and 0.07 and l_quantity < 24
    select:
      revenue: sum(l_extendedprice * l_discount)
    examples:
      - rows:
          - [23.00, 1000.00, 0.05, 0.00, A, F, 1994-01-01]
          - [1.00, 10.01, 0.07, 0.00, A, F, 1994-12-31]
          - [24.00, 1000.00, 0.06, 0.00, A, F, 1994-06-01]
          - [1.00, 1000.00, 0.08, 0.00, A, F, 1994-06-01]
          - [1.00, 1000.00, 0.06, 0.00, A, F, 1995-01-01]
        expect: [[50.7007]]
