#include "scan/load.h"

#include <stdlib.h>

/* One block decompresses a page, so the host does a larger one sooner. */
enum { ALIGNMENT = 16, MOST_INFLATED_ON_DEVICE = 4 << 20 };

/* Long copies use the bus best, and short tasks share slow work best. Decompressing on the host
 * takes some times as long as copying. */
enum { RUN_BYTES = PF_STAGE_BYTES - PQ_PADDING, INFLATED_RUN_BYTES = 1 << 20, INFLATING = 8 };

/* Neighbouring pages that one task reads. */
typedef struct run {
    const pq_chunk *chunk;
    pq_stored_page *first, *last;
    bool as_stored;  /* they go to the device as they are, with their headers between them */
    size_t at, size; /* in the load's memory */
} run;

/* Where a page is in the load's memory. */
typedef struct placement {
    const pq_chunk *chunk;
    const pq_stored_page *page;
    int64_t first_row; /* of its row group */
    size_t at, dictionary;
} placement;

typedef struct loader {
    pf_arena *arena;
    pq_load *load;
    const pq_channel *channel;
    const bool *fields;
    PF_VECTOR(run) runs;
    PF_VECTOR(placement) placements;
    size_t size, work;
} loader;

/* What pq_prepare needs for a page, in bytes. */
typedef struct scratch {
    bool prepared;
    uint32_t capacity;
    size_t inflated, starts, decoded, converted;
} scratch;

static size_t padded(size_t size)
{
    return PF_ROUND_UP(size, ALIGNMENT) + PQ_PADDING;
}

static bool inflates_on_device(const pq_chunk *chunk, const pq_stored_page *page)
{
    return chunk->codec == PQ_SNAPPY && !chunk->counts_on_host &&
           page->size <= MOST_INFLATED_ON_DEVICE && page->size > pq_page_plain_bytes(page);
}

static scratch scratch_for(const pq_chunk *chunk, const pq_stored_page *page)
{
    const pq_format *format = chunk->format;
    pq_encoding encoding = page->encoding;
    scratch needs = {.capacity = page->entries};
    needs.inflated = inflates_on_device(chunk, page) ? PF_ROUND_UP(page->size, ALIGNMENT) : 0;
    if (encoding == PQ_RLE_DICTIONARY || format->stored == PQ_BIT || format->stored == PQ_NOTHING)
        return needs;
    if (encoding == PQ_PLAIN || encoding == PQ_BYTE_STREAM_SPLIT)
        needs.capacity = PF_MIN(page->entries, page->size / (format->length ? format->length : 4));
    size_t slots = PQ_STARTS(needs.capacity);
    if (encoding == PQ_DELTA_BYTE_ARRAY || format->stored == PQ_STRING || !format->length)
        needs.starts = (encoding == PQ_DELTA_BYTE_ARRAY ? 3 : 1) * slots * sizeof(uint32_t);
    if (encoding == PQ_DELTA_BINARY_PACKED)
        needs.decoded = slots * format->length;
    if (chunk->leaf->converts)
        needs.converted = slots * format->width;
    else if (format->stored == PQ_STRING && encoding == PQ_BYTE_STREAM_SPLIT)
        needs.converted = padded(page->size);
    needs.prepared = needs.starts || needs.decoded || needs.converted || page == chunk->dictionary;
    return needs;
}

static size_t scratch_size(scratch needs)
{
    return needs.inflated + needs.starts + needs.decoded + PF_ROUND_UP(needs.converted, ALIGNMENT);
}

size_t pq_page_cost(const pq_chunk *chunk, const pq_stored_page *page)
{
    scratch needs = scratch_for(chunk, page);
    return (needs.inflated ? 0 : page->size) + scratch_size(needs) + sizeof(pq_page);
}

static bool continues(const pq_chunk *chunk, const pq_stored_page *page)
{
    return chunk->format->max_rep && page != chunk->pages.items;
}

