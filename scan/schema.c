#include "scan/schema.h"

#include "scan/device/portable.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The members of the LogicalType union. */
enum {
    LOGICAL_NONE,
    LOGICAL_STRING,
    LOGICAL_MAP,
    LOGICAL_LIST,
    LOGICAL_ENUM,
    LOGICAL_DECIMAL,
    LOGICAL_DATE,
    LOGICAL_TIME,
    LOGICAL_TIMESTAMP,
    LOGICAL_INTERVAL,
    LOGICAL_INTEGER,
    LOGICAL_UNKNOWN,
    LOGICAL_JSON,
    LOGICAL_BSON,
    LOGICAL_UUID,
    LOGICAL_FLOAT16
};

typedef struct annotation {
    int kind;
    int64_t size; /* a timestamp's unit, an integer's bits or a decimal's precision */
    int64_t scale;
    bool is_signed;
} annotation;

/* What each ConvertedType, the older annotation, stands for. */
static const annotation converted_types[] = {
    {LOGICAL_STRING},
    {LOGICAL_MAP},
    {LOGICAL_MAP},
    {LOGICAL_LIST},
    {LOGICAL_ENUM},
    {LOGICAL_DECIMAL},
    {LOGICAL_DATE},
    {LOGICAL_TIME},
    {LOGICAL_TIME},
    {LOGICAL_TIMESTAMP, PF_MILLIS},
    {LOGICAL_TIMESTAMP, PF_MICROS},
    {LOGICAL_INTEGER, 8},
    {LOGICAL_INTEGER, 16},
    {LOGICAL_INTEGER, 32},
    {LOGICAL_INTEGER, 64},
    {LOGICAL_INTEGER, 8, .is_signed = true},
    {LOGICAL_INTEGER, 16, .is_signed = true},
    {LOGICAL_INTEGER, 32, .is_signed = true},
    {LOGICAL_INTEGER, 64, .is_signed = true},
    {LOGICAL_JSON},
    {LOGICAL_BSON},
    {LOGICAL_INTERVAL},
};

typedef struct mapper {
    pf_arena *arena;
    const pq_file *file;
    const pq_element *elements;
    const pf_type **durations;
} mapper;

static int chosen(uint32_t present)
{
    return present ? __builtin_ctz(present) : 0;
}

static annotation annotation_of(const pq_element *element)
{
    const pq_logical_type *logical = &element->logical;
    annotation found = {.kind = chosen(logical->present)};
    if (found.kind == LOGICAL_DECIMAL)
        return (annotation){found.kind, logical->decimal.precision, logical->decimal.scale};
    if (found.kind == LOGICAL_TIMESTAMP)
        return (annotation){found.kind, chosen(logical->timestamp.unit.present)};
    if (found.kind == LOGICAL_INTEGER)
        return (annotation){found.kind, logical->integer.bits, 0, logical->integer.is_signed};
    if (found.kind || !PQ_HAS(*element, PQ_ELEMENT_CONVERTED_TYPE) ||
        (uint64_t)element->converted_type >= PF_COUNT(converted_types))
        return found;
    found = converted_types[element->converted_type];
    if (found.kind == LOGICAL_DECIMAL)
        return (annotation){found.kind, element->precision, element->scale};
    return found;
}

static const pf_type *integer_type(int64_t physical, annotation given)
{
    for (int i = 0; i < 4; i++)
        if (given.size == 8 << i && physical == (i < 3 ? PQ_TYPE_INT32 : PQ_TYPE_INT64))
            return pf_type_basic((given.is_signed ? PF_TYPE_INT8 : PF_TYPE_UINT8) + i);
    return NULL;
}

static const pf_type *decimal_type(pf_arena *arena, int64_t physical, annotation given)
{
    bool stored =
        physical == PQ_TYPE_INT32 || physical == PQ_TYPE_INT64 || physical >= PQ_TYPE_BYTE_ARRAY;
    if (!stored || given.size < 1 || given.size > PF_MAX_PRECISION || given.scale < 0 ||
        given.scale > given.size)
        return NULL;
    return pf_type_decimal(arena, (int)given.size, (int)given.scale, 0);
}

