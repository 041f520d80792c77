"""Writes a spec for what Spark lacks, with answers from Python's exact arithmetic.

    python3 tests/sql/ask_python.py PART > exact.yaml && prefuse test exact.yaml

PART is int8 or uint8 for every pair of operands, or integers, mixed, floats, decimals,
conversions, sets or long.
"""

import itertools
import math
import operator
import random
import sys
from fractions import Fraction

from cases import Case, Failure, kernel, some_integer, unscaled, written

OVERFLOW, TOO_MANY_DIGITS = Failure("ARITHMETIC_OVERFLOW"), Failure("NUMERIC_VALUE_OUT_OF_RANGE")
BY_ZERO, REMAINDER_BY_ZERO = Failure("DIVIDE_BY_ZERO"), Failure("REMAINDER_BY_ZERO")
INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
BASIC = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
rng = random.Random(1)


def bounds(type):
    size = 2 ** int(type.lstrip("uint"))
    return (0, size - 1) if type[0] == "u" else (-size // 2, size // 2 - 1)


def wrapped(value, type):
    low, high = bounds(type)
    return (value - low) % (high - low + 1) + low


def checked(value, type, failure=OVERFLOW):
    return value if wrapped(value, type) == value else failure


def tried(answer):
    return None if isinstance(answer, Failure) else answer


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def integer_operators(type):
    """SQL, and its answer as a function of two operands of the type, which is also the result's."""
    bits = int(type.lstrip("uint"))
    exact = {f"{name}(a, b)": function for name, function in BASIC.items()}
    exact |= {"neg(a)": lambda a, b: -a, "abs(a)": lambda a, b: abs(a)}
    exact["div(a, b)"] = lambda a, b: quotient(a, b) if b else BY_ZERO
    exact["mod(a, b)"] = lambda a, b: a - b * quotient(a, b) if b else REMAINDER_BY_ZERO

    def fitted(function, fit):
        return lambda a, b: x if isinstance(x := function(a, b), Failure) else fit(x, type)

    for call, function in exact.items():
        strict, loose = fitted(function, checked), fitted(function, wrapped)
        yield f"ansi_{call}", strict
        yield f"ansi_try_{call}", lambda a, b, strict=strict: tried(strict(a, b))
        yield f"wrapping_{call}", lambda a, b, loose=loose: tried(loose(a, b))
    yield "floor_div(a, b)", lambda a, b: wrapped(a // b, type) if b else None
    yield "pymod(a, b)", lambda a, b: a % b if b else None
    yield "bit_shift_left(a, b)", lambda a, b: wrapped(a << b, type) if 0 <= b < bits else 0
    yield "bit_shift_right(a, b)", lambda a, b: a >> (b if 0 <= b < bits else bits)
    yield "(a & ~b | a ^ b)", lambda a, b: a & ~b | a ^ b
    yield "greatest(a, b)", max
    yield "nullify_if(a, a < b)", lambda a, b: None if a < b else a
    yield "if_else(a, b, b)", lambda a, b: a if b else b


def every_pair(type):
    """Packs six answers into each output, ten bits apiece, to keep the spec small. An operator that
    can fail runs where its `try` form says that it does not."""
    operators = list(integer_operators(type))
    groups = [operators[i : i + 6] for i in range(0, len(operators), 6)]
    lines = [f"  every_{type}:", f"    input: {{a: {type}, b: {type}}}", "    select:"]
    for number, group in enumerate(groups):
        terms = []
        for place, (sql, _) in enumerate(group):
            if sql.startswith("ansi_") and "try" not in sql:
                sql = f"nvl2({sql.replace('ansi_', 'ansi_try_')}, {sql}, null)"
            terms.append(f"coalesce({sql} + 200L, 0) * {1024**place}")
        lines.append(f'      r{number}: "{" + ".join(terms)}"')

    def pack(group, a, b):
        answers = (tried(function(a, b)) for _, function in group)
        return sum(x + 200 << 10 * place for place, x in enumerate(answers) if x is not None)

    low, high = bounds(type)
    pairs = list(itertools.product(range(low, high + 1), repeat=2))
    expect = [[pack(group, a, b) for group in groups] for a, b in pairs]
    lines += ["    examples:", f"      - rows: {written(pairs)}", f"        expect: {expect}"]
    yield "\n".join(lines) + "\n"


def edges(low, high):
    near = {low, low + 1, -1, 0, 1, 7, high // 2, high // 2 + 1, math.isqrt(high) + 1, high}
    return sorted(x for x in near | {some_integer(rng, low, high) for _ in range(3)} if x >= low)


def on_pairs(name, types, values, operators):
    rows = [{"a": a, "b": b} for a, b in itertools.product(*values)]
    cases = [Case(sql, type, [f(*row.values()) for row in rows]) for sql, type, f in operators]
    return kernel(name, dict(zip("ab", types, strict=True)), rows, cases)


def float32(value):
    """The nearest float32 to an exact value, as a float."""
    if value == 0 or not math.isfinite(value):
        return float(value)
    unit = Fraction(2) ** max(math.frexp(value)[1] - 24, -149)
    nearest = float(round(Fraction(value) / unit) * unit)
    return math.copysign(nearest if abs(nearest) < 2.0**128 else math.inf, value)


def integer_casts(to):
    yield f"cast_to_{to}(a)", to, lambda a, b: wrapped(int(a), to)
    yield f"cast(a as {to})", to, lambda a, b: checked(int(a), to, Failure("CAST_OVERFLOW"))


def float_casts():
    yield "cast_to_float32(a)", "float32", lambda a, b: float32(a)
    yield "cast_to_float64(a)", "float64", lambda a, b: float(a)
    yield "cast_to_bool8(a)", "bool8", lambda a, b: a != 0


def integers():
    for type in INTEGERS:
        operators = [(sql, type, function) for sql, function in integer_operators(type)]
        operators += [cast for to in INTEGERS for cast in integer_casts(to)] + [*float_casts()]
        yield on_pairs(type, [type, type], [edges(*bounds(type))] * 2, operators)


def mixed():
    for left, right, common, total in [
        ("uint8", "int8", "int16", "int16"),
        ("int16", "uint16", "int32", "int32"),
        ("uint32", "int32", "int64", "int64"),
        ("uint16", "uint64", "uint64", "uint64"),
        ("uint64", "int64", "decimal(20,0)", "decimal(21,0)"),
    ]:
        fit = (lambda x, type: x) if "decimal" in total else checked
        listed = [*range(3, 90, 7), bounds(left)[1]]
        operators = [
            ("a + b", total, lambda a, b, fit=fit, total=total: fit(a + b, total)),
            ("least(a, b)", common, lambda a, b: min(a, b)),
            ("a < b", "bool", lambda a, b: a < b),
            ("null_equal(a, b)", "bool", lambda a, b: a == b),
            ("a > -1", "bool", lambda a, b: a > -1),
            (f"a in {tuple(listed)}", "bool", lambda a, b, listed=listed: a in listed),
            ("true_div(a, b)", "float64", lambda a, b: ieee_divide(float(a), float(b))),
        ]
        values = [edges(*bounds(left)), edges(*bounds(right))]
        yield on_pairs(f"{left}_{right}", [left, right], values, operators)

    def kleene(decisive):
        def truth(a, b):
            known = [bool(x) for x in (a, b) if x is not None]
            return decisive if decisive in known else not decisive if len(known) == 2 else None

        return truth

    def strict(function):
        return lambda a, b: None if None in (a, b) else function(a, b)

    logic = [
        ("null_logical_and(a, b)", "bool", kleene(False)),
        ("null_logical_or(a, b)", "bool", kleene(True)),
        ("logical_and(a, b)", "bool", strict(kleene(False))),
        ("logical_or(a, b)", "bool", strict(kleene(True))),
        ("logical_not(a)", "bool", lambda a, b: None if a is None else not a),
        ("predicate(b)", "bool", lambda a, b: bool(b)),
        ("nullify_if(a, b)", "uint8", lambda a, b: a if b is False else None),
        ("if_else(1, 2, b)", "int32", lambda a, b: 1 if b else 2),
    ]
    yield on_pairs("logic", ["uint8", "bool8"], [[0, 2, None], [False, True, None]], logic)


def ieee_divide(a, b):
    return a / b if b else a * math.copysign(math.inf, b)


def floats():
    def remainder(a, b):
        return math.fmod(a, b) if b and math.isfinite(a) else math.nan

    def whole(rounding, x):
        return math.copysign(rounding(x), x) if math.isfinite(x) else x

    def saturated(a, to):
        return 0 if a != a else int(max(bounds(to)[0], min(a, bounds(to)[1])))

    def truncated(a, to):
        fits = math.isfinite(a) and wrapped(int(a), to) == int(a)
        return int(a) if fits else Failure("CAST_OVERFLOW")

    values = [0.0, -0.0, -0.75, -7.5, 3.0, 255.5, 256.0, 2.0**32, 2.0**63, 2.0**64, -1e30]
    values += [math.inf, math.nan]
    for type, near in [("float32", float32), ("float64", float)]:
        exact = {f"wrapping_{name}(a, b)": function for name, function in BASIC.items()}
        exact |= {
            "ansi_div(a, b)": ieee_divide,
            "ansi_mod(a, b)": lambda a, b: remainder(a, b) if b else REMAINDER_BY_ZERO,
            "wrapping_mod(a, b)": remainder,
            "pymod(a, b)": lambda a, b, near=near: remainder(near(remainder(a, b) + b), b),
            "floor_div(a, b)": lambda a, b, near=near: whole(math.floor, near(ieee_divide(a, b))),
            "float_ceil(a)": lambda a, b: whole(math.ceil, a),
            "ansi_try_neg(a)": lambda a, b: -a,
        }

        def rounded(function, near=near):
            return lambda a, b: x if isinstance(x := function(a, b), Failure) else near(x)

        operators = [(sql, type, rounded(function)) for sql, function in exact.items()]
        for to in INTEGERS:
            operators.append((f"cast_to_{to}(a)", to, lambda a, b, to=to: saturated(a, to)))
        for to in INTEGERS[4:]:
            operators.append((f"cast(a as {to})", to, lambda a, b, to=to: truncated(a, to)))
        yield on_pairs(type, [type, type], [[near(x) for x in values]] * 2, operators)


def as_decimal(sql, precision, scale, function):
    """An operator whose exact answer is truncated to the scale."""

    def answer(a, b):
        value = function(Fraction(a), Fraction(b))
        if value is None or isinstance(value, Failure):
            return value
        digits = int(value * 10**scale)
        return unscaled(digits, scale) if abs(digits) < 10**precision else TOO_MANY_DIGITS

    return sql, f"decimal({precision},{scale})", answer


def decimal_operators(p, s, q, t):
    def within(a, digits):
        return a if digits > 0 and abs(a) * 10**s < 10**digits else TOO_MANY_DIGITS

    scale = max(s, t)
    yield as_decimal(
        "floor_div(a, b)", min(p - s + t + 1, 38), 0, lambda a, b: a // b if b else None
    )
    yield as_decimal(
        "pymod(a, b)", min(q - t + scale, 38), scale, lambda a, b: a % b if b else None
    )
    yield as_decimal("rescale(a, 1)", min(p - s + 1, 38), 1, lambda a, b: a)
    yield as_decimal("rescale(a, 12)", min(p - s + 12, 38), 12, lambda a, b: a)
    yield as_decimal("rescale(a, -2)", max(p - s, 1), 0, lambda a, b: int(a / 100) * 100)
    yield as_decimal("ansi_neg(a)", p, s, lambda a, b: -a)
    yield as_decimal("ansi_precision_check(a, 5)", p, s, lambda a, b: within(a, 5))
    varying = "ansi_try_precision_check(a, cast_to_int8(b))"
    yield as_decimal(varying, p, s, lambda a, b: tried(within(a, wrapped(int(b), "int8"))))
    for width, digits in [(32, 9), (64, 18), (128, 38)]:
        if s <= digits:
            yield as_decimal(f"cast_to_decimal{width}(a)", digits, s, lambda a, b: a)
    yield from integer_casts("uint8")
    yield from integer_casts("uint64")
    yield from float_casts()


def decimals():
    for p, s, q, t in [
        (9, 2, 5, 3),
        (18, 4, 9, 0),
        (38, 10, 20, 2),
        (38, 0, 38, 38),
        (38, 37, 38, 1),
    ]:
        values = [
            [unscaled(x, scale) for x in edges(1 - 10**precision, 10**precision - 1)]
            for precision, scale in [(p, s), (q, t)]
        ]
        types = [f"decimal({p},{s})", f"decimal({q},{t})"]
        yield on_pairs(f"decimal_{p}_{s}", types, values, decimal_operators(p, s, q, t))


def conversions():
    """Decimals at and beside the halfway points between floats, where rounding twice goes wrong."""
    for scale in (0, 7, 20, 38):
        values = []
        for bits in [25, 54] * 100:
            odd = rng.getrandbits(bits - 1) | 1 << bits - 1 | 1
            size = Fraction(10 ** rng.randint(2, 37), 10**scale)
            tie = odd * Fraction(2) ** (math.frexp(size)[1] - bits)
            values += [unscaled(int(tie * 10**scale) + step, scale) for step in (-1, 0, 1)]
        yield on_pairs(
            f"to_float_{scale}", [f"decimal(38,{scale})", "bool"], [values, [True]], float_casts()
        )


def sets():
    """Each kind of table behind `in`, with members and near misses."""
    for name, type, count, item, sql in [
        ("dense", "int16", 300, lambda: rng.randint(-400, 400), str),
        ("narrow", "int32", 10000, lambda: rng.randint(-(2**31), 2**31 - 1), str),
        ("unsigned", "uint64", 50, lambda: rng.getrandbits(64), "cast({} as uint64)".format),
        (
            "wide",
            "decimal(38,1)",
            50,
            lambda: unscaled(rng.randint(-9, 9) << rng.choice([0, 64, 120]), 1),
            str,
        ),
        ("real", "float64", 50, lambda: rng.randint(-40, 40) / 4, "{}D".format),
        ("text", "string", 500, lambda: "ab" * rng.randint(0, 9) + "é" * rng.randint(0, 90), repr),
    ]:
        members = [item() for _ in range(count)]
        values = members[:: count // 50] + [item() for _ in range(50)]
        listed = ", ".join(map(sql, members))
        operators = [(f"a in ({listed})", "bool", lambda a, b, members=members: a in members)]
        yield on_pairs(name, [type, "bool"], [values, [True]], operators)


def long():
    """Expressions as long as engines generate."""
    chain = " + ".join("ab"[i % 2] for i in range(2001))
    branches = " ".join(f"when a < {7 * i} then b div {i + 1}" for i in range(1000))
    values = [[-5, 0, 700, 6992, 6993, 2**53, 2**54], [3, 10**12]]
    operators = [
        (chain, "int64", lambda a, b: checked(1001 * a + 1000 * b, "int64")),
        (
            f"case {branches} end",
            "int64",
            lambda a, b: b // max(a // 7 + 2, 1) if a < 6993 else None,
        ),
    ]
    yield on_pairs("long", ["int64", "int64"], values, operators)


if __name__ == "__main__":
    parts = {
        part.__name__: part()
        for part in (integers, mixed, floats, decimals, conversions, sets, long)
    }
    parts |= {type: every_pair(type) for type in ("int8", "uint8")}
    print("version: 1\nkernels:", *parts[sys.argv[1]], sep="\n")
