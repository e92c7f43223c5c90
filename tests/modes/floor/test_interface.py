"""The state, the commands and the scenario keys, through the real program and the API."""

import json

import pytest

from mesnada.api import BadSetup, Refused, new_game
from tests.modes.floor.drawing import GROUND, RULES, attack_of
from tests.support.program import mesnada

SCENARIO = """
mode = "floor"
dice = "miss"
board = '''
........#.
......".#>
'''
units = [
  { kind = "knight", at = "D1", hp = 400, max_hp = 500 },
  { kind = "boar", at = "A1", hp = 30 },
  { kind = "gargoyle", at = "H1", awake = false },
  { kind = "ogre", at = "J1", awake = false },
]
reserve = { kind = "archer", hp = 100 }
items = ["elixir"]
gold = 12
fire = ["A2"]
"""
KNIGHT = {"kind": "knight", "at": "A1"}


@pytest.fixture
def play(tmp_path):
    path = tmp_path / "floor.toml"
    path.write_text(SCENARIO)
    return lambda *lines: mesnada("--scenario", path, "--seed", 1, "--json", lines=lines)


def test_the_state_holds_what_the_player_knows(play):
    result = play("wait")
    game, damage = result.state["game"], attack_of("boar", "charge").damage
    assert result.prompts == ["floor.action"] * 2
    assert (game["mode"], game["turn"], game["outcome"]) == ("floor", 2, None)
    assert game["board"][0] == "........# "
    assert [unit["kind"] for unit in game["units"]] == ["knight", "boar", "gargoyle"]
    knight, boar, gargoyle = game["units"]
    assert (knight["hp"], knight["max_hp"], game["reserve"]["hp"]) == (400, 500, 100)
    assert (boar["awake"], boar["winded"], gargoyle["awake"]) == (True, False, False)
    assert (boar["blow"]["full"], boar["blow"]["damage"], gargoyle["blow"]) == (False, damage, None)
    assert boar["blow"]["cells"][:3] == ["B1", "C1", "D1"]
    assert (game["lock"], game["dusk"], game["exit"]) == (0, RULES.dusk - 1, None)
    assert game["forecast"] == {"stay": damage, "switch": 0}
    assert result.of_type("prompt")[0]["state"]["game"]["fire"] == ["A2"]


def test_every_command_is_taken_at_the_one_prompt(play):
    lines = ["use elixir", "switch left", "attack left 2", "move right", "wait", "explore"]
    lines += ["hint", "look A1", "travel E1", "leave", "skill heal"]
    result = play(*lines)
    assert set(result.prompts) == {"floor.action"}
    assert result.errors[-2:] == ["not_on_exit", "no_such_skill"]
    assert result.state["game"]["units"][0]["kind"] == "archer"


def test_abandoning_ends_the_floor(play):
    assert play("abandon", "yes").state["game"]["outcome"] == "abandoned"


def test_play_floor_starts_a_generated_floor():
    result = mesnada(
        "play", "floor", "--seed", 3, "--name", "Ana", "--json", lines=["knight", "mage"]
    )
    assert result.prompts[-1] == "floor.action"
    assert " " in result.state["game"]["board"][0]


def test_the_mode_alone_is_a_floor_of_the_first_land():
    game = new_game("floor", seed=3).state["game"]
    assert (game["units"][0]["kind"], game["reserve"]["kind"]) == RULES.default_heroes
    assert game == new_game("floor", seed=3, land=1).state["game"]


def test_a_board_takes_every_glyph():
    marks = '.#&"~,^:=_%+0{>'
    assert {ground.mark for ground in GROUND.values()} >= set(marks)
    board = [marks[:8], "." * 8, marks[8:] + "."]
    game = new_game("floor", board=board, units=[{"kind": "mage", "at": "D2"}]).state["game"]
    assert game["board"][2][:7] == marks[8:]
    assert (game["exit"], game["reserve"]) == ("G3", None)


def test_a_floor_is_played_and_won_through_the_api():
    game = new_game("floor", board=["..>"], units=[KNIGHT])
    with pytest.raises(Refused) as refused:
        game.apply("leave")
    assert refused.value.code == "not_on_exit"
    assert [event["kind"] for event in game.apply("travel C1")] == ["step", "step", "stop"]
    assert "leave" in game.options()
    game.apply(game.hint())
    assert (game.outcome, game.options()) == ("won", [])


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"board": ["..", "."]}, "board"),
        ({"board": [".x"]}, "board"),
        ({"board": ""}, "board"),
        ({"board": ["." * 101]}, "board"),
        ({"board": ["#."]}, "units[0].at"),
        ({"units": []}, "units"),
        ({"units": [KNIGHT, {"kind": "mage", "at": "B1"}]}, "units"),
        ({"units": [{"kind": "knight"}]}, "units[0].at"),
        ({"units": [{"kind": "knight", "at": "Z9"}]}, "units[0].at"),
        ({"units": [KNIGHT | {"hp": 0}]}, "units[0].hp"),
        ({"units": [KNIGHT | {"hp": 9, "max_hp": 8}]}, "units[0].hp"),
        ({"units": [KNIGHT | {"skills": ["juggle"]}]}, "units[0].skills"),
        ({"units": [KNIGHT, {"kind": "bore", "at": "B1"}]}, "units[1].kind"),
        ({"units": [KNIGHT, {"kind": "boar", "at": "A1"}]}, "units[1].at"),
        ({"units": [KNIGHT, {"kind": "boar", "at": "C1"}]}, "units[1].at"),
        ({"units": [KNIGHT, {"kind": "boar", "at": "B1", "damage": 5}]}, "units[1]"),
        ({"units": [KNIGHT, {"kind": "boar", "at": "B1", "awake": "no"}]}, "units[1].awake"),
        ({"reserve": {"kind": "knight"}}, "reserve.kind"),
        ({"reserve": {"kind": "boar"}}, "reserve.kind"),
        ({"reserve": {"kind": "mage", "hp": 9, "max_hp": 8}}, "reserve.hp"),
        ({"items": ["sword"]}, "items"),
        ({"items": ["seed"] * 10}, "items"),
        ({"fire": ["here"]}, "fire"),
        ({"webs": ["A9"]}, "webs"),
        ({"finds": [{"at": "A1", "item": "sword"}]}, "finds[0].item"),
        ({"land": 0}, "land"),
        ({"land": 9}, "land"),
        ({"board": None, "layout": "maze"}, "layout"),
        ({"fires": []}, "fires"),
    ],
)
def test_a_bad_scenario_is_refused_with_the_key_named(keys, named):
    with pytest.raises(BadSetup) as refused:
        new_game("floor", **{"board": ["..~"], "units": [KNIGHT]} | keys)
    assert str(refused.value).startswith(f"{named}: ")


def test_a_bad_scenario_file_ends_the_program_with_one_message(tmp_path):
    path = tmp_path / "floor.toml"
    path.write_text(SCENARIO.replace('"H1"', '"I1"'))
    result = mesnada("--scenario", path)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "units[2].at" in result.err


@pytest.mark.parametrize(
    ("kind", "some"),
    [
        ("foes", {"boar", "ogre", "bandit", "wolf", "spider", "flower", "gargoyle", "goblin"}),
        ("terrains", {"grass", "barrel"}),
        ("supplies", {"elixir", "seed", "cape"}),
        ("rooms", {"kings_hall"}),
    ],
)
def test_the_content_is_listed(kind, some):
    entries = json.loads(mesnada("content", "list", kind, "--json").out)
    assert {entry["id"] for entry in entries} >= some
    assert all(entry["name"] and entry["description"] for entry in entries)
