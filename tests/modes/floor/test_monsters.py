"""Each monster's one idea."""

import pytest

from tests.modes.floor.drawing import FOE, HP, RULES, asleep, attack_of, draw

CHARGE, SWING = attack_of("boar", "charge"), attack_of("ogre", "swing")
SHOT, BITE = attack_of("bandit", "shot"), attack_of("wolf", "quick")
WEB, DIVE = attack_of("spider", "lob"), attack_of("gargoyle", "lob")
KING = FOE["ogre_king"]


def test_a_boar_marks_its_line_and_then_runs_up_to_what_it_hits():
    game = draw("b..K.#").play("wait")
    assert (game.marks("boar"), game.lost("knight")) == ("B1 C1 D1 E1", 0)
    assert game.play("wait").picture == "..bK.#"
    assert game.lost("knight") == CHARGE.damage


def test_a_boar_runs_no_farther_than_its_range():
    rest = "." * CHARGE.range
    game = draw(f"b.K{rest} ...{rest}").play("wait", "move down")
    assert game.unit("boar").at == (CHARGE.range, 0)
    assert game.shown("boar")["statuses"] == {}


@pytest.mark.parametrize("end", ["#", "&", "+", ""])
def test_a_wall_stuns_a_boar_for_this_turn_and_the_next(end):
    game = draw(f"b.K.{end} ....{end}").play("wait", "move down")
    assert game.picture == f"...b{end} ..K.{end}"
    assert game.shown("boar")["statuses"] == {"stunned": 1}
    assert game.play("wait").marks("boar") is None
    assert game.play("wait").marks("boar")


@pytest.mark.parametrize("gap", [":", "~"])
def test_a_chasm_or_deep_water_takes_a_boar(gap):
    game = draw(f"b.K.{gap}. ......").play("wait", "move down")
    assert game.picture == f"....{gap}. ..K..."


def test_a_boar_steps_into_line_before_it_announces():
    game = draw("b... ...K").play("wait")
    assert game.picture == ".... b..K"
    assert game.marks("boar") == "B2 C2 D2"


def test_an_ogre_swings_at_a_side_and_the_two_cells_that_flank_it():
    game = draw("... oK. ...").play("wait")
    blow = {"cells": ["B1", "B2", "B3"], "full": True, "damage": SWING.damage}
    assert game.shown("ogre")["blow"] == blow


@pytest.mark.parametrize(
    ("answer", "hurt"), [("wait", True), ("move up", True), ("move right", False)]
)
def test_only_a_step_back_escapes_an_ogre(answer, hurt):
    game = draw("... oK. ...").play("wait", answer)
    assert game.lost("knight") == (SWING.damage if hurt else 0)


def test_a_bandit_shoots_the_first_one_in_its_line():
    game = draw("r.K.z .....").play("wait", "wait")
    assert (game.lost("knight"), game.lost("gargoyle")) == (SHOT.damage, 0)


def test_a_bandit_stands_its_ground_in_sight_and_advances_out_of_it():
    assert draw("r.... ..... ....K").play("wait", "wait").unit("bandit").at == (0, 0)
    assert draw("r.#.. ..#.K .....").play("wait").unit("bandit").at != (0, 0)


def test_a_bandit_lets_another_monster_by_in_a_passage_unless_it_is_asleep():
    passage = "or... ##... ##..K"
    assert draw(passage).play("wait").unit("ogre").at == (1, 0)
    assert draw(passage, units=asleep("r")).play("wait").unit("ogre").at == (0, 0)


def test_a_wolf_runs_two_cells_and_bites_in_the_same_turn():
    game = draw("w..K").play("wait")
    assert (game.picture, game.lost("knight")) == ("..wK", BITE.damage)
    assert game.marks("wolf") is None


def test_a_bite_takes_a_roll_and_reaches_only_the_four_sides():
    assert draw("wK", dice="miss").play("wait").lost("knight") == 0
    assert draw("w# #K").play("wait").lost("knight") == 0


def test_a_wolf_goes_for_the_far_side():
    assert draw(".w. oK. ...").play("wait").picture == "... oKw ..."


def test_a_spider_lobs_a_web_over_water_and_it_costs_a_step():
    game = draw("s~K.").play("wait", "wait")
    assert game.lost("knight") == WEB.damage
    assert game.shown("knight")["statuses"] == {"webbed": 1}
    assert game.play("move right").picture == "s~K."
    assert game.play("move right").picture == "s~.K"


def test_a_spider_waits_out_its_cooldown():
    game = draw("s~K").play("wait")
    announced = [bool(game.play("wait").told("announce")) for _ in range(WEB.cooldown + 1)]
    assert announced == [*[False] * WEB.cooldown, True]


