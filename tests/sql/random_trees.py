"""Random expressions over random schemas, as SQL that Spark may still find ill-typed."""

import datetime
import math
import re
import struct

from cases import EPOCH, decimal_parts, some_integer, unscaled

# A kind's templates, separated by " ; ". Each <kind> becomes a tree, and each <kind!> a literal.
# <same> is the kind being made, and <one> a kind that is chosen once for the template.
CHOOSING = """if(<bool>, <same>, <same>) ; coalesce(<same>, <same>) ; nvl(<same>, <same!>) ;
    case when <bool> then <same> when <bool> then <same> end ; nullif(<same>, <same>) ;
    case when <bool> then <same> else <same> end ; nvl2(<one>, <same>, <same>) ;
    case <one> when <one> then <same> when <one!> then <same> else <same> end ;
    greatest(<same>, <same>, <same!>) ; least(<same>, <same>)"""
ARITHMETIC = """(<same> + <other>) ; (<other> - <same>) ; (<same> * <other>) ; (<same> % <other>) ;
    (<other> % <same>) ; pmod(<same>, <other>) ; pmod(<other>, <same>) ; (<same> * <other!>) ;
    (<same> + <other!>) ; try_add(<same>, <other>) ; try_subtract(<same>, <other>) ;
    try_multiply(<same>, <other>) ; try_mod(<same>, <other>) ; abs(<same>) ; (- <same>) ;
    round(<same>) ; round(<same>, <places>) ; bround(<same>, <places>) ; bround(<same>) ;
    cast(<number> as <type>) ; try_cast(<number> as <type>) ; <number>::<type> ;
    cast(<bool> as <type>) ; zeroifnull(<same>) ; nullifzero(<same>) ;
    if(<bool>, <same>, <other>) ; coalesce(<other>, <same>) ; greatest(<same>, <other>)"""
NUMERIC = {
    "int": """(<int> div <int>) ; (<dec> div <exact>) ; (<int> div <int!>) ; (<int> % <int!>) ;
        (<int> & <int>) ; (<int> | <int>) ; (<int> ^ <int!>) ; (~<int>) ; (<int> << <int>) ;
        shiftright(<int>, <places>) ; (<int> >>> <int>) ; shiftleft(<int>, <places>) ;
        shiftrightunsigned(<int>, <places>) ; bit_count(<int>) ; bit_get(<int>, <places>) ;
        floor(<float>) ; ceil(<float>) ; ceil(<int>) ; factorial(<int>) ; pmod(<int>, <int!>)""",
    "dec": """(<dec> / <exact>) ; (<exact> / <dec>) ; try_divide(<dec>, <exact>) ;
        (<dec> / <int!>) ; (<dec> * <dec>) ; (<dec> - <dec>) ; floor(<dec>) ; ceil(<dec>) ;
        floor(<number>, <places>) ; ceil(<dec>, <places>)""",
    "float": """(<number> / <float>) ; (<int> / <int>) ; try_divide(<int>, <float>) ;
        sqrt(<number>) ; rint(<number>) ; sign(<number>) ; nanvl(<float>, <number>) ;
        degrees(<number>) ; radians(<number>) ; cast(<dec> as <type>)""",
    "bool": """(<one> = <one>) ; (<one> <> <one!>) ; (<one> < <one>) ; (<one> >= <one>) ;
        (<number> <= <number>) ; (<number> > <number!>) ; (<number> <=> <number>) ;
        (<bool> and <bool>) ; (<bool> or <bool>) ; (not <bool>) ; (<one> is null) ;
        (<one> is distinct from <one>) ; (<bool> is not true) ; isnan(<float>) ;
        (<one> between <one> and <one>) ; (<number> not between <number!> and <number>) ;
        (<one> in (<one>, <one!>)) ; (<one> in (<many>)) ; (<one> not in (<many>, <one>)) ;
        (<number> in (<number!>, <number>)) ; cast(<number> as boolean)""",
}
OTHER = {
    "int": """length(<str>) ; octet_length(<str>) ; instr(<str>, <str>) ; ascii(<str>) ;
        locate(<str!>, <str>, <small>) ; position(<str> in <str>) ; try_cast(<str> as <type>) ;
        cast(<str> as <type>) ; (<str> + <int>) ; year(<date>) ; month(<date>) ; day(<time>) ;
        dayofweek(<date>) ; dayofyear(<date>) ; weekofyear(<date>) ; quarter(<time>) ;
        hour(<time>) ; minute(<time>) ; second(<time>) ; extract(day from <span>) ;
        datediff(<date>, <date>) ; unix_micros(<time>) ; cast(<time> as <type>) ;
        timestampdiff(month, <time>, <time>) ; size(ints) ; ints[<small>] ; array_max(ints) ;
        element_at(ints, <small>) ; try_element_at(ints, <int>) ; array_min(ints) ; pair.x""",
    "dec": "try_cast(<str> as <type>) ; cast(<time> as <type>) ; extract(second from <time>)",
    "float": """try_cast(<str> as <type>) ; cast(<time> as <type>) ; (<span> / <span>) ;
        months_between(<time>, <date>) ; (<str> * <dec>) ; try_divide(<str>, <number>)""",
    "bool": """(<str> like <str!>) ; (<str> not like <str>) ; (<str> ilike <str!>) ;
        (<str> like any (<str!>, <str!>)) ; startswith(<str>, <str>) ; endswith(<str>, <str!>) ;
        contains(<str>, <str>) ; try_cast(<str> as boolean) ; (<date> < <time>) ;
        (<str> = <number>) ; array_contains(ints, <int>) ; array_contains(words, <str>)""",
    "str": """(<str> || <str>) ; concat(<str>, <one>, <str!>) ; concat_ws('-', <str>, <str>) ;
        substring(<str>, <small>, <small>) ; substring(<str> from <int>) ; left(<str>, <small>) ;
        right(<str>, <small>) ; trim(<str>) ; trim(leading <str> from <str>) ; rtrim(<str>) ;
        upper(<str>) ; lower(<str>) ; initcap(<str>) ; reverse(<str>) ; repeat(<str>, <small>) ;
        replace(<str>, <str>, <str>) ; translate(<str>, <str!>, <str!>) ; cast(<one> as string) ;
        lpad(<str>, <small>, <str>) ; rpad(<str>, <small>) ; split_part(<str>, <str>, <small>) ;
        substring_index(<str>, <str>, <small>) ; overlay(<str> placing <str> from <small>) ;
        cast(<number> as string) ; try_element_at(words, <small>) ; array_max(words) ; pair.s""",
    "date": """(<date> + <small>) ; date_sub(<date>, <small>) ; date_add(<date>, <int>) ;
        add_months(<date>, <small>) ; last_day(<date>) ; trunc(<date>, 'quarter') ;
        cast(<time> as date) ; try_cast(<str> as date) ; (<date> + interval 13 months) ;
        make_date(1999 + <small>, <small>, <int>)""",
    "time": """(<time> + <span>) ; (<time> - <span>) ; cast(<date> as timestamp) ;
        try_cast(<number> as timestamp) ; try_cast(<str> as timestamp) ;
        date_trunc('week', <time>) ; timestampadd(hour, <int>, <time>) ;
        (<time> - interval '1-2' year to month) ; timestamp_millis(<int>) ;
        coalesce(<date>, <time>)""",
    "span": """(<time> - <time>) ; (<date> - <date>) ; (<span> + <span>) ; (- <span>) ;
        abs(<span>) ; (<span> * <number>) ; (<span> / <number>) ; try_subtract(<span>, <span>)""",
}
# These may differ in the last bits, so they are only ever the root.
INEXACT = """cbrt exp expm1 ln log10 log2 log1p sin cos tan cot sec csc asin acos atan sinh cosh
    tanh asinh acosh atanh pow/2 atan2/2 hypot/2 log/2""".split()

