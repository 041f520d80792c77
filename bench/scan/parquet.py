"""Times Parquet decoding on the GPU, and whole scans beside pyarrow and Polars.

Run it with bench-scan and prefuse on the PATH:
    python3 bench/scan/parquet.py [decode] [prepass] [scan] [stream]
"""

import argparse
import ctypes
import importlib
import importlib.util
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial, reduce
from itertools import product
from operator import or_
from pathlib import Path
from typing import Any

import files
import pyarrow.compute as pc
import pyarrow.dataset as ds

PLAIN, DICTIONARY, SPLIT, DELTA = (
    "PLAIN",
    "RLE_DICTIONARY",
    "BYTE_STREAM_SPLIT",
    "DELTA_BINARY_PACKED",
)
Column = tuple[str, str, str, float]
DECODED: list[Column] = [
    *product(["int32", "int64", "string"], [PLAIN, DICTIONARY], ["flat"], [0, 0.3]),
    *product(["int32", "int64"], [DELTA], ["flat"], [0, 0.3]),
    *product(["string"], ["DELTA_LENGTH_BYTE_ARRAY", "DELTA_BYTE_ARRAY"], ["flat"], [0]),
    *product(["float32"], [SPLIT], ["flat"], [0]),
    *product(["int32", "int64", "string"], [PLAIN, DICTIONARY], ["list"], [0]),
]
FAMILIES: list[Column] = [
    *product(["int64"], [PLAIN, SPLIT, DELTA], ["flat", "nested", "list"], [0.01, 0.5, 0.9])
]
COPIES, WIDE_PARTS = 32, 10
CODECS = ["none", "snappy", "lz4", "zstd"]
A_TENTH = [(0, (1 << 20) // 10)]
FREE_BYTES = 3 << 29


class Bench:
    def __init__(self, folder: Path, device: str, scale: float) -> None:
        self.folder, self.device, self.scale = folder, device, scale
        self.pool = ProcessPoolExecutor()
        self.jobs: list[Future[None]] = []
        self.pool.submit(int).result()
        self.ours = subprocess.Popen(
            ["bench-scan", device], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, job: str, argument: str, paths: Sequence[Path]) -> list[float]:
        assert self.ours.stdin and self.ours.stdout
        print(job, argument, *paths, sep="\t", file=self.ours.stdin, flush=True)
        return [float(word) for word in self.ours.stdout.readline().split()]

    def write(self, writer: Callable[..., None], cases: Sequence[Sequence[Any]]) -> list[Path]:
        """Only starts on the files: see finish_writing()."""
        paths = [self.folder / "-".join(map(str, [writer.__name__, *case])) for case in cases]
        for path, case in zip(paths, cases, strict=True):
            self.jobs.append(self.pool.submit(writer, path, *case))
        return paths

    def finish_writing(self) -> None:
        while self.jobs:
            self.jobs.pop().result()

    def copies(self, path: Path, count: int) -> list[Path]:
        """Each has its own place in the page cache."""
        paths = [path.with_name(f"{path.name}.{i}") for i in range(count)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(partial(shutil.copyfile, path), paths))
        return paths

    def decode(self, title: str, columns: list[Column]) -> None:
        """Each file is loaded 32 times over, to 100 million values."""
        print(f"{title}, GB/s of decoded bytes{'default':>32}{'inline':>9}{'prepass':>9}")
        paths = self.write(
            files.one_column, [(int(3_125_000 * self.scale), *column) for column in columns]
        )
        self.finish_writing()
        for (kind, encoding, shape, nulls), path in zip(columns, paths, strict=True):
            *times, size = self.ask("decode", "-1 0 0x1ff", [path] * COPIES)
            speeds = "".join(f"{size / time / 1e9:9.0f}" for time in times)
            print(f"  {kind:<8}{encoding:<24}{shape:<7}{nulls:4.0%} null {speeds}", flush=True)
            path.unlink()

    def scan(
        self,
        title: str,
        paths: list[Path],
        schema: dict[str, str],
        key: str,
        ranges: Sequence[tuple[float, float]],
    ) -> None:
        """Keeps every column of the rows whose `key` lies in one of the ranges."""

        def wanted(column: Any) -> Any:
            return reduce(or_, ((column >= low) & (column < high) for low, high in ranges))

        where = " or ".join(f"({key} >= {low} and {key} < {high})" for low, high in ranges)
        spec = {"version": 1, "kernels": {"k": {"input": schema, "where": where}}}
        ours, rows = self.ask("scan", json.dumps(spec), paths)
        peers = {
            "pyarrow": lambda: ds.dataset(paths, format="parquet").to_table(
                filter=wanted(ds.field(key))
            )
        }
        if importlib.util.find_spec("polars"):
            polars = importlib.import_module("polars")
            query = polars.scan_parquet(paths).filter(wanted(polars.col(key)))
            peers["Polars"] = partial(query.collect, engine="in-memory")
            peers["Polars streaming"] = partial(query.collect, engine="streaming")
        times = {name: measure(peer, int(rows)) for name, peer in peers.items()}
        others = "; ".join(
            f"{name} {1e3 * time:.1f} ({time / ours:.1f}x)" for name, time in times.items()
        )
        size = sum(path.stat().st_size for path in paths)
        print(f"  {title:<42}{size / 1e6:5.0f} MB {1e3 * ours:7.1f} ms  {others}", flush=True)

    def scans(self) -> None:
        print("From the page cache to filtered batches")
        count, schema = int(1_000_000 * self.scale), files.wide_schema()
        wide = self.write(files.wide, [(part, count) for part in range(WIDE_PARTS)])
        narrow = self.write(files.narrow, [(0, 4 * count, codec) for codec in CODECS])
        gzip, tiny = self.write(files.narrow, [(0, count, "gzip"), (0, count // 200, "zstd")])
        pages, groups = self.write(
            files.narrow, [(0, count, "zstd", 100), (0, count, "snappy", None, 500)]
        )
        [lists] = self.write(files.lists, [(0, count)])
        small = self.write(files.wide, [(0, count // 50)])
        self.finish_writing()
        self.scan("20,000 x 32, keeping half", small, schema, "id", [(0, count // 100)])
        for pieces in (4, 8, 16):
            step = count * WIDE_PARTS // pieces
            ranges = [(i * step, i * step + step // 2) for i in range(pieces)]
            self.scan(f"10M x 32, {pieces} ranges keep half", wide, schema, "id", ranges)
        self.scan("10M x 32, keeping a dozen", wide, schema, "c2", [(0.5, 0.500002)])
        cases = [
            (f"{4 * times}M x 4, {codec}", path, times, files.NARROW)
            for codec, path in zip(CODECS, narrow, strict=True)
            for times in (16, 1)
        ]
        cases += [
            ("64M x 4, gzip", gzip, 64, files.NARROW),
            ("1,000 of 5,000 x 4, zstd", tiny, 1000, files.NARROW),
            ("4M x 4, 100 a page, zstd", pages, 4, files.NARROW),
            ("4M x 4, 500 a group, snappy", groups, 4, files.NARROW),
            ("16M lists, zstd", lists, 16, files.LISTS),
        ]
        for title, path, times, columns in cases:
            paths = self.copies(path, times)
            self.scan(f"{title}, keeping 10%", paths, columns, "key", A_TENTH)
            for copy in paths:
                copy.unlink()

    def stream(self) -> None:
        """Runs the command on one file many times over, while this process fills the GPU."""
        times = 256 if self.device == "cuda" else 2
        [path] = self.write(files.narrow, [(0, int(4_000_000 * self.scale), "zstd")])
        self.finish_writing()
        select = {"rows": "count(*)", "total": "sum(count)", "letters": "sum(length(label))"}
        kernel = {"input": files.NARROW, "where": "price < 0.5 and key >= 0", "select": select}
        spec = self.folder / "stream.yaml"
        spec.write_text(json.dumps({"version": 1, "kernels": {"k": kernel}}))
        kept = ds.dataset(path, format="parquet").to_table(filter=ds.field("price") < 0.5)
        sums = [pc.sum(column).as_py() for column in (kept["count"], pc.utf8_length(kept["label"]))]
        want = {name: times * one for name, one in zip(select, [len(kept), *sums], strict=True)}
        if self.device == "cuda":
            fill_gpu()
        command = ["prefuse", "run", str(spec), "k", "--format", "jsonl", "--device", self.device]
        start = time.perf_counter()
        got = subprocess.check_output([*command, "--input", *[str(path)] * times])
        assert json.loads(got) == want, f"{got!r} is not {want}"
        print(
            f"Streamed {times * path.stat().st_size / 1e9:.1f} GB to pyarrow's answer with "
            f"{FREE_BYTES / 1e9:.1f} GB of the GPU free, in {time.perf_counter() - start:.1f} s "
            "with starting and compiling"
        )


def fill_gpu() -> None:
    """Takes all but FREE_BYTES, for as long as the process lasts."""
    cuda = ctypes.CDLL("libcuda.so.1")
    context, memory = ctypes.c_void_p(), ctypes.c_void_p()
    free, total = ctypes.c_size_t(), ctypes.c_size_t()
    failure = (
        cuda.cuInit(0)
        or cuda.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0)
        or cuda.cuCtxSetCurrent(context)
        or cuda.cuMemGetInfo_v2(ctypes.byref(free), ctypes.byref(total))
        or cuda.cuMemAlloc_v2(ctypes.byref(memory), ctypes.c_size_t(free.value - FREE_BYTES))
    )
    assert not failure, f"CUDA error {failure}"


def measure(peer: Callable[[], Any], rows: int) -> float:
    """The lower median of up to seven runs: as many as start within 0.3 seconds."""
    times: list[float] = []
    while len(times) < 7 and sum(times) < 0.3:
        start = time.perf_counter()
        result = peer()
        times.append(time.perf_counter() - start)
        assert len(result) == rows, "a peer keeps other rows"
        del result
    return statistics.median_low(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["decode", "prepass", "scan", "stream"])
    parser.add_argument("--device", default="cuda", help="sim only checks that the benchmark runs")
    parser.add_argument("--scale", type=float, default=1, help="of every file's rows")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.device, options.scale)
        if "decode" in options.parts:
            bench.decode("Decoding", DECODED)
        if "prepass" in options.parts:
            bench.decode("Families", FAMILIES)
        if "scan" in options.parts:
            bench.scans()
        bench.ours.communicate()
        if "stream" in options.parts:
            bench.stream()


if __name__ == "__main__":
    main()
