version: 1

kernels:
  scores:
    input:
      seen: list<int64>
      candidates: list<int64>
      weights: list<float32>
    select:
      total: get_score_sum(seen, candidates, weights)
      worst: get_score_min(seen, candidates, weights)
      best: get_score_max(seen, candidates, weights)
    returns: {total: float64, worst: float32, best: float32}
    examples:
      - rows:
          - [[1, 1, 3], [1, 2, 3], [0.5, 8, 2]]
          - [[7], [7, 7, null], [1, 0.25, 4]]
          - [[5], [2, 3], [1, 1]]
          - [null, [2], [1]]
        expect: [[2.5, 0.5, 2], [1.25, 0.25, 1], [0, null, null], [null, null, null]]
      - rows:   [[[1], [1, 2], [0.5]]]
        error: INVALID_PARAMETER_VALUE

  allowed:
    input: {country: string}
    params: {countries: list<string>}
    select:
      is_allowed: country in (countries)
    examples:
      - rows:   [[NO], [FR], [null]]
        params: {countries: [NO, SE]}
        expect: [[true], [false], [null]]
