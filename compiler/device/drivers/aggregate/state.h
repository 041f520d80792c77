/* Keys and states in registers. A state is all zero for no rows.
 *
 * It starts with PF_FOLD_WORDS words that only the operation can merge. Accumulators follow, which
 * atomic instructions can add to; PF_ACCUMULATORS lists them. Within one launch sums are smaller,
 * so there a state is kept narrow, in PF_STATE_LIMBS limbs of 32 bits. */
#ifndef PF_AGGREGATE_STATE_H
#define PF_AGGREGATE_STATE_H

#define PF_TILE_FIELDS                                                                             \
    uint32_t doomed;                                                                               \
    struct pf_key *keys;                                                                           \
    struct pf_state *states;                                                                       \
    const struct pf_state *sides[2];                                                               \
    struct pf_taker *taker; /* each driver's own */
#include "compiler/device/drivers/filter/narrow.h"

#include "compiler/device/drivers/aggregate/entry.h"
#include "compiler/device/drivers/load.h"
#include "compiler/device/scratch.h"

PF_IMPORT void pf_where(pf_tile *tile);
PF_IMPORT void pf_make_states(pf_tile *tile);
PF_IMPORT void pf_merge_folds(pf_tile *tile);

/* A large state stays in local memory, where loops need no unrolling and passing it to a function
 * that is not inlined would take an instruction for each word. */
#if PF_STATE_WORDS + PF_KEY_WORDS <= 40
#define PF_EACH(i, count)                                                                          \
    PF_UNROLL                                                                                      \
    for (int i = 0; i < (count); i++)
#define PF_RARE PF_OUTLINED
#else
#define PF_EACH(i, count)                                                                          \
    PF_NO_UNROLL                                                                                   \
    for (int i = 0; i < (count); i++)
#define PF_RARE PF_DEVICE
#endif
#define PF_SOME(count) ((count) ? (count) : 1)

typedef struct pf_key {
    uint64_t words[PF_SOME(PF_KEY_WORDS)];
    uint32_t segment;
} pf_key;

typedef struct pf_state {
    uint64_t words[PF_SOME(PF_STATE_WORDS)];
} pf_state;

typedef struct pf_limbs {
    uint32_t limbs[PF_SOME(PF_STATE_LIMBS)];
} pf_limbs;

/* A sum is in two's complement, lowest word first. The others are one word, compared unsigned. */
enum { PF_SUM, PF_FLOAT_SUM, PF_GREATEST, PF_UNION, PF_PARITY };
enum { PF_MOST_WORDS = 3, PF_MOST_LIMBS = 5 };

typedef struct pf_accumulator {
    int kind, word, words, limb, limbs;
} pf_accumulator;

PF_TABLE pf_accumulator pf_accumulators[] = {PF_ACCUMULATORS{0, 0, 0, 0, 0}};
#define PF_ACCUMULATOR_COUNT ((int)(sizeof pf_accumulators / sizeof pf_accumulators[0]) - 1)

PF_EXPORT uint64_t *pf_row_key(const pf_tile *tile, int row)
{
    return tile->keys[row].words;
}

PF_EXPORT uint64_t *pf_row_state(const pf_tile *tile, int row)
{
    return tile->states[row].words;
}

/* PF_SKIPS is 1 where few rows may be live, lanes take them alone, and the operation is one loop.
 */
#ifndef PF_SKIPS
#define PF_SKIPS 0
#endif

PF_EXPORT bool pf_skips_row(const pf_tile *tile, int row)
{
    return PF_SKIPS && !(tile->live >> row & 1);
}

PF_EXPORT const uint64_t *pf_merged_state(const pf_tile *tile, int side)
{
    return tile->sides[side]->words;
}

/* If scratch space has run out the launch is repeated, and any readable bytes will do. */
PF_OUTLINED const uint8_t *pf_copy_to_scratch(const pf_header *header, pf_str string)
{
    const pf_scratch scratch = {header, NULL, 0};
    pf_sink sink = {pf_scratch_take_global(&scratch, string.size), 0};
    pf_sink_str(&sink, string);
    return sink.bytes ? sink.bytes : header->scratch;
}

PF_DEVICE uint64_t pf_lasting(const pf_header *header, uint64_t address, int32_t size)
{
    const uint8_t *bytes = (const uint8_t *)address;
    if (size && header->scratch && __isLocal(bytes))
        return (uint64_t)pf_copy_to_scratch(header, pf_str_of(bytes, size, 1));
    return address;
}

PF_EXPORT uint64_t pf_lasting_address(const pf_tile *tile, uint64_t address, int32_t size)
{
    return pf_lasting(pf_header_of(tile), address, size);
}

/* Runs the operation on a tile of the warp's rows from `first` to `end`, of which only `wanted`
 * count. */
PF_DEVICE void pf_take_tile(const pf_args *args, struct pf_taker *taker, int64_t first, int64_t end,
                            uint32_t wanted)
{
    pf_key keys[PF_ROWS];
    pf_state states[PF_ROWS];
    pf_tile tile = {0};
    pf_tile_place(&tile, args, first, end, PF_MARGIN);
    tile.live &= wanted;
#ifdef __CUDACC_RTC__
    __builtin_assume(tile.first >= 0 && tile.first < 2 * PF_MAX_ROWS);
#endif
#ifdef __CUDACC_RTC__
    __builtin_assume((uint64_t)tile.first < PF_MAX_ROWS);
#endif
    tile.keys = keys;
    tile.states = states;
    tile.taker = taker;
    pf_where(&tile);
    pf_make_states(&tile);
}

