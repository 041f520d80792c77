/* Scans of whole strings. A lane starts on its own, and all the lanes that are there share what is
 * left of a long one, so that it does not hold up the warp. That takes registers, so functions that
 * usually feed a string output scan alone. */
#ifndef PF_ALONG_H
#define PF_ALONG_H

#include "compiler/device/values.h"

#define PF_OWN_BYTES 256 /* so what is shared is never in a thread's own scratch space */
#define PF_SHARE_BYTES 32

/* Scans `count` places from `from`. The results of all the parts are summed, or
 * else the first that is not 0 is taken. */
typedef int32_t pf_scanner(pf_str a, pf_str b, int32_t from, int32_t count);

PF_DEVICE int32_t pf_along_in_turn(const pf_crew *crew, pf_scanner *scan, bool sums, pf_str a,
                                   pf_str b, int32_t size)
{
    int32_t result = 0;
    PF_NO_UNROLL
    for (int32_t left = size - PF_OWN_BYTES; left > 0; left -= PF_SHARE_BYTES * crew->size) {
        const int32_t mine = left - PF_SHARE_BYTES * crew->rank;
        if (mine > 0)
            result += scan(a, b, size - mine, mine < PF_SHARE_BYTES ? mine : PF_SHARE_BYTES);
        const uint32_t hits = sums ? 0 : __ballot_sync(crew->lanes, result != 0);
        if (hits)
            return __shfl_sync(crew->lanes, result, __ffs(hits) - 1);
    }
    int32_t total = 0;
    PF_NO_UNROLL
    for (int32_t bit = 0; sums && __any_sync(crew->lanes, result); bit++, result >>= 1)
        total += __popc(__ballot_sync(crew->lanes, result & 1)) << bit;
    return total;
}

/* `size` is 0 for a lane that only helps. */
PF_DEVICE int32_t pf_along_together(uint32_t lanes, pf_scanner *scan, bool sums, pf_str a, pf_str b,
                                    int32_t size)
{
    int32_t result = 0;
    __syncwarp(lanes);
    for (pf_crew crew = pf_crew_of(lanes, size > 0); pf_crew_turn(&crew);) {
        pf_str its_a = pf_owners_str(&crew, a), its_b = pf_owners_str(&crew, b);
        int32_t its = pf_along_in_turn(&crew, scan, sums, its_a, its_b, PF_OWNERS(&crew, size));
        result = crew.owner == (int32_t)PF_LANE ? its : result;
    }
    return result;
}

/* Defines `int32_t name(pf_str a, pf_str b, int32_t size, bool shares)`, which scans `size` places.
 * Unless it `shares`, the lane scans them all. */
#define PF_ALONG(name, scan, sums)                                                                 \
    PF_OUTLINED int32_t name##_together(uint32_t lanes, pf_str a, pf_str b, int32_t size)          \
    {                                                                                              \
        return pf_along_together(lanes, scan, sums, a, b, size);                                   \
    }                                                                                              \
    PF_DEVICE int32_t name(pf_str a, pf_str b, int32_t size, bool shares)                          \
    {                                                                                              \
        const uint32_t lanes = __activemask();                                                     \
        shares = size > PF_OWN_BYTES && shares;                                                    \
        int32_t result = scan(a, b, 0, shares ? PF_OWN_BYTES : size);                              \
        shares = shares && (sums || result == 0);                                                  \
        if (__any_sync(lanes, shares))                                                             \
            result += name##_together(lanes, a, b, shares ? size : 0);                             \
        return result;                                                                             \
    }

#endif
