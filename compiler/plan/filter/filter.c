/* A filter is two operations. `where` marks the rows to keep, and `select` gathers them. */
#include "compiler/plan/filter/filter.h"

#include "runtime/exec/filter/abi.h"

enum { WHERE_DEPTH = 2, SELECT_DEPTH = 4, FEW_OUTPUTS = 4 };

static void plan_where(pf_planner *planner, const pf_expr *where)
{
    pf_operation op = pf_planner_operation(planner);
    pf_planner_where(planner, &op, where, "pf_where");
    pf_tile_shape shape = pf_deeper_shape(&op, PF_LONGEST_RUN, WHERE_DEPTH, PF_LONGEST_RUN);
    const pf_unit *unit = pf_planner_unit(planner, &op, shape);
    pf_planner_fact(planner, "where_rows", shape.rows);
    pf_planner_fact(planner, "has_aligned", shape.run > 1);
    if (shape.run > 1)
        pf_planner_path(planner, "where_aligned", unit,
                        pf_planner_driver(planner, "filter/where.h", "PF_SLICED=0"));
    pf_planner_path(planner, "where", unit, pf_planner_driver(planner, "filter/where.h", ""));
}

void pf_planner_gather(pf_planner *planner, pf_operation *op, const char *driver,
                       const char *defines)
{
    pf_arena *arena = planner->arena;
    pf_lowering lowering = pf_planner_lowering(planner);
    bool has_strings = pf_planner_store_outputs(planner, &lowering);
    pf_planner_emit(planner, op, lowering.program, "pf_select");
    pf_tile_shape shape = pf_deeper_shape(op, 1, SELECT_DEPTH, PF_GATHERED_ROWS);
    const pf_unit *unit = pf_planner_unit(planner, op, shape);
    pf_planner_fact(planner, "select_rows", shape.rows);
    if (has_strings)
        defines = pf_format(arena, "%s PF_TEXT=1", defines);
    pf_planner_path(planner, "select", unit, pf_planner_driver(planner, driver, defines));
    if (has_strings)
        pf_planner_path(
            planner, "measure", unit,
            pf_planner_driver(planner, driver, pf_format(arena, "%s PF_MEASURE=1", defines)));
}

/* The input of an output that has a fixed width and comes out as it went in, or NULL. */
static const pf_binding *passed_through(const pf_output *output)
{
    const pf_type *type = output->field.type;
    if (output->expr->kind != PF_EXPR_SYMBOL || output->expr->symbol->is_param ||
        type->id == PF_TYPE_NULL || pf_rep_of(type) >= PF_REP_STR)
        return NULL;
    const pf_binding *binding = output->expr->symbol->data;
    return pf_type_equal(binding->stored, type) ? binding : NULL;
}

/* Such columns need no code of their own, but the operation takes those that it loads anyway, and
 * all of a few. The fact "copies" has the slot of each output's input, or -1. Returns how many are
 * copied. */
static size_t plan_copies(pf_planner *planner)
{
    pf_arena *arena = planner->arena;
    bool *loaded = PF_NEW_ARRAY(arena, bool, planner->first_output), computes = false;
    for (size_t i = 0; i < planner->outputs.count; i++) {
        if (passed_through(&planner->outputs.items[i]))
            continue;
        computes = true;
        pf_symbols columns = pf_columns_read(arena, planner->outputs.items[i].expr);
        for (size_t c = 0; c < columns.count; c++)
            loaded[((const pf_binding *)columns.items[c]->data)->slot] = true;
    }
    pf_text slots = {.arena = arena};
    size_t count = 0;
    for (size_t i = 0; i < planner->outputs.count; i++) {
        pf_output *output = &planner->outputs.items[i];
        const pf_binding *input = passed_through(output);
        output->copied =
            input && !loaded[input->slot] && (!computes || planner->outputs.count > FEW_OUTPUTS);
        pf_text_printf(&slots, "%s%lld", i ? "," : "",
                       output->copied ? (long long)input->slot : -1);
        count += output->copied;
    }
    PF_PUSH(arena, &planner->plan->signature.facts, (pf_fact){"copies", pf_text_string(&slots)});
    pf_planner_fact(planner, "copied", (int64_t)count);
    return count;
}

void pf_plan_filter(pf_planner *planner)
{
    pf_planner_declare(planner, PF_SCHEMA_INPUT, &planner->kernel->input, NULL);
    pf_planner_declare(planner, PF_SCHEMA_PARAMS, &planner->kernel->params, NULL);
    const pf_expr *where = pf_planner_condition(planner, &planner->kernel->where, "where");
    pf_planner_select(planner);
    if (!pf_planner_bind(planner))
        return;

    plan_where(planner, where);
    pf_operation op = pf_planner_operation(planner);
    if (plan_copies(planner) < planner->outputs.count)
        pf_planner_gather(planner, &op, "filter/select.h", "");
    else /* nothing is lowered, but the launcher needs the facts */
        pf_planner_store_outputs(planner, &(pf_lowering){0});
    pf_plan_shared_path(
        planner->arena, planner->plan, "copy",
        pf_library_unit(planner->arena, "compiler/device/drivers/filter/copy.h", "", false));
}

void pf_planner_nested_path(pf_planner *planner)
{
    bool has_nested = false;
    for (size_t i = 0; i < planner->outputs.count; i++)
        has_nested |= pf_type_is_nested(planner->outputs.items[i].field.type);
    if (has_nested)
        pf_plan_shared_path(
            planner->arena, planner->plan, "nested",
            pf_library_unit(planner->arena, "compiler/device/drivers/filter/nested.h", "", false));
}
