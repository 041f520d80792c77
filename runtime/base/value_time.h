/* Dates and timestamps as text, in the proleptic Gregorian calendar and UTC. */
#ifndef PF_VALUE_TIME_H
#define PF_VALUE_TIME_H

#include "runtime/base/value.h"

typedef enum pf_reading {
    PF_READ_OK,
    PF_READ_MALFORMED,
    PF_READ_INEXACT,
    PF_READ_RANGE
} pf_reading;

/* Reads a date's days or a timestamp's ticks, which may not fit in the type's storage. */
pf_reading pf_time_read(const pf_type *type, const char *text, pf_i128 *out);

void pf_time_write(pf_text *out, const pf_type *type, int64_t value);

#endif
