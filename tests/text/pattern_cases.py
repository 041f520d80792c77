"""Date and time patterns, regular expressions and hashes, to ask Spark about."""

import datetime
import math

from spark_cases import DAY, column, kernel

# Each pattern, with one for strftime that gives text which is, or is nearly, in it.
READ = [
    ("yyyy-MM-dd", "%Y-%m-%d"),
    ("yyyyMMdd", "%Y%m%d"),
    ("M/d/y H:m:s", "%-m/%-d/%Y %-H:%-M:%S"),
    ("yyMMddHHmmssSSS", "%y%m%d%H%M%S123"),
    ("yyyyMMddHHmmssSSS", "%Y%m%d%H%M%S1"),
    ("dMMyyyy", "%-d%m%Y"),
    ("yMMddS", "%Y%m%d5"),
    ("Hmm", "%-H%M"),
    ("dd-MMM-yy hh:mm a", "%d-%b-%y %I:%M %p"),
    ("MMMM d, yyy h''mm", "%B %-d, %Y %-I'%M"),
    ("yyyy-MM-dd'T'HH:mm:ss.SSSSSSSSSXXX", "%Y-%m-%dT%H:%M:%S.%f-17:30"),
    ("dd/LLL/yyyy:HH:mm:ss Z", "%d/%b/%Y:%H:%M:%S +0530"),
    ("HH:ssX", "%H:%S+0130"),
    ("mmXX", "%MZ"),
    ("yyyyDDD", "%Y%j"),
    ("DDHH.yyyyy", "%-j%H.0%Y"),
    ("D", "%-j"),
    ("yyyy年M月", "%Y年%-m月"),
]


def quoted(pattern):
    return '"' + pattern + '"'


def patterns(draw):
    def far_time():
        return draw.choice([draw.time(), draw.time(), draw.signed(62)])

    written = [
        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
        "y yy yyy yyyyyy M MMM MMMM L d D DD DDD",
        "E EEEE Q QQ qqq a h hh K k kk H m s S SSSSSSSSS",
        "'at' h 'o''clock', '' x xx xxx Z X $0 年",
        "",
    ]
    yield kernel(
        "write_times",
        ["timestamp"],
        ";".join(f"date_format(a, {quoted(pattern)})" for pattern in written),
        draw.rows(far_time),
    )
    yield kernel(
        "time_names",
        ["date", "int64", "timestamp"],
        """dayname(a); monthname(a); next_day(a, 'Mon'); next_day(a, 'su'); from_unixtime(b);
        from_unixtime(b, 'yyyyMM'); unix_timestamp(c); to_unix_timestamp(date(c), 'y');
        to_date(c, 'y'); try_to_timestamp(c, 'y'); date_format(date(c), 'dd.MM.yyyy');
        date_format(string(c), 'HH')""",
        draw.rows(
            lambda: draw.choice([draw.date(), draw.signed(32)]), lambda: draw.signed(64), draw.time
        ),
    )

    def text(form):
        time = datetime.datetime(1970, 1, 1) + datetime.timedelta(
            draw.randint(-40000, 40000), microseconds=draw.randrange(DAY)
        )
        text = draw.choice([str, str, str.upper, str.lower])(time.strftime(form))
        return draw.marred(text, "0012369-+ :")

    for first in range(0, len(READ), 6):
        group = READ[first : first + 6]
        columns = dict.fromkeys("abcdef", "string")
        case = kernel(
            f"read_times_{first // 6}",
            [],
            ";".join(
                f"try_to_timestamp({name}, {quoted(pattern)})"
                for name, (pattern, _) in zip(columns, group, strict=True)
            ),
            draw.rows(*(lambda form=form: text(form) for _, form in group), share=2),
        )
        case.input = columns
        yield case
    yield kernel(
        "read_dates",
        ["string", "int32"],
        """to_date(a, 'yyyy-MM-dd'); to_date(b, 'yyyyMMdd'); unix_timestamp(a || ' 01:02:03');
        try_to_date(a || 'x', 'yyyy-MM-dd'); try_to_date(a); try_to_timestamp(b);
        to_date(b div 1e4BD)""",
        [[a, 20240229] for a in ["2024-02-29", "2023-02-29", "-0001-01-01", "+12345-01-01", None]]
        + [[a, 19991231] for a in ["12345-01-01", " 2024-01-01", "2024-1-1", "0000-12-31"]],
    )
    yield kernel(
        "raise_errors",
        ["int32"],
        """case when a < 0 then raise_error('negative: ' || a) else a * 1.5 end;
        assert_true(a <> 7 or a is null) is null; coalesce(nullif(a, 8), raise_error(null))""",
        column([1, -1, 7, 8, 0]),
    )


