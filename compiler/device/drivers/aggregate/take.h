/* Takes a warp's keys and states: into the block's table, or past it into the table in device
 * memory or a bucket for the second pass. */
#ifndef PF_AGGREGATE_TAKE_H
#define PF_AGGREGATE_TAKE_H

#include "compiler/device/drivers/aggregate/local.h"

#define PF_RECORD_VECTORS ((PF_KEY_LIMBS + PF_STATE_LIMBS + 3) / 4)

/* A block's table is emptied after so many misses, since the keys that filled it may have passed.
 * The miss of a key that crowds a warp counts for more. */
enum { PF_MOST_MISSES = 1 << 15, PF_CROWD_MISSES = 1 << 9, PF_CROWD = 4 };

/* The first `hot` groups to arrive each have 2^`shift` copies of their state, from place `limit`
 * on, so that threads seldom add to the same one. */
typedef struct pf_taker {
    const pf_group_args *plan;
    uint32_t limit, hot, shift;
    bool counting;    /* keys are entered, and their states ignored */
    bool spilling;    /* misses go to buckets */
    uint32_t segment; /* of the first row of the thread's tile */
} pf_taker;

typedef struct pf_pooled {
    pf_state state;
    bool live;
} pf_pooled;

typedef union pf_spilled {
    uint32_t limbs[4 * PF_SOME(PF_RECORD_VECTORS)];
    uint4 vectors[PF_SOME(PF_RECORD_VECTORS)];
} pf_spilled;

PF_DEVICE void pf_give_up(void)
{
    atomicExch(&pf_local_control()->full, 1U);
    atomicExch(&pf_local_control()->interrupted, 1U);
}

/* Combines the states of lanes with equal keys. Only the lowest of each set stays live. */
PF_OUTLINED pf_pooled pf_pool(const pf_args *args, pf_key key, pf_state state, bool live)
{
    uint32_t peers = __ballot_sync(PF_ALL_LANES, live);
    PF_EACH (i, PF_KEY_LIMBS)
        peers &= __match_any_sync(PF_ALL_LANES, pf_key_limb(&key, i));
    uint32_t rank = __popc(peers & ((1U << PF_LANE) - 1));
    uint32_t above = live ? peers & (~1U << PF_LANE) : 0;
    pf_pooled pooled = {state, live && !rank};
    if (live)
        pf_share_state(args, &pooled.state);
    PF_NO_UNROLL
    for (; __any_sync(PF_ALL_LANES, above); rank /= 2) {
        const pf_state other = pf_state_of_lane(&pooled.state, (__ffs(above) - 1) % PF_WARP);
        if (rank % 2)
            above = 0;
        if (above)
            pf_combine(args, &pooled.state, &other);
        above &= __ballot_sync(PF_ALL_LANES, rank % 2 == 0);
    }
    return pooled;
}

PF_DEVICE uint4 *pf_bucket(const pf_spill *spill, uint32_t writer, uint32_t partition)
{
    const uint64_t bucket = (uint64_t)writer * spill->partitions + partition;
    return (uint4 *)spill->records + bucket * spill->bucket_capacity * PF_RECORD_VECTORS;
}

/* Returns false if the bucket is full. */
PF_DEVICE bool pf_spill_record(const pf_args *args, const pf_spill *spill, const pf_key *key,
                               pf_state state, uint64_t hash)
{
    const uint32_t partition = pf_range_of(hash, spill->partitions);
    const uint32_t at = atomicAdd(pf_local_cursors() + partition, 1U);
    if (at >= spill->bucket_capacity)
        return false;
    pf_share_state(args, &state);
    const pf_limbs narrow = pf_narrowed(&state);
    pf_spilled record = {{0}};
    PF_EACH (i, PF_KEY_LIMBS)
        record.limbs[i] = pf_key_limb(key, i);
    PF_EACH (i, PF_STATE_LIMBS)
        record.limbs[PF_KEY_LIMBS + i] = narrow.limbs[i];
    uint4 *to = pf_bucket(spill, blockIdx.x, partition) + (uint64_t)at * PF_RECORD_VECTORS;
    PF_IS_GLOBAL(to);
    PF_EACH (i, PF_RECORD_VECTORS)
        to[i] = record.vectors[i];
    return true;
}