size_t pq_page_reaching(const pq_chunk *chunk, int64_t row)
{
    size_t low = 0, high = chunk->pages.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const pq_stored_page *page = &chunk->pages.items[middle];
        if (page->first_row + page->rows > row)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* Goes through the pages that may hold any of some rows. */
typedef struct page_walk {
    const pq_chunk *chunk;
    pq_intervals rows;
    size_t page, interval;
} page_walk;

/* NULL after the last. */
static pq_stored_page *next_page(page_walk *walk)
{
    const pq_chunk *chunk = walk->chunk;
    while (walk->page < chunk->pages.count && walk->interval < walk->rows.count) {
        pq_stored_page *page = &chunk->pages.items[walk->page];
        pq_interval rows = walk->rows.items[walk->interval];
        if (chunk->counted && page->first_row - continues(chunk, page) >= rows.end)
            walk->interval++;
        else if (chunk->counted && page->first_row + page->rows <= rows.begin)
            walk->page = pq_page_reaching(chunk, rows.begin);
        else
            return &chunk->pages.items[walk->page++];
    }
    return NULL;
}

static bool is_read(const pq_chunk *chunk, const bool *fields)
{
    return !fields || fields[chunk->leaf->field];
}

size_t pq_segment_cost(const pq_segment *segment, const bool *fields)
{
    size_t bytes = 0;
    for (size_t leaf = 0; segment->rows.count && leaf < segment->group->binding->leaves.count;
         leaf++) {
        const pq_chunk *chunk = &segment->group->chunks[leaf];
        if (!is_read(chunk, fields))
            continue;
        bytes += chunk->dictionary ? pq_page_cost(chunk, chunk->dictionary) : 0;
        page_walk walk = {chunk, segment->rows};
        for (const pq_stored_page *page; (page = next_page(&walk));)
            bytes += pq_page_cost(chunk, page);
    }
    return bytes;
}

void pq_add_interval(pf_arena *arena, pq_intervals *intervals, pq_interval rows)
{
    if (intervals->count && intervals->items[intervals->count - 1].end == rows.begin)
        intervals->items[intervals->count - 1].end = rows.end;
    else
        PF_PUSH(arena, intervals, rows);
}

static size_t stored_bytes(const pq_stored_page *first, const pq_stored_page *last)
{
    return (size_t)(last->body - first->body) + last->stored_size;
}

/* A dictionary is a run of its own, so it is aligned. */
static void place_page(loader *l, const pq_chunk *chunk, pq_stored_page *page, int64_t first_row,
                       size_t dictionary)
{
    run *open = l->runs.count ? &l->runs.items[l->runs.count - 1] : NULL;
    bool inflates = inflates_on_device(chunk, page), as_stored = inflates || !page->is_compressed;
    if (!open || open->chunk != chunk || open->last == chunk->dictionary ||
        open->last + 1 != page || open->as_stored != as_stored ||
        PF_MAX(as_stored ? 0 : open->size + page->size, stored_bytes(open->first, page)) >
            (as_stored ? RUN_BYTES : INFLATED_RUN_BYTES)) {
        PF_PUSH(l->arena, &l->runs,
                (run){chunk, page, page, as_stored, PF_ROUND_UP(l->size, ALIGNMENT)});
        open = &l->runs.items[l->runs.count - 1];
    }
    open->last = page;
    l->work += as_stored ? page->stored_size : (size_t)page->size * INFLATING;
    open->size = as_stored ? stored_bytes(open->first, page) : open->size + page->size;
    l->size = open->at + open->size;
    size_t at = l->size - (as_stored ? page->stored_size : page->size);
    PF_PUSH(l->arena, &l->placements, (placement){chunk, page, first_row, at, dictionary});
}

static void place_chunk(loader *l, const pq_chunk *chunk, pq_intervals rows, int64_t first_row)
{
    size_t dictionary = l->placements.count;
    if (chunk->dictionary && chunk->format->stored != PQ_NOTHING)
        place_page(l, chunk, chunk->dictionary, first_row, 0);
    page_walk walk = {chunk, rows};
    for (pq_stored_page *page; (page = next_page(&walk));)
        place_page(l, chunk, page, first_row, dictionary);
}

static pf_status read_run(pq_worker *worker, const run *r, uint8_t *out, pf_error *err)
{
    const pq_chunk *chunk = r->chunk;
    size_t size = stored_bytes(r->first, r->last);
    if (!r->as_stored)
        PF_TRY(pq_buffer_reserve(&worker->input, size, err));
    uint8_t *stored = r->as_stored ? out : worker->input.data;
    PF_TRY(pq_file_read(chunk->file, r->first->body, stored, size, err));
    for (pq_stored_page *page = r->first; page <= r->last; page++) {
        uint8_t *body = stored + (page->body - r->first->body);
        PF_TRY(pq_page_verify(chunk, page, body, err));
        if (!r->as_stored || !page->is_compressed)
            PF_TRY(pq_page_unpack(&worker->inflater, chunk, page, body, r->as_stored ? body : out,
                                  err));
        out += r->as_stored ? 0 : page->size;
    }
    return PF_OK;
}

static pf_status upload_run(pq_worker *worker, const loader *l, const run *r, const pf_queue *queue,
                            pf_error *err)
{
    PF_TRY(pq_worker_attach(worker, queue, err));
    bool fits = r->size + PQ_PADDING <= PF_STAGE_BYTES;
    if (!fits)
        PF_TRY(pq_buffer_reserve(&worker->output, r->size, err));
    uint8_t *out = fits ? worker->stages[0] : worker->output.data;
    PF_TRY(read_run(worker, r, out, err));
    return pq_worker_upload(worker, l->load->memory + r->at, out, r->size, err);
}

static pf_status load_run(pq_worker *worker, void *context, size_t index, pf_error *err)
{
    const loader *l = context;
    pf_queue queue;
    PF_TRY(pf_queue_enter(&queue, l->channel->kind, -1, l->channel->queue->stream, NULL, err));
    pf_status st = upload_run(worker, l, &l->runs.items[index], &queue, err);
    pf_queue_leave(&queue);
    return st;
}

static pf_status count_page(pq_worker *worker, void *context, size_t index, pf_error *err)
{
    pq_chunk *chunk = context;
    pq_stored_page *page = &chunk->pages.items[index];
    PF_TRY(pq_buffer_reserve(&worker->output, page->size, err));
    return read_run(worker, &(run){chunk, page, page}, worker->output.data, err);
}

pf_status pq_count_rows(pq_workers *workers, pq_chunk *chunk, pf_error *err)
{
    PF_TRY(pq_workers_run(workers, chunk->pages.count, SIZE_MAX, count_page, chunk, err));
    return pq_chunk_number_rows(chunk, err);
}

static uint8_t *carve(uint8_t **from, size_t size)
{
    uint8_t *piece = *from;
    *from += PF_ROUND_UP(size, ALIGNMENT);
    return size ? piece : NULL;
}

static float null_share(const pq_chunk *chunk)
{
    const struct pq_column_metadata *metadata = &pq_chunk_footer(chunk)->metadata;
    if (!PQ_HAS(metadata->statistics, PQ_NULL_COUNT))
        return chunk->format->max_def ? 0.01F : 0;
    return (float)metadata->statistics.null_count / (float)metadata->entries;
}

static void note_page(pq_pages_at *pages, size_t index, const pq_page *page, bool is_one)
{
    if (!is_one)
        return;
    pages->first = pages->count++ ? pages->first : index;
    pages->end = index + 1;
    pages->bytes += page->size;
    pages->entries += page->entries;
}

static void describe_pages(loader *l, uint8_t *room)
{
    pq_load *load = l->load;
    size_t leaf = 0;
    load->pages.items = PF_NEW_ARRAY(&load->arena, pq_page, l->placements.count);
    load->locations = PF_NEW_ARRAY(&load->arena, pq_location, l->placements.count);
    load->notes = PF_NEW_ARRAY(&load->arena, pq_page_notes, l->placements.count);
    load->pages.count = l->placements.count;
    for (size_t i = 0; i < l->placements.count; i++) {
        const placement *at = &l->placements.items[i];
        const pq_stored_page *stored = at->page;
        scratch needs = scratch_for(at->chunk, stored);
        while (load->first_page[leaf + 1] <= i)
            leaf++;
        pq_page *page = &load->pages.items[i];
        *page = (pq_page){
            .data = load->memory + at->at,
            .size = stored->size,
            .entries = stored->entries,
            .rep_size = stored->rep_size,
            .def_size = stored->def_size,
            .leaf = (uint32_t)leaf,
            .dictionary = (uint32_t)at->dictionary,
            .encoding = (uint8_t)stored->encoding,
            .has_levels = stored != at->chunk->dictionary,
            .prepared = needs.prepared,
            .gap = stored->encoding == PQ_PLAIN && !at->chunk->format->length ? 4 : 0,
            .capacity = needs.capacity,
        };
        if (needs.inflated) {
            page->compressed = page->data;
            page->compressed_size = stored->stored_size;
            page->data = carve(&room, needs.inflated);
        }
        page->starts = (uint32_t *)carve(&room, needs.starts);
        page->decoded = carve(&room, needs.decoded);
        page->converted = carve(&room, needs.converted);
        load->locations[i] = stored->location;
        load->notes[i] = (pq_page_notes){at->first_row + stored->first_row,
                                         stored->rows,
                                         stored->entries,
                                         page->encoding,
                                         page->has_levels && continues(at->chunk, stored),
                                         null_share(at->chunk)};
        note_page(&load->compressed, i, page, page->compressed);
        note_page(&load->prepared, i, page, page->prepared);
        note_page(&load->prefixed, i, page, page->encoding == PQ_DELTA_BYTE_ARRAY);
    }
}

static void place_segments(loader *l, const pq_segment *segments, size_t count)
{
    pq_load *load = l->load;
    int64_t *first_rows = PF_NEW_ARRAY(l->arena, int64_t, count + 1);
    for (size_t s = 0; s < count; s++) {
        const pq_open_group *group = segments[s].group;
        first_rows[s + 1] = first_rows[s] + group->file->footer.groups.items[group->index].rows;
        load->keep_all |= group->keep_all;
        for (size_t r = 0; r < segments[s].rows.count; r++) {
            pq_interval rows = segments[s].rows.items[r];
            PF_PUSH(l->arena, &load->ranges,
                    (pq_range){{first_rows[s] + rows.begin, first_rows[s] + rows.end},
                               group->file->path,
                               group->file_row + rows.begin});
            load->rows += rows.end - rows.begin;
        }
    }
    load->first_page = PF_NEW_ARRAY(l->arena, size_t, load->binding.leaves.count + 1);
    for (size_t leaf = 0; leaf < load->binding.leaves.count; leaf++) {
        for (size_t s = 0; s < count && is_read(&segments[s].group->chunks[leaf], l->fields); s++)
            place_chunk(l, &segments[s].group->chunks[leaf], segments[s].rows, first_rows[s]);
        load->first_page[leaf + 1] = l->placements.count;
    }
}

/* The memory holds the pages, their scratch, and then the tables. */
static pf_status fill_load(loader *l, const pq_segment *segments, size_t count, pf_error *err)
{
    pq_load *load = l->load;
    const pf_queue *queue = l->channel->queue;
    const pf_device_ops *ops = queue->device->ops;
    load->binding = pq_binding_copy(l->arena, segments[0].group->binding);
    place_segments(l, segments, count);
    size_t scratch_at = padded(l->size), tables_at = scratch_at + PQ_PADDING;
    for (size_t i = 0; i < l->placements.count; i++)
        tables_at +=
            scratch_size(scratch_for(l->placements.items[i].chunk, l->placements.items[i].page));
    size_t formats = load->binding.formats.count * sizeof(pq_format);
    size_t pages = l->placements.count * sizeof(pq_page);
    load->size = tables_at + ALIGNMENT + formats + pages;
    PF_TRY(pf_queue_allocate(queue, load->size, (void **)&load->memory, err));
    PF_TRY(ops->synchronize(queue, err));
    PF_TRY(pq_workers_run(l->channel->workers, l->runs.count, l->work, load_run, l, err));

    for (size_t s = 0; s < count; s++)
        for (size_t leaf = 0; leaf < load->binding.leaves.count; leaf++)
            if (!segments[s].group->chunks[leaf].counted &&
                load->first_page[leaf] < load->first_page[leaf + 1])
                PF_TRY(pq_chunk_number_rows(&segments[s].group->chunks[leaf], err));
    describe_pages(l, load->memory + scratch_at);
    uint8_t *tables = load->memory + tables_at;
    load->tables.damage = (uint64_t *)tables;
    load->tables.formats = (const pq_format *)(tables + ALIGNMENT);
    load->tables.pages = (pq_page *)(tables + ALIGNMENT + formats);
    PF_TRY(ops->fill(queue, tables, 0, ALIGNMENT, err));
    PF_TRY(ops->copy(queue, tables + ALIGNMENT, load->binding.formats.items, formats, PF_TO_DEVICE,
                     err));
    PF_TRY(ops->copy(queue, load->tables.pages, load->pages.items, pages, PF_TO_DEVICE, err));
    return ops->synchronize(queue, err);
}

pf_status pq_load_read(const pq_channel *channel, const pq_segment *segments, size_t count,
                       const bool *fields, pq_load **out, pf_error *err)
{
    pq_load *load = *out = calloc(1, sizeof *load);
    if (!load)
        return pf_fail(err, PF_ERR_NOMEM, "out of host memory");
    loader l = {.arena = &load->arena, .load = load, .channel = channel, .fields = fields};
    pf_status st = PF_ARENA_RUN(l.arena, err, count ? fill_load(&l, segments, count, err) : PF_OK);
    if (st != PF_OK) {
        pq_load_free(*out, channel->queue);
        *out = NULL;
    }
    return st;
}

void pq_load_free(pq_load *load, const pf_queue *queue)
{
    if (!load)
        return;
    pf_queue pool = *queue;
    pool.allocator = (pf_allocator){0};
    pf_queue_deallocate(&pool, load->memory, load->size);
    pf_queue_deallocate(queue, load->expanded, load->expanded_size);
    pf_arena_free(&load->arena);
    free(load);
}
