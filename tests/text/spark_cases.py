"""Expressions and rows to ask Spark about."""

import math
import random
import struct
from decimal import Decimal, getcontext

from spec_text import Kernel, date_text, timestamp_text

getcontext().prec = 2000
DAY = 86400 * 10**6
UNNAMED = {"text_to_duration": "INVALID_INTERVAL_FORMAT"}


class Draw(random.Random):
    def __init__(self, seed, count):
        super().__init__(seed)
        self.count = count

    def rows(self, *makers, share=1.0):
        """Some values are null."""
        return [
            [None if self.random() < 0.04 else make() for make in makers]
            for _ in range(int(self.count * share))
        ]

    def text(self, letters="aab ,é本😀", sizes=(0, 1, 2, 3, 5, 8, 9, 17, 30)):
        return "".join(self.choices(letters, k=self.choice(sizes)))

    def short(self):
        return self.text(sizes=(0, 1, 1, 1, 2, 2, 3))

    def small(self):
        return self.randint(-9, 20)

    def signed(self, bits):
        limit = 1 << self.choice([bits - 1, self.randrange(bits)])
        return self.choice([-limit, limit - 1, *[self.randrange(-limit, limit)] * 6])

    def position(self):
        return self.signed(32) if self.random() < 0.15 else self.randint(-12, 12)

    def decimal(self, precision, scale):
        limit = 10 ** self.randint(0, precision)
        return Decimal(self.randrange(1 - limit, limit)).scaleb(-scale)

    def real(self, code="d"):
        """A float64, or with the code `f` a float32."""
        any_bits = struct.unpack(code, self.randbytes(struct.calcsize(code)))[0]
        power = 2.0 ** self.randint(-149, 127)
        value = self.choice([any_bits, power, self.signed(64), float(self.decimal(9, 4))])
        return struct.unpack(code, struct.pack(code, value))[0]

    def date(self):
        near_new_year = round(self.randint(-60, 60) * 365.2425) + self.randint(-4, 4)
        leap_february = 1461 * self.randint(-17, 30) + self.randint(756, 792)
        return self.choice([self.randint(-900000, 3000000), near_new_year, leap_february])

    def time(self):
        return self.date() * DAY + self.choice([0, 1, DAY - 1, 43200500000, self.randrange(DAY)])

    def items(self, make, sizes=(0, 1, 2, 3, 5)):
        return [None if self.random() < 0.15 else make() for _ in range(self.choice(sizes))]

    def marred(self, text, letters):
        """Half of the time, with a character or two added, dropped or changed."""
        for _ in range(self.choice([0, 0, 1, 2])):
            at = self.randint(0, len(text))
            text = text[:at] + self.choice(["", *letters]) + text[at + self.randint(0, 1) :]
        return text

    def midpoint(self, code):
        """The text of a number at, or just beside, the middle between two floats."""
        width = struct.calcsize(code)
        bits = self.randrange(0x7F << 8 * width - 8) >> self.choice([0, 0, 12])
        if code == "d" and self.random() < 0.9:
            bits = bits % (1 << 58) + (0x3E << 56)
        low, high = (struct.unpack(code, n.to_bytes(width, "little"))[0] for n in (bits, bits + 1))
        middle = (Decimal(low) + Decimal(high)) / 2
        return str(middle + self.choice([-1, 0, 1]) * middle.scaleb(-self.choice([30, 45, 99])))


def kernel(name, columns, select, rows):
    """`columns` are the types of a, b, c and d. The expressions end with semicolons."""
    expressions = [sql.strip() for sql in select.split(";") if sql.strip()]
    return Kernel(name, dict(zip("abcd", columns, strict=False)), expressions, rows)


def column(values):
    return [[value] for value in values]