PF_OUTLINED void pf_add_to_table(const pf_args *args, const pf_group_args *plan, pf_key key,
                                 pf_state state)
{
    uint64_t *entry = pf_find_entry(&plan->table, &key, pf_key_hash(&key));
    if (entry)
        pf_add_to_entry(args, entry, &state);
    else
        pf_give_up();
}

PF_DEVICE void pf_pass_on(const pf_args *args, const pf_taker *taker, const pf_key *key,
                          const pf_state *state)
{
    const pf_group_args *plan = taker->plan;
    if (!taker->spilling || !pf_spill_record(args, &plan->spill, key, *state, pf_key_hash(key)))
        pf_add_to_table(args, plan, *key, *state);
}

/* Whether many live lanes have the same `mark` as the live lane below them. */
PF_DEVICE bool pf_is_crowded(bool live, uint32_t mark)
{
    const uint32_t below = __ballot_sync(PF_ALL_LANES, live) & ((1U << PF_LANE) - 1);
    const bool same = __shfl_sync(PF_ALL_LANES, mark, 31 - __clz(below | 1)) == mark;
    return __popc(__ballot_sync(PF_ALL_LANES, live & same & (below != 0))) >= PF_CROWD;
}

/* Every lane of the warp calls this together. */
PF_DEVICE void pf_take_group(const pf_args *args, const pf_taker *taker, bool live,
                             const pf_key *key, pf_state state)
{
    const pf_group_args *plan = taker->plan;
    const uint32_t hash = pf_local_hash(key);
    uint32_t place =
        live && taker->limit ? pf_local_find(plan, taker->limit, key, hash) : PF_NOWHERE;
    if (taker->counting)
        return;
    const uint32_t copy = (threadIdx.x ^ threadIdx.x / PF_WARP) & ((1U << taker->shift) - 1);
    if (place < taker->hot)
        place = taker->limit + (place << taker->shift) + copy;

    const bool crowded = pf_is_crowded(live, place == PF_NOWHERE ? hash : place);
    if (crowded) {
        const pf_pooled pooled = pf_pool(args, *key, state, live);
        state = pooled.state;
        live = pooled.live;
    }
    if (live && place != PF_NOWHERE) {
        pf_local_add(args, plan, place, &state);
    } else if (live) {
        if (PF_LANE == 0 && taker->limit &&
            atomicAdd(&pf_local_control()->misses, crowded ? PF_CROWD_MISSES : PF_WARP) >
                PF_MOST_MISSES)
            atomicExch(&pf_local_control()->interrupted, 1U);
        pf_pass_on(args, taker, key, &state);
    }
}

/* The whole block passes on its groups, after a barrier. Returns false if it has given up. */
PF_DEVICE bool pf_pass_on_groups(const pf_args *args, const pf_taker *taker)
{
    const pf_group_args *plan = taker->plan;
    const uint32_t counted = pf_local_control()->groups;
    const uint32_t groups = counted < taker->limit ? counted : taker->limit;
    const uint32_t hot = groups < taker->hot ? groups : taker->hot;
    PF_NO_UNROLL
    for (int halves = (int)taker->shift - 1; halves >= 0; halves--) {
        PF_NO_UNROLL
        for (uint32_t i = threadIdx.x; i < hot << halves; i += blockDim.x) {
            const uint32_t place =
                taker->limit + (i >> halves << taker->shift) + (i & ((1U << halves) - 1));
            const pf_state other = pf_local_state(plan, place + (1U << halves));
            pf_local_add(args, plan, place, &other);
        }
        __syncthreads();
    }
    const volatile uint32_t *full = &pf_local_control()->full;
    PF_NO_UNROLL
    for (uint32_t i = threadIdx.x; i < groups && !*full; i += blockDim.x) {
        const pf_key key = pf_key_from(pf_local_keys(plan, 0) + i, plan->local_capacity);
        const pf_state state =
            pf_local_state(plan, i < hot ? taker->limit + (i << taker->shift) : i);
        pf_pass_on(args, taker, &key, &state);
    }
    if (!__syncthreads_or(*full))
        return true;
    if (threadIdx.x == 0)
        *plan->full = 1;
    return false;
}

#endif
