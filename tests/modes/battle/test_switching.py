"""Switching heroes."""

import pytest

from tests.modes.battle.drawing import AsciiBattle


def test_switching_is_free_on_the_same_cell_and_wounds_are_kept():
    battle = AsciiBattle(".K..o", hp={"K": 70}, reserve="A").play("switch")
    assert (battle.picture, battle["turn"]) == ([".A..o"], 1)
    assert battle["reserve"] == {"kind": "knight", "hp": 70, "max_hp": 300}


def test_once_a_turn():
    battle = AsciiBattle("K...o", reserve="A").play("switch")
    assert battle.refusal("switch") == "one_switch_a_turn"
    assert battle.play("wait", "switch").picture == ["K..o."]


@pytest.mark.parametrize("ground", "~&")
def test_over_water_or_a_tree_only_a_flyer_can_come_in(ground):
    assert AsciiBattle("M..o", over={"M": ground}, reserve="K").refusal("switch") == "cannot_stand"
    assert AsciiBattle("M..o", over={"M": ground}, reserve="D").play("switch").picture == ["D..o"]


def test_it_takes_a_living_partner():
    assert AsciiBattle("K..o").refusal("switch") == "no_partner"
    assert AsciiBattle("K..o", reserve="A", hp={"A": 0}).refusal("switch") == "partner_fallen"


def fallen_partner(picture="K..o", **keys):
    return AsciiBattle(picture, reserve="A", hp={"A": 0}, items=["seed", "cape"], **keys)


def test_switching_to_a_fallen_partner_spends_a_seed_as_the_turns_item():
    battle = fallen_partner().play("switch")
    assert (battle.hp("A"), battle.game.state["profile"]["items"]) == (150, ["cape"])
    assert battle.refusal("use cape right") == "one_item_a_turn"


def test_the_seed_is_kept_when_the_switch_is_refused():
    assert fallen_partner().play("use cape right").refusal("switch") == "one_item_a_turn"
    assert fallen_partner("M..o", over={"M": "~"}).refusal("switch") == "cannot_stand"