def strings(draw):
    text, short, position = draw.text, draw.short, draw.position
    yield kernel(
        "search",
        ["string", "string", "int32"],
        """instr(a, b); locate(b, a, c); position(b in a); contains(a, b); startswith(a, b);
        endswith(a, b); a || b < b || a; a || 'a' = 'a' || a; char_length(a); bit_length(a);
        ascii(a)""",
        draw.rows(text, short, position, share=2),
    )
    yield kernel(
        "parts",
        ["string", "string", "int32", "int32"],
        """substr(a, c, d); substring(a from c); left(a, c); right(a, c);
        substring_index(a, b, c % 4);
        split_part(a, b, nullif(c % 4, 0)); btrim(a, b); ltrim(b, a); rtrim(b, a); trim(a)""",
        draw.rows(text, short, position, position, share=2),
    )

    def needle():
        return draw.marred("a" * draw.choice([9, 64, 70]) + "b", "ab")

    yield kernel(
        "long_needles",
        ["string", "string"],
        "instr(a, b); length(substring_index(a, b, -1)); length(replace(a, b, 'x')); a > b",
        draw.rows(lambda: needle() + needle() + needle(), needle, share=0.5),
    )

    yield kernel(
        "long_strings",
        ["string", "int32", "string", "string"],
        """length(repeat(a, b) || c); repeat(a, b) || c < repeat(a, b) || d;
        repeat(a, b) || c = repeat(a, b) || d; instr(repeat(a, b) || c || d, d);
        repeat(a, b) || c like '%x%a%'; length(split_part(repeat(a, b) || c, 'a', 1));
        octet_length(substring_index(c || repeat(a, b), 'a', -1));
        instr(upper(c || repeat(a, b) || d), 'XA')""",
        draw.rows(
            lambda: draw.choice(["x", "xé", ""]),
            lambda: draw.choice([0, 70, 255, 256, 3000]),
            short,
            short,
        ),
    )
    yield kernel(
        "long_copies",
        ["string", "string"],
        "upper(a) || b; substring(a, 2)",
        draw.rows(lambda: text("xyz{", (0, 5, 20, 65, 90, 600)), short, share=0.75),
    )
    yield kernel(
        "new_strings",
        ["string", "string", "int32", "int32"],
        """lpad(a, c, b); rpad(a, c, b); overlay(a placing b from c for d); overlay(a, b, c);
        replace(a, b, '<é>'); translate(a, 'a本a,😀', b); repeat(b, c); space(d); reverse(a);
        chr(c * 31); concat_ws(b, a, c, null, d); concat()""",
        draw.rows(text, short, draw.small, draw.small),
    )
    yield kernel(
        "binaries",
        ["binary", "binary", "int32"],
        """length(a); substring(a, c, 3); left(a, c); lpad(a, abs(c)); rpad(a, abs(c), b); a || b;
        a < b;
        overlay(a, b, c); contains(a, b); a = cast('é' as binary)""",
        draw.rows(
            lambda: draw.randbytes(draw.randint(0, 12)), lambda: short().encode(), draw.small
        ),
    )
    yield kernel(
        "letter_case",
        ["string"],
        "upper(a); lcase(a); initcap(a); a ilike '%S_'; a ilike '%Σ'",
        draw.rows(lambda: text("aZs ΣΣΑ.'ʰ\u0345ßİıǅﬃŉᾳΐȿ𐐀ᲐაꭰẞΩ1"), share=2)
        + draw.rows(lambda: text("@AZ[`az{ 0")),
    )
    cased = [c for c in map(chr, range(0x20000)) if c.upper() != c or c.lower() != c]
    cased += "\u019b\u0264\u1c89\ua7cb\ua7cd\U00010d50\U00010d85"  # new in Unicode 16
    yield kernel(
        "every_letter",
        ["string"],
        "upper(a); lower(a); initcap(a)",
        column(" ".join(cased[at : at + 60]) for at in range(0, len(cased), 60)),
    )
    patterns = (
        """% _ %_ _%_ a%a %a_ %_a% %a%b% %a_b% _a%b_é %本_ a_%_a %ab%é%_ __ é%% %a_a %,_%_a%"""
    )
    yield kernel(
        "like",
        ["string", "string"],
        "; ".join(f"a like '{pattern}'" for pattern in patterns.split())
        + "; a like b; a ilike upper(b); a || '%' like '%aé%' escape 'é'",
        draw.rows(
            lambda: text(sizes=(0, 1, 2, 2, 3, 4, 9)), lambda: text("%%__aé", (1, 2, 3, 5)), share=2
        ),
    )
    yield kernel(
        "like_escapes",
        ["string", "string"],
        "a like b escape '!'",
        draw.rows(lambda: text("!%_a", (1, 2)), lambda: text("!!%_a", (1, 2, 3))),
    )
    yield kernel(
        "coercions",
        ["string", "int16", "decimal32(5,2)", "date"],
        """a = b; a < c; a + b; a * c; -a; length(c); d || b; substring(d, a, 4); b like '1%';
        d > '1970-01-15'; d - '1970-01-01'; coalesce(a, b); a in (1, 2)""",
        draw.rows(
            lambda: f" {draw.small()}", draw.small, lambda: draw.decimal(5, 2), draw.date, share=0.5
        ),
    )
    yield kernel(
        "ascii_runs",
        ["string"],
        f"""translate(a, 'aba,é本 ', 'b本cx'); translate(a, '', 'x'); translate(a, 'éZ', 'e');
        translate(a, '{"é." * 40}Zb', '{"-" * 80}z'); reverse(a); initcap(a)""",
        draw.rows(text) + draw.rows(lambda: text("aabbZZZ,,{@   " * 3 + "é本")),
    )


