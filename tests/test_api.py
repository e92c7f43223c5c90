"""The Python API."""

import doctest
import re
import threading

import pytest

from mesnada import api
from mesnada.api import BadSetup, Program, Refused, load_scenario, new_game
from mesnada.play.modes import MODE_IDS
from tests.saves.homes import Home
from tests.support.menus import TO_BATTLE, answers, run
from tests.support.program import ROOT

LAST_STAND = ROOT / "docs" / "examples" / "last-stand.toml"


def test_the_example_in_its_docstring():
    outcome = doctest.testmod(api)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_the_examples_on_the_testers_page():
    page = (ROOT / "docs" / "testers.md").read_text(encoding="utf-8")
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(block, names)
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
        (lambda: Program("chess"), '"chess" is unknown'),
        (lambda: Program(lang="xx"), 'lang: "xx" is unknown'),
        (lambda: Program(name="x" * 25), "at most 24 characters"),
        (lambda: Program("siege", scenario=LAST_STAND), "last-stand.toml: mode"),
    ],
)
def test_a_bad_setup_names_its_cause(start, told):
    with pytest.raises(BadSetup, match=told):
        start()


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_clone_plays_on_alike_and_leaves_its_original_alone(mode):
    game = new_game(mode, seed=4)
    for _ in range(8):
        game.apply(game.hint("greedy"))
    before, clone, played = game.state, game.clone(), []
    assert clone.state == before
    while len(played) < 12 and not clone.outcome:
        played.append((command := clone.hint("greedy"), clone.apply(command)))
    assert game.state == before != clone.state
    assert [(command, game.apply(command)) for command, _ in played] == played
    assert game.state == clone.state


def test_a_clone_has_a_purse_and_a_bag_of_its_own():
    units = [{"kind": "archer", "at": "A1", "hp": 1}, {"kind": "witch", "at": "B1", "hp": 1}]
    game = new_game(board=[".."], units=units, items=["elixir"], dice="hit")
    clone = game.clone()
    clone.apply("use elixir")
    clone.apply("attack right")
    assert (clone.state["profile"]["gold"], clone.state["profile"]["items"]) == (250, [])
    assert (game.state["profile"]["gold"], game.state["profile"]["items"]) == (0, ["elixir"])
    assert clone.clone().state == clone.state


def test_a_program_goes_through_the_menus_as_the_command_line_does():
    script = f"{TO_BATTLE}; auto 2"
    with Program(seed=7) as program:
        events = program.send(*answers(script))
        printed = run(script)
        asked = printed.of_type("prompt")[-1]
        assert (program.prompt, program.screen) == (asked["id"], asked["text"])
        assert (program.options(), program.state) == (asked["options"], asked["state"])
    assert [each["text"] for each in events] == [e["text"] for e in printed.of_type("event")[:-1]]


def test_a_program_raises_for_a_refusal_and_goes_on():
    with Program(name="Ana", lang="es") as program:
        with pytest.raises(Refused, match="oro") as refused:
            program.send("start", "buy mage", "buy giant", "buy knight", "back")
        assert (refused.value.code, program.prompt) == ("not_enough_gold", "shop")
        program.send("expect error == not_enough_gold\n# A comment.\n\nback\nexit")
        assert (program.prompt, program.options()) == (None, [])
        with pytest.raises(Refused) as refused:
            program.send("start")
        assert refused.value.code == "program_ended"


def test_a_programs_expect_is_an_assertion():
    with Program(name="Ana") as program:
        program.expect("prompt == main")
        with pytest.raises(AssertionError, match="gold == 5, but it is 0"):
            program.expect("profile.gold == 5")
        with pytest.raises(AssertionError, match='Did you mean "gold"'):
            program.send("expect profile.glod absent")
        with pytest.raises(ValueError, match="should read"):
            program.expect("profile.gold is 5")


def test_a_program_with_a_home_saves_there_and_lets_go_of_it(tmp_path):
    with Program(name="Ana", home=tmp_path) as program:
        program.send("start", "buy mage")
    assert Home(tmp_path).visit().state["profile"]["gold"] == 300


def test_a_forgotten_program_ends_its_thread():
    others = set(threading.enumerate())
    program = Program()
    (thread,) = set(threading.enumerate()) - others
    del program
    thread.join(10)
    assert not thread.is_alive()
