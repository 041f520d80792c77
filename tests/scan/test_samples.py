"""The Apache Parquet project's sample files, where they are at hand."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from harness import SAMPLES, assert_same

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="there are no sample files")

# pyarrow gets these wrong. They are the microseconds that Spark wrote.
SPARK_INT96 = [
    1704141296123456,
    1704070800000000,
    253402225200000000,
    1735599600000000,
    None,
    9089380393200000000,
]


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.parquet")) or [None])
def test_matches_pyarrow(runtime, both_paths, name):
    want = pq.ParquetFile(SAMPLES / name, coerce_int96_timestamp_unit="us").read()
    if name == "int96_from_spark.parquet":
        want = pa.table({"a": pa.array(SPARK_INT96, pa.timestamp("us"))})
    assert_same(runtime.read(SAMPLES / name), want)


@pytest.mark.parametrize(
    "name, column, kind, where, passes",
    [
        ("datapage_v1-snappy-compressed-checksum", "a", "int32", "x > 0", lambda x: x > 0),
        ("datapage_v1-snappy-compressed-checksum", "a", "int32", "x is not null", lambda x: True),
        (
            "int32_with_null_pages",
            "int32_field",
            "int32",
            "x > 2100000000",
            lambda x: x > 2100000000,
        ),
        ("nan_in_stats", "x", "float64", "x > 100", lambda x: not x <= 100),
        ("nan_in_stats", "x", "float64", "x < 100", lambda x: x < 100),
        ("alltypes_tiny_pages", "id", "int32", "x between 100 and 120", lambda x: 100 <= x <= 120),
        (
            "binary_truncated_min_max",
            "utf8_full_truncation",
            "string",
            "x >= 'Kevin'",
            lambda x: x >= "Kevin",
        ),
        (
            "binary_truncated_min_max",
            "utf8_partial_truncation",
            "string",
            "x > 'Z'",
            lambda x: x > "Z",
        ),
        *(
            ("floating_orders_nan_count", f"{stored}_{order}", "float64", where, passes)
            for stored in ("float", "double", "float16")
            for order in ("ieee754", "typedef")
            for where, passes in [
                ("x > 100", lambda x: not x <= 100),
                ("x = 0", lambda x: x == 0),
                ("x < 0", lambda x: x < 0),
            ]
        ),
    ],
)
def test_misleading_statistics(runtime, name, column, kind, where, passes):
    path = SAMPLES / f"{name}.parquet"
    want = pq.read_table(path, columns=[column])
    want = want.filter([x is not None and passes(x) for x in want[column].to_pylist()])
    assert_same(
        runtime.read(path, {"input": {column: kind}, "where": where.replace("x", column)}), want
    )
