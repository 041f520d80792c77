"""The GPU's decompressors, on data that makes each kind of symbol."""

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from harness import assert_same


def words(rng, size):
    vocabulary = [rng.bytes(length) for length in rng.integers(1, 12, 200)]
    return b"".join(vocabulary[i] for i in rng.integers(0, 200, size // 6))


def spliced(rng, size):
    """Literals of every length between copies from far and near."""
    data = bytearray(rng.bytes(100))
    while len(data) < size:
        start = rng.integers(0, len(data))
        data += rng.bytes(int(2 ** rng.uniform(0, 12))) + data[start : start + rng.integers(4, 200)]
    return bytes(data)


MAKERS = {
    "random": lambda rng, size: rng.bytes(size),
    "zeros": lambda rng, size: bytes(size),
    "period": lambda rng, size: rng.bytes(7) * (size // 7),
    "counting": lambda rng, size: np.arange(size // 8).tobytes(),
    "small": lambda rng, size: rng.integers(0, 1 << 20, size // 8).tobytes(),
    "words": words,
    "spliced": spliced,
}


LEVELS = [("snappy", None), ("lz4", 1), ("lz4", 12), ("gzip", 1), ("gzip", 9)]
LEVELS += [("zstd", level) for level in (-5, 1, 3, 19)]


@pytest.mark.parametrize("codec, level", LEVELS)
@pytest.mark.parametrize("maker", MAKERS)
def test_symbols(runtime, rows, path, maker, codec, level):
    rng = np.random.default_rng(5)
    sizes = (300000 if runtime.device == "sim" else 28 * rows, 8193, 1000, 33, 1)
    data = pa.table({"x": [MAKERS[maker](rng, size) for size in sizes]})
    pq.write_table(
        data,
        path,
        compression=codec,
        compression_level=level,
        use_dictionary=False,
        row_group_size=1,
    )
    assert_same(runtime.read(path), data)
