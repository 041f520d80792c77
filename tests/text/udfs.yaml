# The answers follow from the bodies.
version: 1

functions:
  half: {args: {x: int32}, returns: "decimal(12,1)", sql: x / 2}
  share: {args: {x: int32, n: int32}, returns: int64, sql: half(x) div n}
  label: {args: {x: int32}, returns: string, nulls: see, sql: "coalesce(string(x), 'none')"}
  head: {args: {xs: list<list<int8>>}, returns: list<int8>, sql: "get(xs, 0)"}
  seven: {args: {}, returns: int8, sql: "7"}

  status:
    args: {code: int32}
    returns: bool
    cuda: |
      static __device__ int helper(int code) { return code; }
      extern "C" __device__ int status(bool *out, int code) { *out = true; return helper(code); }

  widths:
    args: {a: bool, b: int8, c: uint16, d: int64, e: float, f: "decimal(5,2)", g: date}
    returns: double
    cuda: |
      static __device__ int helper(int x) { return max(x, 0); }
      double widths(bool a, signed char b, unsigned short c, const long d, float e, __int128 f, int g)
      {
          return helper(a) + b + c + d + (double)sqrtf(e) + (int)f + __popc(g);
      }

  first:
    args: {a: string, b: string}
    returns: string
    nulls: see
    cuda: &shared |
      extern "C" __device__ int first(pf_sink *out, pf_str a, bool has_a, pf_str b, bool has_b)
      {
          pf_sink_str(out, a);
          pf_sink_str(out, has_a ? pf_str_of((const uint8_t *)"!", 1, 0) : b);
          return has_a || has_b ? PF_UDF_OK : PF_UDF_NULL;
      }
      extern "C" __device__ int32_t tenfold(int32_t x) { return 10 * x; }
  scaled: {args: {x: "decimal32(3,1)"}, returns: "decimal32(3,1)", symbol: tenfold, cuda: *shared}

  bytes_in:
    args: {record: "struct<flag: bool, words: list<list<string>>, n: decimal(4,1)>"}
    returns: int64
    cuda: |
      __device__ long long bytes_in(pf_struct<bool, pf_list<pf_list<pf_str>>, __int128> record)
      {
          pf_list<pf_list<pf_str>> lists = {};
          pf_list<pf_str> words;
          pf_str word;
          __int128 total = 0;
          record.get<1>(&lists);
          record.get<2>(&total);
          for (int i = -1; i <= lists.size; i++)
              for (int j = 0; lists.get(i, &words) && j < words.size; j++)
                  total += words.get(j, &word) ? word.size : 1000;
          return total;
      }

kernels:
  sql_bodies:
    input: {a: int16, b: int32, c: list<list<int8>>}
    select:
      shared: if(b = -1, null, share(a, b))
      labelled: label(a) || label(null)
      sum: size(head(c)) + seven()
    returns: {shared: int64, labelled: string, sum: int32}
    examples:
      - rows:   [[9, 2, [[1, 2]]], [null, 0, []], [1, -1, null]]
        expect: [[2, "9none", 9], [null, "nonenone", null], [null, "1none", null]]
      - {rows: [[1, 0, null]], error: DIVIDE_BY_ZERO}

  statuses:
    input: {code: int32, skip: bool}
    select:
      r: skip or status(code)
      n: widths(true, -3, 65535, 4000000000, 16, 1.25, date '1970-01-08')
    examples:
      - rows:   [[0, false], [-1, false], [null, false], [1, true]]
        expect: [[true, 4000065665], [null, 4000065665], [null, 4000065665], [true, 4000065665]]
      - {rows: [[1, false]], error: USER_RAISED_EXCEPTION}
      - {rows: [[2, false]], error: ARITHMETIC_OVERFLOW}
      - {rows: [[3, false]], error: DIVIDE_BY_ZERO}
      - {rows: [[4, false]], error: INVALID_PARAMETER_VALUE}
      - {rows: [[-2, false]], error: USER_RAISED_EXCEPTION}

  one_file:
    input: {a: string, b: large_string, c: "decimal128(3,1)"}
    select:
      direct: first(a, b)
      between: "'<' || first(b, a) || '>'"
      nested: length(first(first(a, b), null))
      number: scaled(c)
    examples:
      - rows:   [["a longer string than a word", "é", 1.5], [null, "é", -9.9], [null, null, null]]
        expect: [["a longer string than a word!", "<é!>", 29, 15.0], ["é", "<é!>", 2, -99.0],
                 [null, null, null, null]]
      - {rows: [["", "", 10.0]], error: NUMERIC_VALUE_OUT_OF_RANGE}

  nested_arguments:
    input:
      a: "struct<flag: bool8, words: large_list<list<dictionary<int8, string>>>, n: decimal32(4,1)>"
    select: {r: bytes_in(a)}
    examples:
      - rows:   [[{flag: true, words: [["ab", null], null, ["é"]], n: 0.5}], [{n: -1}], [null]]
        expect: [[1009], [-10], [null]]
