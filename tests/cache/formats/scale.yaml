version: 1
targets: [sm_80]
kernels:
  scale:
    input:
      p: decimal64(12,2)
    select: {r: p * 3}
    variants:
      - p: decimal128(12,2)
