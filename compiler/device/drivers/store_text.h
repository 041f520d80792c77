/* Stores a tile's strings, 32 consecutive rows at a time. The measuring pass leaves the size of
 * each such group in the output's `starts`, and the host turns those into where each group starts.
 */
#ifndef PF_STORE_TEXT_H
#define PF_STORE_TEXT_H

#include "compiler/device/drivers/store.h"
#include "compiler/device/tile_text.h"
#include "compiler/device/warp.h"

/* A group of up to this size is put together in shared memory, and leaves it 16 bytes a lane. */
#define PF_STAGE_BYTES 2048

#if PF_MEASURE
PF_EXPORT uint8_t *pf_text_begin(pf_tile *tile, int slot, int row, bool large, int64_t size)
{
    (void)large;
    int64_t total = pf_warp_sum(size);
    if (PF_LANE == 0 && tile->left > pf_run_start(row))
        pf_slots(tile)[slot].column.starts[tile->first / PF_WARP + row] = total;
    return NULL;
}

PF_EXPORT void pf_text_end(pf_tile *tile)
{
    (void)tile;
}

PF_EXPORT void pf_store_str(pf_tile *tile, int slot, int row, bool large, bool valid, pf_str string)
{
    pf_text_begin(tile, slot, row, large, valid ? string.size : 0);
}
#else
/* Staged bytes have the alignment that they will have in the output. */
PF_DEVICE uint8_t *pf_stage(const pf_tile *tile)
{
    __shared__ uint4 stages[PF_BLOCK / PF_WARP][PF_STAGE_BYTES / 16 + 1];
    return (uint8_t *)stages[threadIdx.x / PF_WARP] + ((uint64_t)tile->text_to & 15);
}

PF_EXPORT uint8_t *pf_text_begin(pf_tile *tile, int slot, int row, bool large, int64_t size)
{
    const pf_column *column = &pf_slots(tile)[slot].column;
    const int64_t at = tile->first + pf_run_start(row);
    const bool exists = tile->left > pf_run_start(row);
    const int64_t start =
        tile->left + (int32_t)PF_LANE > pf_run_start(row) ? __ldg(column->starts + (at >> 5)) : 0;
    const int64_t through = pf_warp_scan(size), end = start + through;
    const int64_t total = __shfl_sync(PF_ALL_LANES, through, PF_WARP - 1);
    const int width = large || column->capacity > 0x7fffffff ? 8 : 4;
    pf_chunk offset = {(uint32_t)end, (uint32_t)(end >> 32), 0, 0}, zero = {0, 0, 0, 0};
    if (exists)
        pf_store_chunk(column->data + (at + 1) * width, width, offset);
    if (exists && at == 0)
        pf_store_chunk(column->data, width, zero);

    tile->text_to = column->chars + start;
    tile->text_size = 0;
    if (start + total > column->capacity) {
        pf_report_overflow(pf_header_of(tile));
        return NULL;
    }
    if (total > PF_STAGE_BYTES)
        return column->chars + (end - size);
    tile->text_size = (int32_t)total;
    return pf_stage(tile) + (int32_t)(through - size);
}

PF_EXPORT void pf_text_end(pf_tile *tile)
{
    const uint8_t *from = pf_stage(tile);
    uint8_t *to = tile->text_to;
    const int32_t size = tile->text_size, lane = PF_LANE;
    const int32_t to_boundary = -(int32_t)(uint64_t)to & 15;
    const int32_t head = to_boundary < size ? to_boundary : size, tail = size - (size - head) % 16;
    __syncwarp(PF_ALL_LANES);
    PF_NO_UNROLL
    for (int32_t at = head + 16 * lane; at < tail; at += 16 * PF_WARP) {
        PF_IS_GLOBAL(to);
        *(uint4 *)(to + at) = *(const uint4 *)(from + at);
    }
    int32_t odd = lane < 16 ? lane : tail + lane - 16;
    if (odd < (lane < 16 ? head : size))
        to[odd] = from[odd];
    __syncwarp(PF_ALL_LANES);
}

/* The whole warp copies each of the strings of `lanes` in turn. */
PF_OUTLINED void pf_copy_together(uint32_t lanes, uint8_t *to, const uint8_t *from, int32_t size)
{
    for (; lanes; lanes &= lanes - 1) {
        int lane = __ffs(lanes) - 1;
        uint8_t *its_to = (uint8_t *)__shfl_sync(PF_ALL_LANES, (uint64_t)to, lane);
        const uint8_t *its_from = (const uint8_t *)__shfl_sync(PF_ALL_LANES, (uint64_t)from, lane);
        uint32_t its_size = __shfl_sync(PF_ALL_LANES, size, lane);
        PF_NO_UNROLL
        for (uint32_t first = PF_LANE; first < its_size; first += 4 * PF_WARP) {
            uint8_t bytes[4];
            PF_UNROLL
            for (uint32_t i = 0; i < 4; i++)
                bytes[i] = first + i * PF_WARP < its_size ? its_from[first + i * PF_WARP] : 0;
            PF_UNROLL
            for (uint32_t i = 0; i < 4; i++)
                if (first + i * PF_WARP < its_size)
                    its_to[first + i * PF_WARP] = bytes[i];
        }
    }
}

PF_EXPORT void pf_store_str(pf_tile *tile, int slot, int row, bool large, bool valid, pf_str string)
{
    const int32_t size = valid ? string.size : 0;
    pf_sink sink = {pf_text_begin(tile, slot, row, large, size), 0};
    const bool wanted = sink.bytes && size;
    bool together = false;
    if (!tile->text_size) {
        together = wanted && size >= PF_WARP && !__isLocal(string.bytes);
        pf_copy_together(__ballot_sync(PF_ALL_LANES, together), sink.bytes, string.bytes, size);
    }
    if (wanted && !together)
        pf_sink_str(&sink, string);
    pf_text_end(tile);
}
#endif

#endif
