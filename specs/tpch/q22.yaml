# TPC-H query 22: global sales opportunity.
version: 1

schemas:
  q22_customers:
    c_custkey: int64 not null
    cntrycode: string not null
    c_acctbal: decimal64(15,2) not null
  q22_mean:
    mean: decimal128(19,6)
  q22_rich:
    c_custkey: int64 not null
    cntrycode: string not null
    c_acctbal: decimal64(15,2) not null
  q22_idle:
    cntrycode: string not null
    c_acctbal: decimal64(15,2) not null

kernels:
  q22_customers:
    input:
      c_custkey: int64 not null
      c_phone: string not null
      c_acctbal: decimal64(15,2) not null
    where: substring(c_phone, 1, 2) in ('13', '31', '23', '29', '30', '18', '17')
    select:
      - c_custkey
      - cntrycode: substring(c_phone, 1, 2)
      - c_acctbal
    examples:
      - rows:
          - [1, "29-555-010-0199", 434.50]
          - [2, "31-555-010-0199", 7034.11]
          - [3, "25-555-010-0199", 4695.94]
          - [11, "13-555-010-0199", 9123.51]
          - [12, "31-555-010-0199", 1479.79]
          - [13, "18-555-010-0199", 9078.54]
        expect:
          - [1, "29", 434.50]
          - [2, "31", 7034.11]
          - [11, "13", 9123.51]
          - [12, "31", 1479.79]
          - [13, "18", 9078.54]

  q22_mean:
    input: q22_customers
    where: c_acctbal > 0.00
    select:
      mean: avg(c_acctbal)
    examples:
      - rows:
          - [1, "29", 434.50]
          - [2, "31", 7034.11]
          - [11, "13", 9123.51]
          - [12, "31", 1479.79]
          - [13, "18", 9078.54]
          - [78, "31", -156.13]
        expect:
          - [5430.090000]

  q22_rich:
    join: semi
    left: q22_customers
    right: q22_mean
    on: c_acctbal > mean
    select: [c_custkey, cntrycode, c_acctbal]
    examples:
      - left:
          - [1, "29", 434.50]
          - [2, "31", 7034.11]
          - [11, "13", 9123.51]
        right:
          - [5015.612382]
        expect:
          - [2, "31", 7034.11]
          - [11, "13", 9123.51]

  q22_idle:
    join: anti
    left: q22_rich
    right:
      o_custkey: int64 not null
    on: c_custkey = o_custkey
    select: [cntrycode, c_acctbal]
    examples:
      - left:
          - [2, "31", 7034.11]
          - [11683, "17", 9391.82]
          - [21739, "18", 6864.03]
        right:
          - [7525]
          - [21739]
          - [11683]
        expect:
          - ["31", 7034.11]

  q22:
    input: q22_idle
    group_by: [cntrycode]
    select:
      numcust: count(*)
      totacctbal: sum(c_acctbal)
    examples:
      - rows:
          - ["13", 6873.30]
          - ["23", 5247.09]
          - ["13", 9974.93]
          - ["13", 6150.40]
        expect:
          - ["13", 3, 22998.63]
          - ["23", 1, 5247.09]