INTEGERS = {"tinyint": 8, "smallint": 16, "int": 32, "bigint": 64}
PIECES = [*"ab,. %_Aéß日-", "ab", "12", "0.5", "1e3", "2024-02-29", "1969-12-31 23:59:59.5", "true"]
FLOATS = [0.0, -0.0, math.nan, math.inf, -math.inf, 0.5, 2.675, 2.0**31, 2.0**63, 1e-7, 1e22]


def decimal_type(rng):
    precision = rng.choice([rng.randint(1, 38), rng.choice([9, 10, 12, 18, 19, 38, 38])])
    return f"decimal({precision},{rng.randint(0, rng.choice([precision, min(precision, 6)]))})"


def some_whole(rng):
    """Small, or where an integer type ends."""
    edge = 2 ** rng.choice([7, 15, 31, 63]) * rng.choice([1, -1])
    return rng.choice([edge, rng.randint(-9, 12), rng.randint(-9, 12)])


def some_float(rng):
    return rng.choice(
        [
            rng.choice(FLOATS),
            some_whole(rng) + rng.choice([0.0, 0.0, 0.5, -0.25, -1.0]),
            rng.randint(-99999, 99999) / 10 ** rng.randint(1, 6),
            rng.uniform(-2, 2),
            rng.uniform(-1, 1) * 10.0 ** rng.randint(-30, 30),
        ]
    )


