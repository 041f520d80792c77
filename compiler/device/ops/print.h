/* Integers and decimals as text. */
#ifndef PF_PRINT_H
#define PF_PRINT_H

#include "compiler/device/values.h"

PF_DEVICE void pf_sink_text(pf_sink *sink, const char *text)
{
    for (; *text; text++)
        pf_sink_byte(sink, (uint8_t)*text);
}

PF_DEVICE int32_t pf_count_digits(uint64_t value)
{
    int32_t count = 1;
    PF_NO_UNROLL
    for (; value >= 10000; value /= 10000)
        count += 4;
    return count + ((uint32_t)value >= 10) + ((uint32_t)value >= 100) + ((uint32_t)value >= 1000);
}

/* The last `count` digits of `value`, with a point before the last `scale` unless that is 0. */
PF_DEVICE void pf_sink_digits(pf_sink *sink, uint64_t value, int32_t count, int32_t scale)
{
    sink->size += count + (scale > 0);
    if (!sink->bytes)
        return;
    uint8_t *to = sink->bytes + sink->size;
    PF_NO_UNROLL
    for (int32_t done = 0; done < count;) {
        const int32_t stop = value >> 32 && count - done > 9 ? done + 9 : count;
        uint32_t low = (uint32_t)(value >> 32 ? value % 1000000000 : value);
        value /= 1000000000;
        PF_NO_UNROLL
        for (; done < stop; low /= 10) {
            *--to = (uint8_t)('0' + low % 10);
            if (++done == scale)
                *--to = '.';
        }
    }
}

/* `value`, with zeros before it up to `least` digits. */
PF_DEVICE void pf_print_padded(pf_sink *sink, uint64_t value, int32_t least, int32_t scale)
{
    int32_t count = pf_count_digits(value);
    pf_sink_digits(sink, value, count > least ? count : least, scale);
}

/* An integer, or an unscaled decimal. */
PF_DEVICE void pf_print_scaled(pf_sink *sink, int64_t value, int32_t scale)
{
    if (value < 0)
        pf_sink_byte(sink, '-');
    pf_print_padded(sink, value < 0 ? -(uint64_t)value : (uint64_t)value, scale + 1, scale);
}

#endif
