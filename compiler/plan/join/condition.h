/* Sorts the conjuncts of a join's conditions by where they can be evaluated. The result does not
 * depend on the batches' layouts, so a table built by one variant serves all. */
#ifndef PF_JOIN_CONDITION_H
#define PF_JOIN_CONDITION_H

#include "compiler/plan/planner.h"

/* An equality between the two sides. */
typedef struct pf_join_key {
    const pf_expr *sides[2];
    bool nulls_match;
} pf_join_key;

typedef struct pf_join_condition {
    PF_VECTOR(pf_join_key) keys;
    bool packed;           /* the keys fit in 64 bits, so rows that are found need no comparing */
    bool only_keys;        /* every pair with equal keys matches */
    pf_expr *own[2];       /* what a row of each side must meet to match at all; may be NULL */
    pf_expr *residuals[2]; /* what is left of `on`, and of `where`; may be NULL */
} pf_join_condition;

/* `conditions` are `on`, and then an inner join's `where` or NULL. The planner has been bound. */
pf_join_condition pf_join_analyse(pf_planner *planner, const pf_expr *const conditions[2]);

/* The bits of a key's value, or more than 64. */
int pf_join_key_bits(const pf_join_key *key);

#endif
