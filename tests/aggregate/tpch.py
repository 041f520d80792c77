"""TPC-H's lineitem table, with the specification's distributions, from a fixed seed.

usage: tpch.py SCALE FILE.parquet    writes the table
       tpch.py --check SCALE DEVICE  runs specs/tpch.yaml on it, and compares with the answers
       tpch.py --answers             rewrites tpch_answers.json with DuckDB's answers to Q1 and Q6
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

ANSWERS = Path(__file__).with_name("tpch_answers.json")
SCALES = ("0.005", "1")
FIRST_ORDER, LAST_ORDER, TODAY = 8035, 10440, 9298  # 1992-01-01, 1998-08-02, 1995-06-17

# DuckDB's avg is a double, so the means are worked out exactly, to Spark's 6 places.
QUERIES = {
    "q1": """
        select l_returnflag, l_linestatus, sum(l_quantity) sum_qty,
            sum(l_extendedprice) sum_base_price,
            sum(l_extendedprice * (1 - l_discount)) sum_disc_price,
            sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)) sum_charge,
            mean6(sum(l_quantity), count(*)) avg_qty,
            mean6(sum(l_extendedprice), count(*)) avg_price,
            mean6(sum(l_discount), count(*)) avg_disc, count(*) count_order
        from lineitem where l_shipdate <= date '1998-12-01' - interval 90 day
        group by all order by all""",
    "q6": """
        select sum(l_extendedprice * l_discount) revenue from lineitem
        where l_shipdate >= date '1994-01-01' and l_shipdate < date '1995-01-01'
            and l_discount between 0.05 and 0.07 and l_quantity < 24""",
}
MEAN = "create macro mean6(s, n) as (((s * 2000000)::hugeint + n) // (2 * n))::bigint * 0.000001"


def uniform(stream, count, low, high):
    """Integers from `low` to `high`, by SplitMix64, so that every NumPy gives the same."""
    x = np.arange(count, dtype=np.uint64) + np.uint64(stream << 40)
    x *= np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ x >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ x >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return ((x ^ x >> np.uint64(31)) % np.uint64(high - low + 1)).astype(np.int64) + low


def money(cents):
    words = np.stack([cents, cents >> 63], axis=1)
    return pa.Array.from_buffers(pa.decimal128(15, 2), len(cents), [None, pa.py_buffer(words)])


def dates(days):
    return pa.array(days.astype(np.int32), pa.date32())


def words(choices, which):
    return pa.array(choices.split(",")).take(which)


def lineitem(scale):
    """About 6 million rows for each unit of `scale`, without l_comment."""
    orders = int(1_500_000 * scale)
    lines = uniform(1, orders, 1, 7)
    order = np.repeat(np.arange(orders), lines)
    rows = len(order)
    part = uniform(2, rows, 1, int(200_000 * scale))
    quantity = uniform(3, rows, 1, 50)
    ordered = uniform(4, orders, FIRST_ORDER, LAST_ORDER)[order]
    shipped = ordered + uniform(5, rows, 1, 121)
    received = shipped + uniform(6, rows, 1, 30)
    columns = {
        "l_orderkey": order // 8 * 32 + order % 8 + 1,
        "l_partkey": part,
        "l_suppkey": uniform(7, rows, 1, int(10_000 * scale)),
        "l_linenumber": (np.arange(rows) - (np.cumsum(lines) - lines)[order] + 1).astype(np.int32),
        "l_quantity": money(quantity * 100),
        "l_extendedprice": money(quantity * (90_000 + part // 10 % 20_001 + 100 * (part % 1000))),
        "l_discount": money(uniform(8, rows, 0, 10)),
        "l_tax": money(uniform(9, rows, 0, 8)),
        "l_returnflag": words("R,A,N", np.where(received <= TODAY, uniform(10, rows, 0, 1), 2)),
        "l_linestatus": words("F,O", (shipped > TODAY).astype(np.int8)),
        "l_shipdate": dates(shipped),
        "l_commitdate": dates(ordered + uniform(11, rows, 30, 90)),
        "l_receiptdate": dates(received),
        "l_shipinstruct": words(
            "DELIVER IN PERSON,COLLECT COD,NONE,TAKE BACK RETURN", uniform(12, rows, 0, 3)
        ),
        "l_shipmode": words("REG AIR,AIR,RAIL,SHIP,TRUCK,MAIL,FOB", uniform(13, rows, 0, 6)),
    }
    return pa.table(columns)


def as_text(rows):
    """Rows of a result in order, with every value as text, as the answers hold them."""
    return sorted(({name: str(value) for name, value in row.items()} for row in rows), key=str)


def ask_duckdb(scale):
    import duckdb

    database = duckdb.connect()
    database.register("lineitem", lineitem(float(scale)))
    database.execute(MEAN)
    answers = {}
    for name, sql in QUERIES.items():
        result = database.sql(sql)
        answers[name] = as_text(
            dict(zip(result.columns, row, strict=True)) for row in result.fetchall()
        )
    return answers


def check(scale, device):
    pq.write_table(lineitem(float(scale)), "lineitem.parquet")
    spec = Path(__file__).resolve().parents[2] / "specs/tpch.yaml"
    for name, want in json.loads(ANSWERS.read_text())[scale].items():
        options = ["--input", "lineitem.parquet", "--format", "jsonl", "--device", device]
        lines = subprocess.check_output(["prefuse", "run", spec, name, *options]).splitlines()
        got = as_text(map(json.loads, lines))
        print(f"{name} is right" if got == want else f"{name} gives {got}, not {want}")


if __name__ == "__main__":
    if sys.argv[1] == "--answers":
        ANSWERS.write_text(json.dumps({s: ask_duckdb(s) for s in SCALES}, indent=1) + "\n")
    elif sys.argv[1] == "--check":
        check(*sys.argv[2:])
    else:
        pq.write_table(lineitem(float(sys.argv[1])), sys.argv[2])
