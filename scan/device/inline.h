/* The inline path: one kernel reads a window's levels and places its values. */
#include "scan/device/place.h"

PQ_KERNEL(pq_decode, 4)
{
    __shared__ pq_job job;
    __shared__ pq_source source;
    uint32_t index = extra->first + blockIdx.x, rows = 0;
    if (!pq_job_open(&job, args, index) || !pq_source_open(&source, &job, args))
        return;
    pq_progress progress = {0, 0, job.window.slot, 0};
    while (pq_more_levels(&job, progress.entry, rows)) {
        uint32_t values;
        pq_move move;
        if (job.direct) {
            move = pq_next_direct(&source, &job, &progress, &values);
        } else {
            pq_group group;
            uint32_t slots;
            if (!pq_read_levels(&job, args, progress.entry, &rows, &group))
                return;
            pq_ranks ranks = pq_write_levels(&job, args, group, progress.slot, &slots);
            move = pq_next_ranked(&source, &progress, group.has_value, slots, ranks);
            values = ranks.values;
        }
        if (!pq_place(&source, &job, args, &progress, values, move))
            return;
    }
    pq_finish_levels(&job, args);
    pq_finish_values(&job, &args->windows[index], &progress);
}
