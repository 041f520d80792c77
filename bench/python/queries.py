"""Polars queries from host memory or a file to a DataFrame, beside Polars on all cores."""

import datetime
import functools
import tempfile
import time
from pathlib import Path
from typing import Any

import polars as pl
from prefuse.polars import Engine

ROWS = 10_000_000
c = pl.col


def lineitem(rows: int) -> pl.DataFrame:
    def below(high: int, seed: int) -> pl.Expr:
        return (pl.int_range(rows).hash(seed) % high).cast(pl.Int64)

    flags = pl.Series(["A", "N", "R"])
    return pl.select(
        part=below(1_000_000, 1).cast(pl.Int32),
        quantity=below(50, 2) + 1,
        price=below(10_000_000, 3) / 100,
        discount=below(11, 4) / 100,
        tax=below(9, 5) / 100,
        day=(below(2500, 6) + 8036).cast(pl.Date),
        flag=pl.lit(flags).gather(below(3, 7)),
    )


def queries(frame: pl.LazyFrame, file: pl.LazyFrame) -> dict[str, pl.LazyFrame]:
    net = c.price * (1 - c.discount)
    in_1994 = c.day.is_between(datetime.date(1994, 1, 1), datetime.date(1994, 12, 31))
    q6_rows = in_1994 & c.discount.is_between(0.05, 0.07) & (c.quantity < 24)
    polynomial = functools.reduce(lambda p, k: p * c.tax + 1 / k, range(2, 18), c.tax)

    def q1(source: pl.LazyFrame) -> pl.LazyFrame:
        sums = [c.quantity.sum(), net.sum().alias("net"), (net * (1 + c.tax)).sum().alias("gross")]
        early = source.filter(c.day <= datetime.date(1998, 9, 2))
        return early.group_by("flag").agg(*sums, c.price.mean(), c.discount.mean(), pl.len())

    return {
        "with_columns: a + b": frame.with_columns(r=c.price + c.tax),
        "with_columns: polynomial, order 16": frame.with_columns(r=polynomial),
        "filter, keeping half": frame.filter(c.quantity > 25).select("part", "price"),
        "like TPC-H Q6": frame.filter(q6_rows).select((c.price * c.discount).sum()),
        "like TPC-H Q1": q1(frame),
        "group_by, a million groups": frame.group_by("part").agg(c.price.sum()),
        "scan_parquet, keeping 2%": file.filter(q6_rows).select("part", "price"),
        "scan_parquet, like TPC-H Q1": q1(file),
        "1,000 rows: a + b": frame.head(1000).collect().lazy().with_columns(r=c.price + c.tax),
    }


def milliseconds(query: pl.LazyFrame, engine: Any) -> float:
    """The better of two runs, after one that warms up."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        query.collect(engine=engine)
        times.append(time.perf_counter() - start)
    return 1000 * min(times[1:])


def compare() -> None:
    engine, frame = Engine(), lineitem(ROWS)
    print(f"Polars {pl.__version__}, {pl.thread_pool_size()} threads, {ROWS:,} rows")
    with tempfile.TemporaryDirectory() as folder:
        frame.write_parquet(Path(folder, "lineitem.parquet"))
        file = pl.scan_parquet(Path(folder, "lineitem.parquet"))
        for name, query in queries(frame.lazy(), file).items():
            assert ": Polars" not in engine.explain(query), name
            ours = milliseconds(query, engine)
            peer = min(milliseconds(query, kind) for kind in ("in-memory", "streaming"))
            print(f"{name:<40}{ours:9.2f} ms  Polars {peer:.2f} ({peer / ours:.2f}x)", flush=True)


if __name__ == "__main__":
    compare()
