# Large inputs, constants, and lists as params. The answers follow from how the inputs are built.
version: 1

kernels:
  # A search that went back to each place in turn would take 10^11 steps.
  long_searches:
    input: {n: int32}
    select:
      found: instr(repeat('a', 2 * n) || 'b', repeat('a', n) || 'b')
      backwards: length(substring_index('b' || repeat('a', 2 * n), repeat('a', n) || 'b', -1))
      wildcards: repeat('a', n) like '%a_a%a_a%a_a%a_a%a_a%b'
      sigmas: endswith(lower('A' || repeat('.', n) || 'Σ'), 'ς')
      digits: cast('0.' || repeat('0', n) || '25e' || n as double)
    examples:
      - rows:   [[400000]]
        expect: [[400001, 800001, false, true, 0.25]]

  too_long:
    input: {a: string, n: int32}
    select: {r: "rpad(a, n, 'é')"}
    examples:
      - {rows: [["a", 2000000000]], error: EXCEED_LIMIT_LENGTH}

  constants:
    input: {a: bool}
    select:
      nan: if(a, double('nan'), double(' -0x1p-1 '))
      single: float('0.1') = 0.1F
      exact: cast('1e2' as decimal(5,1)) + int('-7')
    examples:
      - rows:   [[true], [false]]
        expect: [[.nan, true, 93.0], [-0.5, true, 93.0]]

  list_params:
    input: {a: int8, b: string}
    params: {numbers: list<int64>}
    select:
      r: a in (numbers)
      s: b not in (numbers)
    examples:
      - rows:   [[1, " 300"], [2, "2"], [null, null]]
        params: {numbers: [300, 1]}
        expect: [[true, false], [false, true], [null, null]]
      - rows:   [[1, "1"], [2, "2"]]
        params: {numbers: [null, 1]}
        expect: [[true, false], [null, null]]
