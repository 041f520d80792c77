/* What the instances of score_template.h share. */
#ifndef PF_SCORE_H
#define PF_SCORE_H

#include "compiler/device/scratch.h"
#include "compiler/device/values.h"

/* A lane takes about this many steps for its own row. Over so many input ids go in a hash table. */
#define PF_SCORE_STEPS 1024
#define PF_SCANNED_IDS 64

PF_DEVICE uint32_t pf_hash_exact_id(pf_i128 id)
{
    uint64_t mixed =
        ((uint64_t)id + (uint64_t)(id >> 64) * 0xc2b2ae3d27d4eb4fULL) * 0x9e3779b97f4a7c15ULL;
    return (uint32_t)((mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15ULL >> 32);
}

PF_DEVICE uint32_t pf_hash_float_id(double id)
{
    return pf_hash_exact_id(id == 0 || isnan(id) ? 0 : __double_as_longlong(id));
}

PF_DEVICE uint32_t pf_hash_string_id(pf_str id)
{
    uint32_t hash = (uint32_t)id.size;
    for (int32_t left = id.size; left > 0; left -= 8)
        hash = pf_hash_exact_id((pf_i128)hash << 64 |
                                (pf_str_word(id, id.size - left) & pf_first_bytes(left)));
    return hash;
}

/* The lanes that work on one row together, and their hash table. */
typedef struct pf_team {
    uint32_t lanes, size, rank;
    uint32_t *table; /* positions of input ids, from 1, or 0 where free */
    uint32_t slots, room;
} pf_team;

PF_DEVICE pf_ref pf_team_share(const pf_team *team, pf_ref list, int32_t owner)
{
    pf_ref shared = {(const pf_slot *)__shfl_sync(team->lanes, (uint64_t)list.column, owner),
                     __shfl_sync(team->lanes, list.at, owner),
                     __shfl_sync(team->lanes, list.count, owner)};
    return shared;
}

/* Gives the team an empty table for `count` ids, or none if they are better scanned. Returns false
 * if there is no room, after which the launch is repeated with more. */
PF_DEVICE bool pf_team_clear(pf_team *team, const pf_header *header, int64_t count)
{
    team->slots = count > PF_SCANNED_IDS && count >> 31 == 0 ? 2 * (uint32_t)count : 0;
    if (team->slots > team->room) {
        pf_scratch scratch = {header, NULL, 0};
        uint8_t *taken = team->rank ? NULL : pf_scratch_take_global(&scratch, 4LL * team->slots);
        team->table = (uint32_t *)__shfl_sync(team->lanes, (uint64_t)taken, __ffs(team->lanes) - 1);
        team->room = team->slots;
    }
    if (team->slots && !team->table)
        return false;
    for (uint64_t i = team->rank; i < team->slots; i += team->size)
        team->table[i] = 0;
    __syncwarp(team->lanes);
    return true;
}

#endif
