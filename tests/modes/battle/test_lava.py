"""Lava."""

import pytest

from tests.modes.battle.drawing import AsciiBattle


@pytest.mark.parametrize(
    ("hero", "left"), [("K", 285), ("A", 142), ("M", 95), ("G", 332), ("D", 237)]
)
def test_lava_takes_a_twentieth_of_full_health_rounded_up_flying_or_not(hero, left):
    assert AsciiBattle(f"{hero}^....f").play("move right").hp(hero) == left


def test_it_burns_after_every_action_and_before_the_enemies():
    battle = AsciiBattle("Ko", over={"K": "^"}, hp={"K": 200})
    assert battle.play("attack").kinds == ["hit", "hurt", "hit"]
    assert battle.play("wait").hp("K") == 200 - 2 * (15 + 50)


def test_crossing_or_leaving_it_costs_nothing():
    assert AsciiBattle("A^.....f", over={"A": "^"}).play("move right 2").hp("A") == 150


def test_it_can_kill_and_then_no_enemy_acts():
    battle = AsciiBattle("Ko", over={"K": "^"}, hp={"K": 15}).play("wait")
    assert (battle.kinds, battle["outcome"]) == (["wait", "hurt", "fall", "outcome"], "lost")


def test_it_does_not_burn_once_the_last_enemy_is_dead():
    battle = AsciiBattle("Ko", over={"K": "^"}, hp={"K": 1, "o": 1}).play("attack")
    assert (battle["outcome"], battle.hp("K")) == ("won", 1)


def test_enemies_are_not_burnt():
    assert AsciiBattle("Ko", over={"o": "^"}).play("wait").hp("o") == 300


def test_it_still_burns_in_a_scenario_that_never_had_enemies():
    assert AsciiBattle("K^").play("move right").hp("K") == 285
