/* Finds where each of a page's strings starts. */
#ifndef PQ_STRINGS_H
#define PQ_STRINGS_H

#include "scan/device/delta.h"

#define PQ_UNKNOWN 0xffffffffU

/* Follows PLAIN lengths from `at` until it passes `stop`, counting them. Unless `starts` is NULL it
 * notes where each string's successor starts. */
PF_DEVICE uint32_t pq_follow(pq_bytes bytes, uint32_t at, uint32_t stop, uint32_t *count,
                             uint32_t *starts, uint32_t room)
{
    PF_NO_UNROLL
    for (*count = 0; at < stop; ++*count) {
        uint32_t size = pq_load32(bytes.data + at, 0);
        if (bytes.size - at < 4 || size > bytes.size - at - 4)
            return PQ_UNKNOWN;
        at += 4 + size;
        if (*count < room)
            starts[*count] = at + 4;
    }
    return at;
}

/* The first thing from `at` that looks like the length of a short text. */
PF_DEVICE uint32_t pq_guess(pq_bytes bytes, uint32_t at, uint32_t stop)
{
    PF_NO_UNROLL
    for (stop = pq_min(stop, at + 512); at < stop; at++)
        if (pq_load32(bytes.data + at, 0) - 1 < 255 && bytes.data[at + 4])
            return at;
    return PQ_UNKNOWN;
}

/* In PLAIN only each length leads to the next. So every thread guesses where one lies in its part
 * of the page and follows from there, and does so again until it starts where its neighbour ends.
 * Returns how many strings there are before any damage. */
PF_DEVICE uint32_t pq_index_plain(pq_bytes bytes, uint32_t *starts, uint32_t capacity)
{
    __shared__ uint32_t exits[PQ_THREADS];
    uint32_t part = bytes.size / blockDim.x + 32, from = pq_min(threadIdx.x * part, bytes.size);
    uint32_t stop = pq_min(from + part, bytes.size), count = 0, leaves = PQ_UNKNOWN;
    uint32_t enters = threadIdx.x == 0    ? 0
                      : from < bytes.size ? pq_guess(bytes, from, stop)
                                          : bytes.size;
    bool moved = true;
    do {
        if (moved)
            leaves = pq_follow(bytes, enters, stop, &count, NULL, 0);
        exits[threadIdx.x] = leaves;
        __syncthreads();
        uint32_t before = threadIdx.x ? exits[threadIdx.x - 1] : 0;
        moved = before != PQ_UNKNOWN && before != enters && from < bytes.size;
        enters = moved ? before : enters;
    } while (__syncthreads_or(moved));

    uint32_t total;
    bool lost = pq_scan(leaves == PQ_UNKNOWN, &total) > 0;
    uint32_t first = pq_scan(lost ? 0 : count, &total);
    if (!lost && first < capacity)
        pq_follow(bytes, enters, stop, &count, starts + first + 1, capacity - first);
    if (threadIdx.x == 0)
        starts[0] = 4;
    return pq_min(total, capacity);
}

/* Turns `count` sizes, plus those of `more` if any, into one more start. `out` may be `sizes`. */
PF_DEVICE uint64_t pq_sum_sizes(const uint32_t *sizes, const uint32_t *more, uint32_t count,
                                uint32_t *out)
{
    uint64_t sum = 0;
    PF_NO_UNROLL
    for (uint32_t first = 0; first <= count; first += PQ_TILE) {
        uint32_t mine = first + threadIdx.x * PQ_GROUP;
        uint64_t starts[PQ_GROUP], own = 0, total;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_GROUP; i++) {
            starts[i] = own;
            if (mine + i < count)
                own += (uint64_t)sizes[mine + i] + (more ? more[mine + i] : 0);
        }
        uint64_t before = sum + pq_scan64(own, &total);
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_GROUP; i++)
            starts[i] += before;
        if (mine <= count)
            pq_store_group((uint8_t *)(out + mine), 4, starts);
        sum += total;
    }
    return sum;
}

/* DELTA_BYTE_ARRAY: each string is a prefix of the one before, and a suffix. */
PF_DEVICE uint32_t *pq_prefixes(const pq_page *page)
{
    return page->starts + PQ_STARTS(page->capacity);
}

