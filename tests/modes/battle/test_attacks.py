"""Each hero's attack."""

import pytest

from tests.modes.battle.drawing import AsciiBattle, rows, scenario


@pytest.mark.parametrize(
    ("hero", "damage"), [("K", 45), ("A", 100), ("M", 60), ("G", 56), ("D", 75)]
)
def test_a_hit_takes_the_heros_damage(hero, damage):
    assert AsciiBattle(f"{hero}c").play("attack right").hp("c") == 400 - damage


@pytest.mark.parametrize("command", ["attack", "attack left", "attack 2", "attack up 3"])
def test_the_knight_strikes_every_enemy_and_tree_on_his_eight_neighbours(command):
    battle = AsciiBattle("""
        o&~.
        .Kco
        &.o&
    """).play(command)
    assert battle.struck_by("K") == {"A1", "B1", "C2", "A3", "C3"}


@pytest.mark.parametrize(
    ("picture", "command", "cells"),
    [
        ("Aoooo", "attack right 1", {"B1"}),
        ("Aoooo", "attack right 2", {"C1"}),
        ("A&~oo", "attack right 3", {"D1"}),
        ("Aoooo", "attack right 9", {"D1"}),
        ("Aoo", "attack right 3", {"C1"}),
        ("Ao.o", "attack right 2", set()),
        ("A&oo.", "attack right", {"C1"}),
        ("A.&&o", "attack right", {"C1"}),
        ("A...o", "attack right", set()),
        ("Ao", "attack left 2", set()),
    ],
)
def test_the_archer_strikes_one_cell_over_anything_between(picture, command, cells):
    assert AsciiBattle(picture).play(command).struck_by("A") == cells


@pytest.mark.parametrize(
    ("picture", "cells"),
    [("M.~~^......oo", {"L1"}), ("M..&.o", {"D1"}), ("o.M...", set())],
)
def test_the_mage_strikes_the_first_enemy_or_tree_however_far(picture, cells):
    assert AsciiBattle(picture).play("attack right 1").struck_by("M") == cells


@pytest.mark.parametrize(
    ("picture", "cells"),
    [
        ("Go&oo", {"B1", "C1", "D1"}),
        ("G~~oo", {"D1"}),
        ("D&ooo", {"B1", "C1"}),
        ("D~ooo", {"C1"}),
    ],
)
def test_the_giant_and_the_dragon_strike_everything_in_their_reach(picture, cells):
    assert AsciiBattle(picture).play("attack right 1").struck_by(picture[0]) == cells


@pytest.mark.parametrize("hero", "AMGD")
def test_all_but_the_knight_need_a_side_to_aim_at(hero):
    battle = AsciiBattle(f"{hero}. .o")
    assert battle.refusal("attack") == "incomplete"
    assert battle.refusal("attack down-right") == "no_diagonals"


def test_trees_are_always_hit_and_leave_plains():
    battle = AsciiBattle("K&", dice="miss").play("attack")
    assert (battle.picture, battle["trees"]) == (["K&"], {"B1": 30})
    battle.play("attack")
    assert (battle.picture, battle["trees"]) == (["K."], {})


def test_a_flyer_on_a_tree_takes_the_blow_in_its_place():
    battle = AsciiBattle("Mg", over={"g": "&"}).play("attack right")
    assert (battle.hp("g"), battle["trees"]) == (90, {})


def test_a_flyer_over_water_can_be_hit():
    assert AsciiBattle("Kg", over={"g": "~"}).play("attack").hp("g") == 105


def test_attacking_nothing_takes_the_turn():
    battle = AsciiBattle("K...o").play("attack")
    assert (battle.kinds, battle["turn"]) == (["swing", "move"], 2)


def test_each_unit_struck_is_a_roll_of_its_own_at_the_stated_chance():
    battle = AsciiBattle("oKo", hp={"K": 10**6, "o": 10**6}, dice="random")
    turns = [[kind == "hit" for kind in battle.play("attack").kinds] for _ in range(1000)]
    first, second, ogre, _ = zip(*turns, strict=True)
    assert sum(first) == pytest.approx(750, abs=45)
    assert sum(a and b for a, b in zip(first, second, strict=True)) == pytest.approx(562, abs=50)
    assert sum(ogre) == pytest.approx(600, abs=50)


def test_the_dead_leave_the_board():
    battle = AsciiBattle("Go.o.c", hp={"o": 56}).play("attack right")
    assert battle.picture == rows("G...c.")


@pytest.mark.parametrize(("distance", "kind"), [(3, "hit"), (4, "swing")])
def test_mobility_does_not_lengthen_attacks(distance, kind):
    picture = "A" + "." * (distance - 1) + "o"
    archer, ogre = scenario(picture)["units"]
    battle = AsciiBattle(picture, units=[{**archer, "move": 6}, ogre])
    assert battle.play(f"attack right {distance}").kinds[0] == kind
