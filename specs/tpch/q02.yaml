# TPC-H query 2: minimum cost supplier.
version: 1

schemas:
  q2_nations:
    n_nationkey: int64 not null
    n_name: string not null
  q2_suppliers:
    s_suppkey: int64 not null
    s_acctbal: decimal64(15,2) not null
    s_name: string not null
    n_name: string not null
    s_address: string not null
    s_phone: string not null
    s_comment: string not null
  q2_offers:
    p_partkey: int64 not null
    p_mfgr: string not null
    ps_suppkey: int64 not null
    ps_supplycost: decimal64(15,2) not null
  q2_local:
    p_partkey: int64 not null
    p_mfgr: string not null
    ps_supplycost: decimal64(15,2) not null
    s_acctbal: decimal64(15,2) not null
    s_name: string not null
    n_name: string not null
    s_address: string not null
    s_phone: string not null
    s_comment: string not null
  q2_cheapest:
    partkey: int64 not null
    least_cost: decimal64(15,2) not null

kernels:
  q2_nations:
    join: semi
    left:
      n_nationkey: int64 not null
      n_name: string not null
      n_regionkey: int64 not null
    right:
      r_regionkey: int64 not null
      r_name: string not null
    on: n_regionkey = r_regionkey and r_name = 'EUROPE'
    select: [n_nationkey, n_name]
    examples:
      - left:
          - [0, "ALGERIA", 0]
          - [6, "FRANCE", 3]
          - [7, "GERMANY", 3]
        right:
          - [0, "AFRICA"]
          - [3, "EUROPE"]
        expect:
          - [6, "FRANCE"]
          - [7, "GERMANY"]

  q2_suppliers:
    join: inner
    left:
      s_suppkey: int64 not null
      s_name: string not null
      s_address: string not null
      s_nationkey: int64 not null
      s_phone: string not null
      s_acctbal: decimal64(15,2) not null
      s_comment: string not null
    right: q2_nations
    on: s_nationkey = n_nationkey
    select: [s_suppkey, s_acctbal, s_name, n_name, s_address, s_phone, s_comment]
    examples:
      - left:
          - [1, "Supplier#000000001", "forest Street", 11, "21-555-010-0199", 3677.39, "accounts pending"]
          - [2, "Supplier#000000002", "coral Lane", 22, "32-555-010-0199", -221.09, "requests requests"]
          - [11, "Supplier#000000011", "navy Road", 7, "17-555-010-0199", 4371.39, "ironic regular"]
        right:
          - [6, "FRANCE"]
          - [7, "GERMANY"]
          - [22, "RUSSIA"]
        expect:
          - [2, -221.09, "Supplier#000000002", "RUSSIA", "coral Lane", "32-555-010-0199", "requests requests"]
          - [11, 4371.39, "Supplier#000000011", "GERMANY", "navy Road", "17-555-010-0199", "ironic regular"]

  q2_offers:
    join: inner
    left:
      ps_partkey: int64 not null
      ps_suppkey: int64 not null
      ps_supplycost: decimal64(15,2) not null
    right:
      p_partkey: int64 not null
      p_mfgr: string not null
      p_type: string not null
      p_size: int32 not null
    on: ps_partkey = p_partkey and p_size = 15 and p_type like '%BRASS'
    select: [p_partkey, p_mfgr, ps_suppkey, ps_supplycost]
    examples:
      - left:
          - [1, 2, 481.57]
          - [2, 3, 655.39]
          - [8, 9, 273.00]
          - [291, 292, 888.91]
          - [291, 792, 510.74]
        right:
          - [2, "Manufacturer#2", "PROMO BRUSHED NICKEL", 15]
          - [8, "Manufacturer#4", "LARGE POLISHED BRASS", 27]
          - [291, "Manufacturer#3", "PROMO PLATED BRASS", 15]
        expect:
          - [291, "Manufacturer#3", 292, 888.91]
          - [291, "Manufacturer#3", 792, 510.74]

  q2_local:
    join: inner
    left: q2_offers
    right: q2_suppliers
    on: ps_suppkey = s_suppkey
    select: [p_partkey, p_mfgr, ps_supplycost, s_acctbal, s_name, n_name, s_address, s_phone, s_comment]
    examples:
      - left:
          - [291, "Manufacturer#3", 292, 888.91]
          - [986, "Manufacturer#1", 987, 772.72]
          - [986, "Manufacturer#1", 1487, 992.51]
        right:
          - [2, -221.09, "Supplier#000000002", "RUSSIA", "coral Lane", "32-555-010-0199", "requests requests"]
          - [987, 649.55, "Supplier#000000987", "FRANCE", "almond Street", "16-555-010-0199", "packages accounts"]
          - [1487, 7244.29, "Supplier#000001487", "RUSSIA", "khaki Road", "32-555-010-0199", "final accounts"]
        expect:
          - [986, "Manufacturer#1", 772.72, 649.55, "Supplier#000000987", "FRANCE", "almond Street", "16-555-010-0199", "packages accounts"]
          - [986, "Manufacturer#1", 992.51, 7244.29, "Supplier#000001487", "RUSSIA", "khaki Road", "32-555-010-0199", "final accounts"]

  q2_cheapest:
    input: q2_local
    group_by:
      partkey: p_partkey
    select:
      least_cost: min(ps_supplycost)
    examples:
      - rows:
          - [16513, "Manufacturer#4", 856.15, 8777.33, "Supplier#000000014", "RUSSIA", "plum Road", "32-555-010-0199", "accounts accounts"]
          - [33520, "Manufacturer#3", 928.62, 1255.15, "Supplier#000000021", "UNITED KINGDOM", "olive Road", "33-555-010-0199", "deposits regular"]
          - [2167, "Manufacturer#2", 551.01, 9658.38, "Supplier#000000168", "FRANCE", "plum Road", "16-555-010-0199", "regular packages"]
          - [986, "Manufacturer#1", 772.72, 649.55, "Supplier#000000987", "FRANCE", "almond Street", "16-555-010-0199", "packages accounts"]
          - [986, "Manufacturer#1", 992.51, 7244.29, "Supplier#000001487", "RUSSIA", "khaki Road", "32-555-010-0199", "final accounts"]
        expect:
          - [16513, 856.15]
          - [33520, 928.62]
          - [2167, 551.01]
          - [986, 772.72]

  q2:
    join: semi
    left: q2_local
    right: q2_cheapest
    on: p_partkey = partkey and ps_supplycost = least_cost
    select: [s_acctbal, s_name, n_name, p_partkey, p_mfgr, s_address, s_phone, s_comment]
    examples:
      - left:
          - [16513, "Manufacturer#4", 856.15, 8777.33, "Supplier#000000014", "RUSSIA", "plum Road", "32-555-010-0199", "accounts accounts"]
          - [33520, "Manufacturer#3", 928.62, 1255.15, "Supplier#000000021", "UNITED KINGDOM", "olive Road", "33-555-010-0199", "deposits regular"]
          - [11553, "Manufacturer#2", 61.15, 1890.80, "Supplier#000000054", "RUSSIA", "forest Lane", "32-555-010-0199", "special Complaints"]
        right:
          - [16513, 856.15]
          - [33520, 665.71]
          - [11553, 61.15]
        expect:
          - [8777.33, "Supplier#000000014", "RUSSIA", 16513, "Manufacturer#4", "plum Road", "32-555-010-0199", "accounts accounts"]
          - [1890.80, "Supplier#000000054", "RUSSIA", 11553, "Manufacturer#2", "forest Lane", "32-555-010-0199", "special Complaints"]
