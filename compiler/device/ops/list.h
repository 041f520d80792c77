/* Parts of lists. */
#ifndef PF_LIST_H
#define PF_LIST_H

#include "compiler/device/values.h"

PF_DEVICE pf_fault pf_slice(pf_ref list, int32_t start, int32_t length, pf_ref *out)
{
    if (start == 0 || length < 0)
        return PF_INVALID_PARAMETER_VALUE;
    int64_t first = start < 0 ? list.count + start : start - 1;
    if (first < 0 || first > list.count)
        first = list.count;
    out->column = list.column;
    out->at = list.at + first;
    out->count = length < list.count - first ? length : list.count - first;
    return PF_NO_FAULT;
}

#endif
