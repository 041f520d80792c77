/* What the instances of score_template.h share. */
#ifndef PF_SCORE_H
#define PF_SCORE_H

#include "compiler/device/ops/list.h"
#include "compiler/device/scratch.h"
#include "compiler/device/tile.h"

/* A lane compares about this many pairs of ids for its own row. */
#define PF_SCORE_STEPS 1280

/* Over so many input ids go in a hash table: in the warp's room if they fit, else in scratch space.
 */
#define PF_SCANNED_IDS 8
#define PF_SCANNED_WITHOUT_ROOM 32

/* The ids that a lane takes at once, so that its loads overlap. */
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

/* The lanes that take one row: the whole warp, or else one alone. Their table chains the input ids
 * of each hash by their positions, from 1: it holds the first of each of `slots` chains, then the
 * one after each id. With no slots, the ids are scanned. */
typedef struct pf_team {
    int32_t size, rank;
    uint32_t *table, slots;
    uint32_t *spacious, spacious_slots; /* the largest table that it has taken from scratch space */
} pf_team;

PF_DEVICE void pf_team_meet(const pf_team *team)
{
    if (team->size == PF_WARP)
        __syncwarp(PF_ALL_LANES);
}

/* Gives the team an empty table for `count` ids, or none if they are better scanned. Returns false
 * if there is no room, after which the launch is repeated with more. */
PF_DEVICE bool pf_team_clear(pf_team *team, const pf_header *header, int64_t count)
{
    team->table = team->size == PF_WARP && 3 * count <= PF_ROOM_WORDS ? pf_warp_room() : NULL;
    const bool hashes = count > (team->table ? PF_SCANNED_IDS : PF_SCANNED_WITHOUT_ROOM);
    team->slots = hashes && count >> 30 == 0 ? 2 * (uint32_t)count : 0;
    if (team->slots && !team->table) {
        if (team->slots > team->spacious_slots) {
            pf_scratch scratch = {header, NULL, 0};
            uint8_t *taken =
                team->rank ? NULL : pf_scratch_take_global(&scratch, 6LL * team->slots);
            if (team->size == PF_WARP)
                PF_TAKE_FROM(0, taken);
            team->spacious = (uint32_t *)taken;
            team->spacious_slots = team->slots;
        }
        team->table = team->spacious;
        if (!team->table)
            return false;
    }
    pf_team_meet(team);
    const uint2 empty = {0, 0};
    PF_NO_UNROLL
    for (uint32_t i = team->rank; i < team->slots / 2; i += team->size)
        ((uint2 *)team->table)[i] = empty;
    pf_team_meet(team);
    return true;
}

/* Whether others have run out of room, which makes the rest of this launch useless. */
PF_DEVICE bool pf_team_is_doomed(const pf_team *team, const pf_header *header)
{
    const bool doomed = *(volatile int64_t *)&header->report->overflow != 0;
    return team->size == PF_WARP ? __any_sync(PF_ALL_LANES, doomed) : doomed;
}

PF_DEVICE uint32_t *pf_team_chain(const pf_team *team, uint32_t hash)
{
    return team->table + __umulhi(hash, team->slots);
}

PF_DEVICE uint32_t *pf_team_link(const pf_team *team, uint32_t index)
{
    return team->table + (team->slots + index);
}

#endif
