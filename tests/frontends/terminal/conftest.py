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


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def duel_options(tmp_path):
    """The options that open a small battle."""
    scenario = tmp_path / "duel.toml"
    scenario.write_text(DUEL)
    return "--scenario", scenario


@pytest.fixture
def duel(duel_options, home):
    """Opens a pseudo-terminal on that battle, saved, with any more options."""

    def open_duel(*options, **more):
        game = Terminal(*duel_options, "--home", home, *options, **more)
        game.see(r"Tab \w+")
        return game

    return open_duel


@pytest.fixture
def arena(tmp_path):
    """Gives the options that open a battle on open ground. A unit is "kind cell" or "... hp"."""

    def options(*units, side=8, dice="hit"):
        tables = []
        for kind, at, *hp in map(str.split, units):
            health = f", hp = {hp[0]}" if hp else ""
            tables.append(f'{{ kind = "{kind}", at = "{at}"{health} }}')
        scenario = tmp_path / "arena.toml"
        board = ["." * side] * side
        scenario.write_text(
            f'mode = "battle"\ndice = "{dice}"\nboard = {board}\nunits = [{", ".join(tables)}]'
        )
        return "--scenario", scenario

    return options
