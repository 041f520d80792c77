/* The digits that Java 17 prints for a float, which Spark's casts and rounding start from. They
 * read back as the same float and are nearly always the fewest that do. This is Steele and White's
 * method with Java's departures: large integers keep more digits, the margin is the same on both
 * sides, and small operands are worked in words that may wrap. */
#ifndef PF_SHORTEST_H
#define PF_SHORTEST_H

#include "compiler/device/prelude.h"

/* `digits` times 10 to the `exponent`. The digits do not end in 0. */
typedef struct pf_digits {
    uint64_t digits;
    int32_t exponent;
} pf_digits;

#define PF_DIGIT_LIMBS 30

/* What is left to print is `rest / unit`, and any error below `margin / unit` is harmless. */
typedef struct pf_digit_source {
    uint32_t rest[PF_DIGIT_LIMBS], unit[PF_DIGIT_LIMBS], margin[PF_DIGIT_LIMBS];
    int32_t limbs;
    int32_t word;    /* Java's, in bits: 32, 64, or 0 for any size */
    bool low, high;  /* whether the digits so far will do, and whether they will if raised by 1 */
    int32_t balance; /* the sign of twice the rest, less the unit */
} pf_digit_source;

PF_DEVICE void pf_limbs_scale(uint32_t *limbs, int32_t count, uint32_t factor)
{
    uint64_t carry = 0;
    PF_NO_UNROLL
    for (int32_t i = 0; i < count; i++, carry >>= 32) {
        carry += (uint64_t)limbs[i] * factor;
        limbs[i] = (uint32_t)carry;
    }
}

PF_OUTLINED void pf_limbs_set(uint32_t *limbs, int32_t count, uint64_t value, int32_t fives,
                              int32_t twos)
{
    PF_NO_UNROLL
    for (int32_t i = 0; i < count; i++, value >>= 32)
        limbs[i] = (uint32_t)value;
    while (fives + twos > 0) {
        uint32_t factor = 1;
        for (; fives > 0 && factor < 1U << 29; fives--)
            factor *= 5;
        int32_t shift = twos < __clz(factor) ? twos : __clz(factor);
        pf_limbs_scale(limbs, count, factor << shift);
        twos -= shift;
    }
}

/* The sign of `r * rest + u * unit + m * margin`, which is kept as the rest if `keep`. */
PF_OUTLINED int32_t pf_digit_mix(pf_digit_source *s, int32_t r, int32_t u, int32_t m, bool keep)
{
    int64_t carry = 0;
    uint32_t any = 0;
    PF_NO_UNROLL
    for (int32_t i = 0; i < s->limbs; i++, carry >>= 32) {
        carry += (int64_t)s->rest[i] * r + (int64_t)s->unit[i] * u + (int64_t)s->margin[i] * m;
        any |= (uint32_t)carry;
        if (keep)
            s->rest[i] = (uint32_t)carry;
    }
    return carry < 0 ? -1 : (carry | any) != 0;
}

PF_DEVICE int64_t pf_digit_word(const pf_digit_source *s, uint64_t value)
{
    return s->word == 32 ? (int32_t)value : (int64_t)value;
}

PF_DEVICE uint64_t pf_limbs_pair(const uint32_t *limbs)
{
    return (uint64_t)limbs[1] << 32 | limbs[0];
}

PF_DEVICE uint32_t pf_digit_next(pf_digit_source *s, bool first)
{
    int32_t top = s->limbs - 2;
    uint32_t digit = (uint32_t)(pf_limbs_pair(s->rest + top) / (pf_limbs_pair(s->unit + top) + 1));
    while (pf_digit_mix(s, 1, -(int32_t)digit - 1, 0, false) >= 0)
        digit++;
    pf_digit_mix(s, 10, -10 * (int32_t)digit, 0, true);
    pf_limbs_scale(s->margin, s->limbs, 10);
    if (!s->word) {
        s->low = pf_digit_mix(s, 1, 0, -1, false) < 0;
        s->high = pf_digit_mix(s, 1, -10, 1, false) >= 0;
        s->balance = s->low && s->high ? pf_digit_mix(s, 2, -10, 0, false) : 0;
        return digit;
    }
    uint64_t rest = pf_limbs_pair(s->rest), ten = 10 * pf_limbs_pair(s->unit);
    int64_t margin = pf_digit_word(s, pf_limbs_pair(s->margin));
    bool wrapped = !first && margin <= 0;
    s->low = wrapped || (int64_t)rest < margin;
    s->high = wrapped || pf_digit_word(s, rest + (uint64_t)margin) > (int64_t)ten;
    s->balance = (2 * rest > ten) - (2 * rest < ten);
    return digit;
}

