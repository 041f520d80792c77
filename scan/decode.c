/* A slice is decoded in up to three rounds, each of which ends with the host reading sizes:
 * counting the slots of lists, placing levels and values, and copying strings. */
#include "scan/decode.h"

#include "runtime/exec/array.h"
#include "runtime/lookup/lookup.h"
#include "scan/facts.h"

#include <string.h>

enum { WARP = 32, RESIDENT_THREADS = 1024, WORD_BITS = 32 };

static const struct {
    pf_status status;
    const char *sentence;
} damages[] = {
    {PF_ERR_FORMAT, "it is damaged"},
#define PQ_DAMAGE(name, status, sentence) {status, sentence},
#include "scan/device/damage.def"
#undef PQ_DAMAGE
};

/* Memory that is freed with the arena. */
typedef struct temporary {
    const pf_queue *queue;
    void *memory;
    size_t size;
} temporary;

typedef struct column {
    pq_window **windows;
    size_t count;
    int64_t slots[PQ_MAX_DEPTH + 1]; /* at each depth */
    struct ArrowArray *array;        /* the leaf's own */
} column;

typedef struct decoding {
    pf_arena *arena;
    const pq_decoder *decoder;
    const pf_device_ops *ops;
    const pq_load *load;
    const pq_slice *slice;
    pf_error *err;
    int64_t rows;

    column *columns;                /* one a leaf; without windows unless it is chosen */
    struct ArrowArray **arrays;     /* one an output array */
    size_t windows, inline_windows; /* those come first */
    uint64_t entries;               /* in all windows */
    bool has_lists, has_strings;
    size_t next_array, next_leaf;

    /* The tables lie in one block, in this order: arrays, tallies, windows and targets. */
    pq_tables host, device;
    size_t size;
} decoding;

static void free_temporary(void *object)
{
    const temporary *t = object;
    pf_queue_deallocate(t->queue, t->memory, t->size);
}

static pf_status allocate_temporary(decoding *d, size_t size, void *out)
{
    temporary *t = PF_NEW(d->arena, temporary);
    *t = (temporary){d->decoder->queue, NULL, size};
    pf_arena_defer(d->arena, free_temporary, t);
    PF_TRY(pf_queue_allocate(t->queue, size, &t->memory, d->err));
    memcpy(out, &t->memory, sizeof t->memory);
    return PF_OK;
}

/* Blocks are as small as still fills the GPU, since parts of a page's work fall to one warp, and no
 * larger than the `entries` of an average page can use. */
static pf_status launch(const pq_decoder *decoder, const char *path, const char *entry,
                        const pq_tables *tables, size_t first, size_t count, uint32_t least,
                        uint64_t entries, pf_error *err)
{
    const pf_queue *queue = decoder->queue;
    size_t resident = (size_t)queue->device->multiprocessors * RESIDENT_THREADS;
    pf_shape shape = {.blocks = (uint32_t)count, .threads = WARP};
    while (shape.threads < PQ_THREADS && (uint64_t)shape.threads * PQ_GROUP < entries &&
           (shape.threads < least || shape.threads * count < resident))
        shape.threads *= 2;
    void *function;
    if (!count)
        return PF_OK;
    PF_TRY(pf_kernel_function(decoder->kernel, queue, path, entry, &function, err));
    return queue->device->ops->launch(queue, function, shape, tables, &(pq_launch){(uint32_t)first},
                                      err);
}

static pf_status page_fails(const pq_load *load, size_t page, pf_status status,
                            const char *sentence, pf_error *err)
{
    return pq_page_fail(err, status, load->notes.items[page].location,
                        load->binding.leaves.items[load->pages.items[page].leaf].name, "%s",
                        sentence);
}

