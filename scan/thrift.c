#include "scan/thrift.h"

#include <pthread.h>
#include <string.h>
#include <thrift/c_glib/protocol/thrift_compact_protocol.h>
#include <thrift/c_glib/transport/thrift_transport.h>

enum { MAX_NESTING = 24 };

static const size_t item_sizes[] = {
    [PQ_INT] = sizeof(int64_t), [PQ_BOOL] = sizeof(bool), [PQ_BYTES] = sizeof(pf_bytes)};

/* A transport over bytes in memory. The library's own moves the rest of its buffer at each read. */
typedef struct cursor {
    ThriftTransport parent;
    const uint8_t *at, *end;
    bool cut_short;
} cursor;

struct pq_thrift {
    pf_arena *arena;
    cursor *input;
    ThriftProtocol *protocol;
    const ThriftProtocolClass *reads;
};

static gboolean cursor_has(ThriftTransport *transport, glong size, GError **error)
{
    (void)error;
    cursor *input = (cursor *)transport;
    input->cut_short |= size > input->end - input->at;
    return !input->cut_short;
}

static gint32 cursor_read(ThriftTransport *transport, gpointer out, guint32 size, GError **error)
{
    cursor *input = (cursor *)transport;
    if (!cursor_has(transport, size, error))
        return -1;
    memcpy(out, input->at, size);
    input->at += size;
    return (gint32)size;
}

static void init_cursor_class(gpointer class, gpointer data)
{
    (void)data;
    ThriftTransportClass *transport = class;
    transport->read = transport->read_all = cursor_read;
    transport->checkReadBytesAvailable = cursor_has;
}

static GType cursor_type;

/* The name is unique, since a process may hold more than one copy of this code. */
static void register_cursor(void)
{
    char name[40];
    g_snprintf(name, sizeof name, "PrefuseCursor%p", (void *)&cursor_type);
    cursor_type =
        g_type_register_static_simple(THRIFT_TYPE_TRANSPORT, name, sizeof(ThriftTransportClass),
                                      init_cursor_class, sizeof(cursor), NULL, 0);
}

pq_thrift *pq_thrift_new(pf_arena *arena)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_cursor);
    pq_thrift *thrift = PF_NEW(arena, pq_thrift);
    thrift->arena = arena;
    thrift->input = g_object_new(cursor_type, NULL);
    pf_arena_defer(arena, g_object_unref, thrift->input);
    thrift->protocol = g_object_new(THRIFT_TYPE_COMPACT_PROTOCOL, "transport", thrift->input, NULL);
    pf_arena_defer(arena, g_object_unref, thrift->protocol);
    thrift->reads = THRIFT_PROTOCOL_GET_CLASS(thrift->protocol);
    return thrift;
}

