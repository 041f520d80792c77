"""A seeded sample of kernels of every family, type and kind. Run alone, prints its spec."""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

INTEGERS = ["int8", "int16", "int32", "int64"]
UNSIGNED = ["uint8", "uint16", "uint32", "uint64"]
FLOATS = ["float32", "float64"]
DECIMALS = ["decimal32(7,2)", "decimal64(15,4)", "decimal128(30,6)"]
NUMBERS = INTEGERS + FLOATS + DECIMALS
TIMES = ["date", "timestamp"]
FIXED = NUMBERS + UNSIGNED + TIMES + ["bool", "bool8"]
STRINGS = ["short", "medium", "middling", "long", "skewed"]
LISTS = ["few", "many", "uneven"]

# Expressions over a, b and c, which have one of the types. Those of the first group do little work
# for each byte, so memory should bound them.
LIGHT = [
    (NUMBERS + UNSIGNED, ["a + b", "try_subtract(a, b)", "try_multiply(a, b)", "abs(a)"]),
    (FIXED, ["a < b", "a <=> b", "coalesce(a, b)", "if(a = b, a, c)", "greatest(a, b, c)"]),
    (NUMBERS, ["a between b and c", "a in (1, 5, 9, 30)", "cast(a as double)", "nullif(a, b)"]),
    (NUMBERS, ["case when a > 9 then b when a > 5 then c end", "try_cast(a as smallint)"]),
    (INTEGERS, ["a & b | c", "shiftleft(a, 3)", "bit_count(a)", "a % 7", "a div 10"]),
    (["bool", "bool8"], ["a and b or not c"]),
    (TIMES, ["year(a)", "datediff(a, b)", "dayofweek(a)", "a + interval 3 days"]),
    (["timestamp"], ["hour(a)", "cast(a as date)", "date_trunc('day', a)"]),
    (FLOATS, ["a * b + c", "a / 3", "floor(a)", "sqrt(a)"]),
    (DECIMALS, ["round(a, 1)", "cast(a as decimal(20,1))"]),
    (STRINGS, ["a = b", "length(a)", "contains(a, 'qz')", "a like 'ab%c'", "substring(a, 2, 9)"]),
    (STRINGS, ["a || b", "coalesce(a, b)", "trim(a)", "lower(a)"]),
    (LISTS, ["size(a)", "try_element_at(a, 1)", "array_contains(a, 77)", "array_max(a)"]),
]
HEAVY = [
    (NUMBERS, ["try_divide(a, b)", "try_mod(a, b)", "cast(a as string)"]),
    (FLOATS, ["exp(a)", "sin(a)", "pow(a, b)", "round(a, 2)", "try_cast(a as decimal(12,2))"]),
    (TIMES, ["add_months(a, 5)", "cast(a as string)"]),
    (STRINGS, ["replace(a, 'a', 'bb')", "split_part(a, 'e', 2)", "try_cast(a as int)"]),
    (LISTS, ["get_score_sum(a, b, b)"]),
]
AGGREGATES = [
    (NUMBERS, ["sum(a)", "avg(a)", "var_samp(a)"]),
    (NUMBERS + TIMES + ["medium"], ["min(a)", "max_by(a, b)"]),
]
KEYS = ["int16", "int32", "int64", "float64", "decimal64(15,4)", "date", "short"]


@dataclass
class Case:
    name: str
    columns: dict[str, str]  # a type, or a kind of string or list
    body: dict[str, Any]
    memory_bound: bool = True
    nulls: float = 0
    offset: int = 0
    kernel_name: str = ""
    spans: dict[str, int] = field(default_factory=dict)  # how many values a column has

    def kernel(self) -> dict[str, Any]:
        names = dict.fromkeys(STRINGS, "string") | dict.fromkeys(LISTS, "list<int32>")
        return {"input": {k: names.get(v, v) for k, v in self.columns.items()}} | self.body


def _over(sql: str, kind: str) -> dict[str, str]:
    words = "".join(c if c.isalnum() or c in "_'" else " " for c in sql).split()
    return {name: kind for name in "abc" if name in words}


def _shapes(rng: random.Random) -> Iterator[Case]:
    body: dict[str, Any]
    for group in (LIGHT, HEAVY):
        for kinds, expressions in group:
            for sql in expressions:
                for kind in rng.sample(kinds, min(len(kinds), 2 if group is LIGHT else 1)):
                    body = {"select": {"r": sql}}
                    yield Case(f"{sql}; {kind}", _over(sql, kind), body, group is LIGHT)
    for count in (1, 5, 20, 60, 200):
        columns = {f"c{i}": rng.choice(NUMBERS) for i in range(count)}
        select = {name: f"try_add({name}, {name})" for name in columns}
        yield Case(f"{count} mixed columns, each doubled", columns, {"select": select})
        body = {"where": "k < 50", "select": list(columns)}
        yield Case(
            f"filter {count} mixed columns", columns | {"k": "int32"}, body, spans={"k": 100}
        )
    for kind in rng.sample(FIXED, 5) + STRINGS + LISTS:
        body = {"where": "k < 50", "select": ["a"]}
        yield Case(f"filter {kind}", {"k": "int16", "a": kind}, body, spans={"k": 100})
    for kind in [*rng.sample(NUMBERS, 4), *rng.sample(STRINGS, 2)]:
        sql = "substring(a, 2, 9)" if kind in STRINGS else "try_add(a, b)"
        body = {"where": "k < 50", "select": {"r": sql}}
        columns = _over(sql, kind) | {"k": "int32"}
        yield Case(f"filter and {sql}; {kind}", columns, body, spans={"k": 100})
    for kinds, calls in AGGREGATES:
        for sql in calls:
            kind = rng.choice(kinds)
            yield Case(f"{sql}; {kind}", _over(sql, kind), {"select": {"r": sql}})
            for groups in (4, 300, 30_000):
                kind, key = rng.choice(kinds), rng.choice(KEYS)
                body = {"group_by": ["k"], "select": {"r": sql}}
                name = f"{sql}; {kind} by {groups} {key}"
                yield Case(name, _over(sql, kind) | {"k": key}, body, False, spans={"k": groups})


def cases(seed: int) -> list[Case]:
    rng = random.Random(seed)
    chosen = list(_shapes(rng))
    for i, case in enumerate(chosen):
        case.kernel_name = f"k{i}"
        case.nulls, case.offset = rng.choice([0, 0, 0.01, 0.5, 0.99]), rng.choice([0, 0, 1, 3, 37])
    return chosen


def spec(chosen: list[Case]) -> str:
    kernels = {case.kernel_name: case.kernel() for case in chosen}
    return json.dumps({"version": 1, "kernels": kernels}, indent=1)


if __name__ == "__main__":
    print(spec(cases(int(sys.argv[1]))))
