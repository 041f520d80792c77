/* Moves a window's values to their slots in the output. */
#ifndef PQ_PLACE_H
#define PQ_PLACE_H

#include "scan/device/levels.h"

#define PQ_NO_VALUE 0xffffU

/* A window's values, in shared memory. */
typedef struct pq_source {
    const uint8_t *values; /* the page's or the dictionary's */
    const uint32_t *starts;
    uint32_t count, gap;
    uint32_t width, stored;
    bool split;   /* BYTE_STREAM_SPLIT */
    bool indexed; /* `runs` has indices into `values`, or the booleans themselves */
    pq_runs runs;
    uint16_t ranks[PQ_THREADS * PQ_GROUP]; /* for each of the tile's slots, its value */
    uint32_t indices[PQ_THREADS * PQ_GROUP] __attribute__((aligned(16)));
} pq_source;

/* Slots to fill. Slot `i` takes value `first + ranks[i]`, or `first + i` unless `ranked`. */
typedef struct pq_move {
    uint32_t slot, slots, first;
    bool ranked;
} pq_move;

PF_DEVICE bool pq_source_fill(pq_source *source, const pq_job *job, const pq_tables *tables)
{
    const pq_page *page = &tables->pages[job->window.page];
    const pq_format *format = job->format;
    pq_bytes bytes = job->values;
    source->width = format->width;
    source->stored = format->stored;
    source->split = page->encoding == PQ_BYTE_STREAM_SPLIT && !page->prepared;
    source->indexed = page->encoding == PQ_RLE || page->encoding == PQ_RLE_DICTIONARY;
    source->values = bytes.data;
    source->count = format->length ? bytes.size / format->length : pq_min(bytes.size, 1 << 28) * 8;
    if (page->encoding == PQ_RLE) {
        source->count = 2;
        source->runs = pq_runs_of(bytes, 1);
        return bytes.size == 0 || pq_take(&bytes, -1, &source->runs.bytes);
    }
    if (page->encoding == PQ_RLE_DICTIONARY) {
        pq_bytes runs = {bytes.data + 1, bytes.size ? bytes.size - 1 : 0};
        source->runs = pq_runs_of(runs, runs.size ? bytes.data[0] : 0);
        if (source->runs.width > 32)
            return false;
        page = &tables->pages[page->dictionary];
    }
    if (page->prepared) {
        source->values = page->values;
        source->starts = page->starts;
        source->count = page->count;
        source->gap = page->gap;
    }
    if (format->stored == PQ_NOTHING)
        source->count = 0;
    return true;
}

PF_DEVICE bool pq_source_open(pq_source *source, const pq_job *job, const pq_tables *tables)
{
    return pq_agree(job, tables, threadIdx.x || pq_source_fill(source, job, tables), PQ_BAD_RUNS);
}

/* Finds the value for slot `i`, unless it is null or there is no such slot. */
PF_DEVICE bool pq_locate(const pq_source *source, bool indexed, pq_move move, uint32_t i,
                         uint32_t *index)
{
    if (i >= move.slots)
        return false;
    uint32_t rank = move.ranked ? source->ranks[i] : i;
    if (move.ranked && rank == PQ_NO_VALUE)
        return false;
    *index = indexed ? source->indices[move.first + rank] : move.first + rank;
    return true;
}

typedef enum pq_access { PQ_ALIGNED, PQ_SKEWED, PQ_SPLIT } pq_access;

PF_DEVICE pq_quad pq_fetch(const uint8_t *values, uint32_t count, uint32_t index, uint32_t width,
                           pq_access access)
{
    pq_quad value = {{0}};
    const uint8_t *from = values + (uint64_t)index * (access == PQ_SPLIT ? 1 : width);
    if (access == PQ_SPLIT) {
        PF_UNROLL
        for (uint32_t i = 0; i < width; i++)
            value.words[i / 4] |= (uint32_t)from[(uint64_t)i * count] << i % 4 * 8;
    } else if (width == 16) {
        value = *(const pq_quad *)from;
    } else if (width == 8) {
        uint64_t both = access == PQ_SKEWED ? pq_load64(from, 0) : *(const uint64_t *)from;
        value.words[0] = (uint32_t)both;
        value.words[1] = (uint32_t)(both >> 32);
    } else if (width == 4) {
        value.words[0] = access == PQ_SKEWED ? pq_load32(from, 0) : *(const uint32_t *)from;
    } else {
        value.words[0] = width == 2 ? *(const uint16_t *)from : *from;
    }
    return value;
}

