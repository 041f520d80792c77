# Functions in SQL and CUDA. Those in PTX and LTO-IR, which need a GPU, are in native/.
version: 1

functions:
  grams:
    args: {kg: double}
    returns: double
    sql: kg * 1000

  collatz_steps:
    args: {n: int64}
    returns: int32
    cuda: |
      __device__ int collatz_steps(int32_t *out, int64_t n)
      {
          if (n < 1)
              return PF_UDF_NULL;
          for (*out = 0; n != 1; ++*out) {
              if (n % 2 && n > 3074457345618258602)
                  return PF_UDF_OVERFLOW;
              n = n % 2 ? 3 * n + 1 : n / 2;
          }
          return PF_UDF_OK;
      }

  digits:
    args: {text: string}
    returns: string
    cuda: |
      __device__ int digits(pf_sink *out, pf_str text)
      {
          for (int32_t i = 0; i < text.size; i++)
              if (text.bytes[i] >= '0' && text.bytes[i] <= '9')
                  pf_sink_byte(out, text.bytes[i]);
          return PF_UDF_OK;
      }

kernels:
  parcels:
    input: {kg: double, code: int64, phone: string}
    select:
      g: grams(kg)
      steps: collatz_steps(code)
      dial: "'tel:' || digits(phone)"
    examples:
      - rows:   [[1.5, 27, "(202) 555-0143"], [null, 0, null]]
        expect: [[1500, 111, "tel:2025550143"], [null, null, null]]
      - rows:   [[1, 9223372036854775807, ""]]
        error: ARITHMETIC_OVERFLOW
