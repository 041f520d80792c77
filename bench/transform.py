"""Transforms beside the copy roofline, torch.compile and CuPy.

usage: python3 bench/transform.py [--no-peers] [WORD...]    (rows whose names hold a WORD)
"""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import cupy
from capi import Batch, Column, Kernel
from harness import ROWS, measure, random, random_bits, report, run_chosen


@dataclass
class Case:
    name: str
    columns: dict[str, str]
    sql: str
    data: Callable[[], dict[str, Any]]
    out_bytes: float  # a row
    goal: str = ""
    peer: Callable[..., Any] | None = None  # the same work on arrays
    params: dict[str, float] = field(default_factory=dict)
    contract: bool = False

    def kernel(self) -> Kernel:
        params = dict.fromkeys(self.params, next(iter(self.columns.values())))
        kernel = {"input": self.columns, "params": params, "select": {"r": self.sql}}
        return Kernel(
            json.dumps({"version": 1, "kernels": {"k": kernel | {"contract": self.contract}}})
        )


def sums(dtype: str, count: int, bound: int, goal: str) -> Case:
    names = [f"c{i}" for i in range(count)]
    rows = min(ROWS, 20 * ROWS // count)
    return Case(
        f"sum of {count} {dtype}",
        dict.fromkeys(names, dtype),
        " + ".join(names),
        lambda: {name: random(rows, dtype, -bound, bound) for name in names},
        cupy.dtype(dtype).itemsize,
        goal,
        (lambda first, *rest: sum(rest, first)) if count < 20 else None,
    )


def polynomial(dtype: str, order: int, goal: str) -> Case:
    coefficients = {f"k{i}": 1 / (i + 1) for i in range(order + 1)}
    sql = "k0"
    for name in list(coefficients)[1:]:
        sql = f"({sql}) * x + {name}"

    def horner(x: Any) -> Any:
        result = coefficients["k0"]
        for coefficient in list(coefficients.values())[1:]:
            result = result * x + coefficient
        return result

    return Case(
        f"polynomial of order {order}, {dtype}",
        {"x": dtype},
        sql,
        lambda: {"x": random(ROWS, dtype)},
        cupy.dtype(dtype).itemsize,
        goal,
        horner,
        coefficients,
        contract=order > 4,
    )


def half_null(dtype: str, bound: int) -> dict[str, Any]:
    return {
        name: Column(random(ROWS, dtype, -bound, bound), validity=random_bits(ROWS, 0.5))
        for name in "ab"
    }


def cases() -> Iterator[Case]:
    yield sums("int32", 2, 1 << 29, "95%")
    yield sums("int8", 2, 63, "90%")
    pair = dict.fromkeys("ab", "int32")
    yield Case(
        "try_add, half null",
        pair,
        "try_add(a, b)",
        lambda: half_null("int32", 1 << 31),
        4.125,
        "93%",
    )
    pair = dict.fromkeys("ab", "int8")
    yield Case("a + b, int8, half null", pair, "a + b", lambda: half_null("int8", 63), 1.125)
    yield sums("int32", 11, 1 << 26, "95%")
    yield sums("int32", 200, 1 << 20, "")
    for order, goal in ((4, "95%"), (32, "93%")):
        yield polynomial("float32", order, goal)
        yield polynomial("float64", order, goal)
    bounds = {"price": 10_000_000, "disc": 11, "tax": 9}
    yield Case(
        "decimal price * (1 - disc) * (1 + tax)",
        dict.fromkeys(bounds, "decimal64(12,2)"),
        "price * (1 - disc) * (1 + tax)",
        lambda: {k: Column(random(ROWS, "int64", 0, v), "d:12,2,64") for k, v in bounds.items()},
        16,
        "85%",
    )


def time_peers(peer: Callable[..., Any], arrays: list[Any], ours: Any) -> dict[str, float]:
    import torch

    torch.compiler.reset()
    tensors = [torch.as_tensor(array, device="cuda") for array in arrays]
    compiled, fused = torch.compile(peer, dynamic=False), cupy.fuse(kernel_name="peer")(peer)
    assert cupy.allclose(ours, peer(*arrays), rtol=1e-5, atol=0)
    return {
        "torch.compile": measure(lambda: compiled(*tensors)),
        "CuPy fused": measure(lambda: fused(*arrays)),
        "CuPy by operator": measure(lambda: peer(*arrays), 3),
    }


def run(case: Case, kernel: Kernel) -> None:
    data = case.data()
    batch = Batch(data, case.params)
    nbytes = batch.nbytes + case.out_bytes * batch.rows
    nulls = "null" in case.name
    ours = measure(kernel.into(batch, nulls=nulls))
    peers = {"pf_run": measure(lambda: kernel.run(batch))}
    if case.peer and "--no-peers" not in sys.argv:
        arrays = list(data.values())
        peers |= time_peers(case.peer, arrays, kernel.run(batch).values(0, arrays[0].dtype))
    report(case.name, ours, nbytes, peers, case.goal)
    sliced = measure(kernel.into(Batch(data, case.params, offset=3), nulls=nulls))
    report("    from row 3", sliced, nbytes, {"aligned": ours}, case.goal and "0.85x")


if __name__ == "__main__":
    run_chosen(cases(), run)
