/* Lowers the steps of folds. */
#include "compiler/plan/aggregate/aggregation.h"

static pf_lowered lower_symbol(pf_lowering *lowering, const pf_expr *symbol)
{
    return ((const pf_lowered *)lowering->data)[(size_t)symbol->symbol->data];
}

/* Evaluates an expression for each field, and leaves room for `spare` more values after them. A
 * field that holds no null fails on one. */
static pf_lowered *lower_step(const pf_lowering *outer, const pf_folding *f, pf_expr *const *step,
                              pf_ir *when, pf_lowered *symbols, size_t spare)
{
    pf_program *p = outer->program;
    pf_lowered *fields = PF_NEW_ARRAY(p->arena, pf_lowered, f->state.count + spare);
    for (size_t i = 0; i < f->state.count; i++) {
        fields[i] = pf_lower(&(pf_lowering){outer->cx, p, when, lower_symbol, symbols}, step[i]);
        if (!f->udaf || f->udaf->state.items[i].field.nullable)
            continue;
        pf_ir_raise(p, pf_ir_and(p, when, pf_ir_not(p, fields[i].valid)),
                    pf_ir_int(p, PF_REP_I32, PF_NOT_NULL_ASSERT_VIOLATION),
                    pf_expr_sql(p->arena, step[i]));
        fields[i].valid = pf_ir_bool(p, true);
    }
    return fields;
}

void pf_folding_row(pf_lowering *lowering, const pf_folding *f, pf_ir **state)
{
    pf_program *p = lowering->program;
    pf_ir *counts = pf_all_valid(p, f->needed), *when = pf_ir_and(p, lowering->guard, counts);
    for (int i = 0; i < f->packing.words; i++)
        state[f->word + i] = pf_ir_zero(p, PF_REP_U64);
    if (!f->update)
        return;

    pf_lowered *symbols = f->init ? lower_step(lowering, f, f->init, when, NULL, f->args.count)
                                  : PF_NEW_ARRAY(p->arena, pf_lowered, f->args.count);
    pf_lowered *args = symbols + (f->init ? f->state.count : 0);
    for (size_t i = 0; i < f->args.count; i++) {
        args[i] = f->args.items[i]->lowered;
        if (i >= f->args.count - f->needed.count)
            args[i].valid = pf_ir_bool(p, true);
    }
    pf_lowered *fields = lower_step(lowering, f, f->update, when, symbols, 1);
    for (size_t i = 0; f->terms && i < f->state.count; i++)
        f->terms[i].lowered = fields[i];
    if (f->terms)
        return;
    fields[f->state.count] = (pf_lowered){pf_ir_bool(p, true)};
    pf_ir **words = pf_pack(p, &f->packing, fields);
    for (int i = 0; i < f->packing.words; i++)
        state[f->word + i] = pf_word_if(p, counts, words[i]);
}

void pf_folding_merge(pf_lowering *lowering, const pf_folding *f, pf_ir **const *sides,
                      pf_ir **state)
{
    pf_program *p = lowering->program;
    const size_t count = f->state.count;
    pf_lowered *symbols = PF_NEW_ARRAY(p->arena, pf_lowered, 2 * count);
    pf_ir *seen[2], **merged = sides[0] + f->word;
    for (size_t side = 0; side < 2; side++) {
        const pf_lowered *fields = pf_unpack(p, &f->packing, sides[side] + f->word);
        for (size_t i = 0; i < count; i++)
            symbols[side * count + i] = fields[i];
        seen[side] = fields[count].value;
    }
    if (f->merge) {
        pf_ir *both = pf_ir_and(p, lowering->guard, pf_ir_and(p, seen[0], seen[1]));
        pf_lowered *fields = lower_step(lowering, f, f->merge, both, symbols, 1);
        fields[count] = (pf_lowered){pf_ir_bool(p, true)};
        merged = pf_pack(p, &f->packing, fields);
    }
    for (int i = 0, at = f->word; i < f->packing.words; i++, at++)
        state[at] = pf_ir_select(p, seen[1], pf_ir_select(p, seen[0], merged[i], sides[1][at]),
                                 sides[0][at]);
}

/* The fields of the group that is being written, and then whether it had a row. */
static pf_lowered *group_fields(pf_step *s, const pf_folding *f)
{
    pf_program *p = s->p;
    pf_ir **words = PF_NEW_ARRAY(p->arena, pf_ir *, f->packing.words);
    for (int i = 0; i < f->packing.words; i++)
        words[i] = pf_group_word(p, f->word + i);
    if (!f->terms)
        return pf_unpack(p, &f->packing, words);
    pf_lowered *fields = PF_NEW_ARRAY(p->arena, pf_lowered, f->state.count + 1);
    for (size_t i = 0; i < f->state.count; i++)
        fields[i] = pf_accumulated(s, f->accumulators[i], f->state.items[i].type);
    fields[f->state.count].value = pf_has_rows(p, f->seen);
    return fields;
}

pf_lowered pf_lower_folded(pf_step *s)
{
    pf_program *p = s->p;
    const pf_aggregate_call *it = s->call->data;
    const pf_folding *f = it->folding;
    pf_lowered *fields = group_fields(s, f);
    pf_ir *seen = fields[f->state.count].value, *guard = s->lowering->guard;
    if (!f->update)
        return pf_native_result(s, f, fields);
    if (f->init) {
        const pf_lowered *initial =
            lower_step(s->lowering, f, f->init, pf_ir_and(p, guard, pf_ir_not(p, seen)), NULL, 0);
        for (size_t i = 0; i < f->state.count; i++)
            fields[i] = (pf_lowered){pf_ir_select(p, seen, fields[i].value, initial[i].value),
                                     pf_ir_select(p, seen, fields[i].valid, initial[i].valid)};
    } else if (s->call->nullable) {
        s->valid = seen;
    }
    size_t first_site = p->shared->sites.count;
    pf_lowered result =
        pf_lower(&(pf_lowering){s->lowering->cx, p, pf_rows(s), lower_symbol, fields}, it->result);
    for (size_t i = first_site; !f->udaf && i < p->shared->sites.count; i++)
        p->shared->sites.items[i] = pf_step_sql(s);
    result.valid = pf_ir_and(p, s->valid, result.valid);
    return result;
}
