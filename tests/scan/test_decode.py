"""Files from pyarrow, DuckDB and Polars, against what pyarrow reads from them."""

import decimal
import os
import resource

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest
from columns import table
from harness import DECOMPRESS, PREPASS, Failure, assert_same

INTEGERS = {
    name: pa.type_for_alias(name) for name in "int8 uint16 int32 uint32 int64 uint64".split()
}
TIMES = {
    "day": pa.date32(),
    "ms": pa.timestamp("ms"),
    "ns": pa.timestamp("ns", "UTC"),
    "span": pa.duration("s"),
}
FLOATS = {"half": pa.float16(), "single": pa.float32(), "double": pa.float64()}
FIXED = {
    "d5": pa.decimal128(5, 2),
    "d15": pa.decimal128(15, 2),
    "d38": pa.decimal128(38, 9),
    "id": pa.binary(5),
}
STRINGS = {"text": pa.string(), "bytes": pa.binary()}
EVERY = INTEGERS | TIMES | FLOATS | FIXED | STRINGS
COMMON = {
    "flag": pa.bool_(),
    "int": pa.int64(),
    "double": pa.float64(),
    "text": pa.string(),
    "price": pa.decimal128(15, 2),
    "list": pa.list_(pa.int32()),
    "struct": pa.struct({"a": pa.int16(), "b": pa.list_(pa.string())}),
}
ENCODINGS = {
    "PLAIN": EVERY | {"flag": pa.bool_(), "none": pa.null()},
    "RLE_DICTIONARY": EVERY,
    "RLE": {"flag": pa.bool_()},
    "BYTE_STREAM_SPLIT": {"int8": pa.int8(), "int64": pa.int64()} | FLOATS | FIXED,
    "DELTA_BINARY_PACKED": INTEGERS | TIMES,
    "DELTA_LENGTH_BYTE_ARRAY": STRINGS,
    "DELTA_BYTE_ARRAY": STRINGS | FIXED,
}
SHAPES = {
    "nested": lambda kind: pa.struct({"a": pa.struct({"b": kind}), "c": kind}),
    "list": pa.list_,
    "deep": lambda kind: pa.list_(pa.struct({"a": pa.list_(kind), "b": kind})),
}
LEAVES = [
    ("PLAIN", pa.int32()),
    ("PLAIN", pa.string()),
    ("RLE_DICTIONARY", pa.string()),
    ("RLE", pa.bool_()),
    ("BYTE_STREAM_SPLIT", pa.float64()),
    ("DELTA_BINARY_PACKED", pa.int64()),
    ("DELTA_BYTE_ARRAY", pa.string()),
]


def write(data, path, encoding, **options):
    dictionary = encoding == "RLE_DICTIONARY"
    pq.write_table(
        data,
        path,
        use_dictionary=dictionary,
        column_encoding=None if dictionary else encoding,
        **options,
    )


@pytest.mark.parametrize("share, version", [(0, "1.0"), (0.3, "2.0"), (0.02, "1.0"), (1, "1.0")])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_type(runtime, both_paths, rows, path, encoding, share, version):
    data = table(ENCODINGS[encoding], rows, share, 700 if encoding == "RLE_DICTIONARY" else None)
    write(
        data,
        path,
        encoding,
        data_page_version=version,
        store_decimal_as_integer=encoding == "PLAIN" and share == 0.3,
        compression="none" if share == 0 else "snappy",
    )
    assert_same(runtime.read(path), pq.read_table(path))


