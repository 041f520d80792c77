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

/* Sizes are summed in 32 bits unless they reach this. */
#define PF_SMALL_TEXT (1 << 24)

#if PF_MEASURE
PF_OUTLINED int64_t pf_sum_of_large(int64_t size)
{
    return pf_warp_sum(size);
}

PF_EXPORT uint8_t *pf_text_begin(pf_tile *tile, int slot, int row, bool large, int64_t size)
{
    (void)large;
    uint32_t sum = (uint32_t)size < PF_SMALL_TEXT ? (uint32_t)size : PF_SMALL_TEXT;
    PF_UNROLL
    for (int by = PF_WARP / 2; by; by /= 2)
        sum += __shfl_xor_sync(PF_ALL_LANES, sum, by);
    int64_t total = sum < PF_SMALL_TEXT ? sum : pf_sum_of_large(size);
    if (PF_LANE == 0 && tile->left > pf_run_start(row))
        pf_slots(tile)[slot].column.starts[(uint64_t)tile->first / PF_WARP + row] = total;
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
/* The warp's stage. Staged bytes have the alignment that they will have in the output. */
PF_DEVICE uint8_t *pf_stage(void)
{
    __shared__ uint4 stages[PF_BLOCK / PF_WARP][PF_STAGE_BYTES / 16 + 2];
    return (uint8_t *)stages[threadIdx.x / PF_WARP];
}

/* Where a row's bytes go: `at` bytes into the stage if `staged` is not 0, and then that many go on
 * to the output from `start`; else `start` bytes into the output, or nowhere if that is -1. */
typedef struct pf_place {
    int64_t start;
    uint32_t at, staged;
} pf_place;

/* Stores the offset of row `at`, if it is not -1, for any width and size. */
PF_DEVICE pf_place pf_place_any(const pf_header *header, const pf_column *column, int64_t at,
                                bool large, int64_t start, int32_t size)
{
    const int64_t through = pf_warp_scan(size), end = start + through;
    const int64_t total = __shfl_sync(PF_ALL_LANES, through, PF_WARP - 1);
    const int width = large || column->capacity > 0x7fffffff ? 8 : 4;
    if (at >= 0)
        pf_store_chunk(column->data + (at + 1) * width, width,
                       pf_chunk_of((uint32_t)end, (uint32_t)(end >> 32), 0, 0));
    if (at == 0)
        pf_store_chunk(column->data, width, pf_chunk_of(0, 0, 0, 0));
    pf_place place = {end - size, 0, 0};
    if (start + total > column->capacity) {
        pf_report_overflow(header);
        place.start = -1;
    } else if (total <= PF_STAGE_BYTES) {
        pf_place staged = {start, (uint32_t)(through - size), (uint32_t)total};
        place = staged;
    }
    return place;
}

/* Most groups are whole, staged and not the first, and need only 32 bits. */
PF_DEVICE pf_place pf_place_row(const pf_tile *tile, int slot, int row, bool large, int32_t size)
{
    const pf_column *column = &pf_slots(tile)[slot].column;
    const int32_t ahead = pf_run_start(row);
    const pf_chunk group =
        pf_load_if(tile->inner || tile->left + (int32_t)PF_LANE > ahead,
                   (const uint8_t *)(column->starts + (uint64_t)tile->first / PF_WARP + row), 8,
                   pf_chunk_of(0, 0, 0, 0));
    const uint32_t through = pf_scan_small(size < PF_SMALL_TEXT ? size : PF_SMALL_TEXT);
    const uint32_t total = __shfl_sync(PF_ALL_LANES, through, PF_WARP - 1);
    const bool narrow = !large && tile->inner && column->capacity <= 0x7fffffff;
    const uint32_t room = narrow ? (uint32_t)column->capacity : 0;
    if (total > PF_STAGE_BYTES || group.y || group.x - 1 >= room || total > room - group.x)
        return pf_place_any(pf_header_of(tile), column,
                            tile->left > ahead ? tile->first + ahead : -1, large,
                            (int64_t)((uint64_t)group.y << 32 | group.x), size);
    pf_store_chunk(column->data + 4 * (tile->first + ahead + 1), 4,
                   pf_chunk_of(group.x + through, 0, 0, 0));
    pf_place place = {group.x, through - size, total};
    return place;
}

/* Returns how far into the stage the place is. */
PF_DEVICE uint32_t pf_text_aim(pf_tile *tile, int slot, pf_place place)
{
    tile->text_to = pf_slots(tile)[slot].column.chars + place.start;
    tile->text_size = (int32_t)place.staged;
    return ((uint32_t)(uint64_t)tile->text_to & 15) + place.at;
}

PF_EXPORT uint8_t *pf_text_begin(pf_tile *tile, int slot, int row, bool large, int64_t size)
{
    const pf_place place = pf_place_row(tile, slot, row, large, (int32_t)size);
    const uint32_t at = pf_text_aim(tile, slot, place);
    return place.staged ? pf_stage() + at : place.start < 0 ? NULL : tile->text_to;
}

PF_DEVICE pf_chunk pf_chunk_at(const uint8_t *staged)
{
    uint4 vector = *(const uint4 *)staged;
    return pf_chunk_of(vector.x, vector.y, vector.z, vector.w);
}

/* The first and last vectors go by bytes, a half of the warp each, and the others a lane each. */
PF_EXPORT void pf_text_end(pf_tile *tile)
{
    const uint8_t *from = pf_stage();
    const uint32_t begin = (uint32_t)(uint64_t)tile->text_to & 15, size = tile->text_size;
    const uint32_t lane = PF_LANE, last = (begin + size) & ~15U;
    const uint32_t odd = lane % 16 + lane / 16 * last;
    uint8_t *to = tile->text_to - begin;
    __syncwarp(PF_ALL_LANES);
    pf_store_if(odd - begin < size, to + odd, 1, pf_chunk_of(from[odd], 0, 0, 0));
    PF_NO_UNROLL
    for (uint32_t at = 16 + 16 * lane; at < last; at += 16 * PF_WARP)
        pf_store_chunk(to + at, 16, pf_chunk_at(from + at));
    __syncwarp(PF_ALL_LANES);
}

/* A lane writes each word that starts in its string, whole. The bytes that this spoils at the start
 * of later strings are written after it. */
PF_DEVICE void pf_stage_padded(uint8_t *stage, uint32_t at, const uint8_t *bytes, int32_t size)
{
    const int32_t lead = (int32_t)(at & 3), end = lead + size;
    uint32_t *to = (uint32_t *)(stage + at - lead), first = 0;
    if (size > 0) {
        pf_cursor from = pf_cursor_before(bytes, lead);
        first = pf_cursor_half(&from);
        if (lead == 0)
            to[0] = first;
        PF_NO_UNROLL
        for (int32_t done = 4; done < end; done += 8) {
            uint64_t word = pf_cursor_next(&from);
            to[done / 4] = (uint32_t)word;
            if (done + 4 < end)
                to[done / 4 + 1] = (uint32_t)(word >> 32);
        }
    }
    __syncwarp(PF_ALL_LANES);
    PF_UNROLL
    for (int32_t i = 1; i < 4; i++)
        if (lead && (uint32_t)(i - lead) < (uint32_t)size)
            ((uint8_t *)to)[i] = (uint8_t)(first >> 8 * i);
}

PF_EXPORT void pf_store_str(pf_tile *tile, int slot, int row, bool large, bool valid, pf_str string)
{
    const int32_t size = valid ? string.size : 0;
    const pf_place place = pf_place_row(tile, slot, row, large, size);
    const uint32_t at = pf_text_aim(tile, slot, place);
    if (!place.staged) {
        if (place.start >= 0)
            pf_copy_together(PF_ALL_LANES, tile->text_to, pf_str_part(string, 0, size), 0);
        return;
    }
    pf_stage_padded(pf_stage(), at, string.bytes, string.padded ? size : 0);
    if (!string.padded)
        pf_copy_unpadded(pf_stage() + at, string.bytes, size, 0);
    pf_text_end(tile);
}
#endif

#endif
