version: 1
targets: [sm_80, sm_90, sm_100]

schemas:
  orders:
    price: decimal64(12,2) not null
    discount: decimal64(12,2) not null
    quantity: int32

kernels:
  net_price:
    input: orders
    select:
      net: price * (1 - discount)
      bulk: coalesce(quantity >= 10, false)
    returns:
      net: decimal(26,4)
    examples:
      - rows:   [[100.00, 0.05, 12], [19.99, 0.00, 1], [250.50, 0.10, null]]
        expect: [[95.0000, true], [19.9900, false], [225.4500, false]]

  boxes:
    input: orders
    params: {per_box: int32}
    select:
      full_boxes: quantity div per_box
    examples:
      - rows:   [[100.00, 0.05, 12], [19.99, 0.00, 1], [250.50, 0.10, null]]
        params: {per_box: 5}
        expect: [[2], [0], [null]]
      - rows:   [[100.00, 0.05, 12]]
        params: {per_box: 0}
        error: DIVIDE_BY_ZERO
