"""Joins beside torch and CuPy, which sort the right keys, search them and mask the pairs.

usage: PYTHONPATH=bench python3 bench/filter/joins.py [--no-peers]
"""

import ctypes as c
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cupy
from capi import Batch, Column, Kernel, Result, call, lib
from harness import ROWS, copy_speed, measure, random, report

SPEC = Path(__file__).with_name("joins.yaml")
BLOCK = 256
INDICES = 1
REPEATS = 5


def result_of(entry: str, *args: Any) -> Result:
    result = Result()
    call(entry, *args, result.pointer)
    return result


def time_join(kernel: Kernel, left: Batch, right: Batch) -> tuple[float, Result]:
    def work() -> Result:
        return result_of("pf_join_run", kernel.handle, left.call, right.call)

    return measure(work, REPEATS), work()


def unique_join(xp: Any, key: Any, x: Any, ids: Any, y: Any) -> Any:
    """`xp` is torch or CuPy."""
    order = xp.argsort(ids)
    ids, y = ids[order], y[order]
    at = xp.searchsorted(ids, key).clip(None, len(ids) - 1)
    y = y[at]
    (rows,) = xp.where((ids[at] == key) & (x < y))
    return x[rows], y[rows]


def general_join(xp: Any, key: Any, x: Any, ids: Any, y: Any) -> Any:
    order = xp.argsort(ids)
    ids, y = ids[order], y[order]
    firsts = xp.searchsorted(ids, key)
    counts = xp.searchsorted(ids, key, side="right") - firsts
    ends = xp.cumsum(counts, 0)
    if xp is cupy:
        pairs = cupy.arange(int(ends[-1]))
        left = cupy.searchsorted(ends, pairs, side="right")
    else:
        pairs, left = xp.arange(int(ends[-1]), device="cuda"), xp.repeat_interleave(counts)
    x, y = x[left], y[(firsts + counts - ends)[left] + pairs]
    (rows,) = xp.where(x < y)
    return x[rows], y[rows]


def with_residual(name: str, key: Any, ids: Any, peer: Any, goal: str = "") -> None:
    kernel = Kernel(SPEC.read_text(), "residual")
    x, y = random(len(key), "int32"), random(len(ids), "int32")
    left, right = Batch({"key": key, "x": x}), Batch({"id": ids, "y": y})
    ours, result = time_join(kernel, left, right)
    arrays = (key, x, ids, y)
    for column, want in enumerate(peer(cupy, *arrays)):
        assert result.rows == len(want) and result.values(column, "int32").sum() == want.sum()
    peers = {"CuPy": measure(lambda: peer(cupy, *arrays), 1)}
    if "--no-peers" not in sys.argv:
        import torch

        tensors = [torch.as_tensor(array, device="cuda") for array in arrays]
        peers["torch"] = measure(lambda: peer(torch, *tensors), 2)
    report(name, ours, 0, peers, goal)

    join = c.c_void_p()
    call("pf_join_build", kernel.handle, right.call, c.byref(join))
    probe = measure(lambda: result_of("pf_join_probe", join, left.call, INDICES), REPEATS)
    report("    probe alone, for indices", probe)
    lib.pf_join_release(join)


def choice(rows: int, words: Sequence[str]) -> tuple[Any, Column]:
    """Random numbers of words, and those words as a string column."""
    codes = random(rows, "int8", 0, len(words))
    offsets = cupy.zeros(rows + 1, cupy.int32)
    cupy.cumsum(cupy.array([len(word) for word in words], cupy.int32)[codes], out=offsets[1:])
    chars = cupy.empty(int(offsets[-1]), cupy.uint8)
    table = cupy.array([list(word.ljust(32).encode()) for word in words], cupy.uint8)
    cupy.ElementwiseKernel(
        "int8 code, int32 begin, int32 end, raw uint8 table",
        "raw uint8 chars",
        "for (int at = begin; at < end; at++) chars[at] = table[32 * code + at - begin]",
    )(codes, offsets[:-1], offsets[1:], table, chars)
    return codes, Column(offsets, "u", chars=chars)


