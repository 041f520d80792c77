/* A filter's first pass, which marks the rows to keep. */
#include "compiler/device/drivers/filter/narrow.h"

#include "compiler/device/drivers/filter/mark.h"
#include "compiler/device/drivers/load.h"

PF_IMPORT void pf_where(pf_tile *tile);

PF_KERNEL(pf_filter_where, __launch_bounds__(PF_BLOCK), pf_args, pf_kept)
{
    const int64_t chunk = pf_grid_warp(), first = pf_chunk_first(extra, chunk);
    if (first >= extra->rows)
        return;
    pf_tile tile = {0};
    uint32_t mine = 0;
    PF_NO_UNROLL
    for (uint32_t done = 0; done < extra->chunk_words; done += pf_tile_rows()) {
        pf_tile_place(&tile, args, first + done * PF_WARP, extra->rows, PF_MARGIN);
        pf_where(&tile);
        mine |= tile.live << done;
    }
    pf_mark_chunk(extra, chunk, mine, pf_run_rows());
}
