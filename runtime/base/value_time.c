#include "runtime/base/value_time.h"

#include <inttypes.h>
#include <string.h>

enum {
    SECONDS_A_DAY = 86400,
    DAYS_IN_400_YEARS = 146097,
    DAYS_FROM_YEAR_0_TO_1970 = 719528,
    YEAR_DIGITS = 13
};

static const int64_t ticks_a_second[] = {1, 1000, 1000000, 1000000000};

static int64_t floor_div(int64_t a, int64_t b)
{
    return a / b - (a % b < 0);
}

static int64_t floor_mod(int64_t a, int64_t b)
{
    return a % b + (a % b < 0 ? b : 0);
}

static int days_in_month(int64_t year, int64_t month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

/* The day of January 1, counted from 1970. */
static int64_t first_day_of(int64_t year)
{
    int64_t leap_days =
        floor_div(year + 3, 4) - floor_div(year + 99, 100) + floor_div(year + 399, 400);
    return 365 * year + leap_days - DAYS_FROM_YEAR_0_TO_1970;
}

static bool accept(const char **at, char c)
{
    if (**at != c)
        return false;
    ++*at;
    return true;
}

static bool read_digits(const char **at, size_t least, size_t most, int64_t *out)
{
    size_t count = 0;
    for (*out = 0; count < most && **at >= '0' && **at <= '9'; count++)
        *out = *out * 10 + (*(*at)++ - '0');
    return count >= least;
}

/* date = ("+" | "-")? YYYY "-" MM "-" DD */
static bool read_date(const char **at, int64_t *days)
{
    int64_t year, month, day;
    bool negative = !accept(at, '+') && accept(at, '-');
    if (!read_digits(at, 4, YEAR_DIGITS, &year) || !accept(at, '-') ||
        !read_digits(at, 1, 2, &month) || !accept(at, '-') || !read_digits(at, 1, 2, &day))
        return false;
    year = negative ? -year : year;
    if (month < 1 || month > 12 || day < 1 || day > days_in_month(year, month))
        return false;
    *days = first_day_of(year) + day - 1;
    while (--month)
        *days += days_in_month(year, month);
    return true;
}

/* clock = HH ":" MM (":" SS)? */
static bool read_clock(const char **at, int64_t *seconds)
{
    int64_t hour, minute, second = 0;
    if (!read_digits(at, 1, 2, &hour) || !accept(at, ':') || !read_digits(at, 2, 2, &minute) ||
        (accept(at, ':') && !read_digits(at, 2, 2, &second)))
        return false;
    *seconds = hour * 3600 + minute * 60 + second;
    return hour < 24 && minute < 60 && second < 60;
}

/* zone = " "? ("Z" | "UTC" | ("+" | "-") HH (":"? MM)?)?, to the end of the text */
static bool read_zone(const char *at, int64_t *seconds)
{
    int64_t hours, minutes = 0;
    *seconds = 0;
    accept(&at, ' ');
    if (!*at || strcmp(at, "Z") == 0 || strcmp(at, "UTC") == 0)
        return true;
    bool negative = accept(&at, '-');
    if ((!negative && !accept(&at, '+')) || !read_digits(&at, 2, 2, &hours))
        return false;
    if ((accept(&at, ':') || *at) && !read_digits(&at, 2, 2, &minutes))
        return false;
    *seconds = (negative ? -60 : 60) * (hours * 60 + minutes);
    return !*at && hours <= 18 && minutes < 60;
}

/* timestamp = date ((" " | "T") clock ("." DIGITS)? zone)? */
pf_reading pf_time_read(const pf_type *type, const char *text, pf_i128 *out)
{
    int64_t days, seconds = 0, zone = 0, fraction = 0;
    if (!read_date(&text, &days))
        return PF_READ_MALFORMED;
    if (type->id == PF_TYPE_DATE) {
        *out = days;
        return *text ? PF_READ_MALFORMED : PF_READ_OK;
    }
    int64_t ticks = ticks_a_second[type->unit];
    bool exact = true;
    if (*text) {
        if ((!accept(&text, ' ') && !accept(&text, 'T')) || !read_clock(&text, &seconds))
            return PF_READ_MALFORMED;
        if (accept(&text, '.'))
            for (int64_t digit, weight = ticks / 10; read_digits(&text, 1, 1, &digit);
                 weight /= 10) {
                fraction += digit * weight;
                exact &= weight || !digit;
            }
        if (!read_zone(text, &zone))
            return PF_READ_MALFORMED;
    }
    *out = ((pf_i128)days * SECONDS_A_DAY + seconds - zone) * ticks + fraction;
    return exact ? PF_READ_OK : PF_READ_INEXACT;
}

/* `before`, unless it is 0, and at least `count` digits. */
static void write_field(pf_text *out, char before, uint64_t value, int count)
{
    char text[24], *end = text + sizeof text, *at = end;
    for (; value || count > 0; value /= 10, count--)
        *--at = (char)('0' + value % 10);
    if (before)
        *--at = before;
    pf_text_append(out, at, (size_t)(end - at));
}

static void write_date(pf_text *out, int64_t days)
{
    int64_t year = floor_div((days + DAYS_FROM_YEAR_0_TO_1970) * 400, DAYS_IN_400_YEARS) + 1;
    while (first_day_of(year) > days)
        year--;
    int month = 1, day = (int)(days - first_day_of(year));
    while (day >= days_in_month(year, month))
        day -= days_in_month(year, month++);
    write_field(out, year < 0 ? '-' : year > 9999 ? '+' : 0, year < 0 ? -year : year, 4);
    write_field(out, '-', month, 2);
    write_field(out, '-', day + 1, 2);
}

void pf_time_write(pf_text *out, const pf_type *type, int64_t value)
{
    if (type->id == PF_TYPE_DATE) {
        write_date(out, value);
        return;
    }
    int64_t ticks = ticks_a_second[type->unit], seconds = floor_div(value, ticks);
    int clock = (int)floor_mod(seconds, SECONDS_A_DAY), fraction = (int)floor_mod(value, ticks);
    write_date(out, floor_div(seconds, SECONDS_A_DAY));
    write_field(out, ' ', clock / 3600, 2);
    write_field(out, ':', clock / 60 % 60, 2);
    write_field(out, ':', clock % 60, 2);
    if (fraction)
        write_field(out, '.', fraction, 3 * (int)type->unit);
}
