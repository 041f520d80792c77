/* Aggregates rows by their keys. Each block stays for the whole launch, and gathers what it can in
 * its own table. */
#ifndef PF_SPILLS
#define PF_SPILLS 0 /* 1: what it cannot goes to buckets */
#endif
#include "compiler/device/drivers/aggregate/take.h"

#include "compiler/device/drivers/aggregate/segments.h"

/* Where groups are many, only the first to arrive have copies. Frequent keys are among them. */
enum { PF_FIRST_HOT = 32, PF_FIRST_SHIFT = 3 };

PF_OUTLINED uint64_t pf_long_word(const pf_args *args, const pf_group_args *plan, pf_str string)
{
    const uint32_t at = pf_intern(&args->header, &plan->table, string);
    if (at == PF_NOWHERE)
        pf_give_up();
    return PF_INTERNED << 56 | at;
}

PF_EXPORT uint64_t pf_word_of_string(const pf_tile *tile, pf_str string)
{
    return string.size <= PF_SHORT_STRING ? pf_short_word(string)
                                          : pf_long_word(tile->args, tile->taker->plan, string);
}

PF_EXPORT void pf_take_row(pf_tile *tile, int row)
{
    const pf_taker *taker = tile->taker;
    const bool live = tile->live >> row & 1;
    pf_key key = {{0}, 0};
    PF_EACH (i, PF_KEY_WORDS)
        key.words[i] = tile->keys[row].words[i];
    if (PF_SEGMENTS && live)
        key.segment = pf_segment_of(&taker->plan->segments, taker->segment, pf_row(tile, 0, row));
    pf_take_group(tile->args, taker, live, &key, tile->states[row]);
}

/* Moves on to this lane's next tile, and gives those of its rows that are in some segment. */
PF_DEVICE uint32_t pf_enter_segments(pf_taker *taker, int64_t warp_first)
{
    const pf_segment_offsets *segments = &taker->plan->segments;
    const int64_t begin = pf_segment_start(segments, 0);
    const int64_t end = pf_segment_start(segments, segments->count);
    const pf_tile tile = {NULL, warp_first + PF_LANE * pf_run_rows()};
    taker->segment = pf_segment_of(segments, taker->segment, tile.first);
    uint32_t rows = 0;
    PF_UNROLL
    for (int row = 0; row < PF_ROWS; row++)
        rows |= (uint32_t)(pf_row(&tile, 0, row) >= begin && pf_row(&tile, 0, row) < end) << row;
    return rows;
}

PF_DEVICE void pf_copy_first_groups(pf_taker *taker)
{
    const uint32_t capacity = taker->plan->local_capacity, hot = capacity >> PF_FIRST_SHIFT >> 4;
    taker->hot = hot < PF_FIRST_HOT ? hot : PF_FIRST_HOT;
    taker->shift = PF_FIRST_SHIFT;
    taker->limit = capacity - (taker->hot << PF_FIRST_SHIFT);
}

/* If the block's first tiles repeat a few keys, half of its table goes to copies of their states.
 */
PF_DEVICE void pf_finish_counting(pf_taker *taker)
{
    __syncthreads();
    const uint32_t groups = pf_local_control()->groups, hot = groups + groups / 4 + 4;
    const uint32_t capacity = taker->plan->local_capacity, copies = capacity / 2 / hot;
    __syncthreads();
    taker->counting = false;
    if (groups > blockDim.x * PF_ROWS / 4 || copies < 2)
        return;
    taker->hot = hot;
    taker->shift = 31 - __clz(copies < blockDim.x ? copies : blockDim.x);
    taker->limit = capacity - (hot << taker->shift);
}

PF_KERNEL(pf_aggregate_groups, __launch_bounds__(PF_GROUP_BLOCK, 1), pf_args, pf_group_args)
{
    const pf_spill *spill = &extra->spill;
    const uint32_t stride = gridDim.x * blockDim.x * PF_ROWS;
    int64_t first = extra->begin + (blockIdx.x * blockDim.x + threadIdx.x - PF_LANE) * PF_ROWS;
    pf_taker taker = {extra, 0, 0, 0, extra->local_capacity > 0, PF_SPILLS, 0};
    PF_NO_UNROLL
    for (uint32_t i = threadIdx.x; i < spill->partitions; i += blockDim.x)
        pf_local_cursors()[i] = 0;
    do {
        pf_copy_first_groups(&taker);
        pf_local_clear(extra);
        PF_NO_UNROLL
        for (;;) {
            const volatile uint32_t *interrupted = &pf_local_control()->interrupted;
            const bool more = first < extra->end && !__any_sync(PF_ALL_LANES, *interrupted);
            if (more)
                pf_take_tile(args, &taker, first,
                             PF_SEGMENTS ? pf_enter_segments(&taker, first) : ~0U);
            if (taker.counting)
                pf_finish_counting(&taker);
            else if (more)
                first += stride;
            else
                break;
        }
        __syncthreads();
    } while (pf_pass_on_groups(args, &taker) && __syncthreads_or(first < extra->end));
    PF_NO_UNROLL
    for (uint32_t i = threadIdx.x; i < spill->partitions; i += blockDim.x)
        spill->sizes[i * gridDim.x + blockIdx.x] = pf_local_cursors()[i];
}
