/* Stores a warp's consecutive input strings as one run of bytes, with no work for each row but its
 * offset. A change of case keeps the sizes only of ASCII text, which each pass checks as it reads.
 * Where that fails the rows are stored one by one, over what has been written here. */
#ifndef PF_STORE_SPAN_H
#define PF_STORE_SPAN_H

#include "compiler/device/drivers/store_text.h"

/* The vectors that a lane has in flight. */
#define PF_SPAN_BATCH 2

/* Copies, or only reads if measuring. Returns false at bytes that `first` is not enough for. */
PF_DEVICE bool pf_pass_span(uint8_t *to, const uint8_t *from, uint32_t size, uint32_t first)
{
    const uint32_t lane = PF_LANE, foreign = first ? 0x80808080U : 0;
    const uint32_t edge = 4 + (-((uint32_t)(uint64_t)(PF_MEASURE ? from : to) + 4) & 15);
    const uint32_t head = edge < size ? edge : size;
    const uint32_t tail = size - head < 4 ? head : head + ((size - head - 4) & ~15U);
    const uint32_t at_head = lane < head ? from[lane] : 0;
    const uint32_t at_tail = tail + lane < size ? from[tail + lane] : 0;
    PF_NO_UNROLL
    for (uint32_t done = head; done < tail; done += PF_SPAN_BATCH * 16 * PF_WARP) {
        const uint32_t mine = done + 16 * lane;
        uint4 vectors[PF_SPAN_BATCH] = {{0}};
        uint32_t seen = 0;
        PF_UNROLL
        for (uint32_t k = 0, at = mine; k < PF_SPAN_BATCH; k++, at += 16 * PF_WARP)
            if (at < tail)
                vectors[k] = PF_MEASURE ? *(const uint4 *)(from + at) : pf_vector_at(from + at);
        const uint32_t ahead = done + PF_AHEAD + 16 * PF_SPAN_BATCH * lane;
        pf_prefetch(ahead < tail, (uint64_t)from + ahead);
        PF_UNROLL
        for (uint32_t k = 0, at = mine; k < PF_SPAN_BATCH; k++, at += 16 * PF_WARP) {
            const uint4 v = pf_flip_vector(vectors[k], first);
            seen |= pf_vector_bits(vectors[k]);
            if (!PF_MEASURE)
                pf_store_if(at < tail, to + at, 16, pf_chunk_of(v.x, v.y, v.z, v.w));
        }
        if (__any_sync(PF_ALL_LANES, seen & foreign))
            return false;
    }
    if (!PF_MEASURE) {
        pf_store_if(lane < head, to + lane, 1,
                    pf_chunk_of(pf_flip_letters(at_head, first), 0, 0, 0));
        pf_store_if(tail + lane < size, to + tail + lane, 1,
                    pf_chunk_of(pf_flip_letters(at_tail, first), 0, 0, 0));
    }
    return !__any_sync(PF_ALL_LANES, (at_head | at_tail) & foreign);
}

PF_DEVICE int64_t pf_offset_of_row(const void *offsets, int width, int row)
{
    return width == 4 ? (uint32_t)((const int32_t *)offsets)[row] : ((const int64_t *)offsets)[row];
}

PF_EXPORT uint32_t pf_store_span(const pf_tile *tile, int slot, bool large, int from, int width,
                                 uint32_t valid, const void *begins, const void *ends,
                                 uint32_t first)
{
    bool hides_bytes = false;
    PF_UNROLL
    for (int row = 0; row < PF_ROWS; row++)
        hides_bytes |= !(valid >> row & 1) &
                       (pf_offset_of_row(begins, width, row) != pf_offset_of_row(ends, width, row));
    const int64_t begin = __shfl_sync(PF_ALL_LANES, pf_offset_of_row(begins, width, 0), 0);
    const int64_t size =
        __shfl_sync(PF_ALL_LANES, pf_offset_of_row(ends, width, PF_ROWS - 1), PF_WARP - 1) - begin;
    if (__any_sync(PF_ALL_LANES, hides_bytes || !tile->inner || size > 0x7fffffff))
        return 0;
    const uint8_t *bytes = pf_slots(tile)[from].column.chars + begin;
    pf_text_out out;
    pf_text_open(tile, &out, slot, large);
#if PF_MEASURE
    if (first && !pf_pass_span(NULL, bytes, (uint32_t)size, first))
        return 0;
    pf_put_text_size(tile, out.column, size);
#else
    /* Text that turns out not to be ASCII must stay within its group, which this warp rewrites. */
    const int64_t end = pf_load_start(true, pf_text_starts(tile, out.column) + PF_TEXT_GROUPS);
    if (__any_sync(PF_ALL_LANES, out.at + size > end || end > out.column->capacity))
        return 0;
    PF_UNROLL
    for (int row = 0; row < PF_ROWS; row++)
        pf_put_end(tile, &out, row, pf_offset_of_row(ends, width, row) + (out.at - begin));
    if (!pf_pass_span(out.column->chars + out.at, bytes, (uint32_t)size, first)) {
        __syncwarp(PF_ALL_LANES);
        return 0;
    }
#endif
    return ~0U;
}

#endif