PF_DEVICE uint32_t *pq_suffixes(const pq_page *page)
{
    return page->starts + 2 * PQ_STARTS(page->capacity);
}

/* Indexes either delta encoding, and leaves the bytes of the strings or suffixes in `bytes`. */
PF_DEVICE pq_damage pq_index_deltas(pq_page *page, pq_bytes *bytes, uint32_t *count)
{
    bool prefixed = page->encoding == PQ_DELTA_BYTE_ARRAY;
    uint32_t *sizes = prefixed ? pq_suffixes(page) : page->starts, *prefixes = pq_prefixes(page);
    uint32_t counts[2] = {0, 0};
    PF_NO_UNROLL
    for (uint32_t step = !prefixed; step < 2; step++) {
        counts[0] = counts[1];
        if (!pq_decode_deltas(bytes, (uint8_t *)(step ? sizes : prefixes), 4, page->capacity,
                              &counts[1]))
            return PQ_BAD_DELTAS;
    }
    *count = counts[1];
    if (prefixed) {
        bool wrong = counts[0] != counts[1];
        for (uint32_t i = threadIdx.x; i < *count && !wrong; i += blockDim.x)
            wrong = prefixes[i] > (i ? (uint64_t)prefixes[i - 1] + sizes[i - 1] : 0);
        if (__syncthreads_or(wrong))
            return PQ_BAD_LENGTH;
        uint64_t expanded = pq_sum_sizes(sizes, prefixes, *count, page->starts);
        if (expanded > 0x7fffffff)
            return PQ_TOO_LONG;
        if (threadIdx.x == 0)
            page->expanded_size = (uint32_t)expanded;
    }
    return pq_sum_sizes(sizes, NULL, *count, sizes) > bytes->size ? PQ_BAD_LENGTH : PQ_INTACT;
}

PF_DEVICE void pq_copy_bytes(uint8_t *to, const uint8_t *from, uint32_t size)
{
    PF_NO_UNROLL
    for (uint32_t at = 0; at < size; at += 8) {
        uint64_t word = pq_load64(from + at, 0);
        PF_UNROLL
        for (uint32_t i = 0; i < 8; i++)
            if (at + i < size)
                to[at + i] = (uint8_t)(word >> 8 * i);
    }
}

/* Writes out the strings of DELTA_BYTE_ARRAY, a thread to each. Their bytes come from the suffixes
 * of the tile's earlier strings with shorter prefixes, and then from the string before the tile. */
PF_DEVICE void pq_expand_strings(const pq_page *page)
{
    __shared__ uint32_t prefixes[PQ_THREADS], least[PQ_THREADS / PQ_GROUP];
    const uint32_t *starts = page->starts, *suffixes = pq_suffixes(page);
    const uint8_t *values = page->values;
    uint32_t count = page->count;
    for (uint32_t first = 0; first < count; first += blockDim.x) {
        uint32_t mine = first + threadIdx.x, prefix = mine < count ? pq_prefixes(page)[mine] : 0;
        prefixes[threadIdx.x] = prefix;
        PF_UNROLL
        for (uint32_t step = 1; step < PQ_GROUP; step *= 2)
            prefix = pq_min(prefix, __shfl_xor_sync(PF_ALL_LANES, prefix, step));
        if (threadIdx.x % PQ_GROUP == 0)
            least[threadIdx.x / PQ_GROUP] = prefix;
        __syncthreads();
        uint8_t *to = page->decoded + (mine < count ? starts[mine] : 0);
        uint32_t left = mine < count ? starts[mine + 1] - starts[mine] : 0;
        for (uint32_t after = threadIdx.x + 1; left;) {
            while (after && prefixes[after - 1] >= left)
                after -= after % PQ_GROUP || least[after / PQ_GROUP - 1] < left ? 1 : PQ_GROUP;
            uint32_t kept = after ? prefixes[after - 1] : 0;
            const uint8_t *from =
                after ? values + suffixes[first + after - 1] : page->decoded + starts[first - 1];
            pq_copy_bytes(to + kept, from, left - kept);
            left = kept;
        }
        __syncthreads();
    }
}

#endif
