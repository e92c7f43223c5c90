import gc
from functools import partial
from itertools import count

import pytest

from mesnada.catalog.content import Catalog
from tests.saves.homes import write_pack

_numbers = count()


def pytest_collection_finish():
    """Keep the collected tests out of garbage collection, which would scan them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def user_folder(monkeypatch, tmp_path_factory):
    """No test may reach the saves, or depend on the settings, of whoever runs it.

    The folder is only named. To make and delete one for every test takes a tenth of the suite.
    """
    folder = tmp_path_factory.getbasetemp() / f"user-{next(_numbers)}"
    for name in ("MESNADA_HOME", "NO_COLOR", "FORCE_COLOR", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / "data"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))
    return folder


@pytest.fixture(scope="session")
def catalog():
    return Catalog()


@pytest.fixture
def pack(tmp_path):
    """Writes a pack, and returns its folder."""
    return partial(write_pack, tmp_path / "mod")
