#include "compiler/plan/planner.h"

void pf_plan_transform(pf_planner *planner)
{
    pf_planner_declare(planner, PF_SCHEMA_INPUT, &planner->kernel->input, NULL);
    pf_planner_declare(planner, PF_SCHEMA_PARAMS, &planner->kernel->params, NULL);
    pf_planner_select(planner);
    if (!pf_planner_bind(planner))
        return;

    pf_lowering lowering = pf_planner_lowering(planner);
    bool has_strings = pf_planner_store_outputs(planner, &lowering);
    pf_operation op = pf_planner_operation(planner);
    pf_planner_emit(planner, &op, lowering.program, "pf_select");
    pf_tile_shape shape = pf_operation_shape(&op, PF_LONGEST_RUN);
    const pf_unit *unit = pf_planner_unit(planner, &op, shape);
    pf_planner_fact(planner, "tile_rows", shape.rows);

    /* Loading a short run a value at a time is as fast as loading it whole, except in steps. */
    bool has_aligned = shape.run > (op.stepped ? 1 : PF_SHORT_RUN);
    pf_planner_fact(planner, "has_aligned", has_aligned);
    pf_planner_fact(planner, "has_strings", has_strings);
    if (has_aligned)
        pf_planner_path(planner, "aligned", unit,
                        pf_planner_driver(planner, "transform.h", "PF_SLICED=0"));
    pf_planner_path(planner, "general", unit,
                    pf_planner_driver(planner, "transform.h", has_strings ? "PF_TEXT=1" : ""));
    if (has_strings)
        pf_planner_path(planner, "measure", unit,
                        pf_planner_driver(planner, "transform.h", "PF_TEXT=1 PF_MEASURE=1"));
}
