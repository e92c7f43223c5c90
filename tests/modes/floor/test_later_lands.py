"""The one idea of each monster of the Fens and the Ashlands."""

import pytest

from mesnada.core.dice import Stream
from mesnada.engine.game import SimulationCase
from mesnada.modes.floor.mode import MODE
from mesnada.modes.floor.restore import restore
from tests.modes.floor.drawing import CATALOG, FOE, GROUND, ROLE, RULES, draw


def against(kind, picture, partner=None, **keys):
    """A floor on which `m` is one monster of a kind."""
    return draw(picture, partner, units={"m": {"kind": kind, **keys}})


def kinds(game):
    return [monster.kind for monster in game.world.monsters]


def test_a_witch_forces_a_switch_with_no_arrival_and_the_long_lock():
    game = against("witch", "m..G", "knight").play("wait", "wait")
    assert (game.world.hero.kind, game.world.guarding) == ("knight", False)
    assert game.state["lock"] == RULES.lock - 1


def test_a_hex_never_drops_a_walker_into_the_water():
    game = draw("m..D", "knight", on={"D": "~"}, units={"m": {"kind": "witch"}})
    assert game.play("wait", "wait").world.hero.kind == "dragon"


def test_a_toad_pulls_the_hero_in_even_through_deep_water():
    assert against("toad", "m...K").play("wait", "wait").picture == "?K..."
    assert against("toad", "m.~.K").play("wait", "wait").state["outcome"] == "lost"


def test_an_eel_swims_but_crosses_no_chasm_and_grips():
    game = against("eel", "m~~K").play("wait", "wait")
    assert (game.picture, game.shown("knight")["statuses"]) == (".~?K", {"webbed": 1})
    assert against("eel", "m::K").play("wait").picture == "?::K"


def test_a_wisp_s_spark_sets_off_all_the_gas():
    game = draw("m..K''' .......", on={"K": "'"}, units={"m": {"kind": "wisp"}})
    assert game.play("wait", "move down").state["fire"] == ["D1", "E1", "F1", "G1"]


def test_a_shambler_takes_a_step_in_two_turns():
    assert against("shambler", "m......K").play(*["wait"] * 4).picture == "..?....K"


def test_a_revenant_rises_again_unless_its_bones_are_smashed():
    turns = FOE["bones"].hatches.turns
    game = against("revenant", "mK", hp=1).play("attack")
    assert kinds(game) == ["bones"]
    assert kinds(game.play(*["wait"] * turns)) == ["revenant"]
    assert kinds(against("revenant", "mK", hp=1).play("attack", "attack")) == []


def test_what_the_ground_swallows_leaves_nothing():
    assert kinds(against("revenant", ":mK", "giant").play("switch")) == []


def test_a_bloater_bursts_a_turn_after_it_dies():
    game = draw("fm..A", units={"m": {"kind": "bloater", "hp": 1}}).play("attack left 3")
    assert game.picture == "f8..A"
    assert game.play("wait").lost("flower") == GROUND["bomb"].bursts


def test_a_ghoul_walks_through_walls():
    assert against("ghoul", "m###..K").play(*["wait"] * 4).picture == ".###?.K"


def test_a_cerberus_strikes_on_every_turn_with_another_head():
    game = against("cerberus", "... mK. ...")
    shapes = [game.play("wait").told("announce")[0]["shape"] for _ in range(4)]
    assert (shapes, game.shown("cerberus")["winded"]) == (["shot", "swing", "ring", "shot"], False)


def test_an_imp_leaves_a_lit_bomb_where_the_hero_stood():
    game = against("imp", "m...K. ......").play("wait", "move down")
    assert (game.picture, game.state["fuses"]) == ("?...8. ....K.", ["E1"])


def test_a_salamander_leaves_fire_behind_it():
    assert against("salamander", "m....K").play("wait").picture == "**?..K"


def test_a_shield_stops_what_comes_from_straight_ahead_and_nothing_else():
    assert against("shield_bearer", "mK ..").play("wait", "attack").lost("shield_bearer") == 0
    flanked = against("shield_bearer", "mK ..").play("wait", "move down", "attack")
    assert flanked.lost("shield_bearer") == ROLE["knight"].damage


def test_a_necromancer_raises_bones_at_the_hero_s_feet():
    game = against("necromancer", "m...K .....").play("wait", "move down")
    assert (kinds(game), game.picture) == (["necromancer", "bones"], "?...? ....K")


def test_twins_switch_after_a_blow_and_each_has_her_own_health():
    game = against("blade_twin", "mK..", max_hp=None).play("attack", "move right", "wait")
    assert (kinds(game), game.lost("bow_twin")) == (["bow_twin"], 0)
    game.unit("bow_twin").hp = 1
    game.play("move left", "attack")
    assert (kinds(game), game.lost("blade_twin")) == (["blade_twin"], ROLE["knight"].damage)


def test_a_golem_throws_the_hero_back():
    assert against("golem", "mK....").play("wait", "wait").picture == "?...K."


def test_slag_breaks_into_embers_that_set_you_alight():
    game = against("slag", "... .mK ...", hp=1).play("attack")
    assert kinds(game) == ["ember"] * 3
    assert [event["cause"] for event in game.play("wait").told("hurt")] == ["fire"]


@pytest.mark.parametrize("boss", ["witch_queen", "ash_wyrm"])
def test_a_boss_calls_for_help_at_each_phase(boss):
    game = against(boss, "....... ..m...K ....... .......", hp=1)
    counts = [len(kinds(game.play("wait"))) for _ in FOE[boss].phases]
    assert 1 < counts[0] < counts[1]
    assert game.unit(boss).phase == len(FOE[boss].phases)


@pytest.mark.parametrize("place", ["fens", "fens-lair", "ashlands", "ashlands-lair"])
def test_the_forecast_holds_and_a_save_restores_through_a_fight(place):
    floor = MODE.start(CATALOG, 1, MODE.simulation_setup(CATALOG, SimulationCase(1, 3, place)))
    blows = 0
    while not floor.outcome and floor.turn < 80:
        foreseen = floor.describe()["forecast"]["stay"]
        twin = restore(CATALOG, floor.snapshot())
        landed = [e for e in twin.apply(twin.parse("wait")) if e.kind == "blow"]
        assert sum(e.damage for e in landed if e.target.side == "player") == foreseen
        blows += bool(foreseen)
        floor.apply(MODE.bots["greedy"](floor, Stream(0, "bot")).command)
    assert blows