/* NULL if the annotation is not one that the physical type can have, or prefuse has no such type.
 */
static const pf_type *leaf_type(const mapper *m, const pq_node *leaf, annotation given)
{
    static const pf_type_id plain[] = {PF_TYPE_BOOL,      PF_TYPE_INT32,   PF_TYPE_INT64,
                                       PF_TYPE_TIMESTAMP, PF_TYPE_FLOAT32, PF_TYPE_FLOAT64,
                                       PF_TYPE_BINARY,    PF_TYPE_BINARY};
    int64_t physical = leaf->element->type, length = leaf->element->type_length;
    bool fixed = physical == PQ_TYPE_FIXED_LEN_BYTE_ARRAY;
    if ((uint64_t)physical >= PF_COUNT(plain) || (fixed && (length < 1 || length > INT32_MAX)))
        return NULL;
    if (physical == PQ_TYPE_INT64 && !given.kind && m->durations[leaf->column])
        return m->durations[leaf->column];
    switch (given.kind) {
    case LOGICAL_STRING:
    case LOGICAL_ENUM:
    case LOGICAL_JSON:
        return physical == PQ_TYPE_BYTE_ARRAY ? pf_type_basic(PF_TYPE_STRING) : NULL;
    case LOGICAL_DECIMAL:
        return decimal_type(m->arena, physical, given);
    case LOGICAL_DATE:
        return physical == PQ_TYPE_INT32 ? pf_type_basic(PF_TYPE_DATE) : NULL;
    case LOGICAL_TIMESTAMP:
        return physical == PQ_TYPE_INT64 && given.size >= PF_MILLIS && given.size <= PF_NANOS
                   ? pf_type_time(PF_TYPE_TIMESTAMP, (pf_time_unit)given.size)
                   : NULL;
    case LOGICAL_INTEGER:
        return integer_type(physical, given);
    case LOGICAL_UNKNOWN:
        return pf_type_basic(PF_TYPE_NULL);
    case LOGICAL_FLOAT16:
        return fixed && length == 2 ? pf_type_basic(PF_TYPE_FLOAT32) : NULL;
    case LOGICAL_NONE:
        return pf_type_basic(plain[physical]);
    case LOGICAL_TIME:
    case LOGICAL_INTERVAL:
        return NULL;
    default:
        return physical >= PQ_TYPE_BYTE_ARRAY ? pf_type_basic(PF_TYPE_BINARY) : NULL;
    }
}

static void map_leaf(const mapper *m, pq_node *node, size_t index)
{
    node->element = &m->elements[index];
    node->column = m->file->column[index];
    annotation given = annotation_of(node->element);
    node->field.type = leaf_type(m, node, given);
    if (node->field.type)
        return;
    if (given.kind == LOGICAL_TIME || given.kind == LOGICAL_INTERVAL)
        node->why = given.kind == LOGICAL_TIME ? "its type is TIME" : "its type is INTERVAL";
    else if (given.kind == LOGICAL_DECIMAL && given.size > PF_MAX_PRECISION)
        node->why = "it is a decimal of more than 38 digits";
    else
        node->why = "its type is unknown or malformed";
}

static pq_node *map_field(const mapper *m, size_t index, int defined, int depth, bool is_element);

/* Gives a list or struct the type that its children make. */
static void finish_parent(pf_arena *arena, pq_node *node, pf_type_id shape)
{
    pf_type *type = PF_NEW(arena, pf_type);
    node->shape = type->id = shape;
    for (size_t i = 0; i < node->children.count; i++) {
        const pq_node *child = node->children.items[i];
        PF_PUSH(arena, &type->children, (pf_field){child->field.name, child->field.type, true});
        node->why = node->why ? node->why : child->why;
    }
    if (!node->children.count)
        node->why = "it is a struct without fields";
    if (!node->why)
        node->field.type =
            shape == PF_TYPE_LIST ? pf_type_list(arena, type->children.items[0].type) : type;
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp((*(pq_node *const *)a)->field.name, (*(pq_node *const *)b)->field.name);
}

