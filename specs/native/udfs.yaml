# Functions in PTX and LTO-IR. They compile anywhere, but `sim` cannot run them.
version: 1

functions:
  reverse_bits:
    args: {x: uint32}
    returns: uint32
    ptx: |
      .version 7.0
      .target sm_75
      .address_size 64
      .visible .func (.param .b32 result) reverse_bits(.param .b32 x)
      {
          .reg .b32 %r<2>;
          ld.param.u32 %r0, [x];
          brev.b32 %r1, %r0;
          st.param.b32 [result], %r1;
          ret;
      }

  clamp:
    args: {x: double, low: double, high: double}
    returns: double
    ltoir: {file: clamp.ltoir}

kernels:
  reversed:
    input: {x: uint32}
    select: {r: reverse_bits(x)}
    examples:
      - rows:   [[1], [6], [null]]
        expect: [[2147483648], [1610612736], [null]]

  clamped:
    input: {x: double, high: double}
    select:
      r: clamp(x, 0, high)
    examples:
      - rows:   [[-1, 1], [0.5, 1], [7, 1], [null, -1]]
        expect: [[0], [0.5], [1], [null]]
      - rows:   [[1, -1]]
        error: INVALID_PARAMETER_VALUE
