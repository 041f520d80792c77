"""Seeded Parquet files for the benchmarks. Each function writes one, in a process of its own."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

WIDE_KINDS = ["bool", "float32", "float64", "string"]


def strings(rng: Any, count: int) -> Any:
    """8 to 32 random letters each."""
    offsets = np.append(0, rng.integers(8, 33, count).cumsum()).astype("int32")
    letters = rng.integers(97, 123, offsets[-1], dtype="uint8")
    return pa.Array.from_buffers(
        pa.string(), count, [None, pa.py_buffer(offsets), pa.py_buffer(letters)]
    )


def values(rng: Any, kind: str, count: int, nulls: float, distinct: int = 0) -> Any:
    """Integers are below 2^20, and floats below 1."""
    mask = rng.random(count, "float32") < nulls if nulls else None
    size = distinct or count
    if kind == "string":
        pool = strings(rng, size)
    elif kind.startswith("float"):
        pool = pa.array(rng.random(size, kind))
    else:
        pool = pa.array(rng.integers(0, 2 if kind == "bool" else 1 << 20, size, kind))
    picks = rng.integers(0, distinct, count) if distinct else np.arange(count)
    return pool.take(pa.array(picks, mask=mask))


def one_column(path: Path, count: int, kind: str, encoding: str, shape: str, nulls: float) -> None:
    """`count` leaves, uncompressed. A list has 0 to 8 of them, and a struct is null one in 100."""
    rng = np.random.default_rng(0)
    dictionary = encoding == "RLE_DICTIONARY"
    column, leaf = values(rng, kind, count, nulls, 1000 * dictionary), "x"
    if shape == "nested":
        parents = pa.array(rng.random(count, "float32") < 0.01)
        column, leaf = pa.StructArray.from_arrays([column], ["a"], mask=parents), "x.a"
    elif shape == "list":
        offsets = np.append(0, rng.integers(0, 9, count // 4).cumsum()).clip(0, count)
        column, leaf = pa.ListArray.from_arrays(offsets.astype("int32"), column), "x.list.element"
    pq.write_table(
        pa.table({"x": column}),
        path,
        compression="none",
        use_dictionary=dictionary,
        column_encoding=None if dictionary else {leaf: encoding},
    )


def wide_schema() -> dict[str, str]:
    return {"id": "int64"} | {f"c{i}": WIDE_KINDS[i % 4] for i in range(31)}


def wide(path: Path, part: int, count: int) -> None:
    """A counting column and 31 with 30% nulls. Half of the strings have 1,000 distinct values."""
    rng = np.random.default_rng(part)
    columns = {"id": pa.array(np.arange(count) + part * count)}
    for i, (name, kind) in enumerate(list(wide_schema().items())[1:]):
        columns[name] = values(rng, kind, count, 0.3, 1000 * (i % 8 == 3))
    pq.write_table(pa.table(columns), path)


NARROW = {"key": "int32", "count": "int64", "price": "float64", "label": "string"}


def narrow(
    path: Path, part: int, count: int, codec: str, page: int | None = None, group: int | None = None
) -> None:
    """Nothing is in order, so nothing can be pruned. `page` and `group` limit the rows of each."""
    rng = np.random.default_rng(part)
    columns = {
        name: values(rng, kind, count, 0, 1000 * (kind == "string"))
        for name, kind in NARROW.items()
    }
    level = 6 if codec == "gzip" else None  # as Spark and Polars have it
    pq.write_table(
        pa.table(columns),
        path,
        compression=codec,
        compression_level=level,
        max_rows_per_page=page,
        row_group_size=group,
    )


LISTS = {"key": "int32", "items": "list<int64>"}


def lists(path: Path, part: int, count: int) -> None:
    """0 to 8 items a row, in zstd."""
    rng = np.random.default_rng(part)
    offsets = np.append(0, rng.integers(0, 9, count).cumsum()).astype("int32")
    items = pa.ListArray.from_arrays(offsets, values(rng, "int64", offsets[-1], 0))
    table = pa.table({"key": values(rng, "int32", count, 0), "items": items})
    pq.write_table(table, path, compression="zstd")
