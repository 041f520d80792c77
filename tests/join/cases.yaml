# Types and rules that SQLite lacks. The answers follow from Spark's rules for `=` and `and`.
version: 1
kernels:
  float_keys:
    join: inner
    left: {a: float32}
    right: {b: float64}
    on: a = b
    examples:
      - left: [[.nan], [-0.0], [0.1], [0.5], [null], [.inf]]
        right: [[.nan], [0.0], [0.1], [0.5], [null], [-.inf]]
        expect: [[.nan, .nan], [-0.0, 0.0], [0.5, 0.5]]

  decimal_keys_of_two_scales:
    join: inner
    left: {a: "decimal32(5,1)"}
    right: {b: "decimal128(30,3)"}
    on: b = a
    variants: [{a: "decimal128(5,1)"}]
    examples:
      - left: [[1.5], [-2.0], [0.1]]
        right: [[1.500], [1.501], [-2.000], [18446744073709551.716]]
        expect: [[1.5, 1.500], [-2.0, -2.000]]

  times_of_two_units:
    join: semi
    left: {a: timestamp(s)}
    right: {b: timestamp(ns)}
    on: a = b
    examples:
      - left: [["1969-12-31 23:59:59"], ["2020-01-01 00:00:00"], ["9999-01-01 00:00:00"]]
        right: [["1969-12-31 23:59:59"], ["2020-01-01 00:00:00.000000001"]]
        expect: [["1969-12-31 23:59:59"]]

  packed_keys_do_not_bleed:
    join: anti
    left: {a: int8, b: bool, c: int32}
    right: {x: int8, y: bool8, z: int32}
    on: a <=> x and b = y and c <=> z
    examples:
      - left: [[1, true, -1], [2, true, -1], [0, false, 0], [null, false, null], [null, false, 0],
               [1, null, -1]]
        right: [[1, true, -1], [null, false, null], [1, null, -1]]
        expect: [[2, true, -1], [0, false, 0], [null, false, 0], [1, null, -1]]

  outer_sides_of_every_type:
    join: full
    left: {a: int32 not null, flag: bool not null, tags: list<string> not null}
    right: {b: int64 not null, name: string not null, at: "struct<x: int8> not null"}
    on: a = b
    variants: [{name: "dictionary<int8, string>"}, {name: string_view}]
    examples:
      - left: [[1, true, [p, q]], [2, false, []]]
        right: [[2, two, {x: 2}], [3, a name too long for a view, {x: null}]]
        expect: [[1, true, [p, q], null, null, null], [2, false, [], 2, two, {x: 2}],
                 [null, null, null, 3, a name too long for a view, {x: null}]]

  lists_are_compared_whole:
    join: inner
    left: {a: list<int32>}
    right: {b: list<int32>, n: int32}
    on: a = b
    select: [n]
    examples:
      - left: [[[1, 2]], [[]], [null]]
        right: [[[1, 2], 1], [[1], 2], [[], 3], [null, 4]]
        expect: [[1], [3]]

  only_rows_that_get_there_fail:
    join: inner
    left: {a: int32, d: int32}
    right: {b: int64, e: int32}
    on: a - 1 <> 0 and 6 div (a - 1) = b and 6 div d > 0
    where: 6 div e > 0
    select: [a, b]
    examples:
      - left: [[1, 0], [2, 1], [3, 0], [4, null]]
        right: [[6, 1], [5, 0], [2, 0]]
        expect: [[2, 6]]
      - left: [[2, 0]]
        right: [[6, 1]]
        error: DIVIDE_BY_ZERO

  long_computed_keys:
    join: inner
    left: {a: string}
    right: {b: string, n: int32}
    on: repeat(upper(a), 300) = repeat(b, 300)
    select: [n]
    examples:
      - left: [[ab], [cd], [null]]
        right: [[AB, 1], [AB, 2], [cd, 3]]
        expect: [[1], [2]]
