/* From checked expressions to IR, with nulls, errors and untaken branches made explicit. */
#ifndef PF_LOWER_H
#define PF_LOWER_H

#include "compiler/ir/ir.h"
#include "compiler/sql/expr.h"

/* A SQL value. Where `valid` is false, `value` is arbitrary but safe to use. */
typedef struct pf_lowered {
    pf_ir *value, *valid;
} pf_lowered;

typedef struct pf_lowering pf_lowering;

struct pf_lowering {
    pf_context *cx;
    pf_program *program;
    pf_ir *guard; /* the rows that evaluate the expression; starts as pf_ir_live() */

    /* The value of a PF_EXPR_SYMBOL or PF_EXPR_AGGREGATE. */
    pf_lowered (*leaf)(pf_lowering *lowering, const pf_expr *expr);
    void *data;
};

pf_lowered pf_lower(pf_lowering *lowering, const pf_expr *expr);

#endif
