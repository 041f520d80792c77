/* From repetition and definition levels to validity, list offsets and each value's place.
 *
 * An entry has a slot in the arrays under `depth` lists if its row is wanted, its repetition level
 * is at most `depth` and its definition level reaches `exists[depth]`. */
#ifndef PQ_LEVELS_H
#define PQ_LEVELS_H

#include "scan/device/runs.h"

/* A block's window, in shared memory. */
typedef struct pq_job {
    pq_window window;
    pq_target target;
    const pq_format *format;
    pq_bytes values;
    pq_runs rep, def;
    uint64_t rep_ones, def_ones;
    uint32_t entries; /* those that may be wanted */
    uint32_t max_rep, max_def;
    bool full;                        /* every entry is a row with a value */
    bool direct;                      /* and those from `from` to `to` are all wanted */
    uint32_t slots[PQ_MAX_DEPTH + 1]; /* the next at each depth above the leaf's */
    uint32_t nulls[PQ_MAX_DEPTH + 1];
    pq_mark marks[2][PQ_THREADS];
} pq_job;

/* A thread's group of entries. Masks have a bit for each. */
typedef struct pq_group {
    uint64_t rep, def;
    uint32_t wanted, has_value;
} pq_group;

PF_DEVICE uint64_t pq_group_of_ones(uint32_t width)
{
    uint64_t ones = 1 | 1U << width;
    ones |= ones << 2 * width;
    return ones | ones << 4 * width;
}

PF_DEVICE bool pq_job_fill(pq_job *job, const pq_tables *tables, uint32_t index)
{
    pq_window window = tables->windows[index];
    const pq_page *page = &tables->pages[window.page];
    const pq_format *format = &tables->formats[page->leaf];
    job->window = window;
    job->target = tables->targets[page->leaf];
    job->format = format;
    job->max_rep = format->max_rep;
    job->max_def = format->max_def;
    job->entries = job->max_rep ? page->entries : (uint32_t)window.to;
    pq_bytes rep, def;
    if (!pq_split(page, &rep, &def, &job->values))
        return false;
    job->rep = pq_runs_of(rep, 32 - (uint32_t)__clz(job->max_rep));
    job->def = pq_runs_of(def, 32 - (uint32_t)__clz(job->max_def));
    job->rep_ones = pq_group_of_ones(job->rep.width);
    job->def_ones = pq_group_of_ones(job->def.width);
    job->full = job->max_def == 0;
    if (job->max_def && !job->max_rep) {
        pq_run run = pq_run_at(def.data, job->def.width, 0);
        job->full = !run.packed && run.count >= job->entries && run.end <= def.size &&
                    def.data[run.body] == job->max_def;
    }
    job->direct = job->full && !tables->selection;
    PF_NO_UNROLL
    for (uint32_t depth = 0; depth < job->max_rep; depth++)
        job->slots[depth] = tables->tallies[window.tally + depth];
    PF_NO_UNROLL
    for (uint32_t i = 0; i < job->target.arrays; i++)
        job->nulls[i] = 0;
    return true;
}

/* A barrier that tells the block whether any thread found damage, and reports it. */
PF_DEVICE bool pq_agree(const pq_job *job, const pq_tables *tables, bool intact, pq_damage damage)
{
    if (!intact)
        pq_report(tables, job->window.page, damage);
    return !__syncthreads_or(!intact);
}

PF_DEVICE bool pq_job_open(pq_job *job, const pq_tables *tables, uint32_t index)
{
    return pq_agree(job, tables, threadIdx.x || pq_job_fill(job, tables, index), PQ_BAD_LEVELS);
}

/* The entries whose level is at least `level`. */
PF_DEVICE uint32_t pq_at_least(uint64_t levels, uint32_t width, uint32_t level)
{
    uint32_t most = pq_ones(width), mask = 0;
    if (level == 0 || level > most)
        return level ? 0 : 0xff;
    if (width == 1)
        return (uint32_t)levels;
    if (width == 2) {
        uint32_t low = (uint32_t)levels, high = low >> 1;
        mask = (level == 1 ? low | high : level == 2 ? high : low & high) & 0x5555;
        mask = (mask | mask >> 1) & 0x3333;
        mask = (mask | mask >> 2) & 0x0f0f;
        return (mask | mask >> 4) & 0xff;
    }
    PF_UNROLL
    for (uint32_t i = 0; i < PQ_GROUP; i++)
        mask |= (uint32_t)(((uint32_t)(levels >> i * width) & most) >= level) << i;
    return mask;
}

