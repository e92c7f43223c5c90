"""What plain mode prints of a game."""

import pytest

from tests.support.program import mesnada

DUEL = """
mode = "battle"
dice = "hit"
board = "...."
units = [{ kind = "knight", at = "A1" }, { kind = "ogre", at = "B1", hp = 1 }]
"""


@pytest.fixture
def duel(tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text(DUEL)
    return path


def test_the_end_has_the_figures_of_the_end_screen(duel):
    out = mesnada("--scenario", duel, "--seed", 7, lines=["attack"]).out
    assert "Turns: 1" in out
    assert "Seed: 7" in out


def test_a_step_off_the_board_names_no_far_corner(duel):
    (error,) = mesnada("--scenario", duel, "--json", lines=["move left"]).of_type("error")
    assert (error["code"], error["text"]) == ("edge", "That would take you off the board.")


def test_a_long_row_of_commands_breaks_between_entries():
    out = mesnada("play", "siege", "--name", "Ana", "--lang", "es", lines=["1"]).out
    rows = [row for row in out.splitlines() if row.startswith("[")]
    assert len(rows) > 1
    assert max(map(len, rows)) < 80