def casts(draw):
    def numeral():
        plain = str(draw.decimal(draw.choice([3, 20, 40]), draw.choice([0, 0, 3, 25])))
        return draw.marred(plain + draw.choice(["", "", "", "e2", "E-5"]), "09.+-e \t\x7f٣f")

    edges = [str(sign * 2**bits + by) for bits in (7, 63) for sign in (1, -1) for by in (-1, 0)]
    yield kernel(
        "text_to_exact",
        ["string"],
        "; ".join(
            f"try_cast(a as {to})"
            for to in "tinyint bigint boolean decimal(3,1) decimal(18,0) decimal(38,19)".split()
        ),
        draw.rows(numeral, share=3)
        + column([*edges, "99.95", "-.05", "+", ".", "1e-400", "0e37", "TRUE ", "No", "Y", "tr"]),
    )
    yield kernel(
        "decimal_errors",
        ["string"],
        "cast(a as decimal(5,2))",
        column(["1e50", "0e50", "1e37", "999.995", "999.994", "1e2147483648", "x"]),
    )
    special = """NaN -NaN nan -nan +INF -Infinity infinit 1d 1.F 0x1.8p1f 0x.1p-1070 0x1p1024
        0x1p-150
        0x1.000001p0 0x1.0000010000000000001p0 0x1.fffffffffffff8p1023 0x1 0xp1 -0 1e400 1e-400
        2.4703282292062327e-324 2.4703282292062328e-324 1.7976931348623158e308 1e99999999999999
        1.7976931348623159e308 3.4028235677973366e38 1e23 9007199254740993 0e999"""
    yield kernel(
        "text_to_float",
        ["string"],
        "try_cast(a as double); try_cast(a as float)",
        draw.rows(numeral)
        + draw.rows(lambda: repr(draw.real()))
        + draw.rows(lambda: draw.midpoint(draw.choice("df")))
        + draw.rows(lambda: draw.marred(draw.real().hex(), "08fp."), share=0.5)
        + column(special.split()),
    )
    yield kernel(
        "float_to_text",
        ["float64", "float32"],
        "cast(a as string); cast(b as string)",
        draw.rows(draw.real, lambda: draw.real("f"), share=5)
        + [[x, 0.0] for x in (2e23, 1e23, 5e-324, 1e7, 9999999.0, 1e-3, 9.99e-4, -0.0, -math.inf)],
    )
    yield kernel(
        "exact_to_text",
        ["decimal128(38,0)", "decimal128(38,19)", "decimal128(38,38)", "decimal64(18,18)"],
        "string(a); string(b); string(c); string(d)",
        draw.rows(*[lambda t=t: draw.decimal(*t) for t in ((38, 0), (38, 19), (38, 38), (18, 18))]),
    )

    def time_text():
        zones = "Z +1 -08:00 +0530 +5:3 -01:02:03 +010203 UTC GMT+2 UT-0100 +18:01 +1:02:3"
        zone = draw.choice(["", " "]) + draw.choice(zones.split())
        whole = timestamp_text(draw.time(), 10**6).replace(" ", draw.choice(" T"))
        cut = whole[: draw.choice([4, 7, 10, 13, 16, 19, 40, 40, 40])]
        return draw.marred(cut + draw.choice(["", zone]), "019-.+ \n")

    yield kernel(
        "text_to_time",
        ["string"],
        "try_cast(a as date); try_cast(a as timestamp)",
        draw.rows(time_text, share=4)
        + column(
            [
                date_text(2**31 - 1),
                date_text(2**31),
                date_text(-(2**31)),
                "2023-02-29",
                "2000-01-01 0:0:0 Etc/UTC",
            ]
        )
        + column(timestamp_text(t, 10**6) for t in (2**63 - 1, 2**63, -(2**63), -(2**63) - 1)),
    )
    yield kernel(
        "time_to_text",
        ["date", "timestamp", "duration"],
        """string(a); string(b); string(c);
        string(date '1970-01-01' - date_add(date '1970-01-01', day(a)));
        string(interval -5 hours); string(interval '100:02.5' minute to second)""",
        draw.rows(*[lambda bits=bits: draw.signed(bits) for bits in (32, 64, 64)]),
    )
    yield kernel(
        "text_to_duration",
        ["string"],
        "cast(a as interval day to second)",
        column(["1 2:3:4.5", " -0 00:00:00.0000019", "INTERVAL -'-1 2:3:4' Day to Second", "x"])
        + column(["106751991 04:00:54.775807", "1 24:0:0", "1 2:3", "1 2:3:4.", "+3 0:0:0"]),
    )
    yield kernel(
        "time_and_numbers",
        ["duration", "int64", "decimal128(38,25)", "decimal128(34,3)"],
        """cast(a as bigint); try_cast(a as smallint); try_cast(a as decimal(9,2));
        cast(b as timestamp); cast(c as timestamp); cast(d as timestamp);
        try_cast(b as interval day to second); try_cast(c as interval day to second);
        cast(interval 90 minutes as int); try_cast(c as interval hour);
        string(cast(a as interval hour to minute))""",
        draw.rows(
            lambda: draw.signed(64),
            lambda: draw.signed(64),
            lambda: draw.decimal(38, 25),
            lambda: draw.decimal(34, 3),
        ),
    )


