"""Writes small files for the fuzzer into a directory, and for the tests of damage."""

import sys
from itertools import product
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from columns import table

MIXED = {
    "indices": (pa.int32(), None),
    "words": (pa.binary(), None),
    "plain": (pa.binary(), "PLAIN"),
    "flags": (pa.bool_(), "RLE"),
    "deltas": (pa.int64(), "DELTA_BINARY_PACKED"),
    "lengths": (pa.binary(), "DELTA_LENGTH_BYTE_ARRAY"),
    "prefixes": (pa.binary(), "DELTA_BYTE_ARRAY"),
    "split": (pa.float32(), "BYTE_STREAM_SPLIT"),
    "lists": (pa.list_(pa.struct({"a": pa.list_(pa.int64()), "b": pa.bool_()})), None),
}


def write(path, names=MIXED, **options):
    data = table({name: MIXED[name][0] for name in names}, 60, distinct=5)
    encodings = {name: MIXED[name][1] for name in names if MIXED[name][1]}
    options = {"store_schema": False, "write_statistics": False} | options
    pq.write_table(
        data,
        path,
        use_dictionary=[name for name in names if name not in encodings],
        column_encoding=encodings,
        **options,
    )
    return path.read_bytes()


if __name__ == "__main__":
    groups = [["indices", "words"], *([name] for name in MIXED)]
    cases = product(groups, ["none", "snappy", "lz4", "gzip", "zstd"], ["1.0", "2.0"])
    for i, (names, codec, version) in enumerate(cases):
        write(
            Path(sys.argv[1], f"seed-{i}"),
            names,
            compression=codec,
            data_page_version=version,
            max_rows_per_page=40,
            store_schema=i % 5 == 0,
            write_statistics=len(names) > 1,
            write_page_index=i % 2 == 0,
        )
