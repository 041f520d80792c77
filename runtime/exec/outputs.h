/* A job's output columns: allocated, or the caller's. */
#ifndef PF_OUTPUTS_H
#define PF_OUTPUTS_H

#include "runtime/exec/job.h"

/* A driver that stores a tile's outputs through device/drivers/store.h and store_text.h. */
typedef struct pf_writer_launch {
    const char *measure_path; /* runs first if an output is a string */
    const char *path, *entry;
    pf_shape shape;
    const void *extra;
    int64_t rows;
    bool maybe_fewer; /* only the device knows how many of `rows` there are */
} pf_writer_launch;

/* Makes room for the outputs, fills their slots, and launches the driver. */
pf_status pf_outputs_write(pf_job *job, const pf_writer_launch *launch);

/* Counts nulls, waits if that is needed, and moves `job->output` to `out`: to the host if the input
 * came from there. Its columns are the first of `job->output_fields`. Does nothing with a
 * destination. */
pf_status pf_outputs_finish(pf_job *job, pf_batch *out);

#endif
