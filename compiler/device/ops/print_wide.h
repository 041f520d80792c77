/* Floats, and decimals of over 18 digits, as text. */
#ifndef PF_PRINT_WIDE_H
#define PF_PRINT_WIDE_H

#include "compiler/device/ops/print.h"
#include "compiler/device/ops/shortest.h"
#include "compiler/device/ops/wide.h"

PF_DEVICE void pf_print_decimal128(pf_sink *sink, pf_i128 value, int32_t scale)
{
    pf_u128 low;
    if (value < 0)
        pf_sink_byte(sink, '-');
    uint64_t high = (uint64_t)pf_divmod_u128(value < 0 ? -(pf_u128)value : (pf_u128)value,
                                             10000000000000000000ULL, &low);
    bool is_long = high > 0 || scale >= 19;
    if (is_long)
        pf_print_padded(sink, high, scale - 18, scale - 19);
    pf_print_padded(sink, (uint64_t)low, is_long ? 19 : scale + 1, scale > 19 ? 0 : scale);
}

/* As Java's toString() for a Float, if `single`, or a Double. Returns the sink's new size. */
PF_OUTLINED int64_t pf_write_float(pf_sink sink, double value, bool single)
{
    if (!isnan(value) && __double_as_longlong(value) < 0)
        pf_sink_byte(&sink, '-');
    if (value == 0 || !isfinite(value)) {
        pf_sink_text(&sink, value == 0 ? "0.0" : isnan(value) ? "NaN" : "Infinity");
        return sink.size;
    }
    pf_digits d = single ? pf_shortest_f32((float)value) : pf_shortest_f64(value);
    int32_t count = pf_count_digits(d.digits), power = count + d.exponent - 1;
    bool plain = power >= -3 && power < 7;
    int32_t scale = plain ? -d.exponent : count - 1;
    for (; scale < 1; scale++)
        d.digits *= 10;
    pf_print_padded(&sink, d.digits, scale + 1, scale);
    if (!plain) {
        pf_sink_byte(&sink, 'E');
        pf_print_scaled(&sink, power, 0);
    }
    return sink.size;
}

PF_DEVICE void pf_print_float(pf_sink *sink, double value, bool single)
{
    sink->size = pf_write_float(*sink, value, single);
}

#endif
