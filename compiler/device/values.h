/* Strings, lists and structs as values. Zeroed, each is safe to use and empty. */
#ifndef PF_VALUES_H
#define PF_VALUES_H

#include "compiler/device/crew.h"
#include "runtime/exec/tiers_abi.h"

/* Bytes that the value does not own. Arrow buffers have no padding, so only where `padded` is set
 * and there are bytes may code read from the 8-byte boundary before them to 16 bytes after them. A
 * part of a string has its `padded`. */
typedef struct pf_str {
    const uint8_t *bytes;
    int32_t size;
    int32_t padded;
} pf_str;

/* A `padded` that also promises a size of at most PF_BRIEF_BYTES, which a lane handles alone. Where
 * it is a constant, the code for sharing long strings is dropped, and with it many registers. */
#define PF_BRIEF 3

/* A list is rows `at` to `at + count` of its element's array, `column`. A struct is row `at` of its
 * fields' arrays, of which `column` is the first. */
typedef struct pf_ref {
    const pf_slot *column;
    int64_t at, count;
} pf_ref;

/* Takes the bytes of a new string: they go to `bytes + size`, or are only counted if that is NULL.
 */
typedef struct pf_sink {
    uint8_t *bytes;
    int64_t size;
} pf_sink;

PF_DEVICE pf_str pf_str_of(const uint8_t *bytes, int32_t size, int32_t padded)
{
    pf_str s = {bytes, size, padded};
    return s;
}

PF_DEVICE pf_str pf_str_part(pf_str s, int32_t from, int32_t size)
{
    return pf_str_of(s.bytes + from, size, s.padded);
}

PF_DEVICE pf_str pf_str_if(bool wanted, pf_str s)
{
    return pf_str_of(s.bytes, wanted ? s.size : 0, s.padded);
}

#define PF_HIGH_BITS 0x8080808080808080ULL

/* Reads padded bytes in order, 8 at a time, with the first lowest. */
typedef struct pf_cursor {
    const uint32_t *words;
    uint32_t held, shift;
} pf_cursor;

/* Starts with `lead` arbitrary bytes, at most 3. */
PF_DEVICE pf_cursor pf_cursor_before(const uint8_t *bytes, int32_t lead)
{
    uint32_t skew = ((uint32_t)(uint64_t)bytes - lead) & 3;
    const uint32_t *words = (const uint32_t *)(bytes - (lead + skew));
    pf_cursor cursor = {words, lead + skew < 4 ? *words : 0, 8 * skew};
    return cursor;
}

PF_DEVICE pf_cursor pf_cursor_at(const uint8_t *bytes)
{
    return pf_cursor_before(bytes, 0);
}

/* Takes only 4 bytes. */
PF_DEVICE uint32_t pf_cursor_half(pf_cursor *cursor)
{
    uint32_t first = cursor->held;
    cursor->held = *++cursor->words;
    return __funnelshift_r(first, cursor->held, cursor->shift);
}

PF_DEVICE uint64_t pf_cursor_next(pf_cursor *cursor)
{
    uint32_t low = pf_cursor_half(cursor);
    return (uint64_t)pf_cursor_half(cursor) << 32 | low;
}

/* The 16 bytes from `bytes`. Reads up to 3 before them and 4 after. */
PF_DEVICE uint4 pf_vector_at(const uint8_t *bytes)
{
    pf_cursor from = pf_cursor_at(bytes);
    uint4 vector;
    vector.x = pf_cursor_half(&from);
    vector.y = pf_cursor_half(&from);
    vector.z = pf_cursor_half(&from);
    vector.w = pf_cursor_half(&from);
    return vector;
}

PF_DEVICE uint32_t pf_vector_bits(uint4 vector)
{
    return vector.x | vector.y | vector.z | vector.w;
}

/* Up to 8 of `size` bytes from `at`, with zeros after them. */
PF_OUTLINED uint64_t pf_bytes_word(const uint8_t *bytes, int32_t size, int32_t at)
{
    uint64_t word = 0;
    PF_NO_UNROLL
    for (int32_t i = size - at < 8 ? size : at + 8; i > at; i--)
        word = word << 8 | bytes[i - 1];
    return word;
}

/* The 8 bytes from `at`, which is below the size, first byte lowest. Any past the end are
 * arbitrary. */
PF_DEVICE uint64_t pf_str_word(pf_str s, int32_t at)
{
    if (!s.padded)
        return pf_bytes_word(s.bytes, s.size, at);
    pf_cursor cursor = pf_cursor_at(s.bytes + at);
    return pf_cursor_next(&cursor);
}

/* The first 3 bytes, or all if there are fewer. For a constant, the compiler works this out. */
PF_DEVICE uint32_t pf_str_head(pf_str s)
{
    uint32_t head = 0;
    PF_UNROLL
    for (int32_t i = 0; i < 3; i++)
        head |= i < s.size ? (uint32_t)s.bytes[i] << 8 * i : 0;
    return head;
}

