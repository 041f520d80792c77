/* Copies the kept rows of columns that are passed through, or lists them. These kernels know no
 * operation, so all filters share them. */
#include "compiler/device/drivers/filter/kept.h"

PF_KERNEL(pf_copy_columns, __launch_bounds__(PF_BLOCK, 8), pf_header, pf_copy_args)
{
    pf_span span = {0};
    while (pf_next_span(args, &extra->kept, &span)) {
        PF_NO_UNROLL
        for (int32_t i = 0; i < extra->count; i++)
            pf_copy_span(&span, extra->copies[i]);
    }
}

PF_KERNEL(pf_list_indices, __launch_bounds__(PF_BLOCK), pf_header, pf_indices_args)
{
    pf_span span = {0};
    while (pf_next_span(args, &extra->kept, &span)) {
        PF_NO_UNROLL
        for (int32_t i = PF_LANE; i < span.size; i += PF_WARP) {
            if (extra->width == 4)
                ((int32_t *)extra->indices)[span.first + i] = (int32_t)span.rows[i];
            else
                ((int64_t *)extra->indices)[span.first + i] = span.rows[i];
        }
    }
}
