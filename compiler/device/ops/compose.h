/* Functions that write a new string. */
#ifndef PF_COMPOSE_H
#define PF_COMPOSE_H

#include "compiler/device/ops/parts.h"

PF_DEVICE void pf_repeat(pf_sink *sink, pf_str s, int32_t count)
{
    if (count <= 0 || s.size == 0)
        return;
    if (!sink->bytes) {
        sink->size += (int64_t)s.size * count;
        return;
    }
    uint8_t first = s.bytes[0];
    PF_NO_UNROLL
    for (; count > 0; count--) {
        if (s.size == 1)
            pf_sink_byte(sink, first);
        else
            pf_sink_str(sink, s);
    }
}

/* The first `count` code points or bytes of `s` repeated without end. */
PF_DEVICE void pf_fill(pf_sink *sink, pf_str s, int32_t count, bool text)
{
    int32_t length = s.size == 1 ? 1 : pf_length(s, text);
    if (count <= 0 || length == 0)
        return;
    pf_repeat(sink, s, count / length);
    pf_sink_str(sink, pf_substring(s, 1, count % length, text));
}

PF_DEVICE void pf_replace(pf_sink *sink, pf_str s, pf_str old, pf_str replacement)
{
    PF_NO_UNROLL
    for (int32_t from = 0;;) {
        int32_t at = old.size ? pf_find(s, old, from) : -1;
        pf_sink_str(sink, pf_str_part(s, from, (at < 0 ? s.size : at) - from));
        if (at < 0)
            return;
        pf_sink_str(sink, replacement);
        from = at + old.size;
    }
}

PF_DEVICE void pf_reverse(pf_sink *sink, pf_str s)
{
    if (!sink->bytes) {
        sink->size += s.size;
        return;
    }
    PF_NO_UNROLL
    for (int32_t end = s.size, start; end > 0; end = start) {
        const int32_t most = end < 8 ? end : 8;
        const uint64_t word = pf_str_word(s, end - most) << 8 * (8 - most);
        const uint64_t reversed = (uint64_t)__byte_perm((uint32_t)word, 0, 0x0123) << 32 |
                                  __byte_perm((uint32_t)(word >> 32), 0, 0x0123);
        const int32_t ascii = pf_leading_ascii(reversed, most);
        pf_sink_word(sink, reversed, ascii);
        start = end -= ascii;
        if (ascii == most)
            continue;
        start = pf_char_start(s, end);
        PF_NO_UNROLL
        for (int32_t at = start; at < end; at++)
            pf_sink_byte(sink, s.bytes[at]);
    }
}

/* What one code point becomes. As in Spark, a NUL in `to` deletes. */
PF_DEVICE pf_str pf_translation(pf_str point, pf_str from, pf_str to)
{
    const int32_t place = pf_find(from, point, 0);
    if (place < 0)
        return point;
    point = pf_substring(to, pf_count_chars(pf_str_part(from, 0, place)) + 1, 1, true);
    return pf_str_if(point.size && point.bytes[0], point);
}

enum { PF_DROPPED = 0x80, PF_NOT_ASCII };

/* `table` is empty, or has for each ASCII byte its translation or one of those two. */
PF_DEVICE void pf_translate(pf_sink *sink, pf_str s, pf_str from, pf_str to, pf_str table)
{
    PF_NO_UNROLL
    for (int32_t at = 0, end; at < s.size; at = end) {
        const uint8_t known = s.bytes[at] < table.size ? table.bytes[s.bytes[at]] : PF_NOT_ASCII;
        end = at + 1;
        if (known < PF_DROPPED)
            pf_sink_byte(sink, known);
        if (known != PF_NOT_ASCII)
            continue;
        end = pf_char_end(s, at);
        const pf_str piece = pf_translation(pf_str_part(s, at, end - at), from, to);
        PF_NO_UNROLL
        for (int32_t i = 0; i < piece.size; i++)
            pf_sink_byte(sink, piece.bytes[i]);
    }
}

#endif