/* Waits for the queue, with `size` bytes copied from the device, and reports any damage. */
static pf_status fetch(const pf_queue *queue, const pq_load *load, void *to, const void *from,
                       size_t size, pf_error *err)
{
    const pf_device_ops *ops = queue->device->ops;
    uint64_t damage;
    PF_TRY(ops->copy(queue, to, from, size, PF_TO_HOST, err));
    PF_TRY(ops->copy(queue, &damage, load->tables.damage, sizeof damage, PF_TO_HOST, err));
    PF_TRY(ops->synchronize(queue, err));
    size_t kind = (uint8_t)~damage < PF_COUNT(damages) ? (uint8_t)~damage : 0;
    return damage
               ? page_fails(load, ~damage >> 8, damages[kind].status, damages[kind].sentence, err)
               : PF_OK;
}

static pf_status expand_strings(const pq_decoder *decoder, pq_load *load, pf_error *err)
{
    const pf_queue *queue = decoder->queue;
    pq_page *pages = load->pages.items;
    size_t size = load->pages.count * sizeof *pages, at = 0;
    PF_TRY(fetch(queue, load, pages, load->tables.pages, size, err));
    pf_queue_deallocate(queue, load->expanded, load->expanded_size);
    load->expanded_size = PQ_PADDING;
    for (size_t i = 0; i < load->pages.count; i++)
        load->expanded_size += pages[i].expanded_size;
    PF_TRY(pf_queue_allocate(queue, load->expanded_size, (void **)&load->expanded, err));
    for (size_t i = 0; i < load->pages.count; at += pages[i++].expanded_size)
        if (pages[i].encoding == PQ_DELTA_BYTE_ARRAY)
            pages[i].decoded = load->expanded + at;
    return queue->device->ops->copy(queue, load->tables.pages, pages, size, PF_TO_DEVICE, err);
}

pf_status pq_prepare_load(const pq_decoder *decoder, pq_load *load, pf_error *err)
{
    size_t first = 0, end = 0, count = 0;
    uint64_t entries = 0;
    bool prefixed = false;
    for (size_t i = 0; i < load->pages.count; i++) {
        const pq_page *page = &load->pages.items[i];
        if (!page->prepared)
            continue;
        first = count++ ? first : i;
        end = i + 1;
        entries += page->entries;
        prefixed |= page->encoding == PQ_DELTA_BYTE_ARRAY;
    }
    if (!count)
        return PF_OK;
    uint32_t least = count < end - first ? PQ_THREADS : 128;
    PF_TRY(launch(decoder, PQ_PATH_PREPARE, "pq_prepare", &load->tables, first, end - first, least,
                  entries / count, err));
    if (!prefixed)
        return PF_OK;
    PF_TRY(expand_strings(decoder, load, err));
    return launch(decoder, PQ_PATH_PREPARE, "pq_expand", &load->tables, first, end - first, least,
                  entries / count, err);
}

static pf_status launch_windows(const decoding *d, const char *path, const char *entry,
                                size_t first, size_t end, uint32_t least)
{
    return launch(d->decoder, path, entry, &d->device, first, end - first, least,
                  d->entries / PF_MAX(d->windows, 1), d->err);
}

static pf_status upload_tables(const decoding *d)
{
    return d->ops->copy(d->decoder->queue, d->device.arrays, d->host.arrays, d->size, PF_TO_DEVICE,
                        d->err);
}

/* Fetches the tables that lie before `end`, which is in the host's. */
static pf_status fetch_tables(const decoding *d, const void *end)
{
    return fetch(d->decoder->queue, d->load, d->host.arrays, d->device.arrays,
                 (size_t)((const char *)end - (const char *)d->host.arrays), d->err);
}

/* Returns the block's size. */
static size_t lay_out(const decoding *d, size_t tallies, void *block, pq_tables *tables)
{
    size_t tallies_at = d->load->binding.outputs.count * sizeof(pq_array);
    size_t windows_at = tallies_at + PF_ROUND_UP(tallies * sizeof(uint32_t), sizeof(uint64_t));
    size_t targets_at = windows_at + d->windows * sizeof(pq_window);
    if (tables) {
        *tables = d->load->tables;
        tables->arrays = block;
        tables->tallies = (uint32_t *)((char *)tables->arrays + tallies_at);
        tables->windows = (pq_window *)((char *)tables->arrays + windows_at);
        tables->targets = (pq_target *)((char *)tables->arrays + targets_at);
    }
    return targets_at + d->load->binding.leaves.count * sizeof(pq_target);
}

