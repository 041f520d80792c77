"""Rewrites the examples of specs/tpch/ with DuckDB's answers.

usage: PYTHONPATH=bench python3 tests/tpch/make_examples.py

DuckDB runs each query, kernel by kernel, on generated tables. A kernel's example is a few rows of
its input that pass, and for each conjunct of its condition one that fails only that conjunct.
"""

import json
import re

import duckdb
import tpch_data
from tpch_data import conjuncts, inputs, outputs

SCALE = 0.2
PASSING_PAIRS, PASSING_ROWS = 2, 5


def query(kernel, tables):
    """The kernel as SQL. DuckDB's means and quotients are doubles, and Spark's have 6 places."""
    keys = outputs(kernel.get("group_by", []))
    columns = ", ".join(
        f"({sql})::decimal(38, 6) as {name}" if re.search(r"avg\(|/", sql) else f"{sql} as {name}"
        for name, sql in (keys | outputs(kernel["select"])).items()
    )
    source = tables[0]
    if "join" in kernel:
        source += f" {kernel['join']} join {tables[1]} on {kernel['on']}"
    groups = f"group by {', '.join(keys.values())}" if keys else ""
    return f"select {columns} from {source} where {kernel.get('where', 'true')} {groups}"


def telling_rows(database, kernel, tables):
    """For each input, the row numbers of the example."""
    tests = conjuncts(kernel.get("on") or kernel.get("where"))
    keys = outputs(kernel.get("group_by", [])).values()
    ids = ", ".join(f"{table}.rowid" for table in tables)

    def first(count, terms, order=""):
        where = " and ".join(f"({term})" for term in terms) or "true"
        sql = f"select {ids} from {', '.join(tables)} where {where} {order} limit {count}"
        return database.sql(sql).fetchall()

    count = PASSING_PAIRS if "join" in kernel else PASSING_ROWS
    rows = first(count, tests)
    assert rows, f"no row passes {tests}"
    if keys:  # some that share a group
        rows = rows[:2] + first(count - 2, tests, f"order by {', '.join(keys)}, {ids}")
    for test in tests:
        rows += first(1, [f"not ({term})" if term == test else term for term in tests])
    return [sorted(set(side)) for side in zip(*rows, strict=True)]


def as_yaml(key, rows):
    def value(item):
        return json.dumps(item) if item is None or isinstance(item, str) else str(item)

    assert rows, f"`{key}` would be empty"
    return f"{key}:\n" + "".join(f"          - [{', '.join(map(value, row))}]\n" for row in rows)


def example(database, spec, kernel):
    sides = inputs(spec, kernel)
    chosen = telling_rows(database, kernel, [table for table, _ in sides.values()])
    parts = []
    for (side, (table, columns)), ids in zip(sides.items(), chosen, strict=True):
        database.execute(
            f"create or replace table few_{side} as select {', '.join(columns)} from {table} "
            f"where rowid in ({', '.join(map(str, ids))}) order by rowid"
        )
        rows = database.table(f"few_{side}").fetchall()
        parts.append(as_yaml("rows" if side == "input" else side, rows))
    answer = database.sql(query(kernel, [f"few_{side}" for side in sides])).fetchall()
    return "    examples:\n      - " + "        ".join([*parts, as_yaml("expect", answer)])


def rewrite(database):
    for prefix, batch in tpch_data.tables(SCALE).items():
        database.from_arrow(batch).create(prefix)
    for path in tpch_data.SPECS:
        spec, text = tpch_data.read(path), path.read_text()
        for name, kernel in spec["kernels"].items():
            tables = [table for table, _ in inputs(spec, kernel).values()]
            database.execute(f"create table {name} as {query(kernel, tables)}")
            at = text.index("\nkernels:\n")
            body = re.compile(rf"(\n  {name}:\n(?:    (?!examples).*\n)+)(?:    .*\n)*")
            old = body.search(text, at)
            text = text[: old.end(1)] + example(database, spec, kernel) + text[old.end() :]
        path.write_text(text)


if __name__ == "__main__":
    rewrite(duckdb.connect(config={"threads": 1}))
