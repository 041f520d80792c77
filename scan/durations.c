/* Writers built on Arrow store a duration as a plain INT64, and keep its unit in the property
 * ARROW:schema: an IPC message, which is a FlatBuffer, in base64. */
#include "scan/schema.h"

#include <nettle/base64.h>
#include <string.h>

enum { MESSAGE_HEADER = 2, SCHEMA_FIELDS = 1, FIELD_TAG = 2, FIELD_TYPE = 3, FIELD_CHILDREN = 5 };
enum { TAG_DURATION = 18, MAX_DEPTH = 256 };

typedef struct walk {
    const uint8_t *bytes;
    size_t size;
    size_t budget; /* fields that may yet be visited, since offsets could lead in circles */
    const pf_type **types;
    size_t leaves, room;
} walk;

/* 0 outside the buffer. */
static uint32_t number_at(const walk *w, size_t at, size_t size)
{
    uint32_t number = 0;
    if (at <= w->size && size <= w->size - at)
        memcpy(&number, w->bytes + at, size);
    return number;
}

/* Where a table's member is, or SIZE_MAX. */
static size_t member_at(const walk *w, size_t table, size_t member)
{
    size_t vtable = table - (size_t)(int32_t)number_at(w, table, 4), entry = 4 + 2 * member;
    size_t offset = entry < number_at(w, vtable, 2) ? number_at(w, vtable + entry, 2) : 0;
    return offset ? table + offset : SIZE_MAX;
}

static size_t follow(const walk *w, size_t at)
{
    return at + number_at(w, at, 4);
}

static bool walk_fields(walk *w, size_t vector, int depth)
{
    for (size_t i = 0; i < number_at(w, vector, 4); i++) {
        size_t field = follow(w, vector + 4 + 4 * i);
        size_t children = follow(w, member_at(w, field, FIELD_CHILDREN));
        if (!w->budget-- || depth > MAX_DEPTH)
            return false;
        if (number_at(w, children, 4)) {
            if (!walk_fields(w, children, depth + 1))
                return false;
            continue;
        }
        size_t unit_at = member_at(w, follow(w, member_at(w, field, FIELD_TYPE)), 0);
        uint32_t unit = unit_at == SIZE_MAX ? PF_MILLIS : number_at(w, unit_at, 2);
        if (w->leaves < w->room && unit <= PF_NANOS &&
            number_at(w, member_at(w, field, FIELD_TAG), 1) == TAG_DURATION)
            w->types[w->leaves] = pf_type_time(PF_TYPE_DURATION, (pf_time_unit)unit);
        w->leaves++;
    }
    return true;
}

const pf_type **pq_durations(pf_arena *arena, const pq_file *file)
{
    for (size_t i = 0; i < file->footer.properties.count; i++) {
        pq_property property = file->footer.properties.items[i];
        if (!pq_bytes_are(property.key, "ARROW:schema"))
            continue;
        uint8_t *bytes = pf_arena_alloc(arena, BASE64_DECODE_LENGTH(property.value.size), 1);
        walk w = {.bytes = bytes, .budget = file->footer.schema.count, .room = file->ncolumns};
        w.types = PF_NEW_ARRAY(arena, const pf_type *, file->ncolumns);
        struct base64_decode_ctx decoder;
        base64_decode_init(&decoder);
        if (!base64_decode_update(&decoder, &w.size, bytes, property.value.size,
                                  property.value.data))
            break;
        size_t message = follow(&w, number_at(&w, 0, 4) == UINT32_MAX ? 8 : 4);
        size_t schema = follow(&w, member_at(&w, message, MESSAGE_HEADER));
        if (walk_fields(&w, follow(&w, member_at(&w, schema, SCHEMA_FIELDS)), 0) &&
            w.leaves == file->ncolumns)
            return w.types;
        break;
    }
    return PF_NEW_ARRAY(arena, const pf_type *, file->ncolumns);
}