static pf_status plan_windows(decoding *d, const bool *chosen)
{
    const pq_binding *binding = &d->load->binding;
    pq_cuts cuts = {0};
    size_t tallies = 0, masks = 0;
    for (size_t leaf = 0; leaf < binding->leaves.count; leaf++) {
        size_t first = cuts.count, depths = binding->formats.items[leaf].max_rep;
        if (!chosen || chosen[binding->leaves.items[leaf].field])
            pq_cut_windows(d->arena, d->load, leaf, d->slice, d->decoder->prepass, &cuts);
        d->columns[leaf].count = cuts.count - first;
        d->columns[leaf].slots[0] = d->rows;
        for (pq_cut *cut = cuts.items + first; cut < cuts.items + cuts.count; cut++) {
            uint32_t entries = d->load->pages.items[cut->window.page].entries;
            cut->window.tally = (uint32_t)tallies;
            cut->window.masks = masks;
            tallies += depths ? depths + 1 : 0;
            masks += cut->prepass ? PF_CEIL_DIV(entries, PQ_GROUP) : 0;
            d->inline_windows += !cut->prepass;
            d->entries += entries;
        }
    }
    d->windows = cuts.count;
    d->has_lists = tallies > 0;
    d->size = lay_out(d, tallies, NULL, NULL);
    void *block;
    PF_TRY(allocate_temporary(d, d->size, &block));
    lay_out(d, tallies, block, &d->device);
    lay_out(d, tallies, pf_arena_alloc(d->arena, d->size, 1), &d->host);
    d->device.selection = d->slice->device_bits;

    pq_window *next[] = {d->host.windows, d->host.windows + d->inline_windows};
    const pq_cut *cut = cuts.items;
    for (column *c = d->columns; c < d->columns + binding->leaves.count; c++) {
        c->windows = PF_NEW_ARRAY(d->arena, pq_window *, c->count);
        for (size_t i = 0; i < c->count; i++, cut++) {
            c->windows[i] = next[cut->prepass]++;
            *c->windows[i] = cut->window;
        }
    }
    return masks ? allocate_temporary(d, masks * sizeof *d->device.masks, &d->device.masks) : PF_OK;
}

/* Refuses what a smaller slice would avoid, and what nothing would. */
static pf_status check_size(const decoding *d, const column *c, size_t bytes, bool overflows)
{
    bool divisible = d->slice->rows.end - d->slice->rows.begin > 1;
    if (divisible && (overflows || bytes > d->decoder->most_bytes))
        return pf_fail(d->err, PF_ERR_CAPACITY, "the slice is too large");
    return overflows ? page_fails(d->load, c->windows[0]->page, PF_ERR_UNSUPPORTED,
                                  "one row holds more than 2,147,483,647 elements or bytes", d->err)
                     : PF_OK;
}

/* Turns each window's counts into its first slots. */
static pf_status count_slots(decoding *d)
{
    PF_TRY(upload_tables(d));
    PF_TRY(launch_windows(d, PQ_PATH_SUPPORT, "pq_count_slots", 0, d->windows, WARP));
    PF_TRY(fetch_tables(d, d->host.windows));
    size_t bytes = 0;
    for (size_t leaf = 0; leaf < d->load->binding.leaves.count; leaf++) {
        const pq_format *format = &d->load->binding.formats.items[leaf];
        column *c = &d->columns[leaf];
        for (size_t depth = 0; c->count && format->max_rep && depth <= format->max_rep; depth++) {
            c->slots[depth] = 0;
            for (size_t i = 0; i < c->count; i++) {
                pq_window *window = c->windows[i];
                uint32_t *tally = &d->host.tallies[window->tally + depth];
                window->slots = *tally;
                window->slot = *tally = (uint32_t)c->slots[depth];
                c->slots[depth] += window->slots;
            }
            bytes += (size_t)c->slots[depth] * PF_MAX(format->width, sizeof(pq_span));
            PF_TRY(check_size(d, c, bytes, c->slots[depth] > INT32_MAX));
        }
    }
    return PF_OK;
}

