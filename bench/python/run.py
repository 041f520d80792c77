"""Times calls from Python beside CuPy and the C API, and Polars queries beside Polars.

usage: PYTHONPATH=build/site:bench LD_LIBRARY_PATH=build/.libs python3 bench/python/run.py [--torch]
"""

import importlib.util
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import capi
import cupy
import harness
import numpy
import prefuse

CALLS, ROUNDS = 500, 15
PEER = "1,000 rows: a + b in CuPy"


def per_call(cases: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The median microseconds of a call among many, and the wait for them. Cases take turns."""
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(ROUNDS):
        for name, work in cases.items():
            start = time.perf_counter()
            for _ in range(CALLS):
                work()
            cupy.cuda.Device().synchronize()
            times[name].append(time.perf_counter() - start)
    return {name: 1e6 * statistics.median(own) / CALLS for name, own in times.items()}


def spec(dtype: str, body: str) -> str:
    return f"kernels: {{k: {{input: {{a: {dtype}, b: {dtype}}}, {body}}}}}"


def small_calls(with_torch: bool) -> None:
    runtime = prefuse.default_runtime()
    a, b = (cupy.asarray(numpy.arange(1000, dtype=numpy.float32)) for _ in range(2))
    i, j = (cupy.asarray(numpy.arange(1000, dtype=numpy.int32)) for _ in range(2))
    add = runtime.from_spec(spec("float32", "select: {r: a + b}"))
    longer = runtime.from_spec(spec("float32", "select: {r: (a + b) * a - b}"))
    checked = runtime.from_spec(spec("int32", "select: {r: a + b}"))
    scaled = runtime.from_spec(spec("float32", "params: {k: float32}, select: {r: a + b * k}"))
    ad_hoc, wrapped = runtime.kernel("a + b"), runtime.table({"a": a, "b": b})
    cases: dict[str, Callable[[], object]] = {
        PEER: lambda: a + b,
        "prefuse, a dict of CuPy arrays": lambda: add({"a": a, "b": b}),
        "  a batch that is reused": lambda: add(wrapped),
        "  ad hoc": lambda: ad_hoc({"a": a, "b": b}),
        "  with a param": lambda: scaled({"a": a, "b": b}, k=0.5),
        "  and back to a CuPy array": lambda: cupy.from_dlpack(add({"a": a, "b": b})["r"]),
        "  int32, which waits for errors": lambda: checked({"a": i, "b": j}),
        "(a + b) * a - b in CuPy": lambda: (a + b) * a - b,
        "  in prefuse": lambda: longer({"a": a, "b": b}),
    }
    if with_torch:
        import torch

        x, y = torch.from_dlpack(a), torch.from_dlpack(b)
        cases["a + b in PyTorch"] = lambda: x + y
        cases["  in prefuse, a dict of tensors"] = lambda: add({"a": x, "b": y})
    times = per_call(cases)
    for name, own in times.items():
        print(f"{name:<40}{own:9.1f} us  {times[PEER] / own:.2f}x the first", flush=True)


def large_call(name: str, dtype: str, body: str) -> None:
    columns: dict[str, Any] = {key: harness.random(harness.ROWS, dtype) for key in "ab"}
    kernel = prefuse.default_runtime().from_spec(spec(dtype, body))
    in_c, batch = capi.Kernel(spec(dtype, body)), capi.Batch(columns)
    peer = harness.measure(lambda: in_c.run(batch))
    ours = harness.measure(lambda: kernel(columns))
    print(f"{name:<40}{ours:9.1f} us  {100 * (ours / peer - 1):+.1f}% on the C API", flush=True)


if __name__ == "__main__":
    small_calls("--torch" in sys.argv)
    large_call("100 million rows: a + b, float32", "float32", "select: {r: a + b}")
    large_call("  int32", "int32", "select: {r: a + b}")
    large_call("  a filter that keeps half", "int32", "where: a < b")
    large_call("  a sum", "int32", "select: {r: sum(a + b)}")
    if importlib.util.find_spec("polars"):
        from queries import compare

        compare()
    else:
        print("Polars is not installed, so its queries are left out.")
