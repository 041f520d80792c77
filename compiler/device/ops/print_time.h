/* Dates, timestamps and durations as text. */
#ifndef PF_PRINT_TIME_H
#define PF_PRINT_TIME_H

#include "compiler/device/ops/calendar.h"
#include "compiler/device/ops/print.h"

/* A separator and two digits. */
PF_DEVICE void pf_print_field(pf_sink *sink, char before, uint32_t value)
{
    pf_sink_word(sink, (uint8_t)before | ('0' + value / 10) << 8 | ('0' + value % 10) << 16, 3);
}

/* Prints the date that is `eras` times 400 years after `date`. */
PF_DEVICE void pf_print_date(pf_sink *sink, int32_t date, int64_t eras)
{
    pf_civil civil = pf_civil_of(date);
    int64_t year = civil.year + 400 * eras;
    if (year < 0 || year > 9999)
        pf_sink_byte(sink, year < 0 ? '-' : '+');
    pf_print_padded(sink, (uint64_t)(year < 0 ? -year : year), 4, 0);
    pf_print_field(sink, '-', (uint32_t)civil.month);
    pf_print_field(sink, '-', (uint32_t)civil.day);
}

/* The point and digits of a part of a second, without trailing zeros. */
PF_DEVICE void pf_print_fraction(pf_sink *sink, uint32_t ticks, int64_t rate)
{
    if (ticks == 0)
        return;
    int32_t count = pf_count_digits((uint64_t)rate) - 1;
    for (; ticks % 10 == 0; ticks /= 10)
        count--;
    pf_sink_digits(sink, ticks, count, count);
}

PF_DEVICE void pf_print_timestamp(pf_sink *sink, int64_t ticks, int64_t rate)
{
    int64_t days = pf_ticks_div(ticks, PF_DAY_SECONDS * rate);
    uint32_t second = pf_second_of_day(ticks, rate);
    pf_print_date(sink, (int32_t)(days % 146097), days / 146097);
    pf_print_field(sink, ' ', second / 3600);
    pf_print_field(sink, ':', second / 60 % 60);
    pf_print_field(sink, ':', second % 60);
    pf_print_fraction(sink, (uint32_t)pf_ticks_mod(ticks, rate), rate);
}

/* As `INTERVAL '1 02:03' DAY TO MINUTE`, for fields `first` to `last`: 0 is days and 3 seconds. */
PF_DEVICE void pf_print_duration(pf_sink *sink, int64_t ticks, int64_t rate, int32_t first,
                                 int32_t last)
{
    uint64_t size = ticks < 0 ? -(uint64_t)ticks : (uint64_t)ticks, seconds = size / (uint64_t)rate;
    pf_sink_text(sink, ticks < 0 ? "INTERVAL '-" : "INTERVAL '");
    for (int32_t field = first; field <= last; field++) {
        uint64_t unit = field == 0 ? PF_DAY_SECONDS : field == 1 ? 3600 : field == 2 ? 60 : 1;
        if (field == first)
            pf_print_padded(sink, seconds / unit, field == 0 ? 1 : 2, 0);
        else
            pf_print_field(sink, field == 1 ? ' ' : ':', (uint32_t)(seconds / unit));
        seconds %= unit;
    }
    if (last == 3)
        pf_print_fraction(sink, (uint32_t)(size % (uint64_t)rate), rate);
    for (int32_t field = first;; field = last) {
        pf_sink_text(sink, field == first ? "' " : " TO ");
        pf_sink_text(sink, field == 0   ? "DAY"
                           : field == 1 ? "HOUR"
                           : field == 2 ? "MINUTE"
                                        : "SECOND");
        if (field == last)
            return;
    }
}

#endif
