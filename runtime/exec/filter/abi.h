/* Parameters of a filter's kernels. Both the host and the device compile this file. */
#ifndef PF_FILTER_ABI_H
#define PF_FILTER_ABI_H

#include "runtime/abi.h"

/* The most rows in a tile whose rows are gathered. */
#define PF_GATHERED_ROWS 8

/* Which rows passed a condition. They are marked in chunks, and each chunk leaves its count in
 * `starts`. Prefix sums then turn those into where each starts in the output, and the total. */
typedef struct pf_kept {
    uint32_t *bits;
    int64_t *starts;
    int64_t rows, chunks;
    int64_t capacity;     /* the most output rows that may be written */
    uint32_t chunk_words; /* a power of two, from a tile's rows to 32 */
} pf_kept;

/* One buffer to gather. */
typedef struct pf_copy {
    const uint8_t *from;
    uint8_t *to;
    int32_t width;  /* 0 for bits */
    int32_t offset; /* of the first bit */
} pf_copy;

#define PF_COPIES 32

typedef struct pf_copy_args {
    pf_kept kept;
    int32_t count;
    pf_copy copies[PF_COPIES];
} pf_copy_args;

typedef struct pf_indices_args {
    pf_kept kept;
    void *indices;
    int32_t width;
} pf_indices_args;

#endif