/* Java's count of the bits of a power of five. */
PF_DEVICE int32_t pf_five_bits(int32_t fives)
{
    return fives > 26 ? 3 * fives : fives ? (fives * 2378 >> 10) + 1 : 0;
}

/* Sets the source to `odd * 2^power / 10^magnitude`, with a margin of `2^margin / 10^magnitude`. */
PF_DEVICE void pf_digit_start(pf_digit_source *s, uint64_t odd, int32_t power, int32_t margin,
                              int32_t magnitude)
{
    int32_t up = magnitude < 0 ? -magnitude : 0, down = magnitude > 0 ? magnitude : 0;
    int32_t unit_twos = magnitude > margin ? magnitude - margin : 0, shift = unit_twos - magnitude;
    int32_t rest_bits = 64 - __clzll(odd) + power + shift + pf_five_bits(up);
    int32_t ten_bits = unit_twos + 1 + pf_five_bits(down + 1);
    int32_t bits = rest_bits > ten_bits ? rest_bits : ten_bits;
    s->word = bits < 32 ? 32 : bits < 64 ? 64 : 0;
    s->limbs = s->word ? 2 : (unit_twos + (down * 2378 >> 10) + 16) / 32 + 1;
    pf_limbs_set(s->rest, s->limbs, odd, up, power + shift);
    pf_limbs_set(s->unit, s->limbs, 1, down, unit_twos);
    pf_limbs_set(s->margin, s->limbs, 1, up, margin + shift);
}

/* For `whole * 2^power`, where `whole` is a float's significand and is not 0. */
PF_OUTLINED pf_digits pf_shortest(uint64_t whole, int32_t power)
{
    int32_t bits = 64 - __clzll(whole), zeros = __ffsll(whole) - 1, top = power + bits - 1;
    uint64_t odd = whole >> zeros;
    pf_digits d = {0, 0};
    if (power + zeros >= 0 && top <= 62) {
        uint64_t dropped = 1;
        for (; d.exponent < (power - 2) * 1233 >> 12; d.exponent++)
            dropped *= 10;
        d.digits = ((odd << (power + zeros)) + dropped / 2) / dropped;
    } else {
        double fraction = (double)(whole << (53 - bits)) * 0x1p-52;
        int32_t magnitude =
            (int32_t)floor((fraction - 1.5) * 0.289529654 + 0.176091259 + top * 0.301029995663981);
        pf_digit_source s;
        pf_digit_start(&s, odd, power + zeros, power - 1 - (odd == 1), magnitude);
        d.exponent = magnitude + 1;
        for (bool first = true, done = false; !done; first = false, d.exponent--) {
            d.digits = d.digits * 10 + pf_digit_next(&s, first);
            magnitude -= first && d.digits == 0 && !s.high;
            done = (s.low || s.high) && (!first || (magnitude >= -3 && magnitude < 8));
        }
        d.digits += s.high && (!s.low || s.balance + (int32_t)(d.digits & 1) > 0);
    }
    for (; d.digits % 10 == 0; d.digits /= 10)
        d.exponent++;
    return d;
}

/* Both ignore the sign of a value that is finite and not 0. */
PF_DEVICE pf_digits pf_shortest_f64(double value)
{
    uint64_t bits = (uint64_t)__double_as_longlong(value) & ~0ULL >> 1;
    int32_t above = bits >> 52 ? (int32_t)(bits >> 52) - 1 : 0;
    return pf_shortest(bits - ((uint64_t)above << 52), above - 1074);
}

PF_DEVICE pf_digits pf_shortest_f32(float value)
{
    uint32_t bits = __float_as_uint(value) & ~0U >> 1;
    int32_t above = bits >> 23 ? (int32_t)(bits >> 23) - 1 : 0;
    return pf_shortest(bits - ((uint32_t)above << 23), above - 149);
}

#endif
