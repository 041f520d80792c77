"""Writes expressions and their known answers as a spec with examples."""

import datetime
import json
import math
import random
import re
from dataclasses import dataclass
from decimal import Decimal, getcontext

getcontext().prec = 200
EPOCH = datetime.datetime(1970, 1, 1)
ERRORS_AN_EXPRESSION = 2


@dataclass(frozen=True)
class Failure:
    """An answer that is an error of this class."""

    name: str


@dataclass
class Case:
    sql: str
    type: str
    answers: list  # one a row: a value, None for null, a Failure, or ... for no promise


def decimal_parts(type):
    return tuple(map(int, re.findall(r"\d+", type.partition("(")[2])))


def unscaled(digits, scale):
    return Decimal(digits).scaleb(-scale)


def some_integer(rng: random.Random, low, high):
    """Mostly small, but often at an edge or of any size."""
    kind = rng.random()
    if kind < 0.45:
        value = rng.randint(-9, 12)
    elif kind < 0.6:
        value = rng.choice([low, high, low + 1, high - 1, 0, -1])
    elif kind < 0.7:
        power = rng.choice([2, 10]) ** rng.randint(1, len(str(high)))
        value = (power * rng.choice([1, 5, 15, 25]) + rng.randint(-1, 1)) * rng.choice([1, -1])
    else:
        value = rng.getrandbits(rng.randint(1, high.bit_length())) * rng.choice([1, -1])
    return value if low <= value <= high else rng.randint(low, high)


def written(value):
    if value is None or isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, float) and not math.isfinite(value):
        return ".nan" if value != value else ".inf" if value > 0 else "-.inf"
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, datetime.timedelta):
        return str(value // datetime.timedelta(microseconds=1))
    if isinstance(value, datetime.date):
        return f'"{value}"'
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {written(item)}" for name, item in value.items()) + "}"
    return repr(value)


def kernel(name, columns, rows, cases, tolerance=None):
    """One kernel for all the cases, since compiling is what takes time. Bit i of the column `live`
    says whether a row evaluates case i, so each error is raised on its own."""
    text = " ".join(case.sql for case in cases)
    used = [column for column in columns if re.search(rf"\b{column}\b", text)]
    inputs = "".join(f', {column}: "{columns[column]}"' for column in used)
    lines = [f"  {name}:", f"    input: {{live: int64 not null{inputs}}}", "    select:"]
    for i, case in enumerate(cases):
        lines.append(f"      r{i}: {written(f'if(live & {1 << i} <> 0, {case.sql}, null)')}")
    returns = ", ".join(f'r{i}: "{case.type}"' for i, case in enumerate(cases))
    lines += [f"    returns: {{{returns}}}", "    examples:", "      - rows:"]

    expect, errors = [], {}
    for at, row in enumerate(rows):
        values, live, answers = [row[column] for column in used], 0, []
        for i, case in enumerate(cases):
            answer = case.answers[at]
            good = answer is not ... and not isinstance(answer, Failure)
            if isinstance(answer, Failure):
                errors.setdefault((i, answer.name), []).append([1 << i, *values])
            live |= good << i
            answers.append(answer if good else None)
        lines.append(f"          - {written([live, *values])}")
        expect.append(f"          - {written(answers)}")
    lines += ["        expect:", *expect]
    if tolerance:
        lines.append(f"        tolerance: {tolerance}")
    for (_, error), failing in errors.items():
        for row in failing[:: -(-len(failing) // ERRORS_AN_EXPRESSION)]:
            lines.append(f"      - {{error: {error}, rows: {written([row])}}}")
    return "\n".join(lines) + "\n"
