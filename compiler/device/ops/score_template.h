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

PF_DEVICE void PF_NAME(_alone)(PF_NAME(_tally) * tally, pf_ref input, pf_ref matching,
                               pf_ref scores)
{
    PF_NO_UNROLL
    for (int32_t j = 0; j < (int32_t)matching.count; j++) {
        PF_ID id, other;
        PF_SCORE score;
        bool found = false;
        if (!PF_READ_MATCHING(matching, j, &id))
            continue;
        for (int32_t i = 0; i < (int32_t)input.count; i++)
            found |= PF_READ_INPUT(input, i, &other) && PF_SAME(other, id);
        if (found && PF_READ_SCORE(scores, j, &score))
            PF_NAME(_take)(tally, score);
    }
}

PF_DEVICE void PF_NAME(_fill)(const pf_team *team, pf_ref input)
{
    const uint32_t count = team->slots / 2;
    for (uint32_t first = team->crew.rank; first < count;
         first += PF_SCORE_BATCH * team->crew.size) {
        PF_ID ids[PF_SCORE_BATCH];
        bool valid[PF_SCORE_BATCH];
        uint32_t next[PF_SCORE_BATCH];
        PF_UNROLL
        for (uint32_t k = 0, i = first; k < PF_SCORE_BATCH; k++, i += team->crew.size)
            valid[k] = i < count && PF_READ_INPUT(input, i, &ids[k]);
        PF_UNROLL
        for (uint32_t k = 0, i = first; k < PF_SCORE_BATCH; k++, i += team->crew.size)
            next[k] = valid[k] ? atomicExch(pf_team_chain(team, PF_HASH(ids[k])), i + 1) : 0;
        PF_UNROLL
        for (uint32_t k = 0, i = first; k < PF_SCORE_BATCH; k++, i += team->crew.size)
            if (valid[k])
                team->table[team->slots + i] = next[k];
    }
    __syncwarp(team->crew.lanes);
}

/* Which of a batch of matching ids, from `first` and a team apart, are among the input ids. */
PF_DEVICE void PF_NAME(_find)(const pf_team *team, pf_ref input, pf_ref matching, int64_t first,
                              bool *found)
{
    PF_ID ids[PF_SCORE_BATCH], others[PF_SCORE_BATCH];
    bool valid[PF_SCORE_BATCH];
    int64_t at[PF_SCORE_BATCH];
    PF_UNROLL
    for (int64_t k = 0, j = first; k < PF_SCORE_BATCH; k++, j += team->crew.size)
        valid[k] = j < matching.count && PF_READ_MATCHING(matching, j, &ids[k]);
    PF_UNROLL
    for (int k = 0; k < PF_SCORE_BATCH; k++) {
        found[k] = false;
        at[k] = !valid[k]     ? 0
                : team->slots ? *(volatile uint32_t *)pf_team_chain(team, PF_HASH(ids[k]))
                              : input.count;
    }
    for (bool more = true; more;) {
        PF_UNROLL
        for (int k = 0; k < PF_SCORE_BATCH; k++) {
            valid[k] = at[k] && PF_READ_INPUT(input, at[k] - 1, &others[k]);
            at[k] = at[k] ? pf_team_next(team, at[k]) : 0;
        }
        more = false;
        PF_UNROLL
        for (int k = 0; k < PF_SCORE_BATCH; k++) {
            found[k] |= valid[k] && PF_SAME(others[k], ids[k]);
            at[k] = found[k] ? 0 : at[k];
            more |= at[k] != 0;
        }
    }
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
        moved.words[i] = __shfl_sync(team->crew.lanes, moved.words[i], lane);
    return moved.score;
}

/* Every lane of the team makes this call for the same row, and gets its tally. */
PF_DEVICE PF_NAME(_tally) PF_NAME(_together)(pf_team *team, const pf_header *header, pf_ref input,
                                             pf_ref matching, pf_ref scores)
{
    PF_NAME(_tally) tally = {0, 0};
    if (!pf_team_clear(team, header, input.count))
        return tally;
    PF_NAME(_fill)(team, input);
    for (int64_t first = 0; first < matching.count;
         first += (int64_t)PF_SCORE_BATCH * team->crew.size) {
        bool found[PF_SCORE_BATCH];
        PF_SCORE score[PF_SCORE_BATCH] = {0};
        PF_NAME(_find)(team, input, matching, first + team->crew.rank, found);
        PF_UNROLL
        for (int64_t k = 0, j = first + team->crew.rank; k < PF_SCORE_BATCH;
             k++, j += team->crew.size)
            found[k] = found[k] && PF_READ_SCORE(scores, j, &score[k]);
        PF_UNROLL
        for (int k = 0; k < PF_SCORE_BATCH; k++) {
            bool hit = found[k] && PF_NAME(_matters)(&tally, score[k]);
            for (uint32_t hits = __ballot_sync(team->crew.lanes, hit); hits; hits &= hits - 1)
                PF_NAME(_take)(&tally, PF_NAME(_from_lane)(team, score[k], __ffs(hits) - 1));
        }
    }
    return tally;
}

/* Lanes call this whether or not their own row is `wanted`, so that they can help the others.
 * Returns true if there is no minimum or maximum, or if a sum is beyond 128 bits. */
PF_OUTLINED bool PF_NAME(_of_row)(const pf_header *header, bool wanted, pf_ref input,
                                  pf_ref matching, pf_ref scores, PF_TOTAL *out)
{
    const uint32_t lanes = __activemask();
    PF_NAME(_tally) tally = {0, 0};
    wanted = wanted && input.count > 0 && matching.count > 0;
    bool alone = wanted && (input.count | matching.count) < PF_SCORE_STEPS &&
                 (input.count + 4) * matching.count <= PF_SCORE_STEPS;
    if (alone)
        PF_NAME(_alone)(&tally, input, matching, scores);
    for (pf_team team = {pf_crew_of(lanes, wanted && !alone)}; pf_crew_turn(&team.crew);) {
        pf_ref its_input = pf_owners_list(&team.crew, input);
        pf_ref its_matching = pf_owners_list(&team.crew, matching);
        PF_NAME(_tally)
        its = PF_NAME(_together)(&team, header, its_input, its_matching,
                                 pf_owners_list(&team.crew, scores));
        if (team.crew.owner == (int32_t)PF_LANE)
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
