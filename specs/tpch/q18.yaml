# TPC-H query 18: large volume customer.
version: 1

schemas:
  q18_volumes:
    l_orderkey: int64 not null
    quantity: decimal128(25,2) not null
  q18_orders:
    o_custkey: int64 not null
    o_orderkey: int64 not null
    o_orderdate: date not null
    o_totalprice: decimal64(15,2) not null
    quantity: decimal128(25,2) not null

kernels:
  q18_volumes:
    input:
      l_orderkey: int64 not null
      l_quantity: decimal64(15,2) not null
    group_by: [l_orderkey]
    select:
      quantity: sum(l_quantity)
    examples:
      - rows:
          - [1, 23.00]
          - [1, 30.00]
          - [1, 20.00]
        expect:
          - [1, 73.00]

  q18_orders:
    join: inner
    left:
      o_orderkey: int64 not null
      o_custkey: int64 not null
      o_totalprice: decimal64(15,2) not null
      o_orderdate: date not null
    right: q18_volumes
    on: o_orderkey = l_orderkey and quantity > 300
    select: [o_custkey, o_orderkey, o_orderdate, o_totalprice, quantity]
    examples:
      - left:
          - [1, 7525, 210779.69, 1994-09-17]
          - [23234, 20137, 406601.50, 1992-08-05]
          - [29572, 15085, 491416.23, 1993-07-24]
        right:
          - [1, 150.00]
          - [23234, 302.00]
          - [29572, 306.00]
        expect:
          - [20137, 23234, 1992-08-05, 406601.50, 302.00]
          - [15085, 29572, 1993-07-24, 491416.23, 306.00]

  q18:
    join: inner
    left:
      c_custkey: int64 not null
      c_name: string not null
    right: q18_orders
    on: c_custkey = o_custkey
    select: [c_name, c_custkey, o_orderkey, o_orderdate, o_totalprice, quantity]
    examples:
      - left:
          - [1, "Customer#000000001"]
          - [772, "Customer#000000772"]
          - [4591, "Customer#000004591"]
        right:
          - [20137, 23234, 1992-08-05, 406601.50, 302.00]
          - [772, 131685, 1992-10-17, 462439.09, 312.00]
          - [4591, 727266, 1994-07-12, 351287.44, 301.00]
        expect:
          - ["Customer#000000772", 772, 131685, 1992-10-17, 462439.09, 312.00]
          - ["Customer#000004591", 4591, 727266, 1994-07-12, 351287.44, 301.00]
