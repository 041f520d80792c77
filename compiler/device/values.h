/* Strings, lists and structs as values. Zeroed, each is safe to use and empty. */
#ifndef PF_VALUES_H
#define PF_VALUES_H

#include "compiler/device/crew.h"

/* Bytes that the value does not own. Arrow buffers have no padding, so only where `padded` is set
 * may code read from the 8-byte boundary before them to 16 bytes after them. A part of a padded
 * string is padded. */
typedef struct pf_str {
    const uint8_t *bytes;
    int32_t size;
    int32_t padded;
} pf_str;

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

PF_DEVICE pf_str pf_owners_str(const pf_crew *crew, pf_str s)
{
    s.bytes = PF_OWNERS_POINTER(crew, const uint8_t, s.bytes);
    s.size = PF_OWNERS(crew, s.size);
    s.padded = PF_OWNERS(crew, s.padded);
    return s;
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

PF_OUTLINED void pf_copy_unpadded(uint8_t *to, const uint8_t *from, int32_t size, uint32_t first)
{
    PF_NO_UNROLL
    for (int32_t i = 0; i < size; i++)
        to[i] = (uint8_t)pf_flip_letters(from[i], first);
}

/* Beyond this size, a string is copied by all the lanes that are there. */
#define PF_LONG_COPY 64

/* The crew copies one string, by vectors between the ends if it is padded. */
PF_DEVICE void pf_copy_in_turn(const pf_crew *crew, uint8_t *to, pf_str s, uint32_t first)
{
    const uint32_t size = (uint32_t)s.size, head = -(uint32_t)(uint64_t)to & 15;
    const uint32_t middle = s.padded ? (size - head) & ~15U : 0;
    PF_NO_UNROLL
    for (uint32_t i = crew->rank; i < size - middle; i += crew->size) {
        uint32_t at = i < head ? i : i + middle;
        to[at] = (uint8_t)pf_flip_letters(s.bytes[at], first);
    }
    PF_NO_UNROLL
    for (uint32_t at = head + 16 * crew->rank; at < head + middle; at += 16 * crew->size) {
        pf_cursor from = pf_cursor_at(s.bytes + at);
        uint4 vector;
        vector.x = pf_flip_letters(pf_cursor_half(&from), first);
        vector.y = pf_flip_letters(pf_cursor_half(&from), first);
        vector.z = pf_flip_letters(pf_cursor_half(&from), first);
        vector.w = pf_flip_letters(pf_cursor_half(&from), first);
        *(uint4 *)(to + at) = vector;
    }
}

/* Every one of `lanes` makes this call, for a string of any size. */
PF_OUTLINED void pf_copy_together(uint32_t lanes, uint8_t *to, pf_str s, uint32_t first)
{
    const bool alone = s.size < 16 || __isLocal(s.bytes) || __isLocal(to);
    PF_NO_UNROLL
    for (int32_t i = 0; alone && i < s.size; i++)
        to[i] = (uint8_t)pf_flip_letters(s.bytes[i], first);
    __syncwarp(lanes);
    for (pf_crew crew = pf_crew_of(lanes, !alone); pf_crew_turn(&crew);) {
        uint8_t *its_to = PF_OWNERS_POINTER(&crew, uint8_t, to);
        pf_str its = pf_owners_str(&crew, s);
        pf_copy_in_turn(&crew, its_to, its, PF_OWNERS(&crew, first));
    }
    __syncwarp(lanes);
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

/* Appends `s` after pf_flip_letters(). */
PF_DEVICE void pf_sink_flipped(pf_sink *sink, pf_str s, uint32_t first)
{
    if (!sink->bytes) {
        sink->size += s.size;
        return;
    }
    if (s.size < 4) {
        pf_sink_word(sink, pf_flip_letters(pf_str_head(s), first), s.size & 3);
        return;
    }
    uint8_t *to = sink->bytes + sink->size;
    sink->size += s.size;
    const uint32_t lanes = __activemask();
    const bool helped = !s.padded || s.size > PF_LONG_COPY;
    const bool any_helped = __any_sync(lanes, helped);
    if (!helped)
        pf_copy_padded(to, s, first);
    if (any_helped)
        pf_copy_together(lanes, to, pf_str_part(s, 0, helped ? s.size : 0), first);
}

PF_DEVICE void pf_sink_str(pf_sink *sink, pf_str s)
{
    pf_sink_flipped(sink, s, 0);
}

#endif
