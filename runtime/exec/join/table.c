/* The hash table of a join's right rows. */
#include "runtime/exec/join/join.h"

#include "runtime/exec/support.h"

enum {
    ENTRIES_A_KEY = 2,
    SPARSE_ENTRIES_A_KEY = 4, /* fewer collisions, while that leaves the table in the L2 cache */
    FIRST_ROUND = 8,          /* of the candidates that a semi or anti join tries for a left row */
    ROUND_GROWTH = 16
};

static pf_status make_keys(pf_job *job, pf_schema_role side, pf_kept *kept, uint64_t **keys)
{
    int64_t rows = job->sides[side].rows;
    PF_TRY(pf_job_temporary(job, (size_t)rows * sizeof **keys, (void *)keys));
    PF_TRY(pf_kept_make(job, rows, PF_PAIR_ROWS, NULL, kept));
    return pf_job_launch(job, side == PF_SCHEMA_RIGHT ? "right_keys" : "left_keys", "pf_join_mark",
                         pf_marking_grid(kept), &(pf_join_args){*kept, .keys = *keys});
}

static pf_status make_entries(pf_job *job, int64_t keys, struct ArrowArray *owner, pf_table *table)
{
    size_t sparse = (size_t)keys * SPARSE_ENTRIES_A_KEY;
    bool cached = sparse * sizeof(pf_entry) <= job->queue.device->l2_bytes / 2;
    *table =
        (pf_table){.capacity = (uint32_t)PF_MAX(cached ? sparse : (size_t)keys * ENTRIES_A_KEY, 1)};
    size_t bytes = ((size_t)table->capacity + 1) * sizeof(pf_entry);
    PF_TRY(pf_array_make(owner, &job->queue, 0, 2, 0, job->err));
    PF_TRY(pf_array_allocate(owner, 0, bytes, (void *)&table->entries, job->err));
    return pf_job_fill(job, table->entries, 0, bytes);
}

pf_status pf_table_build(pf_job *job, struct ArrowArray *owner, pf_table *out)
{
    pf_build_args args;
    int64_t *has_duplicates;
    PF_TRY(make_keys(job, PF_SCHEMA_RIGHT, &args.kept, &args.keys));
    PF_TRY(pf_kept_count(job, &args.kept));
    PF_TRY(make_entries(job, args.kept.capacity, owner, &args.table));
    PF_TRY(pf_job_temporary(job, sizeof *args.state, (void *)&args.state));
    PF_TRY(pf_job_fill(job, args.state, 0, sizeof *args.state));
    PF_TRY(pf_join_launch(job, "pf_insert_keys", args.kept.rows, &args));
    PF_TRY(pf_job_words(job, 1, &has_duplicates));
    PF_TRY(job->queue.device->ops->copy(&job->queue, has_duplicates, &args.state->has_duplicates,
                                        sizeof *has_duplicates, PF_TO_HOST, job->err));
    PF_TRY(pf_job_wait(job));
    if (*has_duplicates) {
        PF_TRY(pf_array_allocate(owner, 1, (size_t)args.kept.capacity * sizeof(int32_t),
                                 (void *)&args.table.rows, job->err));
        PF_TRY(pf_join_launch(job, "pf_divide_rows", (int64_t)args.table.capacity + 1, &args));
        PF_TRY(pf_join_launch(job, "pf_place_rows", args.kept.rows, &args));
    }
    *out = args.table;
    return PF_OK;
}

/* Each left row is one candidate, which a single kernel finds and tests. */
static pf_status probe_unique(pf_joining *joining, const pf_table *table)
{
    pf_matcher matcher = {"probe", joining->job->sides[PF_SCHEMA_INPUT].rows, {.table = *table}};
    if (joining->gives_pairs)
        PF_TRY(pf_job_temporary(joining->job, (size_t)matcher.count * sizeof(int32_t),
                                (void *)&matcher.args.partners));
    matcher.args.candidates.right = matcher.args.partners;
    return pf_join_offer(joining, matcher);
}

static pf_status find_ranges(pf_job *job, const pf_ranges_args *ranges, pf_matcher *out)
{
    int64_t rows = ranges->kept.rows;
    *out = (pf_matcher){"residual", .args.candidates = {.right = ranges->table.rows,
                                                        .starts = ranges->sizes,
                                                        .firsts = ranges->firsts,
                                                        .left_rows = rows}};
    PF_TRY(pf_join_launch(job, "pf_find_ranges", rows, ranges));
    return pf_sum_counts(job, ranges->sizes, rows, &out->count);
}

/* Threads divide the candidates among them, and not the left rows, so skew does not matter. A semi
 * or anti join goes in growing rounds, each for the rows that have not matched yet. */
static pf_status probe_ranges(pf_joining *joining, const pf_table *table)
{
    pf_job *job = joining->job;
    size_t rows = (size_t)job->sides[PF_SCHEMA_INPUT].rows;
    pf_ranges_args ranges = {.table = *table, .end = INT64_MAX};
    pf_matcher matcher;
    PF_TRY(make_keys(job, PF_SCHEMA_INPUT, &ranges.kept, &ranges.keys));
    PF_TRY(pf_job_temporary(job, rows * sizeof *ranges.firsts, (void *)&ranges.firsts));
    PF_TRY(pf_job_temporary(job, (rows + 1) * sizeof *ranges.sizes, (void *)&ranges.sizes));
    if (joining->gives_pairs) {
        PF_TRY(find_ranges(job, &ranges, &matcher));
        if (pf_signature_number(job->signature, "only_keys"))
            PF_TRY(pf_join_check_size(job, matcher.count));
        return pf_join_offer(joining, matcher);
    }
    ranges.matched = joining->matched[PF_SCHEMA_INPUT];
    for (ranges.end = FIRST_ROUND;; ranges.begin = ranges.end, ranges.end *= ROUND_GROWTH) {
        PF_TRY(find_ranges(job, &ranges, &matcher));
        if (!matcher.count)
            return PF_OK;
        PF_TRY(pf_join_offer(joining, matcher));
    }
}

pf_status pf_table_probe(pf_joining *joining, const pf_table *table)
{
    return table->rows ? probe_ranges(joining, table) : probe_unique(joining, table);
}
