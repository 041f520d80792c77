"""Seeded frames full of edge values, and random expressions over them."""

import datetime
import decimal
import math
import operator
import random

import polars as pl

INTEGERS = [pl.Int8, pl.Int16, pl.Int32, pl.Int64, pl.UInt8, pl.UInt16, pl.UInt32, pl.UInt64]
FLOATS = [pl.Float32, pl.Float64]
DECIMALS = [pl.Decimal(12, 2), pl.Decimal(38, 4)]
TIMES = [pl.Datetime("us"), pl.Datetime("ms", "UTC"), pl.Datetime("ns")]
KINDS = {
    "integer": INTEGERS,
    "float": FLOATS,
    "decimal": DECIMALS,
    "bool": [pl.Boolean],
    "text": [pl.String],
    "date": [pl.Date],
    "time": TIMES,
}
TEXTS = ["", "a", "ab", "B", "é😀x", "it's", "\\n{0}`", "a\0\n", "%_", "longer than twelve bytes"]
REALS = [
    0.0,
    -0.0,
    math.nan,
    math.inf,
    -math.inf,
    0.5,
    -1.5,
    2.5,
    1e-40,
    3e38,
    2.0**63,
    255.5,
    -0.9,
]
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]
COMPARISONS += [pl.Expr.eq_missing, pl.Expr.ne_missing]
RING = [operator.add, operator.sub, operator.mul]
BITS = [operator.and_, operator.or_, operator.xor]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def value(self, kind, dtype):
        between = self.random.randint
        if kind == "integer":
            low, high = pl.select(a=dtype.min(), b=dtype.max()).row(0)
            small = between(max(low, -9), 9)
            return self.pick([low, high, 0, max(low, -1), small, small, between(low, high)])
        if kind == "float":
            return self.pick([self.pick(REALS), self.random.uniform(-99, 99), between(-4, 4) * 1.0])
        if kind == "decimal":
            return (
                decimal.Decimal(self.pick([between(-60, 60) * 5, between(-(10**7), 10**7)])) / 100
            )
        if kind == "date":
            return datetime.date(1970, 1, 1) + datetime.timedelta(
                self.pick([0, between(-70000, 70000)])
            )
        if kind == "time":
            ticks = self.pick([0, -1, between(-(10**12), 10**12)])
            start = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC if dtype.time_zone else None)
            return start + datetime.timedelta(milliseconds=ticks)
        return self.pick(TEXTS if kind == "text" else [True, False])

    def frame(self, rows):
        def values(kind, dtype):
            return [
                None if self.random.random() < 0.15 else self.value(kind, dtype)
                for _ in range(rows)
            ]

        return pl.DataFrame(
            pl.Series(f"{kind} {i}{copy}", values(kind, dtype), dtype)
            for kind, dtypes in KINDS.items()
            for i, dtype in enumerate(dtypes)
            for copy in "aA"
        )

    def column(self, kind):
        return pl.col(f"{kind} {self.random.randrange(len(KINDS[kind]))}{self.pick('aA')}")

    def literal(self, kind):
        dtype = self.pick(KINDS[kind])
        value = self.value(kind, dtype) if self.random.random() < 0.95 else None
        return pl.lit(value, dtype if value is None else self.pick([dtype, None]))

    def expression(self, kind, depth):
        if depth == 0:
            return self.column(kind)

        def sub(of=kind):
            return self.expression(of, self.random.randrange(depth))

        def operand(of=kind):
            return self.literal(of) if self.random.random() < 0.35 else sub(of)

        def pair(operators, left=kind, right=kind):
            return self.pick(operators)(*self.random.sample([sub(left), operand(right)], 2))

        common = [
            lambda: pl.when(sub("bool")).then(operand()).otherwise(operand()),
            lambda: pl.when(sub("bool")).then(sub()),
            lambda: sub().fill_null(operand()),
            lambda: pl.coalesce(sub(), sub(), operand()),
        ]
        return self.pick([self.pick(common), *getattr(self, kind)(sub, operand, pair)])()

    def number(self):
        return self.pick(["integer", "float"])

    def cast(self, x, dtypes):
        options = self.pick([{"strict": False}, {"strict": False}, {"wrap_numerical": True}])
        return x.cast(self.pick(dtypes), **options)

    def integer(self, sub, operand, pair):
        parts = ["year", "quarter", "month", "week", "weekday", "day", "ordinal_day"]
        return [
            *[lambda: pair([*RING, operator.floordiv, operator.mod])] * 4,
            lambda: pair(BITS),
            lambda: self.pick([operator.neg, operator.invert, abs, pl.Expr.sign])(sub()),
            lambda: sub() ** self.pick([2, 3]),
            lambda: sub().clip(self.pick([None, 1]), 7),
            lambda: self.cast(sub(self.pick(["integer", "float", "bool", "date"])), INTEGERS),
            lambda: self.pick([pl.min_horizontal, pl.max_horizontal, pl.sum_horizontal])(
                sub(), operand()
            ),
            lambda: self.pick([sub("text").str.len_bytes, sub("text").str.len_chars])(),
            lambda: getattr(sub(self.pick(["date", "time"])).dt, self.pick(parts))(),
            lambda: getattr(sub("time").dt, self.pick(["hour", "minute", "second"]))(),
        ]

    def float(self, sub, operand, pair):
        unary = [operator.neg, abs, pl.Expr.sign, pl.Expr.floor, pl.Expr.ceil, pl.Expr.sqrt]
        return [
            *[lambda: pair(RING, right=self.number())] * 2,
            lambda: pair([operator.truediv], self.number(), self.number()),
            lambda: pair([operator.floordiv, operator.mod], right=self.number()),
            lambda: self.pick(unary)(sub()),
            lambda: sub().round(self.pick([0, 1, 3])),
            lambda: sub() ** self.pick([2, 0.5]),
            lambda: sub().clip(self.pick([-1.5, 0]), self.pick([None, 2])),
            lambda: sub().fill_nan(operand()),
            lambda: self.cast(sub(self.pick(["integer", "float", "bool"])), FLOATS),
            lambda: self.column("decimal").cast(pl.Float64),
        ]

    def decimal(self, sub, operand, pair):
        return [
            lambda: pair(RING),
            lambda: self.pick(RING)(sub(), self.pick([3, pl.col("integer 1a")])),
            lambda: self.pick([operator.neg, abs])(sub()),
        ]

    def bool(self, sub, operand, pair):
        kind = self.pick(list(KINDS))
        tests = ["is_nan", "is_not_nan", "is_finite", "is_infinite"]
        closed = self.pick(["both", "left", "right", "none"])
        dtype = KINDS[kind][0]
        items = [self.value(kind, dtype) for _ in range(self.pick([0, 2, 20]))] + self.pick(
            [[], [None]]
        )
        return [
            lambda: pair(COMPARISONS, kind, kind),
            lambda: pair(COMPARISONS, self.number(), self.number()),
            lambda: pair(BITS),
            lambda: ~sub(),
            lambda: self.pick([pl.all_horizontal, pl.any_horizontal])(sub(), sub(), operand()),
            lambda: self.pick([sub(kind).is_null, sub(kind).is_not_null])(),
            lambda: getattr(sub("float"), self.pick(tests))(),
            lambda: sub(kind).is_between(operand(kind), operand(kind), closed),
            lambda: pl.col(f"{kind} 0a").is_in(
                pl.Series([items], dtype=pl.List(dtype)), nulls_equal=self.pick([True, False])
            ),
            lambda: sub(self.number()).cast(pl.Boolean),
            lambda: self.pick([sub("text").str.starts_with, sub("text").str.ends_with])(
                operand("text")
            ),
            lambda: sub("text").str.contains(self.pick(TEXTS), literal=self.pick([True, False])),
        ]

    def text(self, sub, operand, pair):
        separator, skip = self.pick(["", "{1}'"]), self.pick([True, False])
        return [
            lambda: pl.concat_str(sub(), operand(), separator=separator, ignore_nulls=skip),
            lambda: sub().str.slice(self.pick([0, 1, 40]), self.pick([None, 0, 2])),
        ]

    def date(self, sub, operand, pair):
        return [lambda: sub("time").dt.date(), lambda: pl.max_horizontal(sub(), operand())]

    def time(self, sub, operand, pair):
        return []

    def any(self, depth):
        return self.expression(self.pick([*KINDS, *["integer", "float", "bool"] * 3]), depth)

    def aggregate(self):
        kind = self.pick(["integer", "integer", "float", "decimal", "bool", "date", "text"])
        names = ["min", "max", "count", "len", "null_count"]
        names += {
            "integer": ["sum", "mean", "var"],
            "float": ["sum", "mean", "std", "nan_min", "nan_max"],
            "decimal": ["sum", "mean"],
            "bool": ["sum", "mean", "any", "all"],
        }.get(kind, []) * 2
        name, x = self.pick(names), self.expression(kind, self.pick([0, 1]))
        if name in ("sum", "mean", "var", "std") and kind in (
            "integer",
            "float",
        ):  # so that no sum cancels
            x = abs(x).clip(0, 120)
        if self.random.random() < 0.2:
            x = x.filter(self.expression("bool", 1))
        return getattr(x, name)()