PF_DEVICE uint32_t pq_slots_at(const pq_job *job, pq_group group, uint32_t depth)
{
    if (!job->max_rep)
        return group.wanted;
    return group.wanted & ~pq_at_least(group.rep, job->rep.width, depth + 1) &
           pq_at_least(group.def, job->def.width, job->format->exists[depth]);
}

/* Of `count` entries from `first`, each a row. */
PF_DEVICE uint32_t pq_wanted_rows(const pq_job *job, const uint8_t *selection, uint32_t first,
                                  uint32_t count)
{
    uint32_t from = (uint32_t)job->window.from, early = pq_share(from, first, PQ_GROUP);
    if (early >= count)
        return 0;
    uint32_t mask = pq_ones(count - early), row = job->window.row + first + early - from;
    if (selection)
        mask &= (selection[row / 8] | (uint32_t)selection[(row + count - early - 1) / 8] << 8) >>
                row % 8;
    return mask << early;
}

/* Of the `live` entries of a list column, of which `starts` start rows. `*rows` came earlier. */
PF_DEVICE uint32_t pq_wanted_entries(const pq_job *job, const uint8_t *selection, uint32_t live,
                                     uint32_t starts, uint32_t *rows)
{
    uint32_t total, mask = 0;
    int32_t row = (int32_t)(*rows + pq_scan((uint32_t)__popc(starts), &total)) - 1;
    *rows += total;
    PF_UNROLL
    for (uint32_t i = 0; i < PQ_GROUP; i++) {
        row += (int32_t)(starts >> i & 1);
        uint32_t bit = job->window.row + (uint32_t)(row - job->window.from);
        if (row >= job->window.from && row < job->window.to)
            mask |= (selection ? selection[bit / 8] >> bit % 8 & 1U : 1U) << i;
    }
    return mask & live;
}

/* Whether a tile from entry `first` may hold wanted entries, after so many `rows` of lists. */
PF_DEVICE bool pq_more_levels(const pq_job *job, uint32_t first, uint32_t rows)
{
    return first < job->entries && (int32_t)rows <= job->window.to;
}

/* Reads the tile from entry `first`. A barrier must come before the next call. */
PF_DEVICE bool pq_read_levels(pq_job *job, const pq_tables *tables, uint32_t first, uint32_t *rows,
                              pq_group *group)
{
    uint32_t tile = pq_share(job->entries, first, PQ_TILE), warp = threadIdx.x / PF_WARP;
    uint32_t count = pq_share(tile, threadIdx.x * PQ_GROUP, PQ_GROUP), live = pq_ones(count);
    group->rep = 0;
    group->def = job->max_def * job->def_ones;
    if (!job->full) {
        if (first == 0) {
            pq_prefetch(job->rep.bytes.data, job->rep.bytes.size, 0, 1 << 16);
            pq_prefetch(job->def.bytes.data, job->def.bytes.size, 0, 1 << 16);
        }
        bool intact = true;
        if (warp == 0)
            intact = pq_runs_mark(&job->def, tile, job->marks[0]);
        if (warp == blockDim.x / PF_WARP - 1 && job->max_rep)
            intact &= pq_runs_mark(&job->rep, tile, job->marks[1]);
        if (!pq_agree(job, tables, intact, PQ_BAD_LEVELS))
            return false;
        group->def = pq_runs_levels(&job->def, job->marks[0][threadIdx.x], count, job->def_ones);
        if (job->max_rep)
            group->rep =
                pq_runs_levels(&job->rep, job->marks[1][threadIdx.x], count, job->rep_ones);
        if (pq_at_least(group->def, job->def.width, job->max_def + 1) |
            pq_at_least(group->rep, job->rep.width, job->max_rep + 1))
            pq_report(tables, job->window.page, PQ_BAD_LEVELS);
    }
    group->has_value = live & pq_at_least(group->def, job->def.width, job->max_def);
    if (job->window.whole)
        group->wanted = live;
    else if (!job->max_rep)
        group->wanted =
            pq_wanted_rows(job, tables->selection, first + threadIdx.x * PQ_GROUP, count);
    else
        group->wanted = pq_wanted_entries(job, tables->selection, live,
                                          live & ~pq_at_least(group->rep, job->rep.width, 1), rows);
    return true;
}

