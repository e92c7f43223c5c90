import pytest

from tests.saves.homes import Home


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")
