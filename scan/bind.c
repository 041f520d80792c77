#include "scan/bind.h"

#include "runtime/base/text.h"
#include "scan/numbers.h"

#include <string.h>

enum { NAMES_SHOWN = 40 };

typedef struct binder {
    pf_arena *arena;
    const pq_file *file;
    pq_binding *out;
    size_t field, unowned; /* the first output array that no leaf has yet taken */
    bool required;
    uint8_t exists[PQ_MAX_DEPTH + 1];
} binder;

pf_status pq_bind_name(pf_arena *arena, const pq_file *file, const pq_node *parent,
                       const char *name, const pq_node **out, pf_error *err)
{
    *out = pq_schema_find(parent, name);
    if (*out)
        return PF_OK;
    pf_text names = {.arena = arena};
    bool repeated = false;
    for (size_t i = 0; i < parent->children.count; i++) {
        const char *other = parent->children.items[i]->field.name;
        repeated |= strcasecmp(other, name) == 0;
        if (i <= NAMES_SHOWN)
            pf_text_printf(&names, "%s%s", i ? ", " : "", i < NAMES_SHOWN ? other : "...");
    }
    const char *how = repeated ? "more than one" : "no";
    if (parent->field.name)
        return pf_fail(err, PF_ERR_SCHEMA, "%s: struct `%s` has %s field `%s`; it has %s",
                       file->path, parent->field.name, how, name, pf_text_string(&names));
    return pf_fail(err, PF_ERR_SCHEMA, "%s has %s column `%s`; it has %s", file->path, how, name,
                   names.size ? pf_text_string(&names) : "none");
}

pf_status pq_unrepresentable(const pq_file *file, const char *name, const pq_node *node,
                             pf_error *err)
{
    return pf_fail(err, PF_ERR_UNSUPPORTED, "%s: column `%s` cannot be read: %s", file->path, name,
                   node->why);
}

/* Whether every value of the file's type means the same as a value of the declared one, if that
 * has room for it. */
static bool readable_as(const pf_type *stored, const pf_type *declared)
{
    if (pf_type_is_integer(stored) && pf_type_is_integer(declared))
        return stored->id == declared->id ||
               (declared->width > stored->width &&
                (pf_type_is_signed(declared) || pf_type_is_unsigned(stored)));
    if (pf_type_is_float(stored) && pf_type_is_float(declared))
        return declared->width >= stored->width;
    if (pf_type_is_bytes(stored))
        return pf_type_is_bytes(declared);
    return stored->id == PF_TYPE_NULL ||
           (stored->id == declared->id &&
            (stored->id != PF_TYPE_DECIMAL || declared->scale >= stored->scale));
}

static pq_stored stored_as(const pq_node *node)
{
    const pf_type *type = node->field.type;
    if (type->id == PF_TYPE_NULL)
        return PQ_NOTHING;
    if (type->id == PF_TYPE_BOOL)
        return PQ_BIT;
    if (pf_type_is_bytes(type))
        return PQ_STRING;
    if (pf_type_is_float(type))
        return PQ_FLOAT;
    if (node->element->type == PQ_TYPE_INT96)
        return PQ_INT96;
    if (node->element->type >= PQ_TYPE_BYTE_ARRAY)
        return PQ_BIG_ENDIAN;
    return pf_type_is_unsigned(type) ? PQ_UNSIGNED : PQ_SIGNED;
}

/* Sets what takes stored numbers to the declared scale or unit, and their limits. */
static void plan_numbers(const pf_type *stored, pq_leaf *leaf, pq_format *format)
{
    const pf_type *declared = leaf->type;
    int digits = pq_type_scale(declared) - (format->stored == PQ_INT96 ? 9 : pq_type_scale(stored));
    pq_type_limits(declared, &format->low, &format->high);
    format->multiplier = pf_pow10(PF_MAX(digits, 0));
    format->divisor = (int64_t)pf_pow10(PF_MAX(-digits, 0));
    format->low /= format->multiplier;
    format->high /= format->multiplier;
    if (declared->id == PF_TYPE_DECIMAL)
        leaf->may_not_fit = declared->precision - digits < stored->precision;
    else
        leaf->may_not_fit = format->stored == PQ_INT96 ? declared->unit == PF_NANOS : digits != 0;
    leaf->converts = leaf->may_not_fit || digits || format->stored == PQ_BIG_ENDIAN;
}

/* Without a declared order, only what every writer sorts as signed numbers can be trusted. Early
 * versions of parquet-cpp declared one, and compared decimals' bytes wrongly. */
static bool is_ordered(const pq_file *file, const pq_leaf *leaf, const pq_format *format)
{
    static const char early[] = "parquet-cpp version 1.";
    const pq_footer *footer = &file->footer;
    if (footer->orders.count != file->ncolumns)
        return format->stored == PQ_SIGNED || format->stored == PQ_BIT ||
               (format->stored == PQ_FLOAT && format->length > 2);
    pq_choice order = footer->orders.items[leaf->column];
    if (format->stored == PQ_BIG_ENDIAN && footer->writer.size >= strlen(early) &&
        memcmp(footer->writer.data, early, strlen(early)) == 0)
        return false;
    return format->stored != PQ_INT96 && format->stored != PQ_NOTHING &&
           (PQ_HAS(order, PQ_TYPE_DEFINED_ORDER) ||
            (PQ_HAS(order, PQ_TOTAL_ORDER) && format->stored == PQ_FLOAT));
}