def q19() -> None:
    """Values are drawn as TPC-H describes them. CuPy compares codes in place of strings."""
    parts = ROWS // 30
    sizes, kinds = "SM LG MED JUMBO WRAP".split(), "CASE BOX BAG JAR PKG PACK CAN DRUM".split()
    brands = [f"Brand#{m}{n}" for m in range(1, 6) for n in range(1, 6)]
    containers = [f"{size} {kind}" for size in sizes for kind in kinds]
    brand, p_brand = choice(parts, brands)
    container, p_container = choice(parts, containers)
    mode, l_shipmode = choice(ROWS, ["AIR", "REG AIR", "RAIL", "SHIP", "TRUCK", "MAIL", "FOB"])
    instructions = ["DELIVER IN PERSON", "COLLECT COD", "NONE", "TAKE BACK RETURN"]
    instruction, l_shipinstruct = choice(ROWS, instructions)
    key, size = random(ROWS, "int64", 0, parts), random(parts, "int32", 1, 51)
    quantity = random(ROWS, "int64", 1, 51) * 100
    decimals = {"l_quantity": quantity, "l_discount": random(ROWS, "int64", 0, 11)}
    decimals["l_extendedprice"] = random(ROWS, "int64", 90_000, 10_000_000)
    left = Batch(
        {"l_partkey": key, "l_shipmode": l_shipmode, "l_shipinstruct": l_shipinstruct}
        | {name: Column(values, "d:12,2,64") for name, values in decimals.items()}
    )
    ids = cupy.arange(parts)
    right = Batch(
        {"p_partkey": ids, "p_brand": p_brand, "p_container": p_container, "p_size": size}
    )

    def with_cupy() -> Any:
        (rows,) = cupy.where((mode == 0) & (instruction == 0))
        order = cupy.argsort(ids)
        part, amount = order[cupy.searchsorted(ids[order], key[rows])], quantity[rows]
        passed = cupy.zeros(len(rows), bool)
        for name, prefix, own, least, largest in (
            ("Brand#12", "SM", "CASE", 1, 5),
            ("Brand#23", "MED", "BAG", 10, 10),
            ("Brand#34", "LG", "CASE", 20, 15),
        ):
            fits = cupy.zeros(parts, bool)
            for kind in (own, "BOX", "PACK", "PKG"):
                fits |= container == containers.index(f"{prefix} {kind}")
            fits &= (brand == brands.index(name)) & (size <= largest)
            passed |= fits[part] & (amount >= 100 * least) & (amount <= 100 * least + 1000)
        rows = rows[passed]
        return decimals["l_extendedprice"][rows] * (100 - decimals["l_discount"][rows])

    kernel = Kernel(SPEC.read_text(), "q19")
    ours, result = time_join(kernel, left, right)
    assert cupy.array_equal(result.buffer(0, 1, "int64", 2 * result.rows)[::2], with_cupy())
    report("TPC-H Q19, 100M x 3.3M", ours, 0, {"CuPy": measure(with_cupy, 3)})

    pairs = Batch({"left": cupy.arange(ROWS, dtype="int32"), "right": key.astype("int32")})
    args = (kernel.handle, left.call, right.call, pairs.call, INDICES)
    assert result_of("pf_join_filter", *args).rows == result.rows
    report("    on 100M candidates", measure(lambda: result_of("pf_join_filter", *args), REPEATS))


def occupancy() -> None:
    properties = cupy.cuda.runtime.getDeviceProperties(0)
    target = f"sm_{properties['major']}{properties['minor']}"
    with tempfile.TemporaryDirectory() as folder:
        options = ["-q", "-t", target, "-o", f"{folder}/joins.pfdb", "--fatbin", folder]
        subprocess.run(["prefuse", "compile", SPEC, *options], check=True)
        for step in ("probe", "residual", "candidates"):
            for path in sorted(Path(folder).glob(f"*.{step}.fatbin")):
                entry = cupy.RawModule(path=str(path)).get_function("pf_join_mark")
                blocks = cupy.cuda.driver.occupancyMaxActiveBlocksPerMultiprocessor(
                    entry.kernel.ptr, BLOCK, 0
                )
                share = blocks * BLOCK / properties["maxThreadsPerMultiProcessor"]
                print(f"{path.stem:<40}{entry.num_regs:9} registers, {share:.0%} occupancy")


def main() -> None:
    copy_speed()
    right_rows, spread = ROWS // 10, 0x9E3779B1
    key = random(ROWS, "int64", 0, right_rows) * spread
    ids = cupy.argsort(random(right_rows, "float64")) * spread
    with_residual("100M x 10M, unique keys", key, ids, unique_join, "2x")
    with_residual("100M x 10M, keys from 0 to 10M", key // spread, ids // spread, unique_join, "2x")
    ids = random(right_rows, "int64", 0, right_rows) * spread
    with_residual("100M x 10M, repeated keys", key, ids, general_join, "2x")
    ids[::2], key[:20] = -1, -1
    with_residual("100M x 10M, half with one key", key, ids, general_join)
    ids = cupy.arange(right_rows // 100) * spread
    with_residual("100M x 100K", random(ROWS, "int64", 0, len(ids)) * spread, ids, unique_join)
    q19()
    occupancy()


if __name__ == "__main__":
    main()
