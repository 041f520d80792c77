#include "runtime/exec/outputs.h"

pf_status pf_launch_transform(pf_job *job, const pf_call *call, pf_batch *out)
{
    PF_TRY(pf_job_bind(job, call, NULL));
    bool aligned = job->aligned && pf_signature_number(job->signature, "has_aligned");
    int64_t rows = job->header->rows;
    pf_writer_launch launch = {
        .measure_path = "measure",
        .path = aligned ? "aligned" : "general",
        .entry = "pf_transform",
        .shape = pf_tile_grid(rows, pf_signature_number(job->signature, "tile_rows")),
        .rows = rows,
    };
    const char *paths[] = {launch.path, "support", launch.measure_path};
    size_t needed = pf_signature_number(job->signature, "has_strings") ? 3
                    : job->has_nulls && !job->destination              ? 2
                                                                       : 1;
    if (needed > 1 && rows && !job->sizing)
        PF_TRY(pf_kernel_prepare(job->kernel, &job->queue, paths, needed, job->err));
    PF_TRY(pf_outputs_write(job, &launch));
    return pf_outputs_finish(job, out);
}
