"""Times a seeded sample of kernels, and ranks them by their distance from the copy roofline.

Times are of pf_run, with its allocation, null counts and wait. A case's bytes are those of its
inputs and outputs, and its rows are 100 million, or as many as fit in 4 GB.
"""

import argparse
import os
import re
import subprocess
import tempfile
from functools import partial
from typing import Any

import capi
import cupy
from capi import Batch, Column, Kernel
from harness import ROWS, copy_speed, measure, random, random_bits
from sweep_cases import LISTS, STRINGS, Case, cases, spec

MOST_BYTES = 4e9
MOST_ITEMS = 1.5e9
# The range of lengths; the mean, with a skewed kind's rare long rows; and an item's bytes.
LENGTHS = {
    "short": (3, 5, 3.5, 1),
    "medium": (10, 41, 25, 1),
    "middling": (50, 151, 100, 1),
    "long": (500, 1501, 1000, 1),
    "skewed": (0, 17, 18, 1),
    "few": (0, 9, 4, 4),
    "many": (100, 301, 200, 4),
    "uneven": (0, 9, 14, 4),
}
TIMES = {"date": ("int32", "tdD", 30_000), "timestamp": ("int64", "tsu:UTC", 2 * 10**15)}


def ranged(kind: str, rows: int, span: int) -> Column:
    low, high, _, _ = LENGTHS[kind]
    if span:
        keys = random(rows, cupy.int32, 0, span)
        chars = cupy.stack(
            [(keys >> shift & 31).astype(cupy.uint8) + 64 for shift in (0, 5, 10)], 1
        )
        return Column(cupy.arange(0, 3 * rows + 1, 3, cupy.int32), "u", chars=chars.ravel())
    sizes = random(rows, cupy.int32, low, high)
    if kind in ("skewed", "uneven"):
        sizes[500::1000] = 10_000
    offsets = cupy.zeros(rows + 1, cupy.int32)
    cupy.cumsum(sizes, out=offsets[1:])
    if kind in LISTS:
        return Column(offsets, "+l", child=Column(random(int(offsets[-1]), cupy.int32, 0, 10_000)))
    return Column(offsets, "u", chars=random(int(offsets[-1]), cupy.uint8, ord("a"), ord("z") + 1))


def column(kind: str, rows: int, span: int) -> Column:
    if kind in STRINGS + LISTS:
        return ranged(kind, rows, span)
    if kind in TIMES:
        dtype, form, usual = TIMES[kind]
        return Column(random(rows, dtype, 0, span or usual), form)
    if kind == "bool":
        return Column(random_bits(rows, 0.5), "b", rows=rows)
    if kind.startswith("decimal"):
        bits, digits = kind[len("decimal") : -1].split("(")
        values = random(rows, f"int{min(int(bits), 64)}", 0, span or 10**6)
        if bits == "128":
            values = cupy.stack([values, cupy.zeros_like(values)], 1).ravel()
        return Column(values, f"d:{digits},{bits}", rows=rows)
    if kind.startswith("float"):
        return Column(random(rows, "int32", 0, span or 10**5).astype(kind) / 1024)
    return Column(
        random(rows, kind.replace("bool", "int"), 0, span or (2 if "bool" in kind else 60))
    )


def rows_for(case: Case) -> int:
    kinds = list(case.columns.values())
    items = [LENGTHS[kind][2] for kind in kinds if kind in LENGTHS]
    width = sum(4 + LENGTHS[k][2] * LENGTHS[k][3] if k in LENGTHS else 8 for k in kinds)
    return int(min(ROWS, MOST_BYTES / width, MOST_ITEMS / max(items, default=1)))


def batches(case: Case) -> list[Batch]:
    """All of the case's rows, then the last million and the last thousand."""
    rows = rows_for(case)
    columns: dict[str, Any] = {
        k: column(v, rows, case.spans.get(k, 0)) for k, v in case.columns.items()
    }
    validity = [random_bits(rows, 1 - case.nulls) for _ in range(3 if case.nulls else 0)]
    for i, name in enumerate(columns if validity else []):
        if name != "k":
            columns[name].validity = validity[i % 3].copy()
    starts = (case.offset, max(rows - 1_000_000, 0), rows - 1000)
    return [Batch(columns, offset=start) for start in starts]


def time(case: Case, kernel: Kernel) -> tuple[float, str]:
    batch, *small = batches(case)
    nbytes = batch.nbytes + kernel.run(batch).nbytes
    whole = measure(partial(kernel.run, batch), 3)
    million, thousand = (measure(partial(kernel.run, part), 3) for part in small)
    share = 100 * nbytes / whole / copy_speed()
    return share, (
        f"{share:5.1f}% {whole:8.0f} us {batch.rows / 1e6:4.0f}M | 1M {million:5.0f} |"
        f" 1k {thousand:4.0f} | nulls {case.nulls:4.0%} +{case.offset:<2} | {case.name}"
    )


def build(chosen: list[Case], folder: str) -> str:
    with open(f"{folder}/sweep.yaml", "w") as file:
        file.write(spec(chosen))
    target = f"sm_{cupy.cuda.Device().compute_capability}"
    command = ["prefuse", "compile", "sweep.yaml", "-o", "sweep.pfdb", "--target", target]
    subprocess.run([*command, f"-j{os.cpu_count()}"], cwd=folder, check=True, capture_output=True)
    return f"{folder}/sweep.pfdb"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument(
        "only", nargs="?", default="", help="a pattern that a case's name must hold"
    )
    parser.add_argument("--bundle", help="built from what `sweep_cases.py SEED` prints")
    args = parser.parse_args()
    chosen = [case for case in cases(args.seed) if re.search(args.only, case.name)]
    with tempfile.TemporaryDirectory() as folder:
        bundle = args.bundle or build(chosen, folder)
        capi.call("pf_runtime_add_bundle", capi.runtime, bundle.encode())
        copy_speed()
        results = [time(case, Kernel(None, case.kernel_name)) for case in chosen]
    for title, bound in (("Bound by arithmetic or atomics", False), ("Bound by memory", True)):
        group = [r for r, case in zip(results, chosen, strict=True) if case.memory_bound == bound]
        print(f"{title}: {sum(r[0] < 60 for r in group)} of {len(group)} under 60% of copy")
        print("\n".join(line for _, line in sorted(group)))


if __name__ == "__main__":
    main()
