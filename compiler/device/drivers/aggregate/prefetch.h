/* Asks the cache for a warp's next tile while it works on this one. A tile's loads come in stages,
 * each of which would otherwise wait for memory. PF_COLUMNS lists what is worth asking for. */
#ifndef PF_AGGREGATE_PREFETCH_H
#define PF_AGGREGATE_PREFETCH_H

#include "compiler/device/arrays.h"
#include "compiler/device/drivers/driver.h"

#ifndef PF_COLUMNS
#define PF_COLUMNS
#endif

/* The first stage of the condition reads all rows of its columns. */
typedef struct pf_read_column {
    int slot, width, is_first, is_text;
} pf_read_column;

PF_TABLE pf_read_column pf_read_columns[] = {PF_COLUMNS{0, 0, 0, 0}};
#define PF_READ_COLUMNS ((int)(sizeof pf_read_columns / sizeof pf_read_columns[0]) - 1)

/* With this many lanes' first rows live, hardly a sector of the later columns is passed over. */
enum { PF_DENSE = 8 };

/* Where each lane's share of the next tile's characters starts. */
typedef struct pf_text_ahead {
    int64_t offsets[PF_READ_COLUMNS + 1];
} pf_text_ahead;

PF_DEVICE void pf_prefetch(const uint8_t *at)
{
#ifdef __CUDACC_RTC__
    asm volatile("prefetch.global.L2 [%0];" : : "l"(at));
#else
    (void)at;
#endif
}

/* Follows the condition. Returns whether the later columns were asked for too. */
PF_DEVICE bool pf_prefetch_tile(const pf_tile *tile, int64_t first, pf_text_ahead *text)
{
    if (!PF_READ_COLUMNS || first + PF_WARP * PF_ROWS > tile->args->header.rows)
        return false;
    const bool dense = __popc(__ballot_sync(PF_ALL_LANES, tile->live & 1)) >= PF_DENSE;
    const int64_t row = first + PF_LANE * PF_ROWS;
    PF_UNROLL
    for (int i = 0; i < PF_READ_COLUMNS; i++) {
        const pf_read_column it = pf_read_columns[i];
        const pf_slot *slot = &pf_slots(tile)[it.slot];
        if (!(it.is_first || dense))
            continue;
        if (it.is_text) {
            text->offsets[i] = pf_offset_at(slot, it.width, row);
            continue;
        }
        PF_UNROLL
        for (int at = 0; at < PF_ROWS * it.width; at += PF_SPACING)
            pf_prefetch(slot->column.data + row * it.width + at);
    }
    return dense;
}

PF_DEVICE void pf_prefetch_text(const pf_tile *tile, const pf_text_ahead *text)
{
    PF_UNROLL
    for (int i = 0; i < PF_READ_COLUMNS; i++)
        if (pf_read_columns[i].is_text)
            pf_prefetch(pf_slots(tile)[pf_read_columns[i].slot].column.chars + text->offsets[i]);
}

#endif