static pf_status allocate_bits(const decoding *d, struct ArrowArray *array, int index, uint8_t fill,
                               void *out)
{
    size_t bytes = PF_CEIL_DIV((size_t)array->length, WORD_BITS) * (WORD_BITS / 8);
    PF_TRY(pf_array_allocate(array, index, bytes, out, d->err));
    return d->ops->fill(d->decoder->queue, (void *)array->buffers[index], fill, bytes, d->err);
}

/* Offsets have one more than the rows, which the host writes. */
static pf_status end_offsets(const decoding *d, const struct ArrowArray *array, int width,
                             int64_t end)
{
    return d->ops->copy(d->decoder->queue, (uint8_t *)array->buffers[1] + array->length * width,
                        &end, (size_t)width, PF_TO_DEVICE, d->err);
}

static pf_status allocate_leaf(decoding *d, const pf_type *type, struct ArrowArray *array)
{
    const pq_leaf *leaf = &d->load->binding.leaves.items[d->next_leaf];
    pq_target *target = &d->host.targets[d->next_leaf];
    size_t rows = (size_t)array->length;
    d->columns[d->next_leaf++].array = array;
    target->first_array = (uint32_t)leaf->first_array;
    target->arrays = (uint32_t)leaf->arrays;
    if (type->id == PF_TYPE_NULL)
        return PF_OK;
    if (!type->width)
        return allocate_bits(d, array, 1, 0, &target->values);
    if (pf_type_is_bytes(type)) {
        d->has_strings = true;
        PF_TRY(allocate_temporary(d, rows++ * sizeof(pq_span), &target->spans));
    }
    return pf_array_allocate(array, 1, rows * (size_t)type->width, &target->values, d->err);
}

/* Every leaf under an array must agree on its length. */
static pf_status allocate_array(decoding *d, const pf_type *type, int64_t length,
                                struct ArrowArray *array)
{
    pq_output output = d->load->binding.outputs.items[d->next_array];
    const column *c = &d->columns[d->next_leaf];
    pq_array *entry = &d->host.arrays[d->next_array];
    if (c->slots[output.depth] != length || c->slots[0] != d->rows)
        return page_fails(
            d->load, c->count ? c->windows[0]->page : d->load->first_page[d->next_leaf],
            PF_ERR_FORMAT, "its levels disagree with its header or with other columns", d->err);
    d->arrays[d->next_array++] = array;
    *entry = (pq_array){
        .offset_width = (uint8_t)type->width, .depth = output.depth, .defined = output.defined};
    PF_TRY(pf_array_make_typed(array, d->decoder->queue, type, length, d->err));
    if (output.nullable && type->id != PF_TYPE_NULL)
        PF_TRY(allocate_bits(d, array, 0, UINT8_MAX, &entry->validity));
    if (type->id == PF_TYPE_LIST) {
        PF_TRY(pf_array_allocate(array, 1, (size_t)((length + 1) * type->width), &entry->offsets,
                                 d->err));
        length = c->slots[output.depth + 1];
        PF_TRY(end_offsets(d, array, type->width, length));
    }
    for (size_t i = 0; i < type->children.count; i++)
        PF_TRY(allocate_array(d, type->children.items[i].type, length, array->children[i]));
    return type->children.count ? PF_OK : allocate_leaf(d, type, array);
}

static pf_status place_values(decoding *d)
{
    PF_TRY(upload_tables(d));
    PF_TRY(launch_windows(d, PQ_PATH_INLINE, "pq_decode", 0, d->inline_windows, 128));
    PF_TRY(launch_windows(d, PQ_PATH_PREPASS, "pq_prepass", d->inline_windows, d->windows, WARP));
    PF_TRY(
        launch_windows(d, PQ_PATH_PREPASS, "pq_place_values", d->inline_windows, d->windows, 128));
    PF_TRY(fetch_tables(d, d->has_strings ? (const void *)d->host.targets : d->host.tallies));
    for (size_t i = 0; i < d->load->binding.outputs.count; i++)
        if (d->host.arrays[i].validity)
            d->arrays[i]->null_count = d->host.arrays[i].nulls;
    return PF_OK;
}

