/* Reads a pf_kept. Warps divide the output among them, and not the input, so that what each stores
 * is aligned, and has whole words of a bitmap to itself. */
#ifndef PF_KEPT_H
#define PF_KEPT_H

#include "compiler/device/drivers/filter/mark.h"
#include "compiler/device/drivers/filter/search.h"
#include "compiler/device/report.h"

/* The rows of the output that a warp is working on. */
typedef struct pf_span {
    int64_t first;
    int32_t size;
    const int64_t *rows; /* the input row of each, in shared memory */
} pf_span;

PF_DEVICE void pf_expand_bits(const pf_kept *kept, int64_t first, int32_t size, int64_t *rows)
{
    const uint32_t lane = PF_LANE;
    int64_t chunk = PF_NO_HINT;
    PF_NO_UNROLL
    for (int32_t done = 0; done < size;) {
        chunk = pf_warp_find(kept->starts, kept->chunks, chunk, first + done);
        const int64_t words = chunk * kept->chunk_words;
        const bool exists = lane < kept->chunk_words && (words + lane) * PF_WARP < kept->rows;
        const uint32_t word = exists ? __ldg(kept->bits + words + lane) : 0;
        const int32_t end =
            (int32_t)(__ldg(kept->starts + chunk) - first + pf_warp_scan(__popc(word)));
        const int32_t begin = end - __popc(word);
        uint32_t lanes = __ballot_sync(PF_ALL_LANES, word && end > 0 && begin < size);
        PF_NO_UNROLL
        for (; lanes; lanes &= lanes - 1) {
            const int from = __ffs(lanes) - 1;
            const uint32_t bits = __shfl_sync(PF_ALL_LANES, word, from);
            const uint32_t at =
                __shfl_sync(PF_ALL_LANES, begin, from) + __popc(bits & ((1U << lane) - 1));
            if ((bits >> lane & 1) && at < (uint32_t)size)
                rows[at] = (words + from) * PF_WARP + lane;
        }
        done = __shfl_sync(PF_ALL_LANES, end, PF_WARP - 1);
    }
}

/* Moves a span that starts zeroed to the warp's next rows, or returns false. Spans are shorter
 * where that gives more of the grid's warps one. */
PF_DEVICE bool pf_next_span(const pf_header *header, const pf_kept *kept, pf_span *span)
{
    __shared__ int64_t rows[PF_BLOCK / PF_WARP][PF_GATHERED_ROWS * PF_WARP];
    const int64_t warps = (int64_t)gridDim.x * (PF_BLOCK / PF_WARP);
    int64_t total = __ldg(kept->starts + kept->chunks);
    if (total > kept->capacity) {
        pf_report_overflow(header);
        total = kept->capacity;
    }
    int32_t size = PF_GATHERED_ROWS * PF_WARP;
    PF_NO_UNROLL
    while (size > PF_WARP && warps * (size / 2) >= total)
        size /= 2;
    span->first = span->size ? span->first + warps * size : pf_grid_warp() * size;
    if (span->first >= total)
        return false;
    span->size = total - span->first < size ? (int32_t)(total - span->first) : size;
    span->rows = rows[threadIdx.x / PF_WARP];
    __syncwarp(PF_ALL_LANES);
    pf_expand_bits(kept, span->first, span->size, rows[threadIdx.x / PF_WARP]);
    __syncwarp(PF_ALL_LANES);
    return true;
}

#endif