/* `width` and `access` are constants. Several loads are in flight before the first store. */
PF_DEVICE void pq_move_fixed(const pq_source *source, uint8_t *out, pq_move move, uint32_t width,
                             pq_access access)
{
    const uint32_t batch = width == 4 && access != PQ_SPLIT ? 8 : width == 16 ? 2 : 4;
    const uint8_t *values = source->values;
    uint32_t count = source->count;
    bool indexed = access == PQ_ALIGNED && source->indexed;
    out += (uint64_t)move.slot * width;
    PF_NO_UNROLL
    for (uint32_t i = threadIdx.x; i < move.slots; i += batch * blockDim.x) {
        pq_quad held[8];
        PF_UNROLL
        for (uint32_t k = 0; k < batch; k++) {
            pq_quad zero = {{0}};
            uint32_t index;
            held[k] = pq_locate(source, indexed, move, i + k * blockDim.x, &index)
                          ? pq_fetch(values, count, index, width, access)
                          : zero;
        }
        PF_UNROLL
        for (uint32_t k = 0; k < batch; k++)
            if (i + k * blockDim.x < move.slots)
                pq_store(out, i + k * blockDim.x, width, held[k]);
    }
}

/* Bitmaps start as zeros, and each warp takes the slots of one word. */
PF_DEVICE void pq_move_bits(const pq_source *source, uint8_t *out, pq_move move)
{
    uint32_t early = move.slot % 32, lane = threadIdx.x % PF_WARP;
    PF_NO_UNROLL
    for (uint32_t at = threadIdx.x; at - lane < early + move.slots; at += blockDim.x) {
        uint32_t i = at - early, index, bit = 0;
        if (pq_locate(source, source->indexed, move, i, &index))
            bit = source->indexed ? index : source->values[index / 8] >> index % 8 & 1U;
        uint32_t word = __ballot_sync(PF_ALL_LANES, bit);
        if (source->width && i < move.slots)
            out[move.slot + i] = (uint8_t)bit;
        else if (!source->width && lane == 0 && word)
            atomicOr((uint32_t *)out + (move.slot + i) / 32, word);
    }
}

/* Returns the bytes of the thread's strings. */
PF_DEVICE uint64_t pq_move_spans(const pq_source *source, pq_span *out, pq_move move)
{
    const uint32_t *starts = source->starts;
    uint32_t gap = source->gap;
    bool indexed = source->indexed;
    uint64_t chars = 0;
    PF_NO_UNROLL
    for (uint32_t i = threadIdx.x; i < move.slots; i += 4 * blockDim.x) {
        pq_span held[4] = {{0, 0}, {0, 0}, {0, 0}, {0, 0}};
        PF_UNROLL
        for (uint32_t k = 0; k < 4; k++) {
            uint32_t index;
            if (pq_locate(source, indexed, move, i + k * blockDim.x, &index)) {
                held[k].at = starts[index];
                held[k].size = starts[index + 1] - gap - held[k].at;
            }
        }
        PF_UNROLL
        for (uint32_t k = 0; k < 4; k++) {
            if (i + k * blockDim.x < move.slots)
                out[move.slot + i + k * blockDim.x] = held[k];
            chars += held[k].size;
        }
    }
    return chars;
}

