"""The wheel, installed outside the source and the build."""

import os
import subprocess
import sys
from pathlib import Path

import prefuse
import pytest
from conftest import DEVICE, ROOT

BUILD = Path(prefuse.__file__).parents[2]
PROGRAM = f"""
import numpy, prefuse
result = prefuse.open(device={DEVICE!r}).kernel("x * 2")({{"x": numpy.arange(3)}})
print(numpy.asarray(result[0]), *(line.split()[-1] for line in open("/proc/self/maps")))
"""


@pytest.mark.skipif(not (BUILD / "Makefile").exists(), reason="the wheel is made from a build")
def test_pip_installs_the_package_and_both_commands(tmp_path):
    site = tmp_path / "site"
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "PYTHON"))}

    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-index", f"--config-settings=build-dir={BUILD}", ROOT)
    (wheel,) = tmp_path.glob(f"prefuse-{prefuse.__version__}-cp311-abi3-*.whl")
    run(*pip, "install", "--no-index", "--target", site, wheel)
    environment["PYTHONPATH"] = str(site)

    output = run(sys.executable, "-c", PROGRAM)
    assert output.startswith("[0 2 4]") and f"{site}/prefuse/lib/libprefuse-compiler" in output
    assert str(BUILD / ".libs") not in output
    assert {"py.typed", "_core.pyi"} <= {path.name for path in (site / "prefuse").iterdir()}
    run(
        site / "bin/prefuse",
        "compile",
        ROOT / "python/examples/spark.yaml",
        "-o",
        "k.pfdb",
        "--target",
        "sm_90",
    )
    assert "by_store" in run(site / "bin/cachectl", "list", "k.pfdb")
