/* Finding one string in another, in linear time. Places are bytes from 0, or -1 for none. */
#ifndef PF_FIND_H
#define PF_FIND_H

#include "compiler/device/ops/bytes.h"

/* Beyond this, checking each place where the first two bytes match could cost too much. */
#define PF_LONG_NEEDLE 64

/* The high bit of each byte of `word` that equals `byte`. */
PF_DEVICE uint64_t pf_equal_bytes(uint64_t word, uint32_t byte)
{
    uint32_t each = byte * 0x01010101U;
    uint32_t low = (uint32_t)word ^ each, high = (uint32_t)(word >> 32) ^ each;
    low = ~(((low & 0x7f7f7f7fU) + 0x7f7f7f7fU) | low) & 0x80808080U;
    high = ~(((high & 0x7f7f7f7fU) + 0x7f7f7f7fU) | high) & 0x80808080U;
    return (uint64_t)high << 32 | low;
}

/* The high bit of each byte at which a needle with this first word and size may start. */
PF_DEVICE uint64_t pf_candidates(uint64_t word, uint32_t head, int32_t size)
{
    uint64_t found = pf_equal_bytes(word, head & 0xff);
    return size == 1 ? found : found & (pf_equal_bytes(word, head >> 8 & 0xff) >> 8 | 1ULL << 63);
}

/* Rabin and Karp's search from a place where the needle fits, with a `step` of 1 or -1. */
PF_OUTLINED int32_t pf_find_long(pf_str s, pf_str needle, int32_t at, int32_t step)
{
    const uint64_t base = 0x9e3779b97f4a7c15ULL;
    int32_t lead = step > 0 ? 0 : needle.size - 1, end = step > 0 ? s.size - needle.size : 0;
    uint64_t wanted = 0, window = 0, power = 1;
    PF_NO_UNROLL
    for (int32_t i = 0; i < needle.size; i++) {
        wanted = wanted * base + needle.bytes[lead + i * step];
        window = window * base + s.bytes[at + lead + i * step];
        power *= base;
    }
    for (; window != wanted || !pf_holds_at(s, at, needle); at += step) {
        if (at == end)
            return -1;
        window =
            window * base - s.bytes[at + lead] * power + s.bytes[at + lead + needle.size * step];
    }
    return at;
}

/* The first place of `needle` from `from` on. */
PF_DEVICE int32_t pf_find(pf_str s, pf_str needle, int32_t from)
{
    int32_t last = s.size - needle.size;
    if (from > last)
        return -1;
    if (needle.size == 0)
        return from;
    if (needle.size > PF_LONG_NEEDLE)
        return pf_find_long(s, needle, from, 1);
    uint32_t head = (uint32_t)pf_str_word(needle, 0);
    int32_t skew = pf_str_skew(s, from);
    uint64_t wanted = ~0ULL << 8 * skew;
    PF_NO_UNROLL
    for (int32_t at = from - skew;; at += 8, wanted = ~0ULL) {
        uint64_t hits = pf_candidates(pf_str_block(s, at), head, needle.size) & wanted;
        for (; hits; hits &= hits - 1) {
            int32_t byte = (__ffsll(hits) - 1) >> 3;
            if (at > last - byte)
                return -1;
            if (needle.size == 1 || pf_holds_at(s, at + byte, needle))
                return at + byte;
        }
        if (at > last - 8)
            return -1;
    }
}

/* The last place up to `from`, at which `needle` fits or which is negative. It is not empty. */
PF_DEVICE int32_t pf_find_back(pf_str s, pf_str needle, int32_t from)
{
    if (from < 0)
        return -1;
    if (needle.size > PF_LONG_NEEDLE)
        return pf_find_long(s, needle, from, -1);
    uint32_t head = (uint32_t)pf_str_word(needle, 0);
    int32_t skew = pf_str_skew(s, from);
    uint64_t wanted = ~0ULL >> 8 * (7 - skew);
    PF_NO_UNROLL
    for (int32_t at = from - skew; at > -8; at -= 8, wanted = ~0ULL) {
        uint64_t hits = pf_candidates(pf_str_block(s, at), head, needle.size) & wanted;
        while (hits) {
            int32_t bit = 63 - __clzll(hits), place = at + (bit >> 3);
            if (place < 0)
                return -1;
            if (needle.size == 1 || pf_holds_at(s, place, needle))
                return place;
            hits ^= 1ULL << bit;
        }
    }
    return -1;
}

#endif