PF_DEVICE uint64_t pq_move_values(const pq_source *source, const pq_target *target, pq_move move)
{
    uint32_t width = source->width;
    bool aligned = ((uint32_t)(uint64_t)source->values & (width - 1)) == 0;
    if (target->spans)
        return pq_move_spans(source, target->spans, move);
    if (source->stored == PQ_BIT)
        pq_move_bits(source, target->values, move);
    else if (width == 4 && source->split)
        pq_move_fixed(source, target->values, move, 4, PQ_SPLIT);
    else if (width == 8 && source->split)
        pq_move_fixed(source, target->values, move, 8, PQ_SPLIT);
    else if (width == 4 && !aligned)
        pq_move_fixed(source, target->values, move, 4, PQ_SKEWED);
    else if (width == 8 && !aligned)
        pq_move_fixed(source, target->values, move, 8, PQ_SKEWED);
    else if (width == 4)
        pq_move_fixed(source, target->values, move, 4, PQ_ALIGNED);
    else if (width == 8)
        pq_move_fixed(source, target->values, move, 8, PQ_ALIGNED);
    else if (width == 16)
        pq_move_fixed(source, target->values, move, 16, PQ_ALIGNED);
    else if (width == 2)
        pq_move_fixed(source, target->values, move, 2, PQ_ALIGNED);
    else if (width == 1)
        pq_move_fixed(source, target->values, move, 1, PQ_ALIGNED);
    return 0;
}

/* How far a block has come. */
typedef struct pq_progress {
    uint32_t entry, value, slot;
    uint64_t chars;
} pq_progress;

/* Passes over the next `values` values and fills the slots of `move`, whose `first` counts from
 * them. It is also a barrier. */
PF_DEVICE bool pq_place(pq_source *source, pq_job *job, const pq_tables *tables,
                        pq_progress *progress, uint32_t values, pq_move move)
{
    if (!source->indexed) {
        if (!pq_agree(job, tables, progress->value + values <= source->count, PQ_TOO_FEW_VALUES))
            return false;
        move.first += progress->value;
        if (move.ranked && move.slots && source->stored != PQ_STRING && !source->split)
            pq_prefetch(source->values, source->count * source->width,
                        (progress->value + values) * source->width, values * source->width);
    } else {
        bool intact = !values || threadIdx.x >= PF_WARP ||
                      (source->count && pq_runs_mark(&source->runs, values, job->marks[0]));
        if (!pq_agree(job, tables, intact, PQ_BAD_RUNS))
            return false;
        pq_runs *runs = &source->runs;
        pq_prefetch(runs->bytes.data, runs->bytes.size, runs->next.at,
                    (values + 1024) * runs->width / 8);
        uint32_t mine = threadIdx.x * PQ_GROUP;
        if (move.slots && mine < values &&
            !pq_runs_unpack(runs, job->marks[0][threadIdx.x], pq_min(values - mine, PQ_GROUP),
                            source->count - 1, source->indices + mine))
            pq_report(tables, job->window.page, PQ_BAD_INDEX);
        __syncthreads();
    }
    progress->chars += pq_move_values(source, &job->target, move);
    progress->value += values;
    progress->slot += move.slots;
    return true;
}

/* The next piece of a direct window: all of it, unless it has runs to unpack. */
PF_DEVICE pq_move pq_next_direct(const pq_source *source, const pq_job *job, pq_progress *progress,
                                 uint32_t *values)
{
    *values = pq_share(job->entries, progress->entry, source->indexed ? PQ_TILE : PQ_MAX_ENTRIES);
    uint32_t early = pq_share((uint32_t)job->window.from, progress->entry, *values);
    pq_move move = {progress->slot, *values - early, early, false};
    progress->entry += *values;
    return move;
}

/* The next tile of any other, given each thread's group. */
PF_DEVICE pq_move pq_next_ranked(pq_source *source, pq_progress *progress, uint32_t has_value,
                                 uint32_t slots, pq_ranks ranks)
{
    PF_UNROLL
    for (uint32_t i = 0; i < PQ_GROUP; i++) {
        if (slots >> i & 1)
            source->ranks[ranks.slot++] =
                (uint16_t)(has_value >> i & 1 ? ranks.value : PQ_NO_VALUE);
        ranks.value += has_value >> i & 1;
    }
    pq_move move = {progress->slot, ranks.slots, 0, true};
    progress->entry += PQ_TILE;
    return move;
}

PF_DEVICE void pq_finish_values(const pq_job *job, pq_window *window, const pq_progress *progress)
{
    if (!job->target.spans)
        return;
    uint64_t chars;
    pq_scan64(progress->chars, &chars);
    if (threadIdx.x == 0)
        window->chars = chars;
}

#endif