/* How far byte `at` is past an 8-byte boundary. */
PF_DEVICE int32_t pf_str_skew(pf_str s, int32_t at)
{
    return (int32_t)(((uint32_t)(uint64_t)s.bytes + (uint32_t)at) & 7);
}

/* The aligned word of a padded string that holds byte `at`. */
PF_DEVICE const uint64_t *pf_str_block(pf_str s, int32_t at)
{
    return (const uint64_t *)(s.bytes + (at - pf_str_skew(s, at)));
}

/* A mask of a word's first `count` bytes, for a count above 0. */
PF_DEVICE uint64_t pf_first_bytes(int32_t count)
{
    return count < 8 ? ~(~0ULL << 8 * count) : ~0ULL;
}

/* Which is the first byte that is not 0. There is one. */
PF_DEVICE int32_t pf_first_set_byte(uint64_t word)
{
    const uint32_t low = (uint32_t)word;
    return (low ? 0 : 4) + ((__ffs(low ? low : (uint32_t)(word >> 32)) - 1) >> 3);
}

PF_DEVICE void pf_sink_byte(pf_sink *sink, uint8_t byte)
{
    if (sink->bytes)
        sink->bytes[sink->size] = byte;
    sink->size++;
}

/* Appends the low `count` bytes of `word`, at most 8. */
PF_DEVICE void pf_sink_word(pf_sink *sink, uint64_t word, int32_t count)
{
    if (sink->bytes) {
        uint8_t *to = sink->bytes + sink->size;
        PF_UNROLL
        for (int32_t i = 0; i < 8; i++)
            if (i < count)
                to[i] = (uint8_t)(word >> 8 * i);
    }
    sink->size += count;
}

/* Changes the case of the 26 letters from `first`, among ASCII bytes. 0 changes nothing. */
PF_DEVICE uint32_t pf_flip_letters(uint32_t word, uint32_t first)
{
    if (!first)
        return word;
    uint32_t from = word + (0x80 - first) * 0x01010101U, past = from - 26 * 0x01010101U;
    return word ^ (from & ~past & 0x80808080U) >> 2;
}

PF_DEVICE uint4 pf_flip_vector(uint4 vector, uint32_t first)
{
    vector.x = pf_flip_letters(vector.x, first);
    vector.y = pf_flip_letters(vector.y, first);
    vector.z = pf_flip_letters(vector.z, first);
    vector.w = pf_flip_letters(vector.w, first);
    return vector;
}

/* Copies a padded string of at least 4 bytes in aligned pieces, mostly words. */
PF_DEVICE void pf_copy_padded(uint8_t *to, pf_str s, uint32_t first)
{
    const int32_t lead = (int32_t)((uint32_t)(uint64_t)to & 3);
    pf_cursor from = pf_cursor_before(s.bytes, lead);
    /* Arbitrary bytes must not carry into the letters above them. */
    const uint32_t head =
        pf_flip_letters(pf_cursor_half(&from) & (first ? 0x7f7f7f7fU : ~0U), first);
    uint64_t word = pf_cursor_next(&from);
    to -= lead;
    if (lead == 0)
        *(uint32_t *)to = head;
    if (lead == 1)
        to[1] = (uint8_t)(head >> 8);
    if (lead == 1 || lead == 2)
        *(uint16_t *)(to + 2) = (uint16_t)(head >> 16);
    if (lead == 3)
        to[3] = (uint8_t)(head >> 24);
    to += 4;

    int32_t left = s.size - 4 + lead;
    PF_NO_UNROLL
    for (; left >= 8; left -= 8, to += 8) {
        uint64_t next = pf_cursor_next(&from);
        ((uint32_t *)to)[0] = pf_flip_letters((uint32_t)word, first);
        ((uint32_t *)to)[1] = pf_flip_letters((uint32_t)(word >> 32), first);
        word = next;
    }
    if (left & 4)
        *(uint32_t *)to = pf_flip_letters((uint32_t)word, first);
    word = left & 4 ? word >> 32 : word;
    const uint32_t tail = pf_flip_letters((uint32_t)word, first);
    to += left & 4;
    if (left & 2)
        *(uint16_t *)to = (uint16_t)tail;
    if (left & 1)
        to[left & 2] = (uint8_t)(tail >> 8 * (left & 2));
}

PF_OUTLINED void pf_copy_bytes(uint8_t *to, const uint8_t *from, int32_t size, uint32_t first)
{
    PF_NO_UNROLL
    for (int32_t i = 0; i < size; i++)
        to[i] = (uint8_t)pf_flip_letters(from[i], first);
}

