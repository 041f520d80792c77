/* The scores whose matching id is among a row's input ids, folded in list order. This file is
 * included after score.h, once for each set of types, with these defined:
 *     PF_NAME(suffix)             a name of this instance's own
 *     PF_ID, PF_SCORE, PF_TOTAL   types
 *     PF_READ_INPUT, PF_READ_MATCHING, PF_READ_SCORE   each list's element reader
 *     PF_HASH(id), PF_SAME(a, b)
 *     PF_BEATS(a, b)              for a minimum or maximum; not defined for a sum
 *     PF_CARRIES                  whether a sum can pass 128 bits on its way */

typedef struct PF_NAME(_tally) {
    PF_TOTAL total;
    int64_t count; /* of the scores taken, or for a sum of its wraps */
} PF_NAME(_tally);

PF_DEVICE bool PF_NAME(_matters)(const PF_NAME(_tally) * tally, PF_SCORE score)
{
#ifdef PF_BEATS
    return tally->count == 0 || PF_BEATS(score, tally->total);
#else
    return true;
#endif
}

PF_DEVICE void PF_NAME(_take)(PF_NAME(_tally) * tally, PF_SCORE score)
{
#if defined PF_BEATS
    if (PF_NAME(_matters)(tally, score))
        tally->total = score;
    tally->count++;
#elif PF_CARRIES
    pf_i128 total = (pf_i128)((pf_u128)tally->total + (pf_u128)score);
    tally->count += score < 0 ? -(total > tally->total) : total < tally->total;
    tally->total = total;
#else
    tally->total += score;
#endif
}

PF_DEVICE bool PF_NAME(_is_at)(pf_ref input, int64_t i, PF_ID id)
{
    PF_ID other;
    return PF_READ_INPUT(input, i, &other) && PF_SAME(other, id);
}

/* Whether `id` was in the table. If not, and `position` is not 0, that is put there. */
PF_DEVICE bool PF_NAME(_probe)(const pf_team *team, pf_ref input, PF_ID id, uint32_t position)
{
    for (uint32_t at = __umulhi(PF_HASH(id), team->slots);;
         at = at + 1 < team->slots ? at + 1 : 0) {
        uint32_t held = position ? atomicCAS(team->table + at, 0, position)
                                 : *(volatile uint32_t *)(team->table + at);
        if (!held || PF_NAME(_is_at)(input, held - 1, id))
            return held != 0;
    }
}

/* Reads score `j` if its id is among the input ids and it is not null. */
PF_DEVICE bool PF_NAME(_match)(const pf_team *team, pf_ref input, pf_ref matching, pf_ref scores,
                               int64_t j, PF_SCORE *score)
{
    PF_ID id;
    if (!PF_READ_MATCHING(matching, j, &id))
        return false;
    bool found = team->slots && PF_NAME(_probe)(team, input, id, 0);
    for (int64_t i = 0; !team->slots && !found && i < input.count; i++)
        found = PF_NAME(_is_at)(input, i, id);
    return found && PF_READ_SCORE(scores, j, score);
}

PF_DEVICE PF_SCORE PF_NAME(_from_lane)(const pf_team *team, PF_SCORE score, int32_t lane)
{
    union {
        uint32_t words[(sizeof score + 3) / 4];
        PF_SCORE score;
    } moved = {{0}};
    moved.score = score;
    PF_UNROLL
    for (uint32_t i = 0; i < sizeof moved / 4; i++)
        moved.words[i] = __shfl_sync(team->lanes, moved.words[i], lane);
    return moved.score;
}

/* Every lane of the team makes this call for the same row, and gets its tally. */
PF_DEVICE PF_NAME(_tally) PF_NAME(_together)(pf_team *team, const pf_header *header, pf_ref input,
                                             pf_ref matching, pf_ref scores)
{
    PF_NAME(_tally) tally = {0, 0};
    if (!pf_team_clear(team, header, input.count))
        return tally;
    for (int64_t i = team->rank; team->slots && i < input.count; i += team->size) {
        PF_ID id;
        if (PF_READ_INPUT(input, i, &id))
            PF_NAME(_probe)(team, input, id, (uint32_t)i + 1);
    }
    __syncwarp(team->lanes);
    for (int64_t j = team->rank; j - team->rank < matching.count; j += team->size) {
        PF_SCORE score = 0;
        bool hit = j < matching.count &&
                   PF_NAME(_match)(team, input, matching, scores, j, &score) &&
                   PF_NAME(_matters)(&tally, score);
        for (uint32_t hits = __ballot_sync(team->lanes, hit); hits; hits &= hits - 1)
            PF_NAME(_take)(&tally, PF_NAME(_from_lane)(team, score, __ffs(hits) - 1));
    }
    __syncwarp(team->lanes);
    return tally;
}

/* Lanes call this whether or not their own row is `wanted`, so that they can help the others.
 * Returns true if there is no minimum or maximum, or if a sum is beyond 128 bits. */
PF_OUTLINED bool PF_NAME(_of_row)(const pf_header *header, bool wanted, pf_ref input,
                                  pf_ref matching, pf_ref scores, PF_TOTAL *out)
{
    uint32_t lanes = __activemask(), lane = threadIdx.x % PF_WARP;
    pf_team team = {lanes, (uint32_t)__popc(lanes), (uint32_t)__popc(lanes & ((1U << lane) - 1))};
    PF_NAME(_tally) tally = {0, 0};
    wanted = wanted && input.count > 0 && matching.count > 0;
    bool alone = wanted && (input.count | matching.count) < PF_SCORE_STEPS &&
                 (input.count + 4) * matching.count <= PF_SCORE_STEPS;
    for (int64_t j = 0; alone && j < matching.count; j++) {
        PF_SCORE score;
        if (PF_NAME(_match)(&team, input, matching, scores, j, &score))
            PF_NAME(_take)(&tally, score);
    }
    for (uint32_t waiting = __ballot_sync(lanes, wanted && !alone); waiting;
         waiting &= waiting - 1) {
        int32_t owner = __ffs(waiting) - 1;
        pf_ref its_input = pf_team_share(&team, input, owner);
        pf_ref its_matching = pf_team_share(&team, matching, owner);
        PF_NAME(_tally)
        its = PF_NAME(_together)(&team, header, its_input, its_matching,
                                 pf_team_share(&team, scores, owner));
        if (lane == (uint32_t)owner)
            tally = its;
    }
    *out = tally.total;
#ifdef PF_BEATS
    return tally.count == 0;
#else
    return tally.count != 0;
#endif
}

#undef PF_NAME
#undef PF_ID
#undef PF_SCORE
#undef PF_TOTAL
#undef PF_READ_INPUT
#undef PF_READ_MATCHING
#undef PF_READ_SCORE
#undef PF_HASH
#undef PF_SAME
#undef PF_BEATS
#undef PF_CARRIES
