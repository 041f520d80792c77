/* Strings, lists and structs as values. Zeroed, each is safe to use and empty. */
#ifndef PF_VALUES_H
#define PF_VALUES_H

#include "compiler/device/prelude.h"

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

#define PF_EACH_BYTE(byte) ((uint64_t)(byte)*0x0101010101010101ULL)
#define PF_HIGH_BITS PF_EACH_BYTE(0x80)

/* The 8 bytes from `at`, with zeros for any outside the string. */
PF_OUTLINED uint64_t pf_bytes_word(const uint8_t *bytes, int32_t size, int32_t at)
{
    uint64_t word = 0;
    PF_NO_UNROLL
    for (uint32_t i = 0; i < 8; i++)
        if ((uint32_t)at + i < (uint32_t)size)
            word |= (uint64_t)bytes[(uint32_t)at + i] << 8 * i;
    return word;
}

/* The 8 bytes from `at`, which is below the size, first byte lowest. Any past the end are
 * arbitrary. */
PF_DEVICE uint64_t pf_str_word(pf_str s, int32_t at)
{
    if (!s.padded)
        return pf_bytes_word(s.bytes, s.size, at);
    const uint8_t *bytes = s.bytes + at;
    uint32_t skew = (uint32_t)(uint64_t)bytes & 3;
    const uint32_t *words = (const uint32_t *)(bytes - skew);
    uint32_t first = words[0], second = words[1], third = words[2];
    return __funnelshift_r(first, second, 8 * skew) |
           (uint64_t)__funnelshift_r(second, third, 8 * skew) << 32;
}

/* How far byte `at` is past an 8-byte boundary. */
PF_DEVICE int32_t pf_str_skew(pf_str s, int32_t at)
{
    return (int32_t)(((uint32_t)(uint64_t)s.bytes + (uint32_t)at) & 7);
}

/* As pf_str_word(), in one load, for an `at` with no skew. It may be as low as -7. */
PF_DEVICE uint64_t pf_str_block(pf_str s, int32_t at)
{
    return s.padded ? *(const uint64_t *)(s.bytes + at) : pf_bytes_word(s.bytes, s.size, at);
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

PF_DEVICE void pf_store_few(uint8_t *to, uint32_t word, int32_t count)
{
    PF_UNROLL
    for (int32_t i = 0; i < 3; i++)
        if (i < count)
            to[i] = (uint8_t)(word >> 8 * i);
}

/* Appends `s` after pf_flip_letters(). All but 3 bytes at each end go as aligned words. */
PF_DEVICE void pf_sink_flipped(pf_sink *sink, pf_str s, uint32_t first)
{
    int64_t at = sink->size;
    sink->size += s.size;
    if (!sink->bytes || s.size == 0)
        return;
    uint8_t *to = sink->bytes + at;
    if (!s.padded) {
        pf_copy_unpadded(to, s.bytes, s.size, first);
        return;
    }
    int32_t head = s.size < 4 ? s.size : (int32_t)(-(uint32_t)(uint64_t)to & 3);
    pf_store_few(to, pf_flip_letters((uint32_t)pf_str_word(s, 0), first), head);
    to += head;

    uint32_t skew = (uint32_t)pf_str_skew(s, head) & 3;
    const uint32_t *from = (const uint32_t *)(s.bytes + head - skew);
    uint32_t low = from[0], high = from[1];
    int32_t left = s.size - head;
    PF_NO_UNROLL
    for (; left >= 8; left -= 8, from += 2, to += 8) {
        uint32_t third = from[2], fourth = from[3];
        ((uint32_t *)to)[0] = pf_flip_letters(__funnelshift_r(low, high, 8 * skew), first);
        ((uint32_t *)to)[1] = pf_flip_letters(__funnelshift_r(high, third, 8 * skew), first);
        low = third;
        high = fourth;
    }
    uint32_t word = __funnelshift_r(low, high, 8 * skew);
    if (left >= 4) {
        *(uint32_t *)to = pf_flip_letters(word, first);
        word = __funnelshift_r(high, from[2], 8 * skew);
        to += 4;
    }
    pf_store_few(to, pf_flip_letters(word, first), left & 3);
}

PF_DEVICE void pf_sink_str(pf_sink *sink, pf_str s)
{
    pf_sink_flipped(sink, s, 0);
}

#endif
