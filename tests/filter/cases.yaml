# What the conformance cases leave out. The answers follow from SQL's rules.
version: 1
kernels:
  null_conjunct_evaluates_the_next:
    input: {a: int32, b: int8, c: int32}
    where: a > 0 and b > 0 and 6 div c > 1
    select: [c]
    examples:
      - rows: [[0, 1, 0], [null, 0, 0], [null, 1, 2], [1, null, 2], [1, 1, 3], [1, 1, 6]]
        expect: [[3]]
      - rows: [[null, 1, 0]]
        error: DIVIDE_BY_ZERO
      - rows: [[1, null, 0]]
        error: DIVIDE_BY_ZERO

  more_conjuncts_than_stages:
    input: {a: int8, b: int16, c: int32, d: int64, e: float32, f: bool, g: string, h: date}
    where: >-
      a > 0 and b > 0 and a < 9 and c > 0 and d > 0 and e > 0 and f and g <> ''
      and h > date '2000-01-01'
    select: [a]
    examples:
      - rows:
          - [1, 1, 1, 1, 1, true, x, 2020-01-01]
          - [9, 1, 1, 1, 1, true, x, 2020-01-01]
          - [2, 1, 1, 0, 1, true, x, 2020-01-01]
          - [3, 1, 1, 1, 1, null, x, 2020-01-01]
          - [4, 1, 1, 1, 1, true, "", 2020-01-01]
          - [5, 1, 1, 1, 1, true, x, 1999-01-01]
          - [6, 1, 1, 1, 1, true, y, 2000-01-02]
        expect: [[1], [6]]

  params_of_every_shape:
    input: {id: int32, city: string}
    params: {ids: list<int32>, name: string}
    where: id in (ids) or city = name
    select: {id: id, all: ids}
    examples:
      - rows: [[1, Oslo], [2, Rome], [3, null], [null, Rome]]
        params: {ids: [3, null], name: Rome}
        expect: [[2, [3, null]], [3, [3, null]], [null, [3, null]]]
      - rows: [[1, Oslo], [2, null]]
        params: {ids: null, name: Oslo}
        expect: [[1, null]]
      - rows: [[1, Oslo], [2, null]]
        params: {ids: [], name: null}
        expect: []

  parts_of_nested_values:
    input: {s: "struct<n: int32, tags: list<string>>"}
    where: size(s.tags) > 1
    select: {rest: "slice(s.tags, 2, 5)", first: "s.tags[0]"}
    variants: [{s: "struct<n: int32, tags: large_list<string_view>>"}]
    examples:
      - rows: [[{n: 1, tags: [a, b, null]}], [null], [{n: 2, tags: [c]}], [{n: null, tags: [d, ""]}]]
        expect: [[[b, null], a], [[""], d]]

  reads_no_column:
    input: {a: int32}
    params: {go: bool}
    where: go
    select: {one: 1}
    examples:
      - rows: [[5], [null]]
        params: {go: true}
        expect: [[1], [1]]
      - rows: [[5]]
        params: {go: null}
        expect: []

  more_columns_than_one_launch_copies:
    input: {a: int8, b: int16, c: "decimal128(30,0)", d: bool, e: bool8, f: int32 not null}
    where: f > 0
    select: {a1: a, b1: b, c1: c, d1: d, e1: e, f1: f, sum: f + 1, a2: a, b2: b, c2: c, d2: d, e2: e,
             a3: a, b3: b, c3: c, d3: d, e3: e, f3: f, a4: a, b4: b}
    variants: [{c: "decimal64(18,0)", d: bool8, e: bool, f: "dictionary<int8, int32> not null"}]
    examples:
      - rows: [[1, null, -3, true, false, 1], [2, 2, 2, true, true, 0], [null, 5, null, null, true, 2]]
        expect:
          - [1, null, -3, true, false, 1, 2, 1, null, -3, true, false, 1, null, -3, true, false, 1, 1,
             null]
          - [null, 5, null, null, true, 2, 3, null, 5, null, null, true, null, 5, null, null, true, 2,
             null, 5]