def test_a_flower_never_moves_and_eats_whatever_stays_beside_it():
    assert draw("f..K").play("wait", "wait").picture == "f..K"
    game = draw("zfK").play("wait", "wait")
    assert game.lost("knight") == game.lost("gargoyle") == attack_of("flower", "ring").damage


def test_a_flower_strikes_a_monster_with_no_hero_near():
    game = draw("K...fz ......", units={"z": {"kind": "boar"}}).play("wait")
    assert game.marks("flower") == "D1 F1 E2"


def test_a_gargoyle_is_a_statue_until_the_hero_is_near():
    game = draw(f"z{'.' * FOE['gargoyle'].statue}K").play(*["attack"] * (RULES.stir_turns + 1))
    assert not game.shown("gargoyle")["awake"]
    assert game.play("move left").shown("gargoyle")["awake"]


def test_a_gargoyle_dives_over_water_on_a_cell_and_its_four_sides():
    game = draw("g~.. .~K. .~..").play("wait")
    assert game.marks("gargoyle") == "C1 B2 C2 D2 C3"
    game.play("move right")
    assert game.lost("knight") == DIVE.damage
    assert game.unit("gargoyle").at in ((2, 0), (1, 1))


def test_a_goblin_steals_an_item_runs_and_drops_it_when_killed():
    game = draw("Aj..", items=["elixir"], units={"j": {"hp": 1}}).play("wait")
    assert game.state["items"] == []
    assert game.play("wait").picture == "A.j."
    game.play("attack right", "move right", "move right")
    assert (game.state["items"], game.state["gold"]) == (["elixir"], FOE["goblin"].gold)


def test_a_goblin_takes_gold_from_an_empty_bag_and_gets_away_unannounced():
    game = draw("Kj" + "." * 20, gold=5).play("wait")
    assert game.state["gold"] == 0
    game.play(*["wait"] * 24)
    assert not game.world.monsters
    assert not game.told("change")


def test_a_shade_passes_water_and_fire_and_bites():
    game = draw("S~*K").play("wait")
    assert (game.picture, game.lost("shade")) == (".~SK", 0)
    assert game.lost("knight") == attack_of("shade", "quick").damage


def test_a_shade_finds_the_hero_from_however_far():
    assert draw(f"S{'.' * 80}K").play(*["wait"] * 45).lost("knight")


def test_a_shade_comes_through_walls_so_that_no_nook_is_safe_at_night():
    assert draw("S###K").play("wait", "wait", "wait").lost("knight")


def test_the_king_shuts_the_exit_while_he_lives():
    game = draw("KO", on={"K": ">"}, units={"O": {"hp": 1}})
    assert game.refusal("leave") == "exit_shut"
    assert game.play("attack", "leave").floor.outcome == "won"


def test_the_kings_armour_holds_unless_he_is_stunned():
    game = draw("AO", "knight", units={"A": {"damage": 100}}).play("attack right")
    assert game.lost("ogre_king") == 100 - KING.armour
    game.play("switch", "wait", "attack")
    assert game.told("hit")[0]["damage"] == game.unit("knight").stats.damage


def test_the_king_cannot_be_pushed_or_traded_with():
    assert draw("KO.", "giant").play("switch").picture == "GO."
    assert draw("KO.", "mage").refusal("switch right") == "too_heavy"


def test_the_king_goes_through_his_phases_in_order_and_each_takes_his_turn():
    game = draw("K...... ....... .....O. .......", units={"O": {"hp": 1}})
    for number, phase in enumerate(KING.phases, 1):
        before = len(game.world.monsters)
        game.play("wait")
        called = [
            each.foe for each in phase.effects if hasattr(each, "foe") for _ in range(each.count)
        ]
        assert [monster.kind for monster in game.world.monsters[before:]] == called
        assert (game.unit("ogre_king").phase, game.marks("ogre_king")) == (number, None)


@pytest.mark.parametrize(("extra", "phase"), [(1, 0), (0, 1)])
def test_a_phase_begins_at_its_share_of_health(extra, phase):
    hp = HP * KING.phases[0].below // 100 + extra
    assert draw("K...O", units={"O": {"hp": hp}}).play("wait").unit("ogre_king").phase == phase


@pytest.mark.parametrize("phase", range(len(KING.phases) + 1))
def test_in_each_phase_the_king_uses_the_first_attack_that_he_can(phase):
    game = draw("..... .OK.. .....")
    game.unit("ogre_king").phase = phase
    first = KING.attacks_in(phase)[0]
    assert game.play("wait").told("announce")[0]["shape"] == first.shape
    assert game.state["forecast"]["stay"] >= first.damage
    assert game.state["forecast"]["stay"] == game.play("wait").lost("knight")
