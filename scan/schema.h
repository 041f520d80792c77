/* A file's columns as prefuse's types. */
#ifndef PQ_SCHEMA_H
#define PQ_SCHEMA_H

#include "runtime/base/type.h"
#include "scan/file.h"

typedef struct pq_node pq_node;

struct pq_node {
    pf_field field;   /* its type is NULL if it, or anything in it, cannot be represented */
    const char *why;  /* then: "its type is TIME" */
    pf_type_id shape; /* PF_TYPE_LIST, PF_TYPE_STRUCT, or anything else for a leaf */
    int defined;      /* the definition level at which it is not null */
    PF_VECTOR(pq_node *) children;
    pq_node **by_name; /* of a struct: those, sorted without regard to letter case */

    const pq_element *element; /* of a leaf */
    size_t column;
};

/* A struct of all the columns. */
const pq_node *pq_schema(pf_arena *arena, const pq_file *file);

/* The child of a struct with that name. Letter case matters only where names differ in it alone. */
const pq_node *pq_schema_find(const pq_node *parent, const char *name);

/* For each leaf column, the type that Arrow's schema in the footer gives it if that is a duration,
 * which Parquet cannot express. Otherwise NULL. */
const pf_type **pq_durations(pf_arena *arena, const pq_file *file);

#endif
