import ctypes
import os

import pytest
from harness import PREPASS, Runtime

DEVICES = os.environ.get("PF_TEST_DEVICES", "sim cuda").split()


@pytest.fixture(scope="session", params=DEVICES)
def device(request, tmp_path_factory):
    if request.param == "cuda":
        try:
            ctypes.CDLL("libcuda.so.1")
        except OSError:
            pytest.skip("there is no NVIDIA driver")
    cache = os.environ.get("PF_TEST_CACHE") or tmp_path_factory.mktemp("cache")
    os.environ["PREFUSE_CACHE_DIR"] = str(cache)
    return request.param


@pytest.fixture(scope="session")
def runtime(device):
    return Runtime(device)


@pytest.fixture
def rows(device):
    """Enough for several tiles and pages."""
    return 2_500 if device == "sim" else 60_000


@pytest.fixture(params=["0", "0x1ff"], ids=["inline", "prepass"])
def both_paths(request, monkeypatch):
    monkeypatch.setenv(PREPASS, request.param)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data.parquet"
