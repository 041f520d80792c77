/* Loads for tiles of consecutive rows. Nothing outside an array's own bytes is read.
 *
 * PF_SLICED 0: every column starts on a 16-byte boundary and every bitmap on a byte.
 *           1: columns are aligned only to their values. Tiles are placed with PF_MARGIN.
 * PF_SPARSE 1: a run with no live row is not read. */
#ifndef PF_LOAD_H
#define PF_LOAD_H

#include "compiler/device/drivers/driver.h"

#ifndef PF_SLICED
#define PF_SLICED 1
#endif
#ifndef PF_SPARSE
#define PF_SPARSE 0
#endif

/* A shifted load reads less than one run before and after its own. */
#define PF_MARGIN (PF_SLICED && pf_run_rows() > 1 ? pf_run_rows() : 0)

PF_EXPORT int64_t pf_row(const pf_tile *tile, int slot, int row)
{
    (void)slot;
    uint32_t run = (uint32_t)row / pf_run_rows();
    return tile->first + (pf_run_start((int)run) + (uint32_t)row % pf_run_rows());
}

PF_DEVICE bool pf_run_is_live(const pf_tile *tile, int run)
{
    return tile->live >> run * pf_run_rows() & ((1U << pf_run_rows()) - 1);
}

PF_OUTLINED pf_chunk pf_load_bytes(const uint8_t *at, int bytes)
{
    pf_chunk c = {0, 0, 0, 0};
    PF_NO_UNROLL
    while (bytes-- > 0) {
        c.w = __funnelshift_l(c.z, c.w, 8);
        c.z = __funnelshift_l(c.y, c.z, 8);
        c.y = __funnelshift_l(c.x, c.y, 8);
        c.x = c.x << 8 | at[bytes];
    }
    return c;
}

#if PF_SLICED
/* Loads the two aligned chunks that hold the wanted one, and shifts it out of them. */
PF_DEVICE pf_chunk pf_load_shifted(const uint8_t *at, int bytes, int width)
{
    uint32_t skew = (uint32_t)(uint64_t)at & (bytes - width), bits = width < 4 ? 8 * skew : 0;
    pf_chunk a = pf_load_chunk(at - skew, bytes), b = pf_load_chunk(at - skew + bytes, bytes);
    if (bytes == 2)
        a.x |= b.x << 16;
    else if (bytes == 4)
        a.y = b.x;
    else if (bytes == 8)
        a.z = b.x, a.w = b.y;
    if (skew & 8)
        a.x = a.z, a.y = a.w, a.z = b.x, a.w = b.y, b.x = b.z, b.y = b.w;
    if (skew & 4)
        a.x = a.y, a.y = a.z, a.z = a.w, a.w = b.x, b.x = b.y;
    if (width >= 4)
        return a;
    pf_chunk c = {__funnelshift_r(a.x, a.y, bits), __funnelshift_r(a.y, a.z, bits),
                  __funnelshift_r(a.z, a.w, bits), __funnelshift_r(a.w, b.x, bits)};
    return c;
}
#endif

PF_EXPORT pf_chunk pf_load_run(const pf_tile *tile, int slot, int run, int width)
{
    const uint8_t *at =
        pf_slots(tile)[slot].column.data + (tile->first + pf_run_start(run)) * width;
    pf_chunk none = {0, 0, 0, 0};
    if ((PF_SPARSE || pf_run_rows() == 1) && !pf_run_is_live(tile, run))
        return none;
    if (pf_run_rows() == 1)
        return pf_load_chunk(at, width);
    if (!tile->inner)
        return pf_load_bytes(at, pf_run_size(tile, run) * width);
#if PF_SLICED
    return pf_load_shifted(at, pf_run_rows() * width, width);
#else
    return pf_load_chunk(at, pf_run_rows() * width);
#endif
}

/* Reads the bytes of the run's first, middle and last rows: bitmaps may have any alignment. */
PF_EXPORT uint32_t pf_load_bit_run(const pf_tile *tile, int slot, int run, bool validity)
{
    const pf_column *column = &pf_slots(tile)[slot].column;
    const uint8_t *bits = validity ? column->validity : column->data;
    const uint32_t all = (1U << pf_run_rows()) - 1;
    if ((validity && !bits) || !pf_run_is_live(tile, run))
        return all;
    int64_t first = tile->first + (PF_SLICED ? column->offset : 0);
    uint32_t shift = (uint32_t)first & 7, end = shift + pf_run_size(tile, run);
    bits += (first >> 3) + pf_run_start(run) / 8;
    uint32_t word = __ldg(bits);
    if (pf_run_rows() > (PF_SLICED ? 1 : 8) && end > 8)
        word |= (uint32_t)__ldg(bits + 1) << 8;
    if (PF_SLICED && pf_run_rows() > 8 && end > 16)
        word |= (uint32_t)__ldg(bits + 2) << 16;
    return word >> shift & all;
}

#endif
