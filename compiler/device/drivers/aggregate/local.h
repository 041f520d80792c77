/* A block's own table, in shared memory. A sparse index leads to dense places, and each limb of the
 * keys and states is an array over the places. It takes keys until it is full. */
#ifndef PF_AGGREGATE_LOCAL_H
#define PF_AGGREGATE_LOCAL_H

#include "compiler/device/drivers/aggregate/table.h"

#define PF_KEY_LIMBS ((PF_KEY_BITS + 31) / 32 + PF_SEGMENTS)

/* An index entry is 0, or PF_TAKEN while its key is written, and then more by 1 and its place. */
enum { PF_TAKEN = 0x8000, PF_LOCAL_PROBES = 12 };

typedef struct pf_control {
    uint32_t groups; /* may pass the limit */
    uint32_t misses;
    uint32_t interrupted; /* warps should stop, so that this table can be emptied */
    uint32_t full;        /* the table in device memory is */
} pf_control;

PF_DEVICE pf_control *pf_local_control(void)
{
    PF_DYNAMIC_SHARED(memory);
    return (pf_control *)memory;
}

/* The sizes of the block's buckets. */
PF_DEVICE uint32_t *pf_local_cursors(void)
{
    return (uint32_t *)(pf_local_control() + 1);
}

PF_DEVICE uint32_t *pf_local_index(const pf_group_args *plan)
{
    return pf_local_cursors() + plan->spill.partitions;
}

PF_DEVICE uint32_t *pf_local_keys(const pf_group_args *plan, int limb)
{
    return pf_local_index(plan) + plan->index_size / 2 + limb * plan->local_capacity;
}

/* Where a limb is for each place. Limbs that are added to as one word share two arrays' room. The
 * locks of folds come after the last. */
PF_DEVICE uint32_t *pf_local_limbs(const pf_group_args *plan, int limb)
{
    return pf_local_keys(plan, PF_KEY_LIMBS + limb);
}

PF_DEVICE bool pf_is_whole_word(pf_accumulator it)
{
    return it.kind != PF_SUM && it.limbs == 2;
}

PF_DEVICE uint32_t pf_key_limb(const pf_key *key, int limb)
{
    return PF_SEGMENTS && limb == PF_KEY_LIMBS - 1 ? key->segment : pf_limb(key->words, limb);
}

/* Its limbs are `stride` apart. */
PF_DEVICE pf_key pf_key_from(const uint32_t *limbs, uint32_t stride)
{
    pf_key key = {{0}, 0};
    PF_EACH (i, PF_KEY_LIMBS - PF_SEGMENTS)
        key.words[i / 2] |= (uint64_t)limbs[i * stride] << i % 2 * 32;
    if (PF_SEGMENTS)
        key.segment = limbs[(PF_KEY_LIMBS - 1) * stride];
    return key;
}

PF_DEVICE uint32_t pf_local_hash(const pf_key *key)
{
    uint32_t hash = 0;
    PF_EACH (i, PF_KEY_LIMBS)
        hash = (__funnelshift_l(hash, hash, 15) ^ pf_key_limb(key, i)) * 0x9e3779b1U;
    return (hash ^ hash >> 15) * 0x85ebca6bU;
}

/* The whole block empties the table, which it has finished with. */
PF_DEVICE void pf_local_clear(const pf_group_args *plan)
{
    const uint4 zero = {0, 0, 0, 0};
    uint4 *end = (uint4 *)pf_local_limbs(plan, PF_STATE_LIMBS + (PF_FOLD_WORDS > 0));
    PF_NO_UNROLL
    for (uint4 *at = (uint4 *)pf_local_index(plan) + threadIdx.x; at < end; at += blockDim.x)
        *at = zero;
    if (threadIdx.x == 0)
        *(uint4 *)pf_local_control() = zero;
    __syncthreads();
}

/* Gives the key the free index entry `at`, unless another thread is first or no place is left. */
PF_DEVICE void pf_local_insert(const pf_group_args *plan, uint32_t limit, uint32_t at,
                               const pf_key *key)
{
    uint32_t *pair = pf_local_index(plan) + at / 2;
    const uint32_t shift = at % 2 * 16, taken = (uint32_t)PF_TAKEN << shift;
    if (atomicOr(pair, taken) & taken)
        return;
    const uint32_t place = atomicAdd(&pf_local_control()->groups, 1U);
    if (place >= limit) {
        atomicAnd(pair, ~taken);
        return;
    }
    PF_EACH (i, PF_KEY_LIMBS)
        atomicExch(pf_local_keys(plan, i) + place, pf_key_limb(key, i));
    __threadfence_block();
    atomicOr(pair, (place + 1) << shift);
}

/* Finds or makes the key's place, which is below `limit`; or gives PF_NOWHERE. */
PF_DEVICE uint32_t pf_local_find(const pf_group_args *plan, uint32_t limit, const pf_key *key,
                                 uint32_t hash)
{
    PF_NO_UNROLL
    for (int left = PF_LOCAL_PROBES; left;) {
        const uint32_t at = __umulhi(hash, plan->index_size);
        const uint32_t entry = ((volatile uint16_t *)pf_local_index(plan))[at];
        if (entry > PF_TAKEN) {
            const uint32_t place = entry - (PF_TAKEN + 1);
            uint32_t differences = 0;
            PF_EACH (i, PF_KEY_LIMBS)
                differences |=
                    ((volatile uint32_t *)pf_local_keys(plan, i))[place] ^ pf_key_limb(key, i);
            if (!differences)
                return place;
            hash = hash * 0x2c9277b5U + 0xac564b05U;
            left--;
        } else if (entry) {
            PF_SPIN();
        } else if (*(volatile uint32_t *)&pf_local_control()->groups < limit) {
            pf_local_insert(plan, limit, at, key);
        } else {
            break;
        }
    }
    return PF_NOWHERE;
}

/* Sums take 32-bit atomics, which unlike wider ones are single instructions here. */
PF_DEVICE void pf_local_add(const pf_args *args, const pf_group_args *plan, uint32_t place,
                            const pf_state *state)
{
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        const pf_accumulator it = pf_accumulators[i];
        const uint64_t *words = state->words + it.word;
        uint32_t carry = 0;
        if (pf_is_whole_word(it)) {
            pf_add_word(it.kind, (uint64_t *)pf_local_limbs(plan, it.limb) + place, *words, 0,
                        true);
            continue;
        }
        PF_EACH (k, PF_MOST_LIMBS)
            if (k < it.limbs)
                carry = pf_add_limb(it.kind, pf_local_limbs(plan, it.limb + k) + place,
                                    pf_limb(words, k), carry, k == 0);
    }
    pf_add_folds(args, pf_local_limbs(plan, PF_STATE_LIMBS) + place,
                 (uint64_t *)pf_local_limbs(plan, 0) + place, plan->local_capacity, true, state);
}

PF_DEVICE pf_state pf_local_state(const pf_group_args *plan, uint32_t place)
{
    pf_limbs narrow;
    PF_EACH (i, 2 * PF_FOLD_WORDS)
        narrow.limbs[i] = pf_local_limbs(plan, i / 2 * 2)[2 * place + i % 2];
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        const pf_accumulator it = pf_accumulators[i];
        PF_EACH (k, PF_MOST_LIMBS)
            if (k < it.limbs)
                narrow.limbs[it.limb + k] = pf_is_whole_word(it)
                                                ? pf_local_limbs(plan, it.limb)[2 * place + k]
                                                : pf_local_limbs(plan, it.limb + k)[place];
    }
    return pf_widened(&narrow);
}

#endif