def regex(draw, depth):
    """A random one, without anchors."""
    atoms = r"a b A 1 é 😀 . \d \w \s \W \D \S \. \n \r \x41 \u00e9 - ] [ab] [^a] [a-c1-] [^\d\s]"
    atoms += r" [Z-a] [\w-é] [é-本] [^😀] [.^$]"
    counts = [""] * 6 + "? * + *? {2} {0,2} {2,} {1,3}?".split()

    def part():
        nested = depth and draw.random() < 0.3
        atom = draw.choice(atoms.split())
        group = f"({draw.choice(['', '?:'])}{regex(draw, depth - 1)})" if nested else atom
        return group + draw.choice(counts)

    branches = draw.choice([1, 1, 1, 2, 3])
    return "|".join("".join(part() for _ in range(draw.randint(1, 3))) for _ in range(branches))


def regexes(draw):
    def anchored():
        flags = draw.choice(["", "", "(?i)", "(?s)"])
        before = draw.choice(["", "^", "^", r"\A", "(^|-)"])
        return flags + before + regex(draw, 1) + draw.choice(["", "$", "$", r"\z", "(-|$)"])

    def matches(name, patterns, texts):
        return kernel(name, ["string"], ";".join(f"a rlike r'{p}'" for p in patterns), texts)

    letters = "aaabbAB11_ .-]é本😀\n\r\x85\u2028"
    for number in range(draw.count // 20):
        texts = draw.rows(lambda: draw.text(letters, (0, 1, 1, 2, 2, 3, 3, 4, 6)), share=2)
        yield matches(f"random_regexes_{number}", [anchored() for _ in range(16)], texts)
    ends = ["", "\n", "\r", "\r\n", "\n\n", "\n\r", "\r\r\n", "\x85", "\u2029", "\x0b", "b"]
    yield matches(
        "line_ends",
        ["", "^", "$", "^$", "a$", r"a\Z", r"a\z", r"a\r$", r"\r$", r"a\s$", "a.$", "(a|)^a", "a^"],
        column([start + end for start in ("", "a") for end in ends]),
    )
    yield kernel(
        "common_regexes",
        ["string"],
        r"""a rlike '^[\\w.+-]+@[\\w-]+(\\.[a-z]{2,})+$'; a not regexp '(?i)error|warn(ing)?';
        regexp_like(a, r'^\d{1,3}(\.\d{1,3}){3}$'); rlike(upper(a), '^-?[0-9]*[.]?[0-9]+$')""",
        column(["a.b+c@d-e.co.uk", "a@b.c", "a WARNING", "10.0.0.255", "1.2.3", "-.5", None]),
    )


def hashes(draw):
    def both(arguments):
        return ";".join(f"hash({x}); xxhash64({x})" for x in arguments)

    def real(code):
        return draw.choice([draw.real(code), draw.real(code), 0.0, -0.0, math.nan])

    yield kernel(
        "hash_numbers",
        ["int64", "float32", "float64", "timestamp"],
        both(
            [
                "a, b, null, c",
                "tinyint(a % 100), smallint(a % 30000), int(a % 2000000000), a > 0",
                "d, date(d), d - timestamp '2000-01-01'",
            ]
        ),
        draw.rows(lambda: draw.signed(64), lambda: real("f"), lambda: real("d"), draw.time),
    )
    yield kernel(
        "hash_decimals",
        ["decimal32(5,2)", "decimal128(18,0)", "decimal128(38,0)"],
        both(["a, b", "c", "cast(a as decimal(19,2))"]),
        draw.rows(
            lambda: draw.decimal(5, 2), lambda: draw.decimal(18, 0), lambda: draw.decimal(38, 0)
        ),
    )
    sizes = (0, 1, 3, 4, 7, 8, 13, 31, 32, 33, 55, 56, 63, 64, 65, 119, 120, 300)
    yield kernel(
        "hash_bytes",
        ["string", "binary"],
        both(["a", "b, a || 'x'"]) + "; md5(b); sha2(b, 256); md5(upper(a)) || sha2(a, 0)",
        [[draw.text(), draw.randbytes(size)] for size in sizes] + [[None, None]],
    )


FAMILIES = {"patterns": patterns, "regexes": regexes, "hashes": hashes}
