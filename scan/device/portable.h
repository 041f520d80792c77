/* Decoding that the host does too. */
#ifndef PQ_PORTABLE_H
#define PQ_PORTABLE_H

#ifndef PF_DEVICE
#include "runtime/base/common.h"
#define PF_DEVICE static inline
#define PF_NO_UNROLL
#endif

#include "scan/device/tables.h"

PF_DEVICE uint32_t pq_min(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Reads at most 10 bytes, so the caller may check `*at` afterwards. */
PF_DEVICE uint64_t pq_varint(const uint8_t *bytes, uint32_t *at)
{
    uint32_t byte = bytes[(*at)++];
    uint64_t value = byte & 0x7f;
    PF_NO_UNROLL
    for (uint32_t shift = 7; byte > 0x7f && shift < 64; shift += 7) {
        byte = bytes[(*at)++];
        value |= (uint64_t)(byte & 0x7f) << shift;
    }
    return value;
}

/* A run of the hybrid encoding: one value repeated, or values packed in groups. */
typedef struct pq_run {
    uint32_t count, body, end;
    bool packed;
} pq_run;

PF_DEVICE pq_run pq_run_at(const uint8_t *data, uint32_t width, uint32_t at)
{
    uint32_t header = (uint32_t)pq_varint(data, &at);
    uint32_t groups = pq_min(header / 2, PQ_MAX_ENTRIES / 8);
    pq_run run;
    run.packed = header & 1;
    run.count = run.packed ? groups * 8 : pq_min(header / 2, PQ_MAX_ENTRIES);
    run.body = at;
    run.end = at + (run.packed ? groups * width : (width + 7) / 8);
    return run;
}

#endif
