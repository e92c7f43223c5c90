import pytest

from tests.support.terminal import Terminal

DUEL = """
mode = "battle"
dice = "hit"
board = '''
........
.^......
........
........
'''
units = [{ kind = "archer", at = "A2" }, { kind = "flower", at = "E4", hp = 100 }]
reserve = { kind = "knight", hp = 200 }
items = ["elixir", "cape"]
"""


def pasted(text):
    """Text as a terminal sends it to a program that has asked for pastes to be bracketed."""
    return "\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~"


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def duel(tmp_path, home):
    """Opens a terminal on a small saved battle, with any more options."""
    scenario = tmp_path / "duel.toml"
    scenario.write_text(DUEL)

    def open_duel(*options, **more):
        game = Terminal("--scenario", scenario, "--home", home, *options, **more)
        game.see(r"Tab \w+")
        return game

    return open_duel
