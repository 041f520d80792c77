"""Filters beside CUB, torch and CuPy. `make bench-cub.so` builds CUB's, which is found on PATH.

usage: PYTHONPATH=bench python3 bench/filter/filters.py [--no-peers]
"""

import ctypes as c
import json
import operator
import shutil
import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import cupy
from capi import Batch, Column, Kernel
from harness import ROWS, copy_speed, measure, random, random_bits, report

SPAN = 1_000_000
WITH_PEERS = "--no-peers" not in sys.argv


def kernel_of(columns: Mapping[str, str], where: str, **keys: object) -> Kernel:
    kernel = {"input": columns, "where": where, **keys}
    return Kernel(json.dumps({"version": 1, "kernels": {"k": kernel}}))


def cub_filter(key: Any, a: Any, b: Any, bound: int) -> dict[str, Callable[[], object]]:
    path = shutil.which("bench-cub.so")
    if not path:
        return {}
    entry, size = c.CDLL(path).cub_filter, c.c_size_t()
    arrays = [key, a, b, cupy.empty_like(a), cupy.empty_like(b), cupy.empty(1, cupy.int64)]

    def launch(workspace: Any) -> None:
        pointers = [c.c_void_p(array.data.ptr) for array in arrays]
        at = c.c_void_p(workspace.data.ptr)
        assert entry(at, c.byref(size), *pointers, c.c_int64(len(key)), bound) == 0

    launch(cupy.empty(0))
    workspace = cupy.empty(size.value, cupy.uint8)
    return {"CUB": lambda: launch(workspace)}


def time_peers(condition: Callable[..., Any], inputs: list[Any], outputs: list[Any]) -> Any:
    """Each finds the rows once, and gathers every output."""
    if not WITH_PEERS:
        return {}
    import torch

    tensors = [[torch.as_tensor(x, device="cuda") for x in part] for part in (inputs, outputs)]

    def with_torch() -> object:
        rows = condition(*tensors[0]).nonzero().squeeze(1)
        return [tensor[rows] for tensor in tensors[1]]

    def with_cupy() -> object:
        rows = cupy.flatnonzero(condition(*inputs))
        return [array[rows] for array in outputs]

    return {"torch": measure(with_torch, 5), "CuPy": measure(with_cupy, 5)}


def gathered_bytes(width: int, share: float) -> float:
    """A row's share of reading the 32-byte sectors that hold kept values, and of writing those."""
    return float(width * (1 - (1 - share) ** (32 // width) + share))


def by_selectivity(rows: int, goals: Mapping[float, str]) -> None:
    columns = {"key": "int32 not null", "a": "int64 not null", "b": "int64 not null"}
    kernel = kernel_of(columns, "key < bound", params={"bound": "int32"}, select=["a", "b"])
    key, a, b = random(rows, "int32", 0, SPAN), random(rows, "int64"), random(rows, "int64")
    for share, goal in goals.items():
        bound = round(share * SPAN)
        batch = Batch({"key": key, "a": a, "b": b}, {"bound": bound})
        assert cupy.array_equal(kernel.run(batch).values(1, "int64"), b[key < bound])
        peers = {name: measure(work) for name, work in cub_filter(key, a, b, bound).items()}
        peers |= time_peers(partial(operator.gt, bound), [key], [a, b])
        name, nbytes = f"keep {share:.2%} of {rows:,}", rows * (4 + 2 * gathered_bytes(8, share))
        report(name, measure(kernel.into(batch, 8, nulls=False)), nbytes, peers, goal)
        allocating = measure(partial(kernel.run, batch))
        report("    pf_run, which allocates and waits", allocating, nbytes, peers)


def ranges(count: int) -> None:
    """The ranges hold 5/7 of the keys, and 30% of those are null."""
    bounds = [(i * SPAN // count, (7 * i + 5) * SPAN // (7 * count)) for i in range(count)]
    where = " or ".join(f"key >= {low} and key < {high}" for low, high in bounds)
    kernel = kernel_of({"key": "int32", "a": "int64 not null"}, where, select=["a"])
    key, a = random(ROWS, "int32", 0, SPAN), random(ROWS, "int64")
    valid = random(ROWS, "float32") < 0.7
    bits = cupy.packbits(valid, bitorder="little")
    batch = Batch({"key": Column(key, validity=bits), "a": a})

    def condition(x: Any, present: Any) -> Any:
        inside = (x >= bounds[0][0]) & (x < bounds[0][1])
        for low, high in bounds[1:]:
            inside |= (x >= low) & (x < high)
        return inside & present

    assert cupy.array_equal(kernel.run(batch).values(0, "int64"), a[condition(key, valid)])
    nbytes = ROWS * (4.125 + gathered_bytes(8, 0.5))
    ours = measure(kernel.into(batch, 8, nulls=False))
    report(f"{count} ranges, 30% null", ours, nbytes, time_peers(condition, [key, valid], [a]))


def strings(rows: int) -> Column:
    offsets = cupy.zeros(rows + 1, cupy.int32)
    cupy.cumsum(random(rows, "int32", 4, 29), out=offsets[1:])
    return Column(offsets, "u", chars=random(int(offsets[-1]), "uint8", ord("a"), ord("z")))


def half_of(name: str, rows: int, columns: Mapping[str, tuple[str, Column]]) -> None:
    """Keeps half the rows, so nearly all of each column is read and half of it is written."""
    types = {"key": "int32"} | {column: pair[0] for column, pair in columns.items()}
    kernel = kernel_of(types, "key = 0", select=list(columns))
    data = {column: pair[1] for column, pair in columns.items()}
    batch = Batch({"key": random(rows, "int32", 0, 2)} | data)
    report(name, measure(lambda: kernel.run(batch), 7), 1.5 * batch.nbytes - 2 * rows)


def mixed_columns(rows: int) -> dict[str, tuple[str, Column]]:
    """Every other group of eight has nulls."""
    columns = {}
    for group in range(4):
        made = {name: Column(random(rows, name, 0, 100)) for name in ("int8", "int16", "int32")}
        made |= {name: Column(random(rows, name)) for name in ("int64", "float32", "float64")}
        made["bool"] = Column(random_bits(rows, 0.5), "b", rows=rows)
        made["string"] = strings(rows)
        for name, column in made.items():
            column.validity = random_bits(rows, 0.7) if group % 2 else None
            columns[f"{name}_{group}"] = (name, column)
    return columns


def lists(rows: int) -> Column:
    offsets = strings(rows).data // 4
    return Column(offsets, "+l", child=Column(random(int(offsets[-1]), "int64")))


def main() -> None:
    copy_speed()
    by_selectivity(ROWS, {0.0001: "5x CUB", 0.01: "5x CUB", 0.1: "", 0.5: "1.9x", 0.99: "1.5x CUB"})
    by_selectivity(ROWS // 100, {0.01: "", 0.5: ""})
    for count in (4, 8, 12, 16):
        ranges(count)
    rows = ROWS // 5
    half_of("32 mixed columns, pf_run", rows, mixed_columns(rows))
    half_of("a string column, pf_run", rows, {"s": ("string", strings(rows))})
    half_of("a list<int64> column, pf_run", rows, {"l": ("list<int64>", lists(rows))})


if __name__ == "__main__":
    main()