def time(draw):
    parts = "yearofweek dow_iso week doy qtr"
    yield kernel(
        "date_parts",
        ["date"],
        "year(a); month(a); dayofmonth(a); dayofweek(a); weekday(a); unix_date(a); "
        + "; ".join(f"extract({part} from a)" for part in parts.split()),
        draw.rows(draw.date, share=2) + draw.rows(lambda: draw.signed(32), share=0.5),
    )
    yield kernel(
        "date_arithmetic",
        ["date", "date", "int16"],
        """a - b; add_months(a, c); last_day(a); a + interval 1 week;
        a - interval '1-2' year to month;
        interval 90 minutes + a; a + c * interval 1 month; a + (a - b); a + interval 1 day * 2;
        trunc(a, 'week'); trunc(a, 'quarter'); trunc(a, 'YY'); trunc(a, 'day'); date_add(a, '3');
        a + 2147483647""",
        draw.rows(draw.date, draw.date, lambda: draw.signed(16)),
    )
    yield kernel(
        "make_date",
        ["int32", "int32", "int32"],
        "make_date(a, b, c)",
        draw.rows(
            lambda: draw.randint(-9, 9) * 100, lambda: draw.randint(1, 12), lambda: 29, share=0.5
        )
        + [[2020, 13, 1], [2021, 2, 29], [2020, 1, 0], [99999999, 1, 1], [2**31 - 1, 1, 1]],
    )
    units = ["year", "month", "week", "hour", "millisecond"]
    yield kernel(
        "timestamp_arithmetic",
        ["timestamp", "timestamp", "int16"],
        """a - b; date(a) - b; a + interval '1 day 2 hours'; a - interval 13 months;
        months_between(a, b); months_between(a, b, false); date_part('s', a); unix_millis(a);
        string(a) + interval 1 second;"""
        + "".join(
            f"timestampadd({u}, c, a); timestampdiff({u}, a, b); date_trunc('{u}', a);"
            for u in units
        ),
        draw.rows(draw.time, draw.time, lambda: draw.signed(16), share=0.75),
    )
    yield kernel(
        "durations",
        ["duration", "duration", "int64", "decimal128(38,30)"],
        """try_add(a, b); try_subtract(a, b); try_multiply(a, c); try_divide(a, c);
        try_multiply(d, a);
        try_divide(a, d); try_multiply(a, double(d)); try_divide(a, double(d)); a < b;
        extract(day from a); extract(hour from a); extract(minute from a);
        extract(second from a)""",
        draw.rows(*[lambda: draw.signed(64)] * 3, lambda: draw.decimal(38, 30)),
    )
    top = 2**63 - 1
    yield kernel(
        "duration_errors",
        ["duration", "duration", "int32"],
        "a + b; -a; a / c; a * c; a div b; abs(b)",
        [
            [5, 2, -2],
            [top, 1, 1],
            [-top - 1, 1, 1],
            [1, 1, 0],
            [top, -1, 2],
            [1, 0, 1],
            [0, -top - 1, 1],
        ],
    )
    yield kernel(
        "timestamp_errors",
        ["timestamp", "duration", "int64"],
        "a + b; a - timestamp '1969-01-01'; timestampadd(year, c, a); timestamp_millis(c)",
        [[1, 2, 3], [top, 1, 0], [top, 0, 0], [0, 0, 300000], [0, 0, 2**40]],
    )
    yield kernel(
        "from_numbers",
        ["int32", "float64", "decimal64(12,4)"],
        """timestamp_seconds(a); timestamp_seconds(b); timestamp_seconds(c); timestamp_millis(a);
        timestamp_micros(a); date_from_unix_date(a); to_timestamp(c); to_date('epoch')""",
        draw.rows(lambda: draw.signed(32), draw.real, lambda: draw.decimal(12, 4), share=0.5)
        + [[0, math.nan, Decimal(0)]],
    )


