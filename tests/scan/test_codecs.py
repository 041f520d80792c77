"""The GPU's decompressors, on data that makes each kind of symbol."""

import ctypes
import gzip
import io
import zlib

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from harness import DECOMPRESS, Failure, assert_same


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
    "skewed": lambda rng, size: rng.geometric(0.3, size).astype("uint8").tobytes(),
    "words": words,
    "spliced": spliced,
}


LEVELS = [("snappy", None), ("lz4", 1), ("gzip", 6), ("zstd", 1), ("zstd", 19)]


@pytest.mark.parametrize("codec, level", LEVELS)
@pytest.mark.parametrize("maker", MAKERS)
def test_symbols(runtime, rows, path, maker, codec, level):
    rng = np.random.default_rng(5)
    sizes = (max(12 * rows, 280_000 if codec == "zstd" else 70_000), 8193, 1000, 33, 1)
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


def thrift(*fields):
    """A struct of (id, type, value) in the compact protocol. Types 5 and 6 are integers."""
    out, last = b"", 0
    for field, kind, value in fields:
        out += bytes([field - last << 4 | kind])
        last = field
        if kind in (5, 6):
            groups = [2 * value >> bit & 127 for bit in range(0, value.bit_length() + 1, 7)]
            value = bytes(group | 128 for group in groups[:-1]) + bytes(groups[-1:])
        out += value
    return out + b"\0"


def write_pages(path, codec, bodies, size):
    """Each page has one value of `size` bytes."""
    contents = thrift((1, 5, 1), (2, 5, 0), (3, 5, 3), (4, 5, 3))
    pages = b"".join(
        thrift((1, 5, 0), (2, 5, size), (3, 5, len(body)), (5, 12, contents)) + body
        for body in bodies
    )
    metadata = thrift(
        (1, 5, 7),
        (2, 9, b"\x15\0"),
        (3, 9, b"\x18\x01x"),
        (4, 5, {"snappy": 1, "gzip": 2, "zstd": 6, "lz4_raw": 7}[codec]),
        (5, 6, len(bodies)),
        (6, 6, size),
        (7, 6, len(pages)),
        (9, 6, 4),
    )
    rows = (3, 6, len(bodies))
    group = thrift((1, 9, b"\x1c" + thrift((2, 6, 4), (3, 12, metadata))), (2, 6, size), rows)
    root = thrift((4, 8, b"\x01r"), (5, 5, 1))
    leaf = thrift((1, 5, 7), (2, 5, size), (3, 5, 0), (4, 8, b"\x01x"))
    footer = thrift((1, 5, 1), (2, 9, b"\x2c" + root + leaf), rows, (4, 9, b"\x1c" + group))
    path.write_bytes(b"PAR1" + pages + footer + len(footer).to_bytes(4, "little") + b"PAR1")


def deflated(data, level=6, strategy=zlib.Z_DEFAULT_STRATEGY):
    stream = zlib.compressobj(level, wbits=31, strategy=strategy)
    first = stream.compress(data[:999]) + stream.flush(zlib.Z_SYNC_FLUSH)
    return first + stream.compress(data[999:]) + stream.flush()


def named_member(data):
    out = io.BytesIO()
    with gzip.GzipFile("name", "wb", fileobj=out) as member:
        member.write(data)
    return out.getvalue()


def zstd_frame(data, **settings):
    numbers = {"window_log": 101, "level": 100, "has_size": 200, "checksum": 201}
    zstd = ctypes.CDLL("libzstd.so.1")
    zstd.ZSTD_createCCtx.restype = ctypes.c_void_p
    context = ctypes.c_void_p(zstd.ZSTD_createCCtx())
    for name, value in settings.items():
        assert zstd.ZSTD_CCtx_setParameter(context, numbers[name], value) >= 0
    out = ctypes.create_string_buffer(2 * len(data) + 99)
    sizes = ctypes.c_size_t(len(out)), ctypes.c_size_t(len(data))
    size = zstd.ZSTD_compress2(context, out, sizes[0], data, sizes[1])
    zstd.ZSTD_freeCCtx(context)
    return out.raw[:size]


FRAMINGS = {
    "gzip stored": lambda data: deflated(data, 0),
    "gzip fixed": lambda data: deflated(data, strategy=zlib.Z_FIXED),
    "gzip literals": lambda data: deflated(data, strategy=zlib.Z_HUFFMAN_ONLY),
    "gzip members": lambda data: named_member(data[:77]) + named_member(b"") + deflated(data[77:]),
    "zstd small blocks": lambda data: zstd_frame(data, window_log=10),
    "zstd repeated tables": lambda data: zstd_frame(data, window_log=11, has_size=0, level=19),
    "zstd checksum": lambda data: zstd_frame(data, checksum=1),
    "zstd frames": lambda data: zstd_frame(data[:77]) + zstd_frame(data[77:]),
}


@pytest.mark.parametrize("framing", FRAMINGS)
def test_framing(runtime, path, framing):
    rng = np.random.default_rng(6)
    data = b"".join(maker(rng, 5000) for maker in MAKERS.values())
    write_pages(path, framing.split()[0], [FRAMINGS[framing](data)], len(data))
    assert runtime.read(path)["x"].to_pylist() == [data]


def test_host_takes_some_small_pages(runtime, path):
    rng = np.random.default_rng(8)
    values = [words(rng, 900)[:301] for _ in range(20)]
    bodies = [zstd_frame(value, checksum=i % 3 == 1) for i, value in enumerate(values)]
    write_pages(path, "zstd", bodies, 301)
    assert runtime.read(path)["x"].to_pylist() == values


@pytest.mark.parametrize("codec", ["snappy", "lz4_raw", "gzip", "zstd"])
def test_changed_bytes_agree_with_the_library(runtime, path, codec):
    """The device may refuse more than the library does, but never reads anything else."""
    rng = np.random.default_rng(7)
    data = words(rng, 1500) + MAKERS["small"](rng, 600)
    good, refused = pa.compress(data, codec, asbytes=True), 0
    for at in [*range(20), *rng.integers(0, len(good), 60), *range(len(good) - 10, len(good))]:
        stored = good[:at] + bytes([good[at] ^ 1 << rng.integers(8)]) + good[at + 1 :]
        write_pages(path, codec, [stored if at % 10 else good[:at]], len(data))
        try:
            [got] = runtime.read(path)["x"].to_pylist()
        except Failure as failure:
            assert "column `x`, row group 0, page 0" in str(failure)
            refused += 1
            continue
        assert got == (data if codec == "gzip" else pa.decompress(stored, len(data), codec, True))
    assert refused >= 15


def test_wrong_place(runtime, path, monkeypatch):
    monkeypatch.setenv(DECOMPRESS, "gpu")
    with pytest.raises(Failure, match=f"{DECOMPRESS} is `gpu`"):
        runtime.read(path)
