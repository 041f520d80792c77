/* The steps around either path, for outputs whose size only the pages know. */
#include "scan/device/levels.h"
#include "scan/device/stage.h"

/* Before: counts the slots of a window that has lists or a selection, at each depth. */
PQ_KERNEL(pq_count_slots, 10)
{
    __shared__ pq_job job;
    uint32_t rows = 0, leaves = 0;
    if (!pq_job_open(&job, tables, index) || (!job.max_rep && !tables->selection))
        return;
    uint32_t entry = job.max_rep ? 0 : (uint32_t)job.window.from;
    for (; !job.max_rep && entry < job.entries; entry += PQ_TILE)
        leaves += pq_count(pq_wanted_rows(&job, tables->selection, entry));
    for (; pq_more_levels(&job, entry, rows); entry += PQ_TILE) {
        pq_entries entries;
        if (!pq_read_levels(&job, tables, entry, &rows, &entries))
            return;
        leaves += pq_count(pq_slots_at(&job, &entries, job.max_rep));
        PF_NO_UNROLL
        for (uint32_t depth = 0; depth < job.max_rep; depth++)
            atomicAdd(&job.slots[depth], pq_count(pq_slots_at(&job, &entries, depth)));
        __syncthreads();
    }
    uint32_t total;
    pq_scan(leaves, &total);
    for (uint32_t depth = threadIdx.x; depth <= job.max_rep; depth += blockDim.x)
        tables->tallies[job.window.tally + depth] = depth < job.max_rep ? job.slots[depth] : total;
}

#define PQ_SPANS 4

/* After: writes the offsets and bytes of a window's strings. */
PQ_KERNEL(pq_copy_strings, 9)
{
    __shared__ uint64_t offsets[PQ_THREADS * PQ_SPANS + 1];
    __shared__ uint32_t sources[PQ_THREADS * PQ_SPANS];
    pq_window window = tables->windows[index];
    const pq_page *page = &tables->pages[window.page];
    pq_target target = tables->targets[page->leaf];
    uint32_t width = tables->formats[page->leaf].width, mine = threadIdx.x * PQ_SPANS;
    if (!target.spans)
        return;
    const uint8_t *values =
        (page->encoding == PQ_RLE_DICTIONARY ? &tables->pages[page->dictionary] : page)->values;
    values = values ? values : page->data;
    pq_stage_clear();
    for (uint32_t first = 0; first < window.slots; first += blockDim.x * PQ_SPANS) {
        uint32_t count = pq_share(window.slots, first, blockDim.x * PQ_SPANS);
        const pq_span *given = target.spans + window.slot + first;
        pq_span spans[PQ_SPANS];
        uint64_t size = 0, total;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_SPANS; i++) {
            spans[i] = given[pq_min(mine + i, count - 1)];
            spans[i].size = mine + i < count ? spans[i].size : 0;
            size += spans[i].size;
        }
        pq_prefetch((const uint8_t *)given, pq_share(window.slots, first, 1 << 16) * 8, count * 8,
                    count * 8);
        uint64_t offset = window.chars + pq_scan64(size, &total);
        if (page->encoding != PQ_RLE_DICTIONARY && size)
            pq_prefetch_one(values + (spans[0].size ? spans[0].at : spans[PQ_SPANS - 1].at));
        if (threadIdx.x == 0)
            offsets[0] = offset;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_SPANS; i++) {
            offsets[mine + i + 1] = offset += spans[i].size;
            sources[mine + i] = spans[i].at;
        }
        __syncthreads();
        for (uint32_t i = threadIdx.x; i < count; i += blockDim.x)
            pq_store_offset(target.values, width, window.slot + first + i, offsets[i]);
        pq_stage stage = pq_stage_of(window.chars, window.chars + total);
        do {
            PF_NO_UNROLL
            for (uint32_t i = threadIdx.x; i - PQ_LANE < count; i += blockDim.x)
                pq_stage_bytes(stage, offsets[i], values + sources[i],
                               (uint32_t)(offsets[i + 1] - offsets[i]));
        } while (pq_stage_flush(&stage, target.chars));
        window.chars += total;
    }
}
