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

PF_OUTLINED uint64_t pf_bytes_word(const uint8_t *bytes, int32_t size)
{
    uint64_t word = 0;
    PF_NO_UNROLL
    for (int32_t i = 0; i < size && i < 8; i++)
        word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}

/* The 8 bytes from `at`, which is below the size, first byte lowest. Any past the end are
 * arbitrary. */
PF_DEVICE uint64_t pf_str_word(pf_str s, int32_t at)
{
    const uint8_t *bytes = s.bytes + at;
    if (!s.padded)
        return pf_bytes_word(bytes, s.size - at);
    uint32_t skew = (uint32_t)(uint64_t)bytes & 3;
    const uint32_t *words = (const uint32_t *)(bytes - skew);
    uint32_t first = words[0], second = words[1], third = words[2];
    return __funnelshift_r(first, second, 8 * skew) |
           (uint64_t)__funnelshift_r(second, third, 8 * skew) << 32;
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
        PF_UNROLL
        for (int32_t i = 0; i < 8; i++)
            if (i < count)
                sink->bytes[sink->size + i] = (uint8_t)(word >> 8 * i);
    }
    sink->size += count;
}

PF_DEVICE void pf_sink_str(pf_sink *sink, pf_str s)
{
    if (!sink->bytes) {
        sink->size += s.size;
        return;
    }
    PF_NO_UNROLL
    for (int32_t left = s.size; left > 0; left -= 8)
        pf_sink_word(sink, pf_str_word(s, s.size - left), left < 8 ? left : 8);
}

#endif
