/* Functions whose result is a part of a string, or a position in one. They copy nothing. */
#ifndef PF_PARTS_H
#define PF_PARTS_H

#include "compiler/device/ops/find.h"
#include "compiler/device/ops/utf8.h"

PF_DEVICE pf_str pf_str_from(pf_str s, int32_t at)
{
    return pf_str_part(s, at, s.size - at);
}

PF_DEVICE pf_str pf_substring(pf_str s, int32_t position, int32_t count, bool text)
{
    int32_t start = position > 0 ? position - 1 : 0;
    if (count <= 0)
        return pf_str_part(s, 0, 0);
    if (position < 0)
        start = pf_length(s, text) + position;
    if (start < 0)
        count += start;
    int32_t from = pf_skip(s, 0, start, text);
    return pf_str_part(s, from, pf_skip(s, from, count, text) - from);
}

PF_DEVICE pf_str pf_right(pf_str s, int32_t count)
{
    return pf_str_from(s, count <= 0 ? s.size : pf_skip_chars(s, 0, pf_count_chars(s) - count));
}

/* The position of `part` from position `start` on, both from 1; or 0. */
PF_DEVICE int32_t pf_locate(pf_str s, pf_str part, int32_t start)
{
    if (start < 1 || part.size == 0)
        return start >= 1;
    int32_t at = pf_find(s, part, pf_skip_chars(s, 0, start - 1));
    return at < 0 ? 0 : pf_count_chars(pf_str_part(s, 0, at)) + 1;
}

PF_DEVICE bool pf_is_among(pf_str s, int32_t at, int32_t end, pf_str set)
{
    return pf_find(set, pf_str_part(s, at, end - at), 0) >= 0;
}

/* Both drop the code points that are in `set`. */
PF_DEVICE pf_str pf_trim_start(pf_str s, pf_str set)
{
    int32_t at = 0;
    while (at < s.size && set.size == 1 && s.bytes[at] == set.bytes[0])
        at++;
    while (at < s.size && set.size > 1 && pf_is_among(s, at, pf_char_end(s, at), set))
        at = pf_char_end(s, at);
    return pf_str_from(s, at);
}

PF_DEVICE pf_str pf_trim_end(pf_str s, pf_str set)
{
    int32_t end = s.size;
    while (end > 0 && set.size == 1 && s.bytes[end - 1] == set.bytes[0])
        end--;
    while (end > 0 && set.size > 1 && pf_is_among(s, pf_char_start(s, end), end, set))
        end = pf_char_start(s, end);
    return pf_str_part(s, 0, end);
}

/* Matches of the delimiter may overlap here, as in Spark. */
PF_DEVICE pf_str pf_substring_index(pf_str s, pf_str delimiter, int32_t count)
{
    if (delimiter.size == 0 || count == 0)
        return pf_str_part(s, 0, 0);
    int32_t at = count > 0 ? -1 : s.size - delimiter.size + 1;
    PF_NO_UNROLL
    for (uint32_t left = count > 0 ? (uint32_t)count : -(uint32_t)count; left > 0; left--) {
        at = count > 0 ? pf_find(s, delimiter, at + 1) : pf_find_back(s, delimiter, at - 1);
        if (at < 0)
            return s;
    }
    return count > 0 ? pf_str_part(s, 0, at) : pf_str_from(s, at + delimiter.size);
}

/* Part `index`, which is not 0. */
PF_DEVICE pf_str pf_split_part(pf_str s, pf_str delimiter, int32_t index)
{
    if (delimiter.size == 0)
        return pf_str_part(s, 0, index == 1 || index == -1 ? s.size : 0);
    if (index < 0) {
        index += 2;
        for (int32_t at = 0; (at = pf_find(s, delimiter, at)) >= 0; at += delimiter.size)
            index++;
    }
    PF_NO_UNROLL
    for (int32_t from = 0; index > 0; index--) {
        int32_t at = pf_find(s, delimiter, from);
        if (index == 1)
            return pf_str_part(s, from, (at < 0 ? s.size : at) - from);
        if (at < 0)
            break;
        from = at + delimiter.size;
    }
    return pf_str_part(s, 0, 0);
}

#endif
