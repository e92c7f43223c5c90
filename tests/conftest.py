import gc
from functools import partial

import pytest

from mesnada.catalog.content import Catalog
from tests.saves.homes import write_pack


def pytest_collection_finish():
    """Keep the collected tests out of garbage collection, which would scan them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _nobody_elses_files(monkeypatch, tmp_path):
    """No test may reach the saves, or depend on the settings, of whoever runs it."""
    for name in ("MESNADA_HOME", "NO_COLOR", "FORCE_COLOR", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user" / "data"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "user" / "data"))


@pytest.fixture(scope="session")
def catalog():
    return Catalog()


@pytest.fixture
def pack(tmp_path):
    """Writes a pack, and returns its folder."""
    return partial(write_pack, tmp_path / "mod")
