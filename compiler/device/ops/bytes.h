/* Comparing strings, 8 bytes at a time. A constant is best given second. */
#ifndef PF_BYTES_H
#define PF_BYTES_H

#include "compiler/device/values.h"

/* Whether `part` is at byte `at` of `s`, which has room for it there. */
PF_DEVICE bool pf_holds_at(pf_str s, int32_t at, pf_str part)
{
    PF_NO_UNROLL
    for (int32_t left = part.size; left > 0; left -= 8) {
        int32_t i = part.size - left;
        if ((pf_str_word(s, at + i) ^ pf_str_word(part, i)) & pf_first_bytes(left))
            return false;
    }
    return true;
}

PF_DEVICE bool pf_str_equal(pf_str a, pf_str b)
{
    return a.size == b.size && pf_holds_at(a, 0, b);
}

PF_DEVICE bool pf_starts_with(pf_str s, pf_str part)
{
    return s.size >= part.size && pf_holds_at(s, 0, part);
}

PF_DEVICE bool pf_ends_with(pf_str s, pf_str part)
{
    return s.size >= part.size && pf_holds_at(s, s.size - part.size, part);
}

/* Negative, zero or positive, as for memcmp(). */
PF_DEVICE int32_t pf_str_order(pf_str a, pf_str b)
{
    int32_t size = a.size < b.size ? a.size : b.size;
    PF_NO_UNROLL
    for (int32_t left = size; left > 0; left -= 8) {
        uint64_t x = pf_str_word(a, size - left), y = pf_str_word(b, size - left);
        uint64_t differ = (x ^ y) & pf_first_bytes(left);
        if (differ) {
            int32_t shift = (__ffsll(differ) - 1) & 56;
            return (int32_t)(x >> shift & 0xff) - (int32_t)(y >> shift & 0xff);
        }
    }
    return a.size - b.size;
}

#endif
