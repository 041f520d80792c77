/* Reads a pf_kept. Warps divide the output among them, and not the input, so that what each stores
 * is aligned, and has whole words of a bitmap to itself. */
#ifndef PF_KEPT_H
#define PF_KEPT_H

#include "compiler/device/drivers/filter/mark.h"
#include "compiler/device/drivers/filter/search.h"
#include "compiler/device/drivers/filter/span.h"
#include "compiler/device/report.h"

/* Where fewer than one row in this many is kept, each lane looks for its own. */
#define PF_SPARSE_RATIO 48

PF_DEVICE void pf_seek_bits(const pf_kept *kept, int64_t first, int32_t size, int64_t *rows)
{
    int64_t hint = PF_NO_HINT;
    PF_NO_UNROLL
    for (int32_t done = 0; done < size; done += PF_WARP) {
        const int32_t mine = done + PF_LANE;
        const int64_t at = first + (mine < size ? mine : size - 1);
        const int64_t chunk = pf_lane_find(kept->starts, kept->chunks, &hint, at);
        const uint32_t *words = kept->bits + chunk * kept->chunk_words;
        int32_t skipped = (int32_t)(at - __ldg(kept->starts + chunk));
        uint32_t word = __ldg(words);
        PF_NO_UNROLL
        for (; skipped >= __popc(word); word = __ldg(++words))
            skipped -= __popc(word);
        PF_NO_UNROLL
        for (; skipped; skipped--)
            word &= word - 1;
        rows[mine] = (words - kept->bits) * PF_WARP + __ffs(word) - 1;
    }
}

/* Takes 32 words at a time, from the start of a chunk that has the next row. */
PF_DEVICE void pf_expand_bits(const pf_kept *kept, int64_t first, int32_t size, int64_t *rows)
{
    const uint32_t lane = PF_LANE;
    int64_t chunk = PF_NO_HINT;
    PF_NO_UNROLL
    for (int32_t done = 0; done < size;) {
        chunk = pf_warp_find(kept->starts, kept->chunks, chunk, first + done);
        const int64_t words = chunk * kept->chunk_words;
        const uint32_t word =
            (words + lane) * PF_WARP < kept->rows ? __ldg(kept->bits + words + lane) : 0;
        int32_t end = __popc(word) + (lane ? 0 : (int32_t)(__ldg(kept->starts + chunk) - first));
        PF_UNROLL
        for (uint32_t by = 1; by < PF_WARP; by *= 2) {
            const int32_t below = __shfl_up_sync(PF_ALL_LANES, end, by);
            end += lane >= by ? below : 0;
        }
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
    __shared__ int64_t rows[PF_BLOCK / PF_WARP][PF_SPAN_ROWS];
    const int64_t warps = (int64_t)gridDim.x * (PF_BLOCK / PF_WARP);
    int64_t total = __ldg(kept->starts + kept->chunks);
    const bool is_sparse = total * PF_SPARSE_RATIO < kept->rows;
    if (total > kept->capacity) {
        pf_report_overflow(header);
        total = kept->capacity;
    }
    int32_t size = PF_SPAN_ROWS;
    PF_NO_UNROLL
    while (size > PF_WARP && warps * (size / 2) >= total)
        size /= 2;
    span->first = span->size ? span->first + warps * size : pf_grid_warp() * size;
    if (span->first >= total)
        return false;
    span->size = total - span->first < size ? (int32_t)(total - span->first) : size;
    span->rows = rows[threadIdx.x / PF_WARP];
    __syncwarp(PF_ALL_LANES);
    if (is_sparse)
        pf_seek_bits(kept, span->first, span->size, rows[threadIdx.x / PF_WARP]);
    else
        pf_expand_bits(kept, span->first, span->size, rows[threadIdx.x / PF_WARP]);
    __syncwarp(PF_ALL_LANES);
    return true;
}

#endif
