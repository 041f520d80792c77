/* Strings between an operation and a driver. Outputs need runs of one row, and every lane of the
 * warp makes these calls together. An operation runs twice: once to be measured, and once to write.
 */
#ifndef PF_TILE_TEXT_H
#define PF_TILE_TEXT_H

#include "compiler/device/tile.h"
#include "compiler/device/values.h"

/* Where a row's `size` bytes go, or NULL if nowhere. pf_text_end() follows once they are written.
 */
PF_IMPORT uint8_t *pf_text_begin(pf_tile *tile, int slot, int row, bool large, int64_t size);
PF_IMPORT void pf_text_end(pf_tile *tile);

/* Both calls, for a string that exists already. */
PF_IMPORT void pf_store_str(pf_tile *tile, int slot, int row, bool large, bool valid,
                            pf_str string);

#define PF_LIMIT_TEXT(sink, site)                                                                  \
    if ((sink).size > 0x7fffffff) {                                                                \
        PF_RAISE(true, site, PF_EXCEED_LIMIT_LENGTH);                                              \
        (sink).size = 0;                                                                           \
    }

/* Turns a sink that has measured into one that writes at `bytes`. Returns whether it should. */
PF_DEVICE bool pf_sink_restart(pf_sink *sink, uint8_t *bytes)
{
    bool wanted = bytes && sink->size;
    pf_sink fresh = {bytes, 0};
    *sink = fresh;
    return wanted;
}

/* What a sink wrote to scratch space. */
PF_DEVICE pf_str pf_sink_result(const pf_sink *sink)
{
    return pf_str_of(sink->bytes, (int32_t)sink->size, sink->bytes != NULL);
}

#endif
