/* The units of dates, timestamps and durations. */
#ifndef PF_OPS_TIME_H
#define PF_OPS_TIME_H

#include "compiler/ops/op.h"

/* Spark's day-time intervals have a first and a last field, which decide how they are cast and
 * whether adding one to a date gives a date. A duration column has all four, and so has a
 * timestamp. */
typedef enum pf_time_field {
    PF_FIELD_DAY,
    PF_FIELD_HOUR,
    PF_FIELD_MINUTE,
    PF_FIELD_SECOND
} pf_time_field;

const pf_type *pf_duration_type(pf_arena *arena, pf_time_unit unit, pf_time_field first,
                                pf_time_field last);
pf_time_field pf_first_field(const pf_type *duration);
pf_time_field pf_last_field(const pf_type *duration);

/* A year-month interval: a duration that counts months, which only arithmetic may take. */
extern const pf_type pf_months_type;

/* The ticks of a timestamp or duration in one of `field`. */
int64_t pf_ticks_in(const pf_type *type, pf_time_field field);

/* A date or timestamp, an int64 count of months later. */
pf_ir *pf_add_months(pf_step *s, pf_lowered time, pf_ir *months, pf_fault overflow);

/* `ticks`, a pf_i128 in C over `args`, as an int64 or else `overflow`. */
pf_ir *pf_checked_ticks(pf_step *s, const char *ticks, pf_fault overflow, pf_ir *const *args,
                        size_t nargs);

/* Casts in which neither type is a string or binary. */
pf_ir *pf_lower_time_cast(pf_step *s, pf_lowered from, const pf_type *to);

#endif