/* Copies a string that is padded or has under 4 bytes. */
PF_DEVICE void pf_copy_alone(uint8_t *to, pf_str s, uint32_t first)
{
    if (s.size >= 4) {
        pf_copy_padded(to, s, first);
        return;
    }
    const uint32_t head = pf_flip_letters(pf_str_head(s), first);
    PF_UNROLL
    for (int32_t i = 0; i < 3; i++)
        if (i < s.size)
            to[i] = (uint8_t)(head >> 8 * i);
}

/* The vectors that a lane has in flight as the warp copies. */
#define PF_COPY_BATCH 2

/* Each lane brings a number of vectors for an aligned `to`, and they are dealt evenly among the
 * warp, whatever their mix of lengths. */
PF_DEVICE void pf_copy_vectors(uint8_t *to, const uint8_t *from, uint32_t count, uint32_t first)
{
    const uint32_t through = pf_scan_small(count);
    const uint32_t total = __shfl_sync(PF_ALL_LANES, through, PF_WARP - 1);
    const uint64_t before = 16ULL * (through - count);
    const uint64_t all_to = (uint64_t)to - before, all_from = (uint64_t)from - before;
    PF_NO_UNROLL
    for (uint64_t done = 0; done < total; done += (uint64_t)PF_COPY_BATCH * PF_WARP) {
        uint4 vectors[PF_COPY_BATCH], *places[PF_COPY_BATCH];
        PF_UNROLL
        for (uint32_t k = 0, at = (uint32_t)done + PF_LANE; k < PF_COPY_BATCH; k++, at += PF_WARP) {
            const uint32_t mine = at < total ? at : total - 1;
            const int32_t owner = pf_lane_of_piece(through, mine);
            const uint64_t source = __shfl_sync(PF_ALL_LANES, all_from, owner) + 16ULL * mine;
            places[k] = (uint4 *)(__shfl_sync(PF_ALL_LANES, all_to, owner) + 16ULL * mine);
            vectors[k] = pf_vector_at((const uint8_t *)source);
            pf_prefetch(__shfl_sync(PF_ALL_LANES, through, owner) - mine > PF_AHEAD / 16,
                        source + PF_AHEAD);
        }
        PF_UNROLL
        for (uint32_t k = 0; k < PF_COPY_BATCH; k++)
            if ((uint32_t)done + PF_LANE + k * PF_WARP < total)
                *places[k] = pf_flip_vector(vectors[k], first);
    }
}

/* Copies any string. If the warp is `whole`, all its lanes make this call, and share the middles of
 * long ones. They may have come together from calls that differ in `first`. */
PF_OUTLINED void pf_copy_together(bool whole, uint8_t *to, pf_str s, uint32_t first)
{
    whole = whole && __all_sync(PF_ALL_LANES, first == __shfl_sync(PF_ALL_LANES, first, 0));
    const bool shares = whole && s.size > PF_BRIEF_BYTES && !__isLocal(s.bytes) && !__isLocal(to);
    const int32_t head = shares ? 4 + (int32_t)(-((uint32_t)(uint64_t)to + 4) & 15) : s.size;
    const int32_t middle = shares ? (s.size - head - 4) & ~15 : 0;
    PF_NO_UNROLL
    for (int32_t part = 0; part <= shares; part++) {
        const int32_t at = part ? head + middle : 0, end = part ? s.size : head;
        if (s.padded)
            pf_copy_alone(to + at, pf_str_part(s, at, end - at), first);
        else
            pf_copy_bytes(to + at, s.bytes + at, end - at, first);
    }
    if (!whole)
        return;
    __syncwarp(PF_ALL_LANES);
    pf_copy_vectors(to + head, s.bytes + head, (uint32_t)middle / 16, first);
    __syncwarp(PF_ALL_LANES);
}

/* Copies `s` after pf_flip_letters(). Lanes with nothing to copy can help, with an empty string. */
PF_DEVICE void pf_copy_str(uint8_t *to, pf_str s, uint32_t first)
{
    const bool whole = s.padded != PF_BRIEF && pf_warp_is_whole();
    const bool is_hard = s.padded != PF_BRIEF && s.size > (s.padded ? PF_BRIEF_BYTES : 3);
    if (whole ? __any_sync(PF_ALL_LANES, is_hard) : is_hard)
        pf_copy_together(whole, to, s, first);
    else
        pf_copy_alone(to, s, first);
}

PF_DEVICE void pf_sink_flipped(pf_sink *sink, pf_str s, uint32_t first)
{
    if (sink->bytes)
        pf_copy_str(sink->bytes + sink->size, s, first);
    sink->size += s.size;
}

/* Appends a constant that is brief. */
PF_DEVICE void pf_sink_constant(pf_sink *sink, pf_str s)
{
    pf_sink_flipped(sink, pf_str_of(s.bytes, s.size, PF_BRIEF), 0);
}

PF_DEVICE void pf_sink_str(pf_sink *sink, pf_str s)
{
    pf_sink_flipped(sink, s, 0);
}

#endif
