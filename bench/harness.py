"""Times work on the GPU with events, and prints it beside the copy roofline, peers and goals."""

import statistics
import sys
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import sleep
from typing import Any

import cupy

ROWS = 100_000_000
REPEATS = 15

_stall = cupy.RawKernel(
    """extern "C" __global__ void stall(long long cycles)
    { for (long long start = clock64(); clock64() - start < cycles;); }""",
    "stall",
)


def measure(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """The median microseconds of `work` on the default stream, after one call to warm up.

    The calls queue behind a stall, so host time counts only where the work itself waits.
    """
    work()
    events = [cupy.cuda.Event() for _ in range(repeats + 1)]
    _stall((1,), (1,), (cupy.int64(4_000_000),))
    events[0].record()
    for event in events[1:]:
        work()
        event.record()
    events[-1].synchronize()
    times = map(cupy.cuda.get_elapsed_time, events, events[1:])
    return 1000 * float(statistics.median(times))


@cache
def copy_speed() -> float:
    """Bytes read and written a microsecond by a 1 GB device-to-device copy."""
    source, target = random(250_000_000, cupy.int32), cupy.empty(250_000_000, cupy.int32)
    time = measure(lambda: target.data.copy_from_device_async(source.data, source.nbytes))
    name = cupy.cuda.runtime.getDeviceProperties(0)["name"].decode()
    print(f"{name}: copy moves {2 * source.nbytes / time / 1e6:.2f} TB/s")
    return float(2 * source.nbytes / time)


_mix = cupy.ElementwiseKernel(
    "uint64 seed, uint64 span, float64 low",
    "T out",
    """unsigned long long x = (i + 1 + (seed << 40)) * 0x9e3779b97f4a7c15ULL;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
    x ^= x >> 31;
    out = span ? (T)((long long)(x % span) + (long long)low) : (T)((x >> 11) * 0x1p-53);""",
    "mix",
)
_seeds = iter(range(1, 1 << 20))


def random(count: int, dtype: Any, low: int = 0, high: int = 1 << 20) -> Any:
    """Integers from `low` to below `high`, or floats from 0 to 1. Each call has the next seed."""
    span = 0 if cupy.dtype(dtype).kind == "f" else high - low
    return _mix(cupy.uint64(next(_seeds)), cupy.uint64(span), float(low), cupy.empty(count, dtype))


def random_bits(count: int, ones: float) -> Any:
    """A bitmap in which that share of the bits is set."""
    return cupy.packbits(random(count, cupy.float32) < ones, bitorder="little")


def report(
    name: str,
    ours: float,
    nbytes: float = 0,
    peers: Mapping[str, float] | None = None,
    goal: str = "",
) -> None:
    """Prints a row: our microseconds, their share of copy speed, and each peer's time over ours."""
    share = f"{100 * nbytes / ours / copy_speed():5.1f}% of copy" if nbytes else ""
    others = "; ".join(
        f"{peer} {time:.0f} ({time / ours:.2f}x)" for peer, time in (peers or {}).items()
    )
    print(
        f"{name:<40}{ours:9.1f} us {share:>15}  {others}{goal and f'  [goal: {goal}]'}", flush=True
    )


def run_chosen(cases: Iterable[Any], run: Callable[[Any, Any], None]) -> None:
    """Runs the cases whose `name` holds a word of the command line, or all if it has none.

    `run` takes a case and its `kernel()`, which are compiled side by side.
    """
    words = [word for word in sys.argv[1:] if not word.startswith("--")] or [""]
    chosen = [case for case in cases if any(word in case.name for word in words)]
    copy_speed()
    with ThreadPoolExecutor() as pool:
        for case, kernel in zip(chosen, pool.map(lambda case: case.kernel(), chosen), strict=True):
            run(case, kernel)
            cupy.get_default_memory_pool().free_all_blocks()
            sleep(0.2)  # kernels that run just after memory is freed take a tenth longer
