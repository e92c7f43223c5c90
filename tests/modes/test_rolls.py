"""A scenario's `rolls`, in every mode that has combat dice."""

import pytest

from mesnada.api import BadSetup, new_game
from tests.modes.battle.drawing import AsciiBattle, scenario
from tests.saves.homes import Home
from tests.support.menus import scenario_file
from tests.support.program import mesnada

FIGHTS = {
    "battle": scenario("Ko", hp={"o": 300}),
    "floor": {
        "mode": "floor",
        "board": ["...."],
        "units": [{"kind": "knight", "at": "A1"}, {"kind": "ogre", "at": "B1", "awake": True}],
    },
    "siege": {
        "mode": "siege",
        "board": ["...."],
        "units": [{"kind": "jan", "at": "A1"}, {"kind": "walker", "at": "B1"}],
    },
}


def first_blow(events):
    return next(each["kind"] for each in events if each["kind"] in ("hit", "miss"))


@pytest.mark.parametrize("mode", FIGHTS)
@pytest.mark.parametrize(("roll", "dice", "blow"), [(1, "miss", "hit"), (100, "hit", "miss")])
def test_a_roll_comes_before_the_dice_and_a_hint_does_not_spend_it(mode, roll, dice, blow):
    game = new_game(**FIGHTS[mode] | {"rolls": [roll], "dice": dice})
    game.hint()
    assert first_blow(game.clone().apply("attack")) == first_blow(game.apply("attack")) == blow


def test_an_attack_hits_on_a_roll_up_to_its_chance_and_then_the_dice_take_over():
    battle = AsciiBattle("Ko", rolls=[75, 100, 76, 1], dice="miss")
    kinds = [battle.play("attack").kinds for _ in range(3)]
    assert kinds == [["hit", "miss"], ["miss", "hit"], ["miss", "miss"]]


def test_an_expeditions_rolls_wait_for_its_first_fight():
    game, blows = new_game("expedition", seed=1, rolls=[1] * 20, dice="miss"), []
    while not blows:
        game = game.clone()
        blows = [e["kind"] for e in game.apply(game.hint("greedy")) if e["kind"] in ("hit", "miss")]
    assert set(blows) == {"hit"}


def test_the_rolls_that_are_left_are_saved_and_replayed(tmp_path):
    path = scenario_file(tmp_path, "Ko", rolls=[1, 100, 1, 100], dice="miss")
    home, replay = Home(tmp_path / "home"), tmp_path / "game.replay"
    home.visit("attack", options=["--scenario", path, "--record", replay])
    units = home.visit("resume", "attack", "attack").state["game"]["units"]
    assert [unit["hp"] for unit in units] == [300, 210]
    assert mesnada("replay", replay, "--verify").status == 0


@pytest.mark.parametrize("roll", [0, 101, 1.5, "six"])
def test_a_roll_is_from_1_to_100(roll):
    with pytest.raises(BadSetup, match=r"rolls\[1\]"):
        new_game(rolls=[50, roll])
