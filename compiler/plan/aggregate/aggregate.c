#include "compiler/plan/planner.h"

void pf_plan_aggregate(pf_planner *planner)
{
    pf_unsupported_at(planner->cx, planner->kernel->loc, "this kind of kernel is not implemented");
}

bool pf_kernel_aggregates(pf_arena *arena, const pf_kernel_spec *kernel)
{
    (void)arena;
    return kernel->group_by.count > 0;
}
