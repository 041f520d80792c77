/* Lists and structs as outputs. */
#ifndef PF_NESTED_OUTPUT_H
#define PF_NESTED_OUTPUT_H

#include "compiler/lower/lower.h"

/* Writes where each row's value lies, for the launcher to copy. Validity is stored by the caller.
 */
void pf_lower_store_nested(pf_lowering *lowering, size_t slot, pf_lowered value);

#endif
