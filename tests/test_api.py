"""The Python API."""

import doctest

import pytest

from mesnada import api
from mesnada.api import BadSetup, Refused, load_scenario, new_game
from tests.support.menus import run
from tests.support.program import ROOT

LAST_STAND = ROOT / "docs" / "examples" / "last-stand.toml"


def test_the_example_in_its_docstring():
    outcome = doctest.testmod(api)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_the_example_on_the_testers_page():
    page = (ROOT / "docs" / "testers.md").read_text(encoding="utf-8")
    names = {}
    exec(page.partition("```python\n")[2].partition("```")[0], names)
    assert names["game"].outcome == "won"


def test_it_plays_the_same_game_as_the_command_line():
    game = load_scenario(LAST_STAND, seed=7)
    for command in ("attack", "place E1", "atacar izquierda"):
        game.apply(command)
    assert game.state == run("attack; E1; attack left", "--scenario", LAST_STAND).state


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
def test_every_bots_hints_finish_a_game(bot):
    game = new_game(seed=2, difficulty="easy")
    while not game.outcome:
        assert game.hint(bot) == game.hint(bot)
        assert game.apply(game.hint(bot))
    assert game.options() == []
    with pytest.raises(Refused, match="over"):
        game.hint(bot)


def test_events_are_plain_data():
    hit = load_scenario(LAST_STAND).apply("attack")[0]
    assert (hit["kind"], hit["target"]["at"], hit["damage"], hit["left"]) == ("hit", "B1", 45, 55)


def test_a_refusal_has_a_code_and_a_reason_and_changes_nothing():
    game = new_game()
    with pytest.raises(Refused, match='Did you mean "move"') as refused:
        game.apply("mvoe up")
    assert (refused.value.code, game.state) == ("unknown_word", new_game().state)


def test_the_state_is_a_copy():
    game = new_game(items=["cape"])
    state = game.state
    for part in (state["game"]["units"][0], state["game"]["board"], state["profile"]["items"]):
        part.clear()
    assert game.state == new_game(items=["cape"]).state


def test_a_pack_changes_the_figures(tmp_path):
    (tmp_path / "knight.toml").write_text("[heroes.knight]\nhp = 999\n")
    assert new_game(packs=[str(tmp_path)]).state["game"]["units"][0]["hp"] == 999


@pytest.mark.parametrize(
    ("start", "told"),
    [
        (lambda: new_game("chess"), 'mode: "chess" is unknown'),
        (lambda: new_game(glod=5), 'Did you mean "gold"'),
        (lambda: new_game(units=[{"kind": "knight"}]), r"units\[0\].at: this key is required"),
        (lambda: new_game(packs=["nowhere"]), "nowhere"),
        (lambda: load_scenario("nowhere.toml"), "nowhere.toml: there is no such file"),
    ],
)
def test_a_bad_setup_names_its_cause(start, told):
    with pytest.raises(BadSetup, match=told):
        start()
