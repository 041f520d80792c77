#include "compiler/lower/nested_output.h"

void pf_lower_store_nested(pf_lowering *lowering, size_t slot, pf_lowered value)
{
    (void)slot, (void)value;
    pf_unsupported_at(lowering->cx, (pf_loc){0}, "an output cannot be a list or a struct");
}