/* Merges the folds of `b` into those of `a`. Their strings then outlast the thread. */
PF_DEVICE void pf_combine_folds(const pf_args *args, pf_state *a, const pf_state *b)
{
#if PF_FOLD_WORDS
    pf_state merged;
    pf_tile tile = {args, PF_NO_ROW, 1, false, 1};
    tile.states = &merged;
    tile.sides[0] = a;
    tile.sides[1] = b;
    pf_merge_folds(&tile);
    PF_EACH (i, PF_FOLD_WORDS)
        a->words[i] = merged.words[i];
#else
    (void)args, (void)a, (void)b;
#endif
}

PF_DEVICE void pf_accumulate(pf_accumulator it, uint64_t *a, const uint64_t *b)
{
    if (it.kind == PF_SUM && it.words > 1) {
        const pf_u128 low = (pf_u128)a[0] + b[0], middle = (pf_u128)a[1] + b[1] + (low >> 64);
        a[0] = (uint64_t)low;
        a[1] = (uint64_t)middle;
        if (it.words > 2)
            a[2] += b[2] + (uint64_t)(middle >> 64);
    } else if (it.kind == PF_SUM) {
        *a += *b;
    } else if (it.kind == PF_FLOAT_SUM) {
        *a = __double_as_longlong(__longlong_as_double(*a) + __longlong_as_double(*b));
    } else {
        *a = it.kind == PF_UNION ? *a | *b : it.kind == PF_PARITY ? *a ^ *b : *a > *b ? *a : *b;
    }
}

PF_DEVICE void pf_combine(const pf_args *args, pf_state *a, const pf_state *b)
{
    pf_combine_folds(args, a, b);
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        const pf_accumulator it = pf_accumulators[i];
        pf_accumulate(it, a->words + it.word, b->words + it.word);
    }
}

/* Readies a row's state to be seen by other threads. */
PF_DEVICE void pf_share_state(const pf_args *args, pf_state *state)
{
    const pf_state none = {{0}};
    if (PF_FOLD_STRINGS)
        pf_combine_folds(args, state, &none);
}

PF_DEVICE pf_state pf_state_of_lane(const pf_state *state, uint32_t lane)
{
    pf_state other = {{0}};
    PF_EACH (i, PF_STATE_WORDS)
        other.words[i] = __shfl_sync(PF_ALL_LANES, state->words[i], lane);
    return other;
}

PF_DEVICE uint32_t pf_limb(const uint64_t *words, int limb)
{
    return (uint32_t)(words[limb / 2] >> limb % 2 * 32);
}

PF_DEVICE pf_limbs pf_narrowed(const pf_state *state)
{
    pf_limbs narrow = {{0}};
    PF_EACH (i, 2 * PF_FOLD_WORDS)
        narrow.limbs[i] = pf_limb(state->words, i);
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        const pf_accumulator it = pf_accumulators[i];
        PF_EACH (k, PF_MOST_LIMBS)
            if (k < it.limbs)
                narrow.limbs[it.limb + k] = pf_limb(state->words + it.word, k);
    }
    return narrow;
}

PF_DEVICE pf_state pf_widened(const pf_limbs *narrow)
{
    pf_state state = {{0}};
    PF_EACH (i, PF_FOLD_WORDS)
        state.words[i] = narrow->limbs[2 * i] | (uint64_t)narrow->limbs[2 * i + 1] << 32;
    PF_EACH (i, PF_ACCUMULATOR_COUNT) {
        const pf_accumulator it = pf_accumulators[i];
        const uint32_t *limbs = narrow->limbs + it.limb;
        const uint32_t beyond = it.kind == PF_SUM ? (int32_t)limbs[it.limbs - 1] >> 31 : 0;
        PF_EACH (k, 2 * PF_MOST_WORDS)
            if (k < 2 * it.words)
                state.words[it.word + k / 2] |= (uint64_t)(k < it.limbs ? limbs[k] : beyond)
                                                << k % 2 * 32;
    }
    return state;
}

/* Defines `name`, which adds to an accumulator that is not an exact sum, beside other threads. */
#define PF_DEFINE_ATOMIC(name, type)                                                               \
    PF_DEVICE void name(int kind, type *at, type value)                                            \
    {                                                                                              \
        if (kind == PF_FLOAT_SUM)                                                                  \
            atomicAdd((double *)at, __longlong_as_double(value));                                  \
        else if (kind == PF_PARITY)                                                                \
            atomicXor(at, value);                                                                  \
        else if (kind == PF_UNION && (value & ~*(volatile type *)at))                              \
            atomicOr(at, value);                                                                   \
        else if (kind == PF_GREATEST && value > *(volatile type *)at)                              \
            atomicMax(at, value);                                                                  \
    }
PF_DEFINE_ATOMIC(pf_add_limb, uint32_t)
PF_DEFINE_ATOMIC(pf_add_word, uint64_t)

/* Merges folds under a lock. Their words are `stride` apart, and in shared memory if `local`. */
PF_DEVICE void pf_add_folds(const pf_args *args, uint32_t *lock, uint64_t *words, uint32_t stride,
                            bool local, const pf_state *state)
{
    for (bool done = !PF_FOLD_WORDS; !done;) {
        done = !atomicExch(lock, 1U);
        if (!done) {
            PF_SPIN();
            continue;
        }
        pf_state held;
        local ? __threadfence_block() : __threadfence();
        PF_EACH (i, PF_FOLD_WORDS)
            held.words[i] = ((volatile uint64_t *)words)[i * stride];
        pf_combine_folds(args, &held, state);
        PF_EACH (i, PF_FOLD_WORDS)
            atomicExch(words + i * stride, held.words[i]);
        local ? __threadfence_block() : __threadfence();
        atomicExch(lock, 0U);
    }
}

#endif
