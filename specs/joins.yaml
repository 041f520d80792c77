version: 1

schemas:
  customers: {id: int64 not null, name: string, credit: "decimal64(12,2)"}
  orders: {customer: int64, placed: date not null, total: "decimal64(12,2) not null"}

kernels:
  recent_orders:
    input: orders
    params: {since: date}
    where: placed >= since and total > 0
    select: [customer, total]
    examples:
      - rows:   [[1, 2024-03-01, 80.00], [2, 2023-12-31, 15.00], [null, 2024-01-01, 5.50]]
        params: {since: 2024-01-01}
        expect: [[1, 80.00], [null, 5.50]]

  over_credit:
    join: inner
    left: orders
    right: customers
    on: customer = id and total > credit
    select: {name: name, excess: total - credit}
    examples:
      - left:   [[1, 2024-03-01, 80.00], [1, 2024-03-02, 20.00], [2, 2024-03-02, 99.00]]
        right:  [[1, Acme, 50.00], [2, Birch, null]]
        expect: [[Acme, 30.00]]

  idle_customers:
    join: anti
    left: customers
    right: orders
    params: {since: date}
    on: id = customer and placed >= since
    select: [name]
    examples:
      - left:   [[1, Acme, 50.00], [2, Birch, null], [3, Cedar, 10.00]]
        right:  [[1, 2024-03-01, 80.00], [2, 2023-12-31, 15.00], [null, 2024-01-01, 5.50]]
        params: {since: 2024-01-01}
        expect: [[Birch], [Cedar]]