def some_value(rng, type):
    if type in INTEGERS:
        return some_integer(rng, -(2 ** (INTEGERS[type] - 1)), 2 ** (INTEGERS[type] - 1) - 1)
    if type.startswith("decimal"):
        precision, scale = decimal_parts(type)
        most = 10**precision - 1
        nudge = rng.choice([0, 0, 1, -1, 10**scale // 2, 10**scale - 1])
        near_whole = some_whole(rng) * 10**scale + nudge
        fits = rng.random() < 0.4 and abs(near_whole) <= most
        return unscaled(near_whole if fits else some_integer(rng, -most, most), scale)
    if type.startswith("array"):
        return [maybe(rng, type[6:-1]) for _ in range(rng.randint(0, 5))]
    micros = rng.randint(-(10**15), 4 * 10**15) // 10 ** rng.choice([0, 0, 6])
    return {
        "float": lambda: struct.unpack("f", struct.pack("f", some_float(rng)))[0],
        "double": lambda: some_float(rng),
        "boolean": lambda: rng.random() < 0.5,
        "string": lambda: "".join(rng.choices(PIECES, k=rng.choice([0, 1, 1, 1, 2, 4, 12]))),
        "date": lambda: (EPOCH + datetime.timedelta(rng.randint(-40000, 40000))).date(),
        "timestamp": lambda: EPOCH + datetime.timedelta(microseconds=micros),
        "duration": lambda: datetime.timedelta(microseconds=some_integer(rng, -(10**14), 10**14)),
        "struct<x: int, s: string>": lambda: {"x": maybe(rng, "int"), "s": maybe(rng, "string")},
    }[type]()


def maybe(rng, type):
    return None if rng.random() < 0.08 else some_value(rng, type)


def literal(value, type):
    """SQL for a value. A decimal gets the type of its own digits."""
    if value is None:
        return "null"
    if type in ("float", "double"):
        text = repr(value).replace("inf", "Infinity").replace("nan", "NaN")
        return text + type[0].upper() if math.isfinite(value) else f"cast('{text}' as {type})"
    if type in INTEGERS:
        return str(value) + {"tinyint": "Y", "smallint": "S", "int": "", "bigint": "L"}[type]
    if type.startswith("decimal"):
        return f"{value:f}BD"
    if type.startswith("array"):
        return f"array({', '.join(literal(item, type[6:-1]) for item in value)})"
    if type.startswith("struct"):
        return f"struct({literal(value['x'], 'int')}, {literal(value['s'], 'string')})"
    if type == "duration":
        return f"interval {value // datetime.timedelta(microseconds=1)} microseconds"
    return {"boolean": str(value), "string": f"'{value}'"}.get(type, f"{type} '{value}'")


class Forest:
    """A schema, and expressions over it."""

    def __init__(self, rng, only_numbers):
        self.rng = rng
        self.templates = {}
        for family in [NUMERIC] if only_numbers else [NUMERIC, OTHER]:
            for kind, text in family.items():
                self.templates.setdefault(kind, []).extend(re.split(r"\s;\s+", text))
        self.columns, self.columns_of = {}, {}
        for kind, templates in self.templates.items():
            templates += re.split(r"\s;\s+", CHOOSING)
            if kind in ("int", "dec", "float"):
                templates += re.split(r"\s;\s+", ARITHMETIC)
            self.columns_of[kind] = [f"{kind[:2]}{i}" for i in range(3)]
            self.columns |= {name: self.type_of(kind) for name in self.columns_of[kind]}
        self.columns |= {"ints": "array<int>", "words": "array<string>"}
        self.columns["pair"] = "struct<x: int, s: string>"

    def type_of(self, kind):
        return self.rng.choice(
            {
                "int": list(INTEGERS),
                "dec": [decimal_type(self.rng)],
                "float": ["float", "double"],
                "bool": ["boolean"],
                "str": ["string"],
                "date": ["date"],
                "time": ["timestamp"],
                "span": ["duration"],
            }[kind]
        )

    def row(self):
        return {name: maybe(self.rng, type) for name, type in self.columns.items()}

    def constant(self, kind):
        type = self.type_of(kind)
        return literal(None if self.rng.random() < 0.02 else some_value(self.rng, type), type)

    def tree(self, kind, depth):
        rng = self.rng
        if depth <= 0:
            return self.constant(kind) if rng.random() < 0.15 else rng.choice(self.columns_of[kind])
        one = rng.choice(list(self.templates))
        numbers = ["int", "dec", "float"]
        narrower = numbers[: numbers.index(kind) + 1] if kind in numbers else []
        choices = {"same": [kind], "one": [one], "other": narrower}
        choices |= {"number": numbers, "exact": numbers[:2]}

        def fill(match):
            name = match[1]
            if name == "type":
                return self.type_of(kind)
            if name == "places":
                return str(rng.choice([rng.randint(-3, 6), rng.randint(-22, 40)]))
            if name == "small":
                return rng.choice([str(rng.randint(-4, 9)), f"int({self.tree('int', 0)} % 9)"])
            if name == "many":
                return ", ".join(self.constant(one) for _ in range(rng.randint(9, 14)))
            chosen = rng.choice(choices.get(name, [name]))
            if rng.random() < 0.08:  # tries the implicit casts
                chosen = rng.choice(list(self.templates))
            if match[2]:
                return self.constant(chosen)
            return self.tree(chosen, depth - rng.choice([1, 1, 2, 3]))

        return re.sub(r"<([a-z]+)(!?)>", fill, rng.choice(self.templates[kind]))

    def exact(self, depth):
        return self.tree(self.rng.choice(list(self.templates)), self.rng.randint(1, depth))

    def inexact(self):
        name, _, count = self.rng.choice(INEXACT).partition("/")
        kinds = self.rng.choices(["int", "dec", "float", "float"], k=int(count or 1))
        return f"{name}({', '.join(self.tree(kind, self.rng.randint(0, 1)) for kind in kinds)})"