def lists(draw):
    def few():
        return draw.randint(-1, 2)

    def numbers():
        return draw.items(few)

    def record():
        return (draw.choice([None, few()]), draw.choice([None, "", "é"]), draw.items(few, (0, 1)))

    yield kernel(
        "elements",
        ["list<int16>", "large_list<string_view>", "int32"],
        """get(a, c); array_position(a, c); array_contains(a, c / 2); array_contains(a, c * 1.0);
        slice(b, nullif(c, 0), 2); size(slice(a, 2, abs(c))); array_join(b, '-'); string(b);
        array_join(a, ', ', '?'); concat_ws('/', b, c, a); array_max(b); upper(get(b, c))""",
        draw.rows(numbers, lambda: draw.items(draw.text), lambda: draw.randint(-3, 3)),
    )
    yield kernel(
        "widened_elements",
        ["list<decimal32(3,1)>", "list<date>", "list<float32>", "int32"],
        """array_contains(a, d); array_contains(a, d / 10); array_contains(a, d * 0.10); string(a);
        array_contains(b, timestamp_seconds(d * 43200)); string(b); array_contains(c, d); string(c);
        array_min(c); array_max(c); c = slice(c, 1, 2)""",
        draw.rows(
            lambda: draw.items(lambda: Decimal(draw.choice([-1, 0, 1, 2, 10])) / 10),
            numbers,
            lambda: draw.items(lambda: draw.choice([0.0, -0.0, 1.0, math.nan, -math.inf])),
            few,
        ),
    )
    records = "struct<n: int8, s: string, v: list<int64>>"
    yield kernel(
        "nested",
        [f"list<{records}>", records, "list<list<int32>>", "list<int32>"],
        """get(a, 1).v; get(get(a, 0).v, 0); b['S']; array_contains(a, b); array_min(a); string(a);
        get(a, 0) < b; array_max(c); array_position(c, d); get(c, 0) <=> d; d >= get(c, 1);
        if(size(d) > 1, d, get(c, 0)); string(c); coalesce(get(a, 2), b).n""",
        draw.rows(lambda: draw.items(record), record, lambda: draw.items(numbers), numbers),
    )
    yield kernel(
        "slice_errors",
        ["list<int8>", "int32", "int32"],
        "slice(a, b, c)",
        [[[1, 2], 0, 1], [[1, 2], 1, -1], [[1, 2], -3, 9], [None, 0, 0]],
    )


FAMILIES = {"strings": strings, "casts": casts, "time": time, "lists": lists}