static void bind_leaf(binder *b, const pq_node *node, const pf_type *declared, const char *name,
                      int depth, bool nested)
{
    static const uint32_t lengths[] = {0, 4, 8, 12, 4, 8, 0};
    pq_physical physical = (pq_physical)node->element->type;
    pq_leaf leaf = {.name = name, .type = declared, .field = b->field, .nested = nested};
    leaf.first_array = b->unowned;
    leaf.arrays = b->out->outputs.count - b->unowned;
    b->unowned = b->out->outputs.count;
    leaf.column = node->column;
    leaf.physical = physical;
    leaf.required = b->required;

    pq_format format = {.stored = stored_as(node), .width = (uint8_t)declared->width};
    format.length =
        physical < PF_COUNT(lengths) ? lengths[physical] : (uint32_t)node->element->type_length;
    format.max_def = (uint8_t)node->defined;
    format.max_rep = (uint8_t)depth;
    memcpy(format.exists, b->exists, (size_t)depth + 1);
    if (format.stored <= PQ_INT96)
        plan_numbers(node->field.type, &leaf, &format);
    leaf.converts |= format.stored <= PQ_FLOAT && format.length != format.width;
    leaf.ordered = is_ordered(b->file, &leaf, &format);
    PF_PUSH(b->arena, &b->out->leaves, leaf);
    PF_PUSH(b->arena, &b->out->formats, format);
}

static pf_status bind_node(binder *b, const pq_node *node, const pf_type *declared,
                           const char *name, int depth, bool nested, pf_error *err)
{
    bool is_parent = pf_type_is_nested(declared);
    if (is_parent
            ? node->shape != declared->id || !declared->children.count
            : !node->element || !node->field.type || !readable_as(node->field.type, declared)) {
        if (!node->field.type)
            return pq_unrepresentable(b->file, name, node, err);
        return pf_fail(err, PF_ERR_SCHEMA, "%s: column `%s` is %s, but is declared %s",
                       b->file->path, name, pf_type_logical_name(b->arena, node->field.type),
                       pf_type_logical_name(b->arena, declared));
    }
    pq_output output = {(uint8_t)depth, (uint8_t)node->defined, node->defined > b->exists[depth]};
    PF_PUSH(b->arena, &b->out->outputs, output);
    if (declared->id == PF_TYPE_LIST) {
        b->exists[depth + 1] = (uint8_t)(node->defined + 1);
        return bind_node(b, node->children.items[0], declared->children.items[0].type, name,
                         depth + 1, true, err);
    }
    for (size_t i = 0; i < declared->children.count; i++) {
        const pf_field *field = &declared->children.items[i];
        const pq_node *child;
        PF_TRY(pq_bind_name(b->arena, b->file, node, field->name, &child, err));
        PF_TRY(bind_node(b, child, field->type, pf_format(b->arena, "%s.%s", name, field->name),
                         depth, true, err));
    }
    if (!is_parent)
        bind_leaf(b, node, declared, name, depth, nested);
    return PF_OK;
}

pf_status pq_bind(pf_arena *arena, const pq_file *file, pf_fields wanted, pq_binding *out,
                  pf_error *err)
{
    *out = (pq_binding){0};
    const pq_node *root = pq_schema(arena, file);
    binder b = {.arena = arena, .file = file, .out = out};
    for (; b.field < wanted.count; b.field++) {
        const pf_field *field = &wanted.items[b.field];
        const pq_node *node;
        PF_TRY(pq_bind_name(arena, file, root, field->name, &node, err));
        b.required = !field->nullable && node->field.nullable;
        PF_TRY(bind_node(&b, node, field->type, field->name, 0, false, err));
    }
    return PF_OK;
}

static bool formats_equal(const pq_format *a, const pq_format *b)
{
    return a->multiplier == b->multiplier && a->divisor == b->divisor && a->length == b->length &&
           a->stored == b->stored && a->max_def == b->max_def &&
           memcmp(a->exists, b->exists, sizeof a->exists) == 0;
}

bool pq_binding_alike(const pq_binding *a, const pq_binding *b)
{
    for (size_t i = 0; i < a->formats.count; i++)
        if (!formats_equal(&a->formats.items[i], &b->formats.items[i]))
            return false;
    for (size_t i = 0; i < a->outputs.count; i++)
        if (a->outputs.items[i].defined != b->outputs.items[i].defined)
            return false;
    return true;
}

pq_binding pq_binding_copy(pf_arena *arena, const pq_binding *binding)
{
    pq_binding copy = {0};
    for (size_t i = 0; i < binding->leaves.count; i++) {
        pq_leaf leaf = binding->leaves.items[i];
        leaf.name = pf_arena_strdup(arena, leaf.name);
        PF_PUSH(arena, &copy.leaves, leaf);
        PF_PUSH(arena, &copy.formats, binding->formats.items[i]);
    }
    for (size_t i = 0; i < binding->outputs.count; i++)
        PF_PUSH(arena, &copy.outputs, binding->outputs.items[i]);
    return copy;
}
