/* The steps around either path, for outputs whose size only the pages know. */
#include "scan/device/levels.h"

/* Before: counts a list window's slots at each depth. */
PQ_KERNEL(pq_count_slots, 6)
{
    __shared__ pq_job job;
    uint32_t rows = 0, leaves = 0;
    if (!pq_job_open(&job, args, extra->first + blockIdx.x) || !job.max_rep)
        return;
    for (uint32_t entry = 0; pq_more_levels(&job, entry, rows); entry += PQ_TILE) {
        pq_group group;
        if (!pq_read_levels(&job, args, entry, &rows, &group))
            return;
        leaves += (uint32_t)__popc(pq_slots_at(&job, group, job.max_rep));
        PF_NO_UNROLL
        for (uint32_t depth = 0; depth < job.max_rep; depth++)
            atomicAdd(&job.slots[depth], (uint32_t)__popc(pq_slots_at(&job, group, depth)));
        __syncthreads();
    }
    uint32_t total;
    pq_scan(leaves, &total);
    for (uint32_t depth = threadIdx.x; depth <= job.max_rep; depth += blockDim.x)
        args->tallies[job.window.tally + depth] = depth < job.max_rep ? job.slots[depth] : total;
}

#define PQ_SPANS 4

/* A tile of strings, in shared memory. */
typedef struct pq_strings {
    uint64_t offsets[PQ_THREADS * PQ_SPANS + 1];
    uint32_t sources[PQ_THREADS * PQ_SPANS];
} pq_strings;

/* Output bytes `at` to `end`, which lie in one word, in their places in it. `*string` is at or
 * before the first of them. */
PF_DEVICE uint64_t pq_gather_word(const pq_strings *strings, const uint8_t *values,
                                  uint32_t *string, uint64_t at, uint64_t end)
{
    uint64_t word = 0;
    PF_NO_UNROLL
    while (at < end) {
        while (strings->offsets[*string + 1] <= at)
            ++*string;
        uint64_t stop = strings->offsets[*string + 1] < end ? strings->offsets[*string + 1] : end;
        uint32_t from = strings->sources[*string] + (uint32_t)(at - strings->offsets[*string]);
        uint64_t piece = pq_load64(values + from, 0) & ~0ULL >> (64 - 8 * (uint32_t)(stop - at));
        word |= piece << 8 * (at % 8);
        at = stop;
    }
    return word;
}

/* Each thread takes 16 aligned bytes of the output at a time, whichever strings they belong to. */
PF_DEVICE void pq_gather(const pq_strings *strings, uint32_t count, const uint8_t *values,
                         uint8_t *chars)
{
    uint64_t begin = strings->offsets[0], end = strings->offsets[count];
    for (uint64_t at = (begin / 16 + threadIdx.x) * 16; at < end; at += blockDim.x * 16ULL) {
        uint32_t string = 0;
        for (uint32_t step = blockDim.x * PQ_SPANS / 2; step; step /= 2)
            if (string + step < count && strings->offsets[string + step] <= at)
                string += step;
        PF_UNROLL
        for (uint64_t word_at = at; word_at < at + 16; word_at += 8) {
            uint64_t from = word_at > begin ? word_at : begin;
            uint64_t to = word_at + 8 < end ? word_at + 8 : end;
            uint64_t word = pq_gather_word(strings, values, &string, from, to);
            if (to == from + 8) {
                *(uint64_t *)(chars + from) = word;
                continue;
            }
            PF_NO_UNROLL
            for (; from < to; from++)
                chars[from] = (uint8_t)(word >> 8 * (from % 8));
        }
    }
}

/* After: writes the offsets and bytes of a window's strings. */
PQ_KERNEL(pq_copy_strings, 6)
{
    __shared__ pq_strings strings;
    pq_window window = args->windows[extra->first + blockIdx.x];
    const pq_page *page = &args->pages[window.page];
    pq_target target = args->targets[page->leaf];
    uint32_t width = args->formats[page->leaf].width, mine = threadIdx.x * PQ_SPANS;
    if (!target.spans)
        return;
    if (page->encoding == PQ_RLE_DICTIONARY)
        page = &args->pages[page->dictionary];
    for (uint32_t first = 0; first < window.slots; first += blockDim.x * PQ_SPANS) {
        uint32_t count = pq_share(window.slots, first, blockDim.x * PQ_SPANS);
        pq_span spans[PQ_SPANS];
        uint64_t size = 0, total;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_SPANS; i++) {
            pq_span none = {0, 0};
            spans[i] = mine + i < count ? target.spans[window.slot + first + mine + i] : none;
            size += spans[i].size;
        }
        uint64_t offset = window.chars + pq_scan64(size, &total);
        if (threadIdx.x == 0)
            strings.offsets[0] = offset;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_SPANS; i++) {
            offset += spans[i].size;
            strings.offsets[mine + i + 1] = offset;
            strings.sources[mine + i] = spans[i].at;
        }
        __syncthreads();
        for (uint32_t i = threadIdx.x; i < count; i += blockDim.x)
            pq_store_offset(target.values, width, window.slot + first + i, strings.offsets[i]);
        pq_gather(&strings, count, page->values, target.chars);
        window.chars += total;
    }
}
