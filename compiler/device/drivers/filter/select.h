/* A filter's second pass, which computes the outputs of the rows that were kept. PF_TEXT is defined
 * if an output is a string. */
#define PF_TILE_FIELDS const int64_t *rows;

#include "compiler/device/drivers/filter/gather.h"
#include "compiler/device/drivers/filter/kept.h"
#include "compiler/device/drivers/store.h"
#ifdef PF_TEXT
#include "compiler/device/drivers/store_text.h"
#endif

PF_IMPORT void pf_select(pf_tile *tile);

PF_EXPORT int64_t pf_row(const pf_tile *tile, int slot, int row)
{
    (void)slot;
    return tile->rows[row * PF_WARP];
}

PF_KERNEL(pf_filter_select, __launch_bounds__(PF_BLOCK), pf_args, pf_kept)
{
    pf_tile tile;
    pf_span span = {0};
    PF_NO_UNROLL
    while (pf_next_span(&args->header, extra, &span)) {
        PF_NO_UNROLL
        for (int32_t done = 0; done < span.size; done += PF_WARP * pf_tile_rows()) {
            pf_tile_place(&tile, args, span.first + done, span.first + span.size, 0);
            tile.rows = span.rows + done + PF_LANE;
            pf_select(&tile);
        }
    }
}
