/* Finds a kernel's columns in a batch's schema. */
#ifndef PF_MATCH_H
#define PF_MATCH_H

#include "runtime/base/text.h"
#include "runtime/base/type.h"

#include <prefuse/arrow.h>

typedef struct pf_match {
    int64_t child;         /* of the batch */
    const pf_type *layout; /* in which the kernel's variant reads it */
} pf_match;

/* A name matches exactly, or else in another letter case if only one column does. Columns whose
 * layout is not the declared one are added to `layout`, numbered from `first_index`. */
pf_status pf_match_columns(const pf_fields *declared, const struct ArrowSchema *schema,
                           size_t first_index, pf_text *layout, pf_match **out, pf_error *err);

#endif
