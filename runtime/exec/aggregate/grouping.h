/* Gathers a job's rows, or partial states, into a table of groups, and writes that out. A table
 * lasts only as long as its job, so its strings can stay where the input has them. */
#ifndef PF_GROUPING_H
#define PF_GROUPING_H

#include "runtime/exec/job.h"

#include "runtime/exec/aggregate/abi.h"

#include <prefuse/aggregate.h>

/* Starts as `{job}`, once the job is bound. */
typedef struct pf_grouping {
    pf_job *job;
    pf_output_args groups;
} pf_grouping;

/* Groups the job's input. `expected` is a guess at the number of groups, or 0. */
pf_status pf_group_rows(pf_grouping *g, int64_t expected);

/* Groups it by segments, whose offsets are on the host if `on_host`. */
pf_status pf_group_segments(pf_grouping *g, const pf_segments *segments, bool on_host);

/* Groups batches of state that pf_write_groups() made; or with none, the job's right-hand input. */
pf_status pf_group_states(pf_grouping *g, const pf_batch *states, size_t count);

/* Gives the groups' results, or their state, and waits until it has done with their strings. */
pf_status pf_write_groups(const pf_grouping *g, bool as_state, pf_batch *out);

/* Fails if the kernel is of another kind. */
pf_status pf_need_aggregation(const pf_kernel *kernel, pf_error *err);

/* Returns `status`, having taken out of `err` a row that stands for none. */
pf_status pf_blame_no_row(pf_status status, pf_error *err);

#endif
