/* Loads the offsets of a tile's strings or lists, all before the first is needed. */
#ifndef PF_LOAD_OFFSETS_H
#define PF_LOAD_OFFSETS_H

#include "compiler/device/arrays.h"
#include "compiler/device/drivers/access.h"
#include "compiler/device/operation.h"

/* `next` is 0 for where each row begins, and 1 for where it ends. Both are 0 for a row that is not
 * live, or that a join made up. */
#define PF_LOAD_OFFSETS(name, type)                                                                \
    PF_IO void name(const pf_tile *tile, int slot, int next, type *offsets)                        \
    {                                                                                              \
        const uint64_t all = (uint64_t)pf_slots(tile)[slot].column.data;                           \
        PF_UNROLL                                                                                  \
        for (int row = 0; row < PF_ROWS; row++) {                                                  \
            int64_t at = pf_row(tile, slot, row);                                                  \
            pf_chunk read = pf_load_if(PF_BIT(pf_live(tile), row) && at >= 0,                      \
                                       (const uint8_t *)(all + (at + next) * sizeof(type)),        \
                                       sizeof(type), pf_chunk_of(0, 0, 0, 0));                     \
            offsets[row] = (type)((uint64_t)read.y << 32 | read.x);                                \
        }                                                                                          \
    }
PF_LOAD_OFFSETS(pf_load_offsets4, int32_t)
PF_LOAD_OFFSETS(pf_load_offsets8, int64_t)

#endif