static pf_status copy_strings(decoding *d)
{
    size_t bytes = 0;
    for (size_t leaf = 0; leaf < d->load->binding.leaves.count; leaf++) {
        pq_target *target = &d->host.targets[leaf];
        const column *c = &d->columns[leaf];
        int width = d->load->binding.formats.items[leaf].width;
        uint64_t chars = 0;
        if (!target->spans)
            continue;
        for (size_t i = 0; i < c->count; i++) {
            uint64_t own = c->windows[i]->chars;
            c->windows[i]->chars = chars;
            chars += own;
        }
        PF_TRY(check_size(d, c, bytes += chars, width == 4 && chars > INT32_MAX));
        PF_TRY(pf_array_allocate(c->array, 2, chars, &target->chars, d->err));
        PF_TRY(end_offsets(d, c->array, width, (int64_t)chars));
    }
    PF_TRY(upload_tables(d));
    return launch_windows(d, PQ_PATH_SUPPORT, "pq_copy_strings", 0, d->windows, PQ_THREADS);
}

static pf_status make_empty(const decoding *d, const pf_type *type, struct ArrowArray *array)
{
    PF_TRY(pf_array_make_typed(array, d->decoder->queue, type, 0, d->err));
    for (int64_t i = 1; i < array->n_buffers; i++)
        PF_TRY(pf_array_allocate(array, i, sizeof(int64_t), NULL, d->err));
    if (type->id == PF_TYPE_LIST || pf_type_is_bytes(type))
        PF_TRY(end_offsets(d, array, type->width, 0));
    for (size_t i = 0; i < type->children.count; i++)
        PF_TRY(make_empty(d, type->children.items[i].type, array->children[i]));
    return PF_OK;
}

static pf_status decode_slice(decoding *d, pf_fields fields, const bool *chosen,
                              struct ArrowArray *out)
{
    if (!d->load)
        return make_empty(d, &(pf_type){.id = PF_TYPE_STRUCT, .children = fields}, out);
    int64_t ncolumns = 0;
    for (size_t i = 0; i < fields.count; i++)
        ncolumns += !chosen || chosen[i];
    d->rows = pq_slice_rank(d->slice, d->slice->rows.end - d->slice->rows.begin);
    PF_TRY(pf_array_make(out, d->decoder->queue, d->rows, 1, ncolumns, d->err));
    if (!ncolumns)
        return PF_OK;
    d->columns = PF_NEW_ARRAY(d->arena, column, d->load->binding.leaves.count);
    d->arrays = PF_NEW_ARRAY(d->arena, struct ArrowArray *, d->load->binding.outputs.count);
    PF_TRY(plan_windows(d, chosen));
    if (d->has_lists)
        PF_TRY(count_slots(d));
    for (size_t i = 0, made = 0; i < fields.count; i++) {
        const pf_type *type = fields.items[i].type;
        if (!chosen || chosen[i]) {
            PF_TRY(allocate_array(d, type, d->rows, out->children[made++]));
        } else {
            d->next_array += pf_type_arrays(type);
            d->next_leaf += pq_type_leaves(type);
        }
    }
    PF_TRY(place_values(d));
    return d->has_strings ? copy_strings(d) : PF_OK;
}

pf_status pq_decode(const pq_decoder *decoder, const pq_load *load, const pq_slice *slice,
                    pf_fields fields, const bool *chosen, struct ArrowArray *out, pf_error *err)
{
    pf_arena arena = {0};
    decoding d = {&arena, decoder, decoder->queue->device->ops, load, slice, err};
    *out = (struct ArrowArray){0};
    pf_status st = PF_ARENA_RUN(&arena, err, decode_slice(&d, fields, chosen, out));
    pf_arena_free(&arena);
    if (st != PF_OK && out->release)
        out->release(out);
    return st;
}
