"""What Spark lacks, with answers worked out here: scores, other time units and unsigned text."""

import math
from decimal import Decimal

from spark_cases import kernel
from spec_text import RATES, timestamp_text


def answered(case, returns, answer):
    case.returns = returns
    case.answers = [answer(*row) for row in case.rows]
    return case


def key(value):
    return "nan" if value != value else value


def scores(draw, name, types, makers, total_type, limit=None):
    def row(inputs, matching):
        return [
            draw.items(makers[0], [inputs]),
            draw.items(makers[0], [matching]),
            draw.items(makers[1], [matching]),
        ]

    def answer(inputs, matching, values):
        if None in (inputs, matching, values):
            return [None] * 3
        if len(matching) != len(values):
            return "INVALID_PARAMETER_VALUE"
        wanted = {key(i) for i in inputs} - {None}
        pairs = zip(matching, values, strict=True)
        found = [value for i, value in pairs if key(i) in wanted and value is not None]
        total = 0 * makers[1]() + 0
        for value in found:
            total += value
        if limit and not -limit <= total < limit:
            return "ARITHMETIC_OVERFLOW"
        return [total, min(found, default=None), max(found, default=None)]

    sizes = [(70, 40), (3, 200), (150, 9), (30, 50), (90, 0)] * (draw.count // 40)
    sizes += [(draw.randint(0, 6), draw.randint(0, 6)) for _ in range(draw.count)]
    draw.shuffle(sizes)
    rows = [row(*size) for size in sizes] + [[None, [], []], [[], [None], None], [[], [None], []]]
    if limit:
        one, big = makers[0](), limit - 1
        rows += [
            [[one], [one] * len(s), s] for s in ([big, big], [big] * 4, [big] * 4 + [-big] * 3)
        ]
    select = "; ".join(f"get_score_{fold}(a, b, c)" for fold in ("sum", "min", "max"))
    case = kernel(name, [f"list<{t}>" for t in types], select, rows)
    score = types[2].replace("decimal128", "decimal")
    return answered(case, [total_type, score, score], answer)


def units(draw, coarse, fine):
    rate, ratio = RATES[fine], RATES[fine] // RATES[coarse]

    def fit(ticks):
        return ticks if -(2**63) <= ticks < 2**63 else None

    def answer(a, b, c):
        if fit(a * ratio) is None:
            return "CAST_OVERFLOW"
        return [
            b // ratio,
            a * ratio < b,
            fit(a * ratio - b),
            fit(b + c * ratio),
            b // rate // 3600 % 24,
            b // rate // 86400,
            b - b % (60 * rate),
            timestamp_text(b, rate),
            b // ratio,
            Decimal(b) / rate,
            c * ratio,
            b // rate,
            a * ratio,
        ]

    ours, theirs = f"timestamp({fine})", f"timestamp({coarse})"
    rows = [
        [draw.signed(64) // ratio, draw.signed(50), draw.signed(30)] for _ in range(draw.count // 2)
    ]
    case = kernel(
        f"units_{coarse}_{fine}",
        [theirs, ours, f"duration({coarse})"],
        f"""cast(b as {theirs}); a < b; try_subtract(a, b); try_add(b, c); hour(b); date(b);
        date_trunc('minute', b); string(b); cast(string(b) as {theirs}); cast(b as decimal(28,9));
        cast(c as duration({fine})); unix_seconds(b); cast(a as {ours})""",
        [*rows, [2**63 // ratio + 1, 0, 0]],
    )
    span = f"duration({fine})"
    returns = [theirs, "bool", span, ours, "int32", "date", ours, "string", theirs]
    return answered(case, [*returns, "decimal(28,9)", span, "int64", ours], answer)


def unsigned():
    texts = ["0", "-0", "-1", "+255", "256", str(2**64 - 1), str(2**64), str(10**20)]

    def answer(text):
        small, large = (int(text) if 0 <= int(text) < 2**bits else None for bits in (8, 64))
        return [small, large, None if large is None else str(large)]

    select = "try_cast(a as uint8); try_cast(a as uint64); string(try_cast(a as uint64))"
    case = kernel("unsigned", ["string"], select, [[text] for text in texts])
    return answered(case, ["uint8", "uint64", "string"], answer)


def kernels(draw):
    def number():
        return draw.randint(0, draw.choice([3, 3, 200]))

    def real_id():
        return draw.choice([0.0, -0.0, math.nan, number() / 4])

    return [
        scores(
            draw, "float_scores", ["int64", "int32", "float64"], [number, draw.random], "float64"
        ),
        scores(
            draw,
            "string_ids",
            ["string", "large_string", "int64"],
            [lambda: "é" * (number() % 7) + str(number()), draw.small],
            "int64",
            2**63,
        ),
        scores(
            draw,
            "float_ids",
            ["float32", "float64", "decimal128(38,0)"],
            [real_id, lambda: draw.decimal(20, 0)],
            "decimal(38,0)",
            Decimal(10**38),
        ),
        units(draw, "s", "ms"),
        units(draw, "us", "ns"),
        unsigned(),
    ]
