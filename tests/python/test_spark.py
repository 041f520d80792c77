"""The Spark example, on executors in processes of their own, against Spark's own answers."""

import runpy
import shutil
import sys
from pathlib import Path

import prefuse
import pytest
from conftest import ROOT, compile_spec

pyspark = pytest.importorskip("pyspark")
pytest.importorskip("pandas")  # `mapInArrow` asks for it
pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")

EXAMPLES = ROOT / "python/examples"


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    """Spark's local cluster writes under its home, so it gets one of its own."""
    home = tmp_path_factory.mktemp("spark")
    for name in ("bin", "jars", "python"):
        (home / name).symlink_to(Path(pyspark.__file__).parent / name)
    (home / "RELEASE").touch()
    quick_start = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.local.dir": str(home),
        "spark.sql.warehouse.dir": str(home),
        "spark.driver.extraJavaOptions": quick_start,
        "spark.executor.extraJavaOptions": quick_start,
        "spark.executor.memory": "512m",
        "spark.executorEnv.PYTHONPATH": str(Path(prefuse.__file__).parents[1]),
        "spark.sql.execution.arrow.maxRecordsPerBatch": "700",
        "spark.sql.shuffle.partitions": "1",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_HOME", str(home))
        patch.setenv("SPARK_SCALA_VERSION", "2.13")
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_LOCAL_HOSTNAME", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        builder = pyspark.sql.SparkSession.builder.master("local-cluster[2,1,512]")
        session = builder.config(map=settings).getOrCreate()
        yield session
        session.stop()


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(EXAMPLES / "spark.py"))


@pytest.fixture(scope="module")
def bundle(spark, example, tmp_path_factory):
    text = (EXAMPLES / "spark.yaml").read_text()
    path = compile_spec(text, tmp_path_factory.mktemp("bundle"), "sim")
    return example["Bundle"](spark, str(path), "sim")


def test_a_transform_runs_on_the_executors(spark, example, bundle):
    sales = example["sales"](spark, 6000)
    got = bundle.transform(sales, "net_price")
    want = sales.selectExpr("store", "price * (1 - discount) as net")
    assert got.dtypes == want.dtypes
    assert got.collect() == want.collect()


def test_partial_states_merge_to_sparks_answer(spark, example, bundle):
    sales = example["sales"](spark, 6000).where("id >= 1500")  # the first partition is empty
    got = bundle.aggregate(sales, "by_store", least=100)
    want = spark.sql(
        """select store, count(*) sales, sum(price * (1 - discount)) net,
                  avg(discount) mean_discount, max(price) highest
           from {sales} where price >= 100 group by store""",
        sales=sales,
    )
    assert got.dtypes == want.dtypes
    rows = sorted(got.collect(), key=repr)
    assert len(rows) == 7 and rows == sorted(want.collect(), key=repr)
