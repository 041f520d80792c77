version: 1
kernels:
  residual:
    join: inner
    left: {key: int64 not null, x: int32 not null}
    right: {id: int64 not null, y: int32 not null}
    on: key = id and x < y
    select: [x, y]

  # TPC-H Q19 as it is written, with the key inside each branch. The sum is left out.
  q19:
    join: inner
    left:
      l_partkey: int64 not null
      l_quantity: decimal64(12,2) not null
      l_extendedprice: decimal64(12,2) not null
      l_discount: decimal64(12,2) not null
      l_shipmode: string not null
      l_shipinstruct: string not null
    right:
      p_partkey: int64 not null
      p_brand: string not null
      p_container: string not null
      p_size: int32 not null
    on: >-
      p_partkey = l_partkey and p_brand = 'Brand#12'
      and p_container in ('SM CASE', 'SM BOX', 'SM PACK', 'SM PKG')
      and l_quantity >= 1 and l_quantity <= 11 and p_size between 1 and 5
      and l_shipmode in ('AIR', 'AIR REG') and l_shipinstruct = 'DELIVER IN PERSON'
      or p_partkey = l_partkey and p_brand = 'Brand#23'
      and p_container in ('MED BAG', 'MED BOX', 'MED PKG', 'MED PACK')
      and l_quantity >= 10 and l_quantity <= 20 and p_size between 1 and 10
      and l_shipmode in ('AIR', 'AIR REG') and l_shipinstruct = 'DELIVER IN PERSON'
      or p_partkey = l_partkey and p_brand = 'Brand#34'
      and p_container in ('LG CASE', 'LG BOX', 'LG PACK', 'LG PKG')
      and l_quantity >= 20 and l_quantity <= 30 and p_size between 1 and 15
      and l_shipmode in ('AIR', 'AIR REG') and l_shipinstruct = 'DELIVER IN PERSON'
    select:
      revenue: l_extendedprice * (1 - l_discount)
