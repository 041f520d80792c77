#include "runtime/base/layout.h"

#include <string.h>

enum { OFFSET_WIDTH = 4 };

static pf_type *copy_of(pf_arena *arena, const pf_type *type)
{
    pf_type *copy = pf_arena_copy(arena, type, sizeof *type);
    copy->children.items =
        pf_arena_copy(arena, type->children.items, type->children.count * sizeof(pf_field));
    return copy;
}

const pf_type *pf_layout_for(pf_arena *arena, const pf_type *declared, const pf_type *stored)
{
    if (declared == stored || pf_type_equal(declared, stored))
        return declared;
    if (declared->id != stored->id || declared->scale != stored->scale ||
        declared->unit != stored->unit || declared->children.count != stored->children.count)
        return NULL;
    pf_type *layout = copy_of(arena, stored);
    if (stored->id == PF_TYPE_DECIMAL) {
        int most = stored->width == 4 ? 9 : stored->width == 8 ? 18 : PF_MAX_PRECISION;
        layout->precision =
            stored->precision > declared->precision ? most : PF_MIN(declared->precision, most);
    }
    for (size_t i = 0; i < layout->children.count; i++) {
        pf_field *child = &layout->children.items[i];
        const pf_field *wanted = &declared->children.items[i];
        if (declared->id == PF_TYPE_STRUCT && strcmp(child->name, wanted->name) != 0)
            return NULL;
        child->name = wanted->name;
        child->type = pf_layout_for(arena, wanted->type, child->type);
        if (!child->type)
            return NULL;
    }
    return pf_type_equal(layout, declared) ? declared : layout;
}

const pf_type *pf_layout_add(pf_text *layout, size_t index, const pf_type *declared,
                             const pf_type *stored)
{
    const pf_type *type = pf_layout_for(layout->arena, declared, stored);
    if (type && type != declared)
        pf_text_printf(layout, "%zu=%s\n", index, pf_type_name(layout->arena, type));
    return type;
}

const pf_type *pf_layout_apply(pf_arena *arena, const pf_type *declared, const pf_type *stored)
{
    pf_type *type = copy_of(arena, declared);
    type->width = stored->width;
    type->index = stored->index;
    for (size_t i = 0; i < type->children.count; i++)
        type->children.items[i].type =
            pf_layout_apply(arena, type->children.items[i].type, stored->children.items[i].type);
    return type;
}

const pf_type *pf_layout_plain(pf_arena *arena, const pf_type *type)
{
    pf_type *plain = copy_of(arena, type);
    plain->index = NULL;
    if (pf_type_is_bytes(type) && type->width == PF_VIEW_WIDTH)
        plain->width = OFFSET_WIDTH;
    for (size_t i = 0; i < plain->children.count; i++)
        plain->children.items[i].type = pf_layout_plain(arena, plain->children.items[i].type);
    return plain;
}
