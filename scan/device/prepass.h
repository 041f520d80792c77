/* The prepass path. One kernel reads levels, with few threads to a page, since most of its time
 * goes in walking runs. It leaves two bits an entry, from which another places the values. */
#include "scan/device/place.h"

PQ_KERNEL(pq_prepass, 6)
{
    __shared__ pq_job job;
    uint32_t index = extra->first + blockIdx.x, rows = 0, entry = 0;
    if (!pq_job_open(&job, args, index))
        return;
    uint16_t *masks = args->masks + job.window.masks;
    for (uint32_t slot = job.window.slot; !job.direct && pq_more_levels(&job, entry, rows);
         entry += PQ_TILE) {
        pq_group group;
        uint32_t slots, mine = entry / PQ_GROUP + threadIdx.x;
        if (!pq_read_levels(&job, args, entry, &rows, &group))
            return;
        slot += pq_write_levels(&job, args, group, slot, &slots).slots;
        if (mine * PQ_GROUP < job.entries)
            masks[mine] = (uint16_t)(group.has_value | slots << 8);
    }
    pq_finish_levels(&job, args);
    if (threadIdx.x == 0)
        args->windows[index].entries = job.direct ? job.entries : pq_min(entry, job.entries);
}

PF_DEVICE uint32_t pq_load_masks(const pq_job *job, const pq_tables *tables, uint32_t entry)
{
    uint32_t mine = entry / PQ_GROUP + threadIdx.x;
    bool there = !job->direct && mine * PQ_GROUP < job->window.entries;
    return there ? tables->masks[job->window.masks + mine] : 0;
}

PQ_KERNEL(pq_place_values, 4)
{
    __shared__ pq_job job;
    __shared__ pq_source source;
    uint32_t index = extra->first + blockIdx.x;
    if (!pq_job_open(&job, args, index) || !pq_source_open(&source, &job, args))
        return;
    pq_progress progress = {0, 0, job.window.slot, 0};
    uint32_t ahead = pq_load_masks(&job, args, 0);
    while (progress.entry < job.window.entries) {
        uint32_t values;
        pq_move move;
        if (job.direct) {
            move = pq_next_direct(&source, &job, &progress, &values);
        } else {
            uint32_t has_value = ahead & 0xff, slots = ahead >> 8;
            ahead = pq_load_masks(&job, args, progress.entry + PQ_TILE);
            pq_ranks ranks = pq_rank(has_value, slots);
            move = pq_next_ranked(&source, &progress, has_value, slots, ranks);
            values = ranks.values;
        }
        if (!pq_place(&source, &job, args, &progress, values, move))
            return;
    }
    pq_finish_values(&job, &args->windows[index], &progress);
}
