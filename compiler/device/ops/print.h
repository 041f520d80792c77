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
    for (int32_t i = 1; i <= count; i++, value /= 10) {
        *--to = (uint8_t)('0' + value % 10);
        if (i == scale)
            *--to = '.';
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