@pytest.mark.parametrize("shape", ["flat", *SHAPES])
@pytest.mark.parametrize("encoding, kind", LEAVES, ids=str)
def test_skipped_rows_and_null_parents(runtime, both_paths, rows, path, encoding, kind, shape):
    """Batches, pruned pages and the first stage each leave out rows in the middle of pages."""
    rows //= 2
    data = table(
        {"x": SHAPES.get(shape, lambda kind: kind)(kind)},
        rows,
        0.25,
        90 if encoding == "RLE_DICTIONARY" else None,
    )
    write(
        data,
        path,
        encoding,
        data_page_size=300 if kind == pa.bool_() else 1000,
        write_batch_size=77,
        row_group_size=rows * 2 // 3,
        data_page_version="2.0" if kind == pa.string() else "1.0",
    )
    result = runtime.scan(path, batch_bytes=path.stat().st_size // 8)
    assert_same(result.table, data)
    assert result.batches > 1


@pytest.mark.parametrize("version", ["1.0", "2.0"])
@pytest.mark.parametrize("batch_bytes", [0, 9000])
def test_only_passing_rows_are_decoded(runtime, both_paths, rows, path, version, batch_bytes):
    key = np.arange(rows) // 100 % 4 * 100 + np.random.default_rng(2).integers(0, 100, rows)
    data = table(COMMON, rows).append_column("key", pa.array(key, mask=key % 11 == 0))
    pq.write_table(
        data,
        path,
        data_page_version=version,
        data_page_size=700,
        write_batch_size=50,
        use_dictionary=["int"],
        write_page_index=version == "2.0",
        row_group_size=rows // 2 + 1,
    )
    declared = {
        "key": "int64",
        "flag": "bool",
        "int": "int64",
        "text": "string",
        "price": "decimal(15,2)",
        "list": "list<int32>",
        "struct": "struct<b: list<string>>",
    }
    select = {
        "flag": "flag",
        "int": "int",
        "text": "text",
        "price": "price",
        "size": "size(list)",
        "last": "try_element_at(list, -1)",
        "first": "try_element_at(struct.b, 1)",
    }
    result = runtime.scan(
        path,
        {"input": declared, "where": "key < 60 or key = 399", "select": select},
        batch_bytes=batch_bytes,
    )
    want = data.filter((pc.field("key") < 60) | (pc.field("key") == 399))
    lists, inner = want["list"].to_pylist(), pc.struct_field(want["struct"], "b").to_pylist()
    want = want.select(["flag", "int", "text", "price"]).append_column(
        "size", pc.list_value_length(want["list"])
    )
    want = want.append_column("last", pa.array([x[-1] if x else None for x in lists], pa.int32()))
    assert_same(
        result.table,
        want.append_column("first", pa.array([x[0] if x else None for x in inner], pa.string())),
    )
    assert result.progress.rows_decoded == want.num_rows
    assert result.progress.rows_pruned > 0


@pytest.mark.parametrize("codec", ["none", "snappy", "gzip", "brotli", "lz4", "zstd"])
@pytest.mark.parametrize("version", ["1.0", "2.0"])
@pytest.mark.parametrize("place", ["host", "device", ""])
def test_codecs(runtime, path, monkeypatch, codec, version, place):
    monkeypatch.setenv(DECOMPRESS, place)
    data = table(COMMON, 300)
    pq.write_table(
        data,
        path,
        compression=codec,
        data_page_version=version,
        write_page_checksum=True,
        dictionary_pagesize_limit=500,
        write_batch_size=60,
    )
    assert_same(runtime.read(path), data)


@pytest.mark.parametrize(
    "codec, version", [("snappy", "V1"), ("gzip", "V1"), ("zstd", "V2"), ("lz4_raw", "V2")]
)
def test_duckdb(runtime, both_paths, peer, path, codec, version):
    def work(duckdb):
        kinds = COMMON | {"d30": pa.decimal128(30, 3)}
        connection = duckdb.connect()
        connection.register("data", table(kinds, 5000, distinct=None if version == "V2" else 50))
        connection.execute(
            "create table t as select *, map {'k': int} as map, 'a'::enum('a') from data"
        )
        options = f"compression {codec}, parquet_version {version}, row_group_size 4096"
        connection.execute(f"copy t to '{path}' ({options})")
        # pyarrow refuses DuckDB's delta pages where they have nulls.
        own = connection.sql(f"from '{path}'").to_arrow_table()
        return pq.read_table(path) if version == "V1" else own

    want = peer("duckdb", work, codec)
    assert_same(runtime.read(path), want)


@pytest.mark.parametrize("codec", ["zstd", "gzip", "lz4", "snappy", "uncompressed"])
def test_polars(runtime, both_paths, peer, path, codec):
    def work(polars):
        kinds = COMMON | {"span": pa.duration("us")}
        data = table(kinds, 5000, distinct=None if codec in ("zstd", "lz4") else 50)
        polars.from_arrow(data).write_parquet(path, compression=codec, data_page_size=20_000)
        return pq.read_table(path)

    want = peer("polars", work, codec)
    assert_same(runtime.read(path), want)


@pytest.mark.parametrize("bit", range(9))
def test_each_family_alone(runtime, path, monkeypatch, bit):
    monkeypatch.setenv(PREPASS, str(1 << bit))
    encodings = ["PLAIN", "BYTE_STREAM_SPLIT", "DELTA_BINARY_PACKED"]
    shapes = {
        "": pa.int32(),
        ".a": pa.struct({"a": pa.int32()}),
        ".list.element": pa.list_(pa.int32()),
    }
    kinds = {
        (f"c{i}{j}", leaf, encoding): kind
        for i, encoding in enumerate(encodings)
        for j, (leaf, kind) in enumerate(shapes.items())
    }
    data = table({name: kind for (name, _, _), kind in kinds.items()}, 100)
    pq.write_table(
        data,
        path,
        use_dictionary=False,
        column_encoding={name + leaf: encoding for name, leaf, encoding in kinds},
    )
    assert_same(runtime.read(path), data)


@pytest.mark.parametrize("setting", ["0x200", "-1", "yes", "1 2"])
def test_wrong_mask(runtime, path, monkeypatch, setting):
    monkeypatch.setenv(PREPASS, setting)
    with pytest.raises(Failure, match=f"{PREPASS} is `{setting}`"):
        runtime.read(path)


@pytest.mark.parametrize("codec", ["none", "snappy"])
def test_large_values(runtime, path, codec):
    """Pages larger than a stage, and strings that look like the lengths between them."""
    rng = np.random.default_rng(3)
    data = pa.table(
        {
            "x": [
                rng.bytes(2_200_000),
                b"",
                None,
                b"\x01\0\0\0a" * 4000,
                b"\0" * 9000,
                b"\x09\0\0\0b" * 700,
                b"z",
            ]
        }
    )
    pq.write_table(data, path, compression=codec, use_dictionary=False, data_page_size=1 << 24)
    assert_same(runtime.read(path), data)


@pytest.mark.parametrize("encoding", ["PLAIN", "DELTA_BINARY_PACKED"])
def test_blocks_share_a_long_page(runtime, path, encoding):
    numbers = np.random.default_rng(4).integers(0, 1000, 100_003)
    data = pa.table({"x": numbers, "y": numbers.astype("int32")})
    write(data, path, encoding, compression="none", max_rows_per_page=1 << 20)
    assert_same(runtime.read(path), data)
    kernel = {"input": {"x": "int64", "y": "int32"}, "where": "x < 300"}
    assert_same(runtime.read(path, kernel), data.filter(numbers < 300))


def test_expansion_is_bounded(runtime, path):
    data = pa.table({"text": ["x" * 1000] * 300, "list": [[None] * 20] * 300, "n": [7] * 300})
    pq.write_table(data, path)
    got = runtime.read(path, batch_bytes=4000)
    assert_same(got, data)
    assert max(batch.nbytes for batch in got.to_batches()) <= 8 * 4000 + 1000


@pytest.mark.parametrize("codec", ["none", "zstd"])
def test_empty_and_null_row_groups(runtime, both_paths, path, codec):
    data = table(COMMON, 200)
    nulls = pa.table({field.name: pa.nulls(90, field.type) for field in data.schema})
    parts = [data[:0], data[:5], data[:0], nulls, data[5:], data[:0]]
    with pq.ParquetWriter(path, data.schema, compression=codec) as writer:
        for part in parts:
            writer.write_table(part)
    assert_same(runtime.read(path), pa.concat_tables(parts))


def test_no_rows(runtime, path):
    data = table(COMMON, 10).slice(0, 0)
    pq.write_table(data, path)
    assert_same(runtime.read(path), data)


def test_many_files(runtime, tmp_path):
    """Their columns differ in order, physical type and whether they are required."""
    paths, parts = [], []
    for i in range(40):
        part = table(
            {"a": pa.decimal128(9, 2), "b": pa.string()}, i % 7 * 9, 0.3 * (i % 3 == 2), seed=i
        )
        schema = pa.schema([field.with_nullable(i % 3 != 0) for field in part.schema])
        paths.append(tmp_path / f"{i}.parquet")
        pq.write_table(
            part.cast(schema).select([i % 2, 1 - i % 2]), paths[-1], store_decimal_as_integer=i > 20
        )
        parts.append(part)
    result = runtime.scan(paths)
    assert_same(result.table, pa.concat_tables(parts))
    assert result.progress.bytes_done == sum(path.stat().st_size for path in paths)


@pytest.mark.parametrize("spare", [80, 800])
def test_more_files_than_descriptors(runtime, tmp_path, spare):
    paths = [tmp_path / f"{i}.parquet" for i in range(9)]
    for i, path in enumerate(paths):
        pq.write_table(pa.table({"x": [i]}), path)
    runtime.read(paths)  # compiling takes descriptors too
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (len(os.listdir("/dev/fd")) + spare, limits[1]))
    try:
        got = runtime.read(paths * 100)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert got["x"].to_pylist() == list(range(9)) * 100


