/* The lanes of a warp that reach some code together, and take turns to work on each other's rows.
 */
#ifndef PF_CREW_H
#define PF_CREW_H

#include "compiler/device/prelude.h"

typedef struct pf_crew {
    uint32_t lanes, waiting;
    int32_t size, rank;
    int32_t owner; /* the lane whose turn it is */
} pf_crew;

/* Every one of `lanes` makes this call and the following ones. Those that `want` it get a turn. */
PF_DEVICE pf_crew pf_crew_of(uint32_t lanes, bool want)
{
    pf_crew crew = {lanes, __ballot_sync(lanes, want), __popc(lanes),
                    __popc(lanes & ((1U << PF_LANE) - 1)), 0};
    return crew;
}

/* Returns false when all have had their turn. */
PF_DEVICE bool pf_crew_turn(pf_crew *crew)
{
    crew->owner = __ffs(crew->waiting) - 1;
    crew->waiting &= crew->waiting - 1;
    return crew->owner >= 0;
}

/* The owner's value. */
#define PF_OWNERS(crew, value) __shfl_sync((crew)->lanes, value, (crew)->owner)
#define PF_OWNERS_POINTER(crew, type, pointer) ((type *)PF_OWNERS(crew, (uint64_t)(pointer)))

#endif
