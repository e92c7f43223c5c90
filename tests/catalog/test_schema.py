import pytest

from mesnada.api import BadSetup, new_game


@pytest.mark.parametrize("guilty", ["wood", "stone", "iron"])
def test_a_fault_in_an_open_table_names_its_entry(guilty):
    stock = {"wood": 1, "stone": 2, "iron": 3, guilty: -1}
    with pytest.raises(BadSetup, match=rf"^stock\.{guilty}: it must be at least 0, not -1\.$"):
        new_game("siege", stock=stock)