@pytest.mark.parametrize(
    "codec, place", [("none", "host"), ("snappy", "host"), ("snappy", "device"), ("zstd", "device")]
)
def test_small_pages_and_groups(runtime, rows, path, monkeypatch, codec, place):
    """Neighbours that are read together differ in column, codec and encoding, or have no values."""
    monkeypatch.setenv(DECOMPRESS, place)
    data = table(COMMON, rows // 10, 0.7)
    pq.write_table(
        data,
        path,
        row_group_size=90,
        max_rows_per_page=7,
        write_batch_size=7,
        dictionary_pagesize_limit=100,
        data_page_version="2.0",
        compression=dict.fromkeys(data.column_names[::2], codec),
    )
    for names in data.column_names, data.column_names[::-2]:
        assert_same(runtime.read(path, columns=names), data.select(names))


@pytest.mark.parametrize("share", [0.0005, 0.3, 0.9995])
def test_indices_go_on_from_tile_to_tile(runtime, both_paths, path, share):
    """Tiles end inside packed groups and inside runs, and some have no values."""
    rng = np.random.default_rng(3)
    numbers = rng.integers(0, 900, 15_000).repeat(rng.choice([1, 1, 1, 11], 15_000))[:40_000]
    data = pa.table({"x": pa.array(numbers, mask=rng.random(40_000) < share)})
    pq.write_table(data, path, max_rows_per_page=40_000, compression="none")
    assert_same(runtime.read(path), data)


def test_pages_fill_a_load(runtime, path):
    """Most are pruned, by several threads."""
    numbers = np.arange(24_000)
    data = pa.table({"id": numbers, "x": numbers % 4001})
    pq.write_table(data, path, row_group_size=4000, max_rows_per_page=2, compression="none")
    kernel = {"input": {"id": "int64", "x": "int64"}, "where": "x < 5"}
    result = runtime.scan(path, kernel, threads=4)
    assert_same(result.table, data.filter(pc.field("x") < 5))
    assert result.batches == 2 and result.progress.rows_pruned > 23_900


def test_names_differ_in_case(runtime, path):
    names = ["b", "Ab", "c", "aB", "A", "d", "d"]
    pq.write_table(pa.table([[i] for i in range(len(names))], names), path)
    got = runtime.read(path, columns=["aB", "Ab", "a", "C", "b"])
    assert [column[0].as_py() for column in got.columns] == [3, 1, 4, 2, 0]
    for name, how in ("ab", "more than one"), ("d", "more than one"), ("bb", "no"), ("z", "no"):
        with pytest.raises(Failure, match=f"has {how} column `{name}`"):
            runtime.read(path, columns=[name])


D = decimal.Decimal


@pytest.mark.parametrize(
    "stored, values, declared, read",
    [
        (pa.int8(), [-3, None], "int64", pa.int64()),
        (pa.uint32(), [2**32 - 1], "int64", pa.int64()),
        (pa.float32(), [0.1], "float64", pa.float64()),
        (pa.bool_(), [True, None, False], "bool8", pa.bool_()),
        (pa.decimal128(30, 2), [D("-1.25")], "decimal32(5,3)", pa.decimal32(5, 3)),
        (pa.decimal128(4, 2), [D("-1.25")], "decimal(38,2)", pa.decimal128(38, 2)),
        (pa.timestamp("ms"), [-1500], "timestamp", pa.timestamp("us", "UTC")),
        (pa.timestamp("ns"), [-2_000_000_000], "timestamp(s)", pa.timestamp("s", "UTC")),
        (pa.binary(), [b"text"], "large_string", pa.large_string()),
        (pa.string(), ["text", None], "dictionary<int8, string>", pa.string()),
        (pa.string(), ["text", None], "string_view", pa.string()),
        (pa.null(), [None, None], "string", pa.string()),
    ],
    ids=str,
)
def test_declared_layout(runtime, path, stored, values, declared, read):
    data = pa.table({"x": pa.array(values, stored)})
    pq.write_table(data, path)
    got = runtime.read(path, {"input": {"X": declared}})["X"]
    if declared == "bool8":
        got = pa.chunked_array(
            [getattr(chunk, "storage", chunk).cast(read) for chunk in got.chunks]
        )
    assert got.type == read
    assert got.equals(data["x"].cast(read))


@pytest.mark.parametrize("unit", ["ms", "us", "ns"])
def test_int96(runtime, path, unit):
    ticks = [-1, 0, 1_700_000_000_123_456_789, None, -(2**62)]
    pq.write_table(
        pa.table({"x": pa.array(ticks, pa.timestamp("ns"))}),
        path,
        use_deprecated_int96_timestamps=True,
    )
    got = runtime.read(path, {"input": {"x": f"timestamp({unit})"}})["x"].cast(pa.int64())
    step = {"ms": 10**6, "us": 10**3, "ns": 1}[unit]
    assert got.to_pylist() == [tick and tick // step for tick in ticks]


@pytest.mark.parametrize(
    "stored, values, declared, message",
    [
        (pa.int64(), [1], "int32", "column `x` is int64, but is declared int32"),
        (pa.int8(), [1], "uint64", "column `x` is int8, but is declared uint64"),
        (pa.int64(), [1], "duration(ms)", "column `x` is int64, but is declared duration"),
        (pa.decimal128(9, 3), [D(1)], "decimal(9,2)", r"is decimal\(9,3\), but is declared"),
        (
            pa.decimal128(9, 2),
            [D(1000)],
            "decimal(5,2)",
            "`x`, row group 0, page 0 .* does not fit",
        ),
        (pa.timestamp("ns"), [1001], "timestamp", "finer than the declared unit"),
        (pa.timestamp("ms"), [2**60], "timestamp(ns)", "does not fit the declared type"),
        (pa.time32("s"), [1], "int32", "column `x` cannot be read: its type is TIME"),
        (pa.decimal256(50, 0), [D(1)], "decimal(38,0)", "more than 38 digits"),
        (pa.struct({"a": pa.int8()}), [{"a": 1}], "struct<b: int8>", "no field `b`; it has a"),
    ],
    ids=str,
)
def test_wrong_declaration(runtime, path, stored, values, declared, message):
    pq.write_table(pa.table({"x": pa.array(values, stored), "y": [5]}), path)
    with pytest.raises(Failure, match=message) as failure:
        runtime.read(path, {"input": {"x": declared}, "select": {"r": "x is null"}})
    assert str(path) in str(failure.value)
    assert runtime.read(path, columns=["y"]).to_pydict() == {"y": [5]}
