/* Aggregates all rows as one group: in registers, and then up a tree whose nodes are warps. States
 * meet in an order that depends only on the grid. */
#include "compiler/device/drivers/aggregate/state.h"

#ifndef PF_MERGES
#define PF_MERGES 0 /* 1: rows are states, which are wide */
#endif

typedef struct pf_taker {
    pf_state total;
} pf_taker;

/* A thread has few enough rows for its sums to stay narrow, unless they are states already. */
PF_EXPORT void pf_take_row(pf_tile *tile, int row)
{
    const bool live = tile->live >> row & 1;
    pf_state *total = &tile->taker->total;
    if (live)
        pf_combine_folds(tile->args, total, &tile->states[row]);
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        pf_accumulator it = pf_accumulators[i];
        it.words = PF_MERGES ? it.words : (it.limbs + 1) / 2;
        if (live)
            pf_accumulate(it, total->words + it.word, tile->states[row].words + it.word);
    }
}

PF_DEVICE void pf_read_state(pf_state *state, const volatile uint64_t *words)
{
    PF_EACH (i, PF_STATE_WORDS)
        state->words[i] = words[i];
}

PF_KERNEL(pf_aggregate_whole, __launch_bounds__(PF_BLOCK), pf_args, pf_whole_args)
{
    uint32_t node = (blockIdx.x * PF_BLOCK + threadIdx.x) / PF_WARP;
    uint32_t nodes = gridDim.x * (PF_BLOCK / PF_WARP), *tickets = extra->tickets;
    uint64_t *partials = extra->partials, *result = extra->entry + PF_STATE_AT;
    pf_taker taker = {{{0}}};
    const int64_t warp_rows = PF_WARP * PF_ROWS;
    PF_NO_UNROLL
    for (int64_t first = extra->begin + node * warp_rows; first < extra->end;
         first += nodes * warp_rows)
        pf_take_tile(args, &taker, first, extra->end, ~0U);

    const pf_limbs narrow = pf_narrowed(&taker.total);
    pf_state total = PF_MERGES ? taker.total : pf_widened(&narrow);

    /* The first warp starts from what earlier launches left. The last of 32 siblings to finish goes
     * on as their parent. */
    for (bool resumes = node == 0;; node /= PF_WARP) {
        PF_NO_UNROLL
        for (uint32_t by = resumes ? PF_WARP : PF_WARP / 2; by; by /= 2) {
            pf_state other = pf_state_of_lane(&total, PF_LANE + by);
            if (by == PF_WARP)
                pf_read_state(&other, result);
            if (by == PF_WARP ? PF_LANE == 0 : PF_LANE < by)
                pf_combine(args, &total, &other);
        }
        resumes = false;
        const uint32_t eldest = node / PF_WARP * PF_WARP;
        const uint32_t siblings = nodes - eldest < PF_WARP ? nodes - eldest : PF_WARP;
        bool last = false;
        if (PF_LANE == 0) {
            uint64_t *to = nodes == 1 ? result : partials + (uint64_t)node * PF_STATE_WORDS;
            PF_EACH (i, PF_STATE_WORDS)
                to[i] = total.words[i];
            __threadfence();
            last = nodes > 1 && atomicAdd(tickets + node / PF_WARP, 1U) == siblings - 1;
        }
        if (!__any_sync(PF_ALL_LANES, last))
            return;
        __threadfence();
        tickets[node / PF_WARP] = 0;
        const pf_state none = {{0}};
        total = none;
        if (PF_LANE < siblings)
            pf_read_state(&total, partials + (uint64_t)(eldest + PF_LANE) * PF_STATE_WORDS);
        partials += (uint64_t)nodes * PF_STATE_WORDS;
        nodes = (nodes + PF_WARP - 1) / PF_WARP;
        tickets += nodes;
    }
}
