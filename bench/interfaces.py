"""Times some of the sweep's cases through C, Python and the command, on batches of three sizes.

C and Python take batches on the GPU. The command starts the driver, reads an uncompressed Parquet
file and writes Arrow to /dev/null. It is timed past a million rows only with `--large`.
"""

import argparse
import subprocess
import tempfile
import time
from functools import partial

import capi
import prefuse
import pyarrow
import pyarrow.parquet
import sweep
from harness import measure
from sweep_cases import cases


def command_time(bundle: str, name: str, table: prefuse.Table, folder: str) -> float:
    path = f"{folder}/input.parquet"
    pyarrow.parquet.write_table(
        pyarrow.table(table), path, compression="none", use_dictionary=False
    )
    start = time.perf_counter()
    command = ["prefuse", "run", bundle, name, "-i", path, "--format", "arrow"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--every", type=int, default=12, help="take one case in so many")
    parser.add_argument("--large", action="store_true")
    parser.add_argument("--bundle", help="built from what `sweep_cases.py SEED` prints")
    args = parser.parse_args()
    chosen = cases(args.seed)[:: args.every]
    with tempfile.TemporaryDirectory() as folder:
        bundle = args.bundle or sweep.build(chosen, folder)
        capi.call("pf_runtime_add_bundle", capi.runtime, bundle.encode())
        runtime = prefuse.Runtime(bundle)
        for case in chosen:
            in_c, in_python = capi.Kernel(None, case.kernel_name), runtime[case.kernel_name]
            print(case.name)
            for batch in sweep.batches(case):
                table = runtime.table(batch)
                line = f"  {batch.rows:11,} rows: C {measure(partial(in_c.run, batch), 5):7.0f} us"
                line += f", Python {measure(partial(in_python, table), 5):7.0f} us"
                if args.large or batch.rows <= 1_000_000:
                    seconds = command_time(bundle, case.kernel_name, table, folder)
                    line += f", command {seconds:.2f} s"
                print(line)
                del table


if __name__ == "__main__":
    main()
