import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

import autosteer
from tests.support.sweep import pytest_addoption, pytest_collection_modifyitems  # noqa: F401

# `load_dataset` would otherwise tell the Hub of every load.
os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_UPDATE_DOWNLOAD_COUNTS="0", OMP_NUM_THREADS="1")

_seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _seeded, max_examples=20)
settings.register_profile("deep", _seeded, max_examples=1_000)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def _small_dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "steer"
    autosteer.build(folder, elements=["bayes_rule", "certainty_effect"], per_cell=1, floor=0)
    return folder


@pytest.fixture
def dataset(_small_dataset, tmp_path):
    """A test's own copy of a dataset with 24 questions each of bayes_rule and certainty_effect."""
    return shutil.copytree(_small_dataset, tmp_path / "steer")
