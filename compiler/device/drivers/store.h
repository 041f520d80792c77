/* Stores a tile's values and bits. Outputs are aligned to 16 bytes, and a warp's rows to 32. */
#ifndef PF_STORE_H
#define PF_STORE_H

#include "compiler/device/drivers/driver.h"

/* 1: the operation runs only to have its strings measured, and the linker drops the rest of it. */
#ifndef PF_MEASURE
#define PF_MEASURE 0
#endif

PF_OUTLINED void pf_store_bytes(uint8_t *at, int bytes, pf_chunk c)
{
    PF_NO_UNROLL
    for (int i = 0; i < bytes; i++) {
        at[i] = (uint8_t)c.x;
        c.x = __funnelshift_r(c.x, c.y, 8);
        c.y = __funnelshift_r(c.y, c.z, 8);
        c.z = __funnelshift_r(c.z, c.w, 8);
        c.w >>= 8;
    }
}

PF_DEVICE void pf_store_chunk(uint8_t *at, int bytes, pf_chunk chunk)
{
    PF_IS_GLOBAL(at);
    if (bytes == 16) {
        uint4 words = {chunk.x, chunk.y, chunk.z, chunk.w};
        *(uint4 *)at = words;
    } else if (bytes == 8) {
        uint2 words = {chunk.x, chunk.y};
        *(uint2 *)at = words;
    } else if (bytes == 4) {
        *(uint32_t *)at = chunk.x;
    } else if (bytes == 2) {
        *(uint16_t *)at = (uint16_t)chunk.x;
    } else {
        *at = (uint8_t)chunk.x;
    }
}

PF_EXPORT void pf_store_run(const pf_tile *tile, int slot, int run, int width, pf_chunk chunk)
{
    uint8_t *at = pf_slots(tile)[slot].column.data + (tile->first + pf_run_start(run)) * width;
    if (PF_MEASURE)
        return;
    if (pf_run_rows() == 1 ? tile->left > pf_run_start(run) : tile->inner)
        pf_store_chunk(at, pf_run_rows() * width, chunk);
    else if (pf_run_rows() > 1)
        pf_store_bytes(at, pf_run_size(tile, run) * width, chunk);
}

/* Neighbouring lanes pool their bits until one of them has whole bytes to write. */
PF_EXPORT void pf_store_bit_run(const pf_tile *tile, int slot, int run, bool validity,
                                uint32_t bits)
{
    const pf_column *column = &pf_slots(tile)[slot].column;
    uint8_t *bitmap = validity ? column->validity : column->data;
    const int rows = pf_run_rows(), pooled = rows == 1 ? 32 : rows < 8 ? 8 : rows;
    if (PF_MEASURE || (validity && !bitmap))
        return;
    if (rows == 1)
        bits = __ballot_sync(PF_ALL_LANES, bits);
    if (rows == 2)
        bits |= __shfl_down_sync(PF_ALL_LANES, bits, 1) << 2;
    if (rows == 2 || rows == 4)
        bits |= __shfl_down_sync(PF_ALL_LANES, bits, 4 / rows) << 4;
    pf_chunk chunk = {bits, 0, 0, 0};
    if (PF_LANE % (pooled / rows) == 0 && tile->left > pf_run_start(run))
        pf_store_chunk(bitmap + (tile->first >> 3) + pf_run_start(run) / 8, pooled / 8, chunk);
}

#endif
