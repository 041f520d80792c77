/* Accumulators: asking for them, what a row adds, and reading them back. */
#include "compiler/plan/aggregate/aggregation.h"

#include "compiler/ops/exact.h"

/* A launch has fewer than 2^31 rows, and all batches together fewer than 2^63. */
enum { LAUNCH_BITS = 31, TOTAL_BITS = 63 };

/* With the sign. */
static int value_bits(const pf_type *type)
{
    int bits = 1;
    for (pf_i128 high = pf_type_range(type).high; high; high >>= 1)
        bits++;
    return bits;
}

static void choose_size(pf_accumulator *it)
{
    const pf_type *type =
        it->value && !it->value->is_unit ? it->value->expr->type : pf_type_basic(PF_TYPE_BOOL);
    it->words = it->limbs = 1;
    if (it->kind == PF_SUM && pf_rep_of(type) != PF_REP_BOOL) {
        it->limbs = PF_CEIL_DIV(value_bits(type) + LAUNCH_BITS, 32);
        it->words = PF_CEIL_DIV(value_bits(type) + TOTAL_BITS, 64);
    } else if (it->kind == PF_FLOAT_SUM || pf_rep_width(pf_rep_of(type)) > 4) {
        it->limbs = 2;
    }
}

static pf_operands nullable_among(pf_arena *arena, pf_operands operands)
{
    pf_operands nullable = {0};
    for (size_t i = 0; i < operands.count; i++)
        if (operands.items[i]->expr->nullable)
            PF_PUSH(arena, &nullable, operands.items[i]);
    return nullable;
}

const pf_accumulator *pf_accumulate(pf_aggregation *a, int kind, const pf_operand *value,
                                    pf_operands needed)
{
    needed = nullable_among(a->arena, needed);
    void **known = pf_aggregation_known(a, (size_t)kind, value, needed);
    if (!*known) {
        pf_accumulator *it = *known = PF_NEW(a->arena, pf_accumulator);
        *it = (pf_accumulator){kind, value, needed};
        choose_size(it);
        PF_PUSH(a->arena, &a->accumulators, it);
    }
    return *known;
}

/* A flag is cheaper than a count, since once it is set it is only read. */
const pf_accumulator *pf_watch_rows(pf_aggregation *a, pf_operands needed)
{
    needed = nullable_among(a->arena, needed);
    if (!needed.count && a->planner->kernel->group_by.count)
        return NULL;
    const pf_accumulator *count = *pf_aggregation_known(a, PF_SUM, NULL, needed);
    return count ? count : pf_accumulate(a, PF_UNION, NULL, needed);
}

pf_ir *pf_all_valid(pf_program *p, pf_operands operands)
{
    pf_ir *valid = pf_ir_bool(p, true);
    for (size_t i = 0; i < operands.count; i++)
        valid = pf_ir_and(p, valid, operands.items[i]->lowered.valid);
    return valid;
}

/* Between a value's bits and the word of an accumulator that is not a sum. */
static pf_ir *recode(pf_program *p, int kind, pf_rep rep, pf_ir *bits, bool back)
{
    uint64_t sign = (uint64_t)1 << (8 * pf_rep_width(rep) - 1);
    uint64_t complement = kind & PF_OF_COMPLEMENTS ? 2 * sign - 1 : 0;
    const char *form = "$0 ^ $2";
    if ((kind & ~PF_OF_COMPLEMENTS) == PF_GREATEST && rep >= PF_REP_F32)
        form = back ? "pf_ranked_float($0 ^ $2, $1)" : "pf_float_rank($0, $1) ^ $2";
    else if ((kind & ~PF_OF_COMPLEMENTS) == PF_GREATEST && rep >= PF_REP_I8 && rep <= PF_REP_I64)
        form = "$0 ^ $1 ^ $2";
    return pf_ir_call(
        p, NULL, PF_REP_U64, form,
        PF_ARGS(bits, pf_ir_int(p, PF_REP_U64, sign), pf_ir_int(p, PF_REP_U64, complement)));
}

void pf_accumulator_row(pf_program *p, const pf_accumulator *it, pf_ir *taken, pf_ir **state)
{
    static const char *const sum_words[] = {"(uint64_t)$0", "(uint64_t)((pf_i128)$0 >> 64)",
                                            "(uint64_t)((pf_i128)$0 >> 127)"};
    pf_ir *value = it->value ? it->value->lowered.value : pf_ir_int(p, PF_REP_U32, 1);
    pf_ir *counts = pf_ir_and(p, taken, pf_all_valid(p, it->needed)), **words = state + it->word;
    if (it->kind == PF_SUM) {
        if (pf_rep_width(value->rep) < 4)
            value = pf_as_rep(p, value, PF_REP_I32);
        value = pf_ir_select(p, counts, value, pf_ir_zero(p, value->rep));
        for (size_t i = 0; i < (size_t)it->words && i < PF_COUNT(sum_words); i++)
            words[i] = pf_ir_call(p, NULL, PF_REP_U64, sum_words[i], PF_ARGS(value));
        return;
    }
    pf_ir *word =
        it->kind == PF_FLOAT_SUM
            ? pf_ir_call(p, NULL, PF_REP_U64, "__double_as_longlong((double)$0)", &value, 1)
            : recode(p, it->kind, value->rep, pf_bits_of(p, value), false);
    *words = pf_word_if(p, counts, word);
}

pf_ir *pf_group_word(pf_program *p, int word)
{
    return pf_word_at(p, "pf_group_state(tile)", word);
}

pf_ir *pf_has_rows(pf_program *p, const pf_accumulator *rows)
{
    return rows ? pf_ir_call(p, NULL, PF_REP_BOOL, "$0 != 0", PF_ARGS(pf_group_word(p, rows->word)))
                : pf_ir_bool(p, true);
}

pf_lowered pf_store_wide(pf_step *s, pf_ir *value, const pf_type *type, pf_fault fault)
{
    const pf_i128 largest = (pf_i128)(~(pf_u128)0 >> 1);
    return pf_exact_store(s, (pf_exact){value, -largest, largest}, type, fault);
}

pf_lowered pf_accumulated(pf_step *s, const pf_accumulator *it, const pf_type *type)
{
    pf_program *p = s->p;
    pf_rep rep = pf_rep_of(type);
    pf_ir *words[3] = {pf_group_word(p, it->word)};
    for (int i = 1; i < it->words; i++)
        words[i] = pf_group_word(p, it->word + i);
    if (it->kind == PF_FLOAT_SUM)
        return pf_result(s,
                         pf_ir_call(p, NULL, rep, "__longlong_as_double((int64_t)$0)", words, 1));
    if (it->kind != PF_SUM)
        return pf_result(s, pf_from_bits(p, rep, recode(p, it->kind, rep, words[0], true)));
    if (it->words == 1)
        return pf_exact_store(
            s, (pf_exact){pf_from_bits(p, PF_REP_I64, words[0]), INT64_MIN, INT64_MAX}, type,
            PF_ARITHMETIC_OVERFLOW);
    const char *form = it->words == 2 ? "pf_joined($0, $1)" : "pf_saturated($0, $1, $2)";
    pf_ir *sum = pf_ir_call(p, NULL, PF_REP_I128, form, words, (size_t)it->words);
    return pf_store_wide(s, sum, type, PF_ARITHMETIC_OVERFLOW);
}