/* Clears the validity of the `nulls` among `slots`, of which the first is slot `first`. */
PF_DEVICE void pq_clear_validity(uint32_t *validity, uint32_t first, uint32_t slots, uint32_t nulls)
{
    uint32_t bits = nulls;
    if (slots != 0xff) {
        bits = 0;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_GROUP; i++)
            bits |= (nulls >> i & 1) << __popc(slots & pq_ones(i));
    }
    uint64_t words = (uint64_t)bits << first % 32;
    if ((uint32_t)words)
        atomicAnd(&validity[first / 32], ~(uint32_t)words);
    if (words >> 32)
        atomicAnd(&validity[first / 32 + 1], ~(uint32_t)(words >> 32));
}

/* Writes the arrays at `depth` for a group's `slots`, the first being `slot`. A list's elements are
 * the entries of `inner`, from `inner_slot`. */
PF_DEVICE void pq_write_arrays(pq_job *job, const pq_tables *tables, pq_group group, uint32_t depth,
                               uint32_t slots, uint32_t slot, uint32_t inner, uint32_t inner_slot)
{
    PF_NO_UNROLL
    for (uint32_t a = 0; slots && a < job->target.arrays; a++) {
        const pq_array *array = &tables->arrays[job->target.first_array + a];
        if (array->depth != depth)
            continue;
        uint32_t nulls = slots & ~pq_at_least(group.def, job->def.width, array->defined);
        if (nulls && array->validity) {
            pq_clear_validity(array->validity, slot, slots, nulls);
            atomicAdd(&job->nulls[a], (uint32_t)__popc(nulls));
        }
        uint8_t *offsets = array->offsets;
        uint32_t width = array->offset_width, to = slot;
        PF_NO_UNROLL
        for (uint32_t left = offsets ? slots : 0; left; left &= left - 1)
            pq_store_offset(offsets, width, to++,
                            inner_slot + (uint32_t)__popc(inner & ~left & (left - 1)));
    }
}

/* Where a group's first value is among the tile's, and its first slot; and the tile's totals. */
typedef struct pq_ranks {
    uint32_t value, slot, values, slots;
} pq_ranks;

PF_DEVICE pq_ranks pq_rank(uint32_t has_value, uint32_t slots)
{
    uint32_t total, before = pq_scan((uint32_t)(__popc(has_value) | __popc(slots) << 16), &total);
    pq_ranks ranks = {before & 0xffff, before >> 16, total & 0xffff, total >> 16};
    return ranks;
}

/* Writes a tile's validity and list offsets. `slot` is the leaf's next. */
PF_DEVICE pq_ranks pq_write_levels(pq_job *job, const pq_tables *tables, pq_group group,
                                   uint32_t slot, uint32_t *leaf_slots)
{
    uint32_t inner = pq_slots_at(job, group, job->max_rep);
    pq_ranks ranks = pq_rank(group.has_value, inner);
    uint32_t inner_slot = slot + ranks.slot;
    *leaf_slots = inner;
    pq_write_arrays(job, tables, group, job->max_rep, inner, inner_slot, 0, 0);
    PF_NO_UNROLL
    for (uint32_t depth = job->max_rep; depth-- > 0;) {
        uint32_t slots = pq_slots_at(job, group, depth), next = job->slots[depth], total;
        uint32_t first = next + pq_scan((uint32_t)__popc(slots), &total);
        if (threadIdx.x == 0)
            job->slots[depth] = next + total;
        pq_write_arrays(job, tables, group, depth, slots, first, inner, inner_slot);
        inner = slots;
        inner_slot = first;
    }
    return ranks;
}

/* Adds up the nulls. */
PF_DEVICE void pq_finish_levels(const pq_job *job, const pq_tables *tables)
{
    __syncthreads();
    for (uint32_t a = threadIdx.x; a < job->target.arrays; a += blockDim.x)
        if (job->nulls[a])
            atomicAdd(&tables->arrays[job->target.first_array + a].nulls, job->nulls[a]);
}

#endif