static void map_struct(const mapper *m, pq_node *node, size_t index, int depth)
{
    for (size_t i = index + 1; i < m->file->after[index]; i = m->file->after[i])
        PF_PUSH(m->arena, &node->children, map_field(m, i, node->defined, depth, false));
    size_t count = node->children.count;
    node->by_name =
        (pq_node **)pf_arena_copy(m->arena, (void *)node->children.items, count * sizeof(void *));
    qsort((void *)node->by_name, count, sizeof(void *), by_name);
    finish_parent(m->arena, node, PF_TYPE_STRUCT);
}

/* A list's repeated group holds the element, except in older files, where it is the element. */
static bool wraps_element(const mapper *m, const pq_node *list, size_t index)
{
    const pq_element *repeated = &m->elements[index];
    return repeated->children == 1 && m->elements[index + 1].repetition != PQ_REPEATED &&
           !pq_bytes_are(repeated->name, "array") &&
           !pq_bytes_are(repeated->name, pf_format(m->arena, "%s_tuple", list->field.name));
}

/* `is_element`: the field is repeated, and the list that this makes of it is already mapped. */
static pq_node *map_field(const mapper *m, size_t index, int defined, int depth, bool is_element)
{
    const pq_element *element = &m->elements[index];
    pq_node *node = PF_NEW(m->arena, pq_node);
    node->field.name = pf_arena_copy(m->arena, element->name.data, element->name.size);
    node->field.nullable = element->repetition == PQ_OPTIONAL;
    node->defined = defined + node->field.nullable;
    int kind = annotation_of(element).kind;
    if (depth >= PQ_MAX_DEPTH) {
        node->why = "it is nested more than 32 deep";
    } else if (element->repetition == PQ_REPEATED && !is_element) {
        PF_PUSH(m->arena, &node->children, map_field(m, index, defined + 1, depth + 1, true));
        finish_parent(m->arena, node, PF_TYPE_LIST);
    } else if (!element->children && PQ_HAS(*element, PQ_ELEMENT_TYPE)) {
        map_leaf(m, node, index);
    } else if ((kind == LOGICAL_LIST || kind == LOGICAL_MAP) && element->children == 1 &&
               element[1].repetition == PQ_REPEATED) {
        bool wrapped = kind == LOGICAL_LIST && wraps_element(m, node, index + 1);
        PF_PUSH(m->arena, &node->children,
                map_field(m, index + 1 + wrapped, node->defined + 1, depth + 1, !wrapped));
        finish_parent(m->arena, node, PF_TYPE_LIST);
    } else {
        map_struct(m, node, index, depth + 1);
    }
    return node;
}

const pq_node *pq_schema(pf_arena *arena, const pq_file *file)
{
    mapper m = {arena, file, file->footer.schema.items, pq_durations(arena, file)};
    pq_node *root = PF_NEW(arena, pq_node);
    map_struct(&m, root, 0, 0);
    return root;
}

const pq_node *pq_schema_find(const pq_node *parent, const char *name)
{
    size_t first = 0, end = parent->children.count, exact = 0;
    while (first < end) {
        size_t middle = first + (end - first) / 2;
        if (strcasecmp(parent->by_name[middle]->field.name, name) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    const pq_node *found = NULL;
    for (; end < parent->children.count && !strcasecmp(parent->by_name[end]->field.name, name);
         end++) {
        if (strcmp(parent->by_name[end]->field.name, name) == 0) {
            found = parent->by_name[end];
            exact++;
        }
    }
    return exact == 1 ? found : end - first == 1 ? parent->by_name[first] : NULL;
}
