/* Rows first try a table that is cheap, or as large as expected. If it fills up, the launch stops
 * early, a sketch counts the keys, and the rows go again into a table of the right size. */
#include "runtime/exec/aggregate/grouping.h"

#include "runtime/exec/aggregate/sizes.h"
#include "runtime/exec/outputs.h"

#include <stdlib.h>
#include <string.h>

enum {
    WARP = 32,
    STRING_PADDING = 16,
    GUESSED_PROBES = 32, /* the search that ends a guess, when the table is about half full */
    SIZED_PROBES = 512,
    MOST_PARTS = 2048,
    SPILLING_PLACES = 2048, /* in a first pass, for the frequent keys */
    ROWS_A_GROUP = 16,      /* that may wait in buckets, so that memory follows the groups */
    SKETCH_BYTES = sizeof(uint32_t) << PF_SKETCH_BITS
};

typedef struct run {
    pf_job *job;
    pf_output_args *groups;
    pf_group_sizes sizes;
    const char *path;
    int64_t tile_rows;
    pf_group_args args;
} run;

#include <stdio.h>                              /* TUNING */
#include <time.h>                               /* TUNING */
static void tick(pf_job *job, const char *what) /* TUNING */
{
    static double last;
    if (!getenv("AGG_TICK"))
        return;
    job->queue.device->ops->synchronize(&job->queue, NULL);
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    double now = t.tv_sec * 1e6 + t.tv_nsec / 1e3;
    printf(" %s %.0f", what + (*what == 'p' ? 3 : 0), now - last);
    fflush(stdout);
    clock_gettime(CLOCK_MONOTONIC, &t);
    last = t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

static run run_of(pf_grouping *g, const char *path, bool has_segments)
{
    pf_job *job = g->job;
    bool aligned = job->aligned && pf_signature_number(job->signature, "has_aligned");
    return (run){job, &g->groups,
                 pf_group_sizes_of(job->signature, job->queue.device, has_segments),
                 path      ? path
                 : aligned ? "aligned"
                           : "general",
                 pf_signature_number(job->signature, "tile_rows")};
}

static pf_status zeroed(pf_job *job, size_t bytes, void *out)
{
    void *memory;
    PF_TRY(pf_job_temporary(job, bytes, &memory));
    memcpy(out, &memory, sizeof memory);
    return pf_job_fill(job, memory, 0, bytes);
}

/* Strings that a launch computed stay in its scratch space, so the next launch gets other space. */
static pf_status launch(const run *r, const char *path, const char *entry, pf_shape shape,
                        const void *extra)
{
    tick(r->job, "before"); /* TUNING */
    PF_TRY(pf_job_launch(r->job, path, entry, shape, extra));
    tick(r->job, entry); /* TUNING */
    r->job->header->scratch = NULL;
    return PF_OK;
}

/* A grid whose blocks all run at once. */
static pf_status resident_grid(const run *r, const char *path, const char *entry, int64_t rows,
                               pf_shape *out)
{
    pf_job *job = r->job;
    const pf_device *device = job->queue.device;
    void *function;
    int blocks;
    *out = pf_tile_grid(rows, r->tile_rows);
    if (out->blocks <= (uint32_t)device->multiprocessors)
        return PF_OK;
    PF_TRY(pf_kernel_function(job->kernel, &job->queue, path, entry, &function, job->err));
    PF_TRY(device->ops->blocks_per_multiprocessor(&job->queue, function, *out, &blocks, job->err));
    out->blocks = PF_MIN(out->blocks, (uint32_t)(PF_MAX(blocks, 1) * device->multiprocessors));
    return PF_OK;
}

/* ---- Without keys ---- */

/* Makes the one entry, and the room for launches of up to `rows`. */
static pf_status begin_whole(run *r, int64_t rows, pf_shape *shape, pf_whole_args *args)
{
    PF_TRY(resident_grid(r, r->path, "pf_aggregate_whole", rows, shape));
    size_t warps = shape->blocks * (PF_BLOCK / WARP), parents = warps / (WARP - 1) + 8;
    size_t entry_bytes = r->sizes.entry_words * sizeof(uint64_t);
    PF_TRY(zeroed(r->job, entry_bytes + parents * sizeof(uint32_t), &args->entry));
    args->tickets = (uint32_t *)(args->entry + r->sizes.entry_words);
    *r->groups = (pf_output_args){{args->entry}, .rows = 1};
    return pf_job_temporary(r->job, (warps + parents) * entry_bytes, &args->partials);
}

static pf_status group_whole(run *r)
{
    pf_shape shape;
    pf_whole_args args;
    PF_TRY(begin_whole(r, r->job->header->rows, &shape, &args));
    PF_TRY(launch(r, r->path, "pf_aggregate_whole", shape, &args));
    return r->job->uses_scratch ? pf_job_wait(r->job) : PF_OK;
}

/* ---- With keys ---- */

/* With `lists`, entries are listed as they are made, which is quicker while they are few. */
static pf_status begin_table(run *r, int64_t capacity, int64_t strings_a_key, uint32_t probes,
                             bool lists)
{
    pf_group_table *table = &r->args.table;
    int64_t strings = strings_a_key * (int64_t)r->sizes.string_keys;
    if (PF_MAX(capacity, strings) >= UINT32_MAX)
        return pf_fail(
            r->job->err, PF_ERR_UNSUPPORTED,
            "the aggregation has too many groups for one table: the limit is about 2^31");
    size_t string_bytes = (size_t)strings * sizeof(pf_interned);
    size_t entry_bytes = (size_t)capacity * r->sizes.entry_words * sizeof(uint64_t);
    *table = (pf_group_table){
        .capacity = (uint32_t)capacity, .string_capacity = (uint32_t)strings, .probes = probes};
    size_t bytes = string_bytes + entry_bytes + STRING_PADDING + 2 * sizeof(uint32_t);
    PF_TRY(pf_job_temporary(r->job, bytes + (lists ? (size_t)capacity * sizeof(uint32_t) : 0),
                            &table->strings));
    PF_TRY(pf_job_fill(r->job, table->strings, 0, bytes));
    table->entries = (uint64_t *)(table->strings + strings);
    table->counts = (uint32_t *)((char *)table->strings + bytes) - 2;
    table->list = lists ? table->counts + 2 : NULL;
    PF_TRY(pf_job_words(r->job, 2, &r->args.full));
    r->args.total = r->args.full + 1;
    *r->args.full = 0;
    *r->groups = (pf_output_args){*table, table->list, capacity};
    return PF_OK;
}

static pf_status make_buckets(run *r, const pf_spill *plan)
{
    pf_spill *spill = &r->args.spill;
    size_t buckets = (size_t)plan->writers * plan->partitions;
    *spill = *plan;
    if (!buckets)
        return PF_OK;
    PF_TRY(pf_job_temporary(r->job, buckets * sizeof(uint32_t), &spill->sizes));
    return pf_job_temporary(r->job, buckets * plan->bucket_capacity * r->sizes.record_bytes,
                            &spill->records);
}

/* Adds the bound rows to the table, `step` at a time. A block gathers up to `local` groups itself.
 */
static pf_status add_rows(run *r, int64_t step, int64_t local)
{
    pf_group_args *args = &r->args;
    const int64_t rows = r->job->header->rows;
    const bool spills = args->spill.partitions;
    pf_shape shape = pf_group_grid(&r->sizes, PF_MIN(rows, step), r->tile_rows);
    for (args->begin = 0; args->begin < rows; args->begin += step) {
        args->end = PF_MIN(args->begin + step, rows);
        int64_t share = PF_CEIL_DIV(args->end - args->begin, shape.blocks) + PF_BLOCK;
        shape.shared_bytes = pf_size_local_tables(&r->sizes, PF_MIN(local, share), args);
        PF_TRY(launch(r, spills ? "spill" : r->path, "pf_aggregate_groups", shape, args));
        if (!spills)
            continue;
        pf_shape second = {args->spill.partitions, shape.threads,
                           pf_size_local_tables(&r->sizes, INT64_MAX, args)};
        PF_TRY(launch(r, "many", "pf_aggregate_spill", second, args));
    }
    return PF_OK;
}

static pf_status list_entries(run *r, int64_t most)
{
    pf_job *job = r->job;
    const pf_group_table *table = &r->args.table;
    pf_listing_args args = {table->entries, table->capacity, (uint32_t)r->sizes.entry_words,
                            .total = r->args.total};
    args.part_size = PF_ROUND_UP(table->capacity / MOST_PARTS + 1, PF_BLOCK);
    pf_shape shape = {(uint32_t)PF_CEIL_DIV((size_t)table->capacity, args.part_size), PF_BLOCK};
    size_t marks = (size_t)shape.blocks * (args.part_size / WARP);
    size_t words = marks + shape.blocks + (size_t)PF_MIN(most, table->capacity);
    PF_TRY(pf_job_temporary(job, words * sizeof(uint32_t), &args.marks));
    args.counts = args.marks + marks;
    r->groups->list = args.list = args.counts + shape.blocks;
    PF_TRY(pf_job_launch_plain(job, "listing", "pf_mark_entries", shape, &args, NULL));
    return pf_job_launch_plain(job, "listing", "pf_list_entries", shape, &args, NULL);
}

/* Lists the groups, of which there are at most `most`, and waits. If the table was full, failures
 * stay unread, since a lower row may have been passed over. */
static pf_status end_table(run *r, int64_t most, bool *full)
{
    pf_job *job = r->job;
    if (!r->args.table.list)
        PF_TRY(list_entries(r, most));
    PF_TRY(job->queue.device->ops->synchronize(&job->queue, job->err));
    r->groups->rows = *r->args.total;
    *full = *r->args.full;
    return *full ? PF_OK : pf_job_wait(job);
}

static pf_status estimate_groups(run *r, int64_t *out)
{
    pf_job *job = r->job;
    pf_shape shape;
    int64_t *sketch;
    PF_TRY(resident_grid(r, "many", "pf_sketch_keys", job->header->rows, &shape));
    PF_TRY(zeroed(job, SKETCH_BYTES, &r->args.sketch));
    PF_TRY(launch(r, "many", "pf_sketch_keys", shape, &r->args));
    PF_TRY(pf_job_words(job, SKETCH_BYTES / sizeof *sketch, &sketch));
    const pf_device_ops *ops = job->queue.device->ops;
    PF_TRY(ops->copy(&job->queue, sketch, r->args.sketch, SKETCH_BYTES, PF_TO_HOST, job->err));
    PF_TRY(pf_job_wait(job));
    *out = pf_sketch_estimate((const uint32_t *)sketch);
    return PF_OK;
}

/* With a table for every row to be a group, no search is cut short. */
static pf_status try_table(run *r, int64_t groups, uint32_t probes, bool *full)
{
    const int64_t rows = r->job->header->rows, warp_rows = WARP * r->tile_rows;
    groups = PF_MIN(groups, rows);
    int64_t step = PF_MIN(PF_ROUND_UP(ROWS_A_GROUP * groups, warp_rows), PF_LAUNCH_ROWS);
    int64_t most = PF_MIN(rows, step);
    pf_spill spill =
        pf_plan_spill(&r->sizes, groups, most, pf_group_grid(&r->sizes, most, r->tile_rows).blocks);
    bool small = !spill.partitions && groups <= 2 * pf_cheap_capacity(&r->sizes);
    int64_t capacity = (spill.partitions || probes == GUESSED_PROBES ? 2
                        : getenv("AGG_LOAD")                         ? atoi(getenv("AGG_LOAD"))
                                                                     : 2) *
                           groups +
                       1;
    PF_TRY(begin_table(r, capacity, capacity, groups == rows ? UINT32_MAX : probes, small));
    PF_TRY(make_buckets(r, &spill));
    PF_TRY(
        spill.partitions
            ? add_rows(r, step, getenv("AGG_LOCAL") ? atoi(getenv("AGG_LOCAL")) : SPILLING_PLACES)
            : add_rows(r, PF_LAUNCH_ROWS, INT64_MAX));
    return end_table(r, rows, full);
}

pf_status pf_group_rows(pf_grouping *g, int64_t expected)
{
    run r = run_of(g, NULL, false);
    const int64_t rows = g->job->header->rows, cheap = pf_cheap_capacity(&r.sizes);
    if (!r.sizes.has_keys)
        return group_whole(&r);
    bool full = false;
    int64_t groups = rows <= 2 * cheap ? rows : PF_MAX(cheap / 2, expected + expected / 4);
    if (rows)
        PF_TRY(try_table(&r, groups, expected > cheap / 2 ? SIZED_PROBES : GUESSED_PROBES, &full));
    if (full)
        PF_TRY(estimate_groups(&r, &groups));
    for (; full; groups *= 2)
        PF_TRY(try_table(&r, groups, SIZED_PROBES, &full));
    return PF_OK;
}

static pf_status check_segments(pf_job *job, const pf_segments *segments, bool on_host,
                                pf_segment_offsets *out)
{
    if (!segments || !segments->offsets || (segments->width != 4 && segments->width != 8) ||
        (uintptr_t)segments->offsets % (uintptr_t)segments->width)
        return pf_fail(job->err, PF_ERR_ARGUMENT, "segments need aligned offsets of 4 or 8 bytes");
    if (segments->count < 0 || segments->count > INT32_MAX)
        return pf_fail(job->err, PF_ERR_ARGUMENT, "a batch has from 0 to 2^31 - 1 segments");
    *out = (pf_segment_offsets){segments->offsets, (uint32_t)segments->count,
                                (uint32_t)segments->width};
    if (on_host)
        PF_TRY(pf_job_upload(job, segments->offsets, ((size_t)out->count + 1) * out->width,
                             (void *)&out->offsets));
    pf_offsets_args args = {*out, job->header->rows};
    PF_TRY(pf_job_words(job, 1, &args.wrong));
    *args.wrong = 0;
    PF_TRY(pf_job_launch_plain(job, "listing", "pf_check_offsets",
                               pf_tile_grid(segments->count + 1, 1), &args, NULL));
    PF_TRY(pf_job_wait(job));
    if (*args.wrong)
        return pf_fail(job->err, PF_ERR_ARGUMENT,
                       "the segments' offsets must not fall, or lie outside the batch");
    return PF_OK;
}

pf_status pf_group_segments(pf_grouping *g, const pf_segments *segments, bool on_host)
{
    run r = run_of(g, "segments", true);
    PF_TRY(check_segments(g->job, segments, on_host, &r.args.segments));
    const int64_t count = segments->count;
    bool full = false;
    if (!count)
        return PF_OK;
    PF_TRY(begin_table(&r, count, 2 * count + SIZED_PROBES, SIZED_PROBES, false));
    PF_TRY(add_rows(&r, PF_LAUNCH_ROWS, INT64_MAX));
    PF_TRY(r.sizes.has_keys ? end_table(&r, count, &full) : pf_job_wait(g->job));
    if (full)
        return pf_fail(g->job->err, PF_ERR_ARGUMENT, "the rows of a segment have different keys");
    return PF_OK;
}

/* The state's own layouts need no matching or copying. */
static void bind_state(pf_job *job, const struct ArrowArray *state)
{
    job->header->rows = state->length;
    for (int64_t i = 0; i < state->n_children; i++) {
        const struct ArrowArray *array = state->children[i];
        uint8_t *buffers[3] = {0};
        memcpy((void *)buffers, (const void *)array->buffers,
               (size_t)array->n_buffers * sizeof(void *));
        job->slots[job->sides[PF_SCHEMA_RIGHT].slots[0] + (size_t)i].column =
            (pf_column){buffers[1], buffers[0], buffers[2], .length = array->length};
    }
}

pf_status pf_group_states(pf_grouping *g, const pf_batch *states, size_t count)
{
    pf_job *job = g->job;
    run r = run_of(g, "merge", false);
    r.tile_rows = 1;
    int64_t rows = job->header->rows;
    for (size_t i = 0; i < count; i++)
        rows += states[i].array.array.length;
    pf_shape shape;
    pf_whole_args whole;
    PF_TRY(r.sizes.has_keys ? begin_table(&r, 2 * rows + 1, 2 * rows + 1, UINT32_MAX, false)
                            : begin_whole(&r, rows, &shape, &whole));
    for (size_t i = 0; i < PF_MAX(count, 1); i++) {
        if (count)
            bind_state(job, &states[i].array.array);
        PF_TRY(r.sizes.has_keys ? launch(&r, r.path, "pf_merge_groups",
                                         pf_tile_grid(job->header->rows, 1), &r.args.table)
                                : launch(&r, r.path, "pf_aggregate_whole", shape, &whole));
    }
    bool full;
    return r.sizes.has_keys ? end_table(&r, rows, &full) : PF_OK;
}

/* State is written through the slots that it is read from. */
static void output_state(pf_job *job)
{
    pf_signature *signature = pf_arena_copy(job->arena, job->signature, sizeof *signature);
    const pf_fields *state = &signature->schemas[PF_SCHEMA_STATE];
    signature->schemas[PF_SCHEMA_OUTPUT] = *state;
    job->signature = signature;
    job->first_output = job->sides[PF_SCHEMA_RIGHT].slots[0];
    memset(&job->slots[job->first_output], 0, state->count * sizeof(pf_slot));
    job->has_nulls = true;
}

pf_status pf_write_groups(const pf_grouping *g, bool as_state, pf_batch *out)
{
    if (as_state)
        output_state(g->job);
    pf_writer_launch writer = {
        .measure_path = as_state ? "measure_state" : "measure_results",
        .path = as_state ? "state" : "results",
        .entry = "pf_write_groups",
        .shape = pf_tile_grid(g->groups.rows, 1),
        .extra = &g->groups,
        .rows = g->groups.rows,
    };
    PF_TRY(pf_outputs_write(g->job, &writer));
    g->job->must_wait = true;
    tick(g->job, "list+write"); /* TUNING */
    return pf_outputs_finish(g->job, out);
}

pf_status pf_blame_no_row(pf_status status, pf_error *err)
{
    static const char words[] = " at row ";
    if (status == PF_OK || !err || err->row != PF_NO_ROW)
        return status;
    err->row = -1;
    char *last = NULL;
    for (char *at = err->message; (at = strstr(at, words)); at++)
        last = at;
    if (last)
        *last = '\0';
    return status;
}
