from functools import partial

import pytest

from tests.saves.homes import write_pack


@pytest.fixture
def pack(tmp_path):
    """Writes a pack, and returns its folder."""
    return partial(write_pack, tmp_path / "mod")