#define READ(thrift, what, ...)                                                                    \
    ((thrift)->reads->read_##what((thrift)->protocol, __VA_ARGS__, NULL) >= 0)

static bool read_value(pq_thrift *thrift, ThriftType type, const pq_member *member, void *out,
                       int depth);

static bool take_bytes(pq_thrift *thrift, uint64_t size, pf_bytes *out)
{
    if (size > INT32_MAX || !cursor_has(&thrift->input->parent, (glong)size, NULL))
        return false;
    *out = (pf_bytes){thrift->input->at, size};
    thrift->input->at += size;
    return true;
}

/* The library would copy the bytes. Their size is a varint, which it only reads as signed. */
static bool read_bytes(pq_thrift *thrift, pf_bytes *out)
{
    gint64 size;
    return READ(thrift, i64, &size) &&
           take_bytes(thrift, (uint64_t)size << 1 ^ (size < 0 ? UINT64_MAX : 0), out);
}

static bool read_fields(pq_thrift *thrift, const pq_layout *layout, char *out, int depth)
{
    uint32_t present = 0;
    for (;;) {
        gchar *name;
        ThriftType type;
        gint16 id;
        if (!READ(thrift, field_begin, &name, &type, &id))
            return false;
        if (type == T_STOP)
            break;
        const pq_member *member = layout ? layout->members : NULL;
        while (member && member->id != id)
            member = member->id ? member + 1 : NULL;
        uint32_t bit = id > 0 && id < 32 ? PQ_FIELD(id) : 0;
        if (member && (!bit || present & bit))
            return false;
        present |= bit;
        if (!read_value(thrift, type, member, member ? out + member->offset : NULL, depth))
            return false;
    }
    if (layout)
        memcpy(out, &present, sizeof present);
    return !layout || (present & layout->required) == layout->required;
}

static bool read_struct(pq_thrift *thrift, const pq_layout *layout, void *out, int depth)
{
    gchar *name;
    if (!READ(thrift, struct_begin, &name))
        return false;
    bool read = read_fields(thrift, layout, out, depth + 1);
    thrift->reads->read_struct_end(thrift->protocol, NULL);
    return read;
}

/* In a container a boolean is a byte, and writers differ on which byte is false. */
static bool read_item(pq_thrift *thrift, ThriftType type, const pq_member *member, void *out,
                      int depth)
{
    gint8 byte;
    if (type != T_BOOL)
        return read_value(thrift, type, member, out, depth + 1);
    if (!READ(thrift, byte, &byte) || (member && member->kind != PQ_BOOL))
        return false;
    if (member)
        *(bool *)out = byte == 1;
    return true;
}

/* The vector grows as items are read, so a false size allocates nothing. */
static bool read_list(pq_thrift *thrift, const pq_member *member, void *out, int depth)
{
    ThriftType type;
    guint32 count;
    if (!READ(thrift, list_begin, &type, &count))
        return false;
    PF_VECTOR(char) vector = {0};
    pq_member item = member ? *member : (pq_member){0};
    item.list = false;
    size_t size = item.kind == PQ_STRUCT ? item.layout->size : item_sizes[item.kind];
    for (; vector.count < count; vector.count++) {
        if (member)
            vector.items = pf_arena_grow(thrift->arena, vector.items, vector.count, size);
        if (!read_item(thrift, type, member ? &item : NULL,
                       member ? vector.items + vector.count * size : NULL, depth))
            return false;
    }
    if (member)
        memcpy(out, &vector, sizeof vector);
    return true;
}

static bool skip_map(pq_thrift *thrift, int depth)
{
    ThriftType key, value;
    guint32 count;
    bool read = READ(thrift, map_begin, &key, &value, &count);
    while (read && count--)
        read = read_item(thrift, key, NULL, NULL, depth) &&
               read_item(thrift, value, NULL, NULL, depth);
    return read;
}

static bool read_scalar(pq_thrift *thrift, ThriftType type, const pq_member *member, void *out)
{
    union {
        gint64 number;
        bool flag;
        pf_bytes bytes;
    } value = {0};
    gboolean flag = FALSE;
    gint8 byte = 0;
    switch (type) {
    case T_BOOL:
        if (!READ(thrift, bool, &flag))
            return false;
        value.flag = flag;
        break;
    case T_BYTE:
    case T_I16:
    case T_I32:
    case T_I64:
        if (type == T_BYTE ? !READ(thrift, byte, &byte) : !READ(thrift, i64, &value.number))
            return false;
        value.number += byte;
        break;
    case T_STRING:
        if (!read_bytes(thrift, &value.bytes))
            return false;
        break;
    default:
        return type == T_DOUBLE && !member && take_bytes(thrift, sizeof(double), &value.bytes);
    }
    pq_member_kind kind = type == T_BOOL ? PQ_BOOL : type == T_STRING ? PQ_BYTES : PQ_INT;
    if (member && member->kind == kind)
        memcpy(out, &value, item_sizes[kind]);
    return !member || member->kind == kind;
}

/* Skips the value if `member` is NULL. */
static bool read_value(pq_thrift *thrift, ThriftType type, const pq_member *member, void *out,
                       int depth)
{
    if (depth > MAX_NESTING || (member && member->list != (type == T_LIST)))
        return false;
    if (type == T_LIST || (type == T_SET && !member))
        return read_list(thrift, member, out, depth);
    if (type == T_MAP)
        return !member && skip_map(thrift, depth);
    if (type != T_STRUCT)
        return read_scalar(thrift, type, member, out);
    return (!member || member->kind == PQ_STRUCT) &&
           read_struct(thrift, member ? member->layout : NULL, out, depth);
}

pq_parsed pq_thrift_read(pq_thrift *thrift, pf_bytes input, const pq_layout *layout, void *out,
                         size_t *used)
{
    cursor *from = thrift->input;
    from->at = input.data;
    from->end = from->at + input.size;
    from->cut_short = false;
    bool read = read_struct(thrift, layout, out, 0);
    *used = (size_t)(from->at - (const uint8_t *)input.data);
    return read ? PQ_PARSED : from->cut_short ? PQ_CUT_SHORT : PQ_MALFORMED;
}
