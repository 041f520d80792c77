/* Which variant of a kernel reads a column that is stored differently from its declaration. */
#ifndef PF_LAYOUT_H
#define PF_LAYOUT_H

#include "runtime/base/text.h"
#include "runtime/base/type.h"

/* The type that stands for `stored` in a layout: `declared` itself if the kernel reads it as it is,
 * or NULL if the two hold different things. A decimal's precision becomes the declared one if that
 * is enough, and else the most for its width, so that few variants serve all batches. */
const pf_type *pf_layout_for(pf_arena *arena, const pf_type *declared, const pf_type *stored);

/* Likewise, and appends the line for column `index` to a pf_request's `layout` if it needs one. */
const pf_type *pf_layout_add(pf_text *layout, size_t index, const pf_type *declared,
                             const pf_type *stored);

/* `declared`, with the layouts of `stored` all the way down. */
const pf_type *pf_layout_apply(pf_arena *arena, const pf_type *declared, const pf_type *stored);

/* The layout in which kernels write this type: without dictionaries and views. */
const pf_type *pf_layout_plain(pf_arena *arena, const pf_type *type);

#endif
