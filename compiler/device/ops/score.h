/* What the instances of score_template.h share. */
#ifndef PF_SCORE_H
#define PF_SCORE_H

#include "compiler/device/scratch.h"
#include "compiler/device/values.h"

/* A lane takes about this many steps for its own row. Over so many input ids go in a hash table. */
#define PF_SCORE_STEPS 1024
#define PF_SCANNED_IDS 32

/* The ids that a lane of a team takes at once, so that its loads overlap. */
#define PF_SCORE_BATCH 4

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

/* A crew's table chains the input ids of each hash by their positions, from 1: it holds the first
 * of each of `slots` chains, then the one after each id. */
typedef struct pf_team {
    pf_crew crew;
    uint32_t *table;
    uint32_t slots, room;
} pf_team;

PF_DEVICE pf_ref pf_owners_list(const pf_crew *crew, pf_ref list)
{
    list.column = PF_OWNERS_POINTER(crew, const pf_slot, list.column);
    list.at = PF_OWNERS(crew, list.at);
    list.count = PF_OWNERS(crew, list.count);
    return list;
}

/* Gives the team an empty table for `count` ids, or none if they are better scanned. Returns false
 * if there is no room, after which the launch is repeated with more. */
PF_DEVICE bool pf_team_clear(pf_team *team, const pf_header *header, int64_t count)
{
    team->slots = count > PF_SCANNED_IDS && count >> 30 == 0 ? 2 * (uint32_t)count : 0;
    if (team->slots > team->room) {
        pf_scratch scratch = {header, NULL, 0};
        const bool takes = team->crew.owner == (int32_t)PF_LANE;
        uint8_t *taken = takes ? pf_scratch_take_global(&scratch, 6LL * team->slots) : NULL;
        team->table = PF_OWNERS_POINTER(&team->crew, uint32_t, taken);
        team->room = team->slots;
    }
    if (team->slots && !team->table)
        return false;
    __syncwarp(team->crew.lanes);
    for (uint32_t i = team->crew.rank; i < team->slots; i += team->crew.size)
        team->table[i] = 0;
    __syncwarp(team->crew.lanes);
    return true;
}

PF_DEVICE uint32_t *pf_team_chain(const pf_team *team, uint32_t hash)
{
    return team->table + __umulhi(hash, team->slots);
}

/* Without a table, all the ids are one chain. */
PF_DEVICE int64_t pf_team_next(const pf_team *team, int64_t position)
{
    return team->slots ? *(volatile uint32_t *)(team->table + team->slots + position - 1)
                       : position - 1;
}

#endif
