"""Announced blows, and what they meet: other monsters, the switch, pushes and stuns."""

import pytest

from tests.modes.floor.drawing import ROLE, RULES, asleep, attack_of, draw

CHARGE, SWING = attack_of("boar", "charge").damage, attack_of("ogre", "swing").damage
SHOT = attack_of("bandit", "shot").damage


def test_a_blow_takes_no_roll_and_hits_monsters_too():
    game = draw(".z oK ..", dice="miss").play("wait", "wait")
    assert game.lost("knight") == game.lost("gargoyle") == SWING


@pytest.mark.parametrize(("letter", "damage"), [("r", SHOT), ("b", CHARGE)])
def test_an_aimed_line_misses_the_partner_and_flies_on(letter, damage):
    game = draw(f"{letter}.K.f", "archer").play("wait", "switch", "wait")
    assert (game.lost("archer"), game.lost("flower")) == (0, damage)
    assert game.told("dodge")


def test_a_full_blow_hits_the_partner_too():
    assert draw("oK", "archer").play("wait", "switch", "wait").lost("archer") == SWING


def test_a_dodged_lob_leaves_no_web():
    assert draw("s~K", "archer").play("wait", "switch", "wait").state["webs"] == []


def test_blows_land_in_the_order_of_the_units_and_a_death_cancels_one():
    first = draw("r.K.b", "archer", units={"b": {"hp": 1}}).play("wait", "switch", "wait")
    assert (first.lost("bandit"), first.shown("boar")) == (0, None)
    second = draw("b.K.r", "archer", units={"b": {"hp": 1}}).play("wait", "switch", "wait")
    assert second.lost("bandit") == CHARGE


def test_killing_or_stunning_the_owner_cancels_its_blow():
    assert draw("oK", units={"o": {"hp": 1}}).play("wait", "attack").lost("knight") == 0
    assert draw("#oK", "giant").play("wait", "switch", "wait").lost("giant") == 0


def test_a_blow_moves_with_its_owner_but_a_lob_stays():
    game = draw(".... .oK. ....", "giant").play("wait", "switch")
    assert game.marks("ogre") == "B1 B2 B3"
    game = draw(".sK.", "giant").play("wait", "switch")
    assert (game.picture, game.marks("spider")) == ("s.G.", "C1")


def test_a_monster_that_has_struck_rests_and_is_winded_through_one_action():
    game = draw("oK", dice="miss").play("wait", "attack")
    assert (game.lost("ogre"), game.marks("ogre")) == (0, None)
    assert game.shown("ogre")["winded"]
    assert game.play("attack").lost("ogre") == ROLE["knight"].damage
    assert not game.shown("ogre")["winded"]


def test_the_sleeping_and_the_stunned_are_always_hit():
    assert draw("oK", dice="miss", units=asleep("o")).play("attack").told("hit")
    assert draw("#oK", "giant", dice="miss").play("switch", "wait", "attack left").told("hit")


def test_heroes_and_quick_attacks_hit_at_their_chances():
    turns = 300
    game = draw("wK", dice="random", units={letter: {"max_hp": 10**6} for letter in "wK"})
    hitters = [hit["attacker"]["kind"] for hit in game.play(*["attack"] * turns).told("hit")]
    assert 100 * hitters.count("knight") / turns == pytest.approx(ROLE["knight"].accuracy, abs=8)
    assert 100 * hitters.count("wolf") / turns == pytest.approx(RULES.quick_accuracy, abs=8)


def test_nothing_announces_from_out_of_sight_or_on_the_turn_that_it_wakes():
    assert not draw('s~"K').play("wait", "wait").told("announce")
    game = draw("oK", units=asleep("o")).play("attack")
    assert game.marks("ogre") is None
    assert game.play("wait").marks("ogre")


def test_a_monster_that_could_not_be_seen_makes_no_quick_attack_yet():
    game = draw('w".K').play("wait")
    assert (game.picture, game.lost("knight")) == ('."wK', 0)
    assert game.play("wait").lost("knight")


def test_monsters_keep_out_of_marked_cells_and_fire():
    game = draw("r..K .o..").play("wait")
    assert game.picture == "r..K ..o."
    assert draw("o*.K ....").play("wait").picture == ".*.K o..."


def test_a_monster_steps_out_of_a_fire():
    game = draw("#oK #..", fire=["B1"]).play("wait")
    assert (game.picture, game.lost("ogre")) == ("#*K #o.", 0)


def test_a_monster_that_tears_a_web_does_nothing_more():
    game = draw("wK ..", webs=["A1"], fire=["A1"]).play("wait")
    assert (game.unit("wolf").at, game.lost("knight"), game.state["webs"]) == ((0, 0), 0, [])


def test_a_charge_sets_off_the_barrel_that_stops_it():
    game = draw("b.K.0 .....").play("wait", "move down")
    assert game.state["fuses"] == ["E1"]
    assert game.play("wait").told("ground")[0]["how"] == "bursts"
