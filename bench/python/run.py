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
import prefuse

CALLS = 2000


def per_call(work: Callable[[], object]) -> float:
    """The median microseconds of a call among many, with the wait for the last."""
    times = []
    for _ in range(9):
        start = time.perf_counter()
        for _ in range(CALLS):
            work()
        cupy.cuda.Device().synchronize()
        times.append(time.perf_counter() - start)
    return 1e6 * statistics.median(times) / CALLS


def spec(dtype: str, body: str) -> str:
    return f"kernels: {{k: {{input: {{a: {dtype}, b: {dtype}}}, {body}}}}}"


def small_calls(with_torch: bool) -> None:
    runtime = prefuse.default_runtime()
    a, b = (harness.random(1000, cupy.float32) for _ in range(2))
    i, j = (harness.random(1000, cupy.int32) for _ in range(2))
    elementwise = cupy.ElementwiseKernel("T a, T b", "T r", "r = a + b", "add")
    fused = cupy.fuse(kernel_name="fused")(lambda a, b: (a + b) * a - b)
    peers = {
        "a + b": per_call(lambda: a + b),
        "ElementwiseKernel": per_call(lambda: elementwise(a, b)),
        "(a + b) * a - b": per_call(lambda: (a + b) * a - b),
        "that with cupy.fuse": per_call(lambda: fused(a, b)),
    }
    print("1,000 rows in CuPy: " + "; ".join(f"{k} {v:.1f} us" for k, v in peers.items()))

    def show(name: str, work: Callable[[], object]) -> None:
        ours = per_call(work)
        print(f"{name:<40}{ours:9.1f} us  {peers['a + b'] / ours:.2f}x CuPy's a + b", flush=True)

    add = runtime.from_spec(spec("float32", "select: {r: a + b}"))
    longer = runtime.from_spec(spec("float32", "select: {r: (a + b) * a - b}"))
    checked = runtime.from_spec(spec("int32", "select: {r: a + b}"))
    ad_hoc, wrapped = runtime.kernel("a + b"), runtime.table({"a": a, "b": b})
    scaled = runtime.from_spec(spec("float32", "params: {k: float32}, select: {r: a + b * k}"))
    show("a + b, a dict of CuPy arrays", lambda: add({"a": a, "b": b}))
    show("  a batch that is reused", lambda: add(wrapped))
    show("  ad hoc", lambda: ad_hoc({"a": a, "b": b}))
    show("  with a param", lambda: scaled({"a": a, "b": b}, k=0.5))
    show("  and back to a CuPy array", lambda: cupy.from_dlpack(add({"a": a, "b": b})["r"]))
    show("  int32, which waits for errors", lambda: checked({"a": i, "b": j}))
    with cupy.cuda.Stream():
        show("  on another stream", lambda: add({"a": a, "b": b}))
    show("(a + b) * a - b", lambda: longer({"a": a, "b": b}))
    if with_torch:
        import torch

        x, y = torch.from_dlpack(a), torch.from_dlpack(b)
        show("a + b, a dict of PyTorch tensors", lambda: add({"a": x, "b": y}))
        show("  PyTorch itself", lambda: x + y)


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
