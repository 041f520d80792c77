#include "scan/load.h"

#include <stdlib.h>

enum { ALIGNMENT = 16 };

/* What a parcel belongs to. */
typedef struct placement {
    int64_t first_row; /* of its row group */
    size_t dictionary;
} placement;

typedef struct pq_loader {
    pf_arena *arena;
    pq_load *load;
    const pq_segment *segments;
    size_t count;
    const bool *fields;
    pq_transfer transfer;
    placement *placements; /* one a parcel */
    size_t scratch_at, tables_at;
} loader;

/* What pq_prepare needs for a page, in bytes. */
typedef struct scratch {
    bool prepared;
    uint32_t capacity;
    size_t starts, decoded, converted;
} scratch;

static size_t padded(size_t size)
{
    return PF_ROUND_UP(size, ALIGNMENT) + PQ_PADDING;
}

static scratch scratch_for(const pq_chunk *chunk, const pq_stored_page *page)
{
    const pq_format *format = chunk->format;
    pq_encoding encoding = page->encoding;
    scratch needs = {.capacity = page->entries};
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
    return needs.starts + needs.decoded + PF_ROUND_UP(needs.converted, ALIGNMENT);
}

size_t pq_page_cost(const pq_chunk *chunk, const pq_stored_page *page)
{
    return page->size + scratch_size(scratch_for(chunk, page)) + sizeof(pq_page);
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

size_t pq_chunk_cost(const pq_chunk *chunk, pq_intervals rows)
{
    size_t bytes = chunk->dictionary ? pq_page_cost(chunk, chunk->dictionary) : 0;
    page_walk walk = {chunk, rows};
    for (const pq_stored_page *page; (page = next_page(&walk));)
        bytes += pq_page_cost(chunk, page);
    return bytes;
}

static bool is_whole(const pq_segment *segment)
{
    const pq_open_group *group = segment->group;
    pq_interval first = segment->rows.items[0];
    return first.end - first.begin == group->file->footer.groups.items[group->index].rows;
}

size_t pq_segment_cost(const pq_segment *segment, const bool *fields)
{
    size_t bytes = 0;
    for (size_t leaf = 0; segment->rows.count && leaf < segment->group->binding->leaves.count;
         leaf++) {
        const pq_chunk *chunk = &segment->group->chunks[leaf];
        if (is_read(chunk, fields))
            bytes += is_whole(segment) ? chunk->cost : pq_chunk_cost(chunk, segment->rows);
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

static void place_page(loader *l, const pq_chunk *chunk, pq_stored_page *page, placement place)
{
    l->placements[l->transfer.parcels.count] = place;
    l->transfer.parcels.items[l->transfer.parcels.count++] = (pq_parcel){chunk, page};
}

static void place_chunk(loader *l, const pq_chunk *chunk, pq_intervals rows, int64_t first_row)
{
    placement place = {first_row, l->transfer.parcels.count};
    if (chunk->dictionary && chunk->format->stored != PQ_NOTHING)
        place_page(l, chunk, chunk->dictionary, place);
    size_t first = l->transfer.parcels.count;
    page_walk walk = {chunk, rows};
    for (pq_stored_page *page; (page = next_page(&walk));)
        place_page(l, chunk, page, place);
    if (!chunk->counted)
        PF_PUSH(l->arena, &l->load->unnumbered,
                (pq_unnumbered){first, l->transfer.parcels.count, first_row,
                                chunk->file->footer.groups.items[chunk->group].rows});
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

static void describe_compressed(pq_load *load, const pq_parcel *parcel, pq_page *page)
{
    page->compressed = page->data;
    page->compressed_size = parcel->page->stored_size;
    page->data = load->memory + parcel->inflated_at;
    page->first_block = (uint32_t)load->zstd_blocks.count;
    page->blocks = (uint32_t)parcel->blocks.count;
    for (size_t i = 0; i < parcel->blocks.count; i++) {
        pq_zstd_block block = parcel->blocks.items[i];
        block.page = (uint32_t)(page - load->pages.items);
        block.room = load->zstd_room;
        load->zstd_room += PQ_SEQUENCE_BYTES(block.sequences);
        load->zstd_room +=
            block.kind == PQ_RAW_LITERALS ? 0 : PF_ROUND_UP(block.literals, ALIGNMENT);
        load->zstd_blocks.items[load->zstd_blocks.count++] = block;
    }
}

static void describe_pages(loader *l)
{
    pq_load *load = l->load;
    uint8_t *room = load->memory + l->scratch_at;
    size_t leaf = 0, blocks = 0;
    for (size_t i = 0; i < load->pages.count; i++)
        blocks += l->transfer.parcels.items[i].blocks.count;
    load->zstd_blocks.items = PF_NEW_ARRAY(&load->arena, pq_zstd_block, blocks);
    for (size_t i = 0; i < l->transfer.parcels.count; i++) {
        const pq_parcel *at = &l->transfer.parcels.items[i];
        placement place = l->placements[i];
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
            .dictionary = (uint32_t)place.dictionary,
            .encoding = (uint8_t)stored->encoding,
            .inflation = (uint8_t)at->inflation,
            .has_levels = stored != at->chunk->dictionary,
            .prepared = needs.prepared,
            .gap = stored->encoding == PQ_PLAIN && !at->chunk->format->length ? 4 : 0,
            .capacity = needs.capacity,
        };
        if (at->inflation)
            describe_compressed(load, at, page);
        page->starts = (uint32_t *)carve(&room, needs.starts);
        page->decoded = carve(&room, needs.decoded);
        page->converted = carve(&room, needs.converted);
        load->locations[i] = stored->location;
        load->notes[i] = (pq_page_notes){place.first_row + stored->first_row,
                                         stored->rows,
                                         stored->entries,
                                         page->encoding,
                                         page->has_levels && continues(at->chunk, stored),
                                         null_share(at->chunk)};
        note_page(&load->compressed[at->inflation], i, page, page->compressed);
        note_page(&load->prepared, i, page, page->prepared);
        note_page(&load->prefixed, i, page, page->encoding == PQ_DELTA_BYTE_ARRAY);
    }
}

static size_t most_pages(const loader *l)
{
    size_t count = 0;
    for (const pq_segment *segment = l->segments; segment < l->segments + l->count; segment++) {
        for (size_t leaf = 0; leaf < l->load->binding.leaves.count; leaf++) {
            const pq_chunk *chunk = &segment->group->chunks[leaf];
            if (!is_read(chunk, l->fields))
                continue;
            count += 1 + (is_whole(segment) ? chunk->pages.count : 0);
            for (page_walk walk = {chunk, segment->rows}; !is_whole(segment) && next_page(&walk);)
                count++;
        }
    }
    return count;
}

static void place_segments(loader *l)
{
    pq_load *load = l->load;
    const pq_segment *segments = l->segments;
    size_t count = l->count;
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
    size_t most = most_pages(l);
    l->transfer.parcels.items = PF_NEW_ARRAY(l->arena, pq_parcel, most);
    l->placements = PF_NEW_ARRAY(l->arena, placement, most);
    load->first_page = PF_NEW_ARRAY(l->arena, size_t, load->binding.leaves.count + 1);
    for (size_t leaf = 0; leaf < load->binding.leaves.count; leaf++) {
        for (size_t s = 0; s < count && is_read(&segments[s].group->chunks[leaf], l->fields); s++)
            place_chunk(l, &segments[s].group->chunks[leaf], segments[s].rows, first_rows[s]);
        load->first_page[leaf + 1] = l->transfer.parcels.count;
    }
}

/* The memory holds the pages, their scratch, and then the tables. */
static pf_status start_load(loader given, pf_error *err)
{
    loader *l = pf_arena_copy(given.arena, &given, sizeof given);
    pq_load *load = l->load;
    load->binding = pq_binding_copy(l->arena, l->segments[0].group->binding);
    place_segments(l);
    load->pages.items = PF_NEW_ARRAY(&load->arena, pq_page, l->transfer.parcels.count);
    load->locations = PF_NEW_ARRAY(&load->arena, pq_location, l->transfer.parcels.count);
    load->notes = PF_NEW_ARRAY(&load->arena, pq_page_notes, l->transfer.parcels.count);
    load->pages.count = l->transfer.parcels.count;
    l->scratch_at = pq_transfer_plan(l->arena, &l->transfer);
    l->tables_at = l->scratch_at + PQ_PADDING;
    for (size_t i = 0; i < l->transfer.parcels.count; i++) {
        const pq_parcel *parcel = &l->transfer.parcels.items[i];
        l->tables_at += scratch_size(scratch_for(parcel->chunk, parcel->page));
    }
    load->size = l->tables_at + ALIGNMENT + load->binding.formats.count * sizeof(pq_format) +
                 l->transfer.parcels.count * sizeof(pq_page);
    const pf_queue *queue = l->transfer.channel->queue;
    PF_TRY(pf_queue_allocate(queue, load->size, (void **)&load->memory, err));
    PF_TRY(queue->device->ops->synchronize(queue, err));
    PF_TRY(pq_transfer_start(&l->transfer, load->memory, err));
    load->loader = l;
    return PF_OK;
}

pf_status pq_load_start(const pq_channel *channel, const pq_segment *segments, size_t count,
                        const bool *fields, pq_load **out, pf_error *err)
{
    pq_load *load = *out = calloc(1, sizeof *load);
    if (!load)
        return pf_fail(err, PF_ERR_NOMEM, "out of host memory");
    loader l = {&load->arena, load, segments, count, fields, {channel}};
    pf_status st = PF_ARENA_RUN(l.arena, err, count ? start_load(l, err) : PF_OK);
    if (st != PF_OK) {
        pq_load_free(*out, channel->queue);
        *out = NULL;
    }
    return st;
}

static pf_status send_tables(loader *l, pf_error *err)
{
    pq_load *load = l->load;
    const pf_queue *queue = l->transfer.channel->queue;
    const pf_device_ops *ops = queue->device->ops;
    describe_pages(l);
    size_t formats = load->binding.formats.count * sizeof(pq_format);
    uint8_t *tables = load->memory + l->tables_at;
    load->tables.damage = (uint64_t *)tables;
    load->tables.formats = (const pq_format *)(tables + ALIGNMENT);
    load->tables.pages = (pq_page *)(tables + ALIGNMENT + formats);
    PF_TRY(ops->fill(queue, tables, 0, ALIGNMENT, err));
    PF_TRY(ops->copy(queue, tables + ALIGNMENT, load->binding.formats.items, formats, PF_TO_DEVICE,
                     err));
    PF_TRY(ops->copy(queue, load->tables.pages, load->pages.items,
                     load->pages.count * sizeof(pq_page), PF_TO_DEVICE, err));
    return ops->synchronize(queue, err);
}

pf_status pq_load_finish(pq_load *load, pf_error *err)
{
    loader *l = load->loader;
    if (!l)
        return PF_OK;
    load->loader = NULL;
    PF_TRY(pq_transfer_finish(&l->transfer, err));
    return PF_ARENA_RUN(l->arena, err, send_tables(l, err));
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
