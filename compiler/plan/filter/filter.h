/* What a join's planner takes from the filter's. */
#ifndef PF_PLAN_FILTER_H
#define PF_PLAN_FILTER_H

#include "compiler/plan/filter/where.h"

/* Appends pf_select() to `op`, and adds the paths "select" and, for strings, "measure". `driver`
 * loads through device/drivers/filter/gather.h. */
void pf_planner_gather(pf_planner *planner, pf_operation *op, const char *driver,
                       const char *defines);

#endif
