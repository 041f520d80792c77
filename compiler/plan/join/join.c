#include "compiler/plan/planner.h"

void pf_plan_join(pf_planner *planner)
{
    pf_unsupported_at(planner->cx, planner->kernel->loc, "this kind of kernel is not implemented");
}
