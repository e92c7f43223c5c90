"""Each ground, and fire on it."""

import pytest

from tests.modes.floor.drawing import GROUND, HP, RULES, draw

BLAST, BURN = GROUND["barrel"].bursts, RULES.fire_damage


def waits(turns):
    return ["wait"] * turns


@pytest.mark.parametrize("ground", GROUND.values(), ids=GROUND)
def test_who_can_enter_each_ground_and_what_it_hides(ground):
    def enters(letter):
        return "move right" in map(str, draw(f"{letter}{ground.mark}#").floor.options())

    assert enters("K") == (ground.mark not in "#&~:08")
    assert enters("M") == (ground.mark not in "#08")
    hidden = draw(f"K{ground.mark}z").state["board"] == [f".{ground.mark} "]
    assert hidden == (ground.mark in '#&"+')


def test_fire_spreads_one_cell_a_turn_to_the_sides_and_burns_grass_away():
    game = draw('K#""" ##""" ##"""', fire=["C1"], dice="miss")
    assert game.play("wait").world.fire
    assert [str(cell) for cell in game.world.grid.cells(game.world.fire[-1])] == ["D1", "C2"]
    assert game.play(*waits(4 + GROUND["grass"].burns)).picture == "K#... ##... ##..."


def test_bare_floor_burns_for_a_while_and_passes_nothing_on():
    game = draw("K.*.").play(*waits(RULES.fire_turns - 1))
    assert game.picture == "K.*."
    assert game.play("wait").picture == "K..."


def test_fire_hurts_on_the_turn_in_it_and_on_the_next():
    game = draw("K*.").play("move right")
    assert (game.lost("knight"), game.shown("knight")["statuses"]) == (BURN, {"burning": 1})
    assert game.play("move right", "wait").lost("knight") == 2 * BURN


@pytest.mark.parametrize(("picture", "kind"), [("K*,", "knight"), ("M*~", "mage")])
def test_water_puts_out_fire(picture, kind):
    assert draw(picture).play("move right", "move right").lost(kind) == BURN


def test_one_who_is_burning_lights_the_grass_underfoot():
    game = draw('K"')
    game.unit("knight").burning = 1
    assert game.play("move right").state["fire"] == ["B1"]


def test_fire_that_spreads_from_out_of_sight_hurts_the_hero_only_from_the_next_turn():
    game = draw('K"*').play("move right")
    assert (game.state["fire"][0], game.lost("knight")) == ("B1", 0)
    assert game.play("wait").lost("knight") == BURN
    assert draw("K*", on={"K": '"'}).play("wait").lost("knight") == BURN


@pytest.mark.parametrize("ground", ["tree", "door", "oil", "grass"])
def test_what_burns_leaves_floor(ground):
    game = draw(f"K.{GROUND[ground].mark}", fire=["C1"]).play(*waits(GROUND[ground].burns - 1))
    assert game.picture == "K.*"
    assert game.play("wait").picture == "K.."


def test_oil_catches_all_at_once_and_from_a_spreading_fire_hurts_a_turn_later():
    assert draw("D.%%%.%").play("attack right").picture == "D.***.%"
    game = draw("K%%%*", on={"K": "%"}).play("wait")
    assert (game.picture[:4], game.lost("knight")) == ("K***", 0)
    assert game.play("wait").lost("knight") == BURN


def test_lava_scalds_walkers_flyers_and_monsters_but_not_the_dragon():
    scald = HP * GROUND["lava"].burn_percent // 100
    for letter, kind, lost in (("K", "knight", scald), ("M", "mage", scald), ("D", "dragon", 0)):
        game = draw(f"{letter}^#f", on={"f": "^"}).play("move right")
        assert (game.lost(kind), game.lost("flower")) == (lost, scald)


def test_lava_lights_its_neighbours():
    assert draw('K.^& ..0"').play("wait").picture == 'K.^* ..0"'


@pytest.mark.parametrize("gap", "~:")
def test_a_burnt_bridge_leaves_what_it_crossed_and_drops_whoever_is_on_it(gap):
    game = draw(f"K#{gap}## .#f=. .#=##", on={"f": "="}, fire=["C2"])
    game.play(*waits(GROUND["bridge"].burns + 1))
    assert game.picture == f"K#{gap}## .#{gap}{gap}. .#{gap}##"


def test_a_hero_on_a_bridge_that_gives_way_is_gone_and_the_partner_steps_in():
    game = draw("~~~ .K> ~~~", "archer", on={"K": "="}, fire=["B2"])
    assert game.play(*waits(GROUND["bridge"].burns)).picture == "~~~ .~A ~~~"


@pytest.mark.parametrize(
    ("picture", "after"),
    [
        ("K___..", ".___K."),
        ("K___#", ".__K#"),
        ("K___:", ".__K:"),
        ("K___", ".__K"),
        ("K__z", "._Kg"),
        ("M___.", ".M__."),
    ],
)
def test_walkers_slide_to_the_end_of_ice(picture, after):
    assert draw(picture).play("move right").picture == after


def test_monsters_slide_too_and_so_do_the_pushed():
    assert draw("o__..K").play("wait").picture == ".__o.K"
    assert draw("Ko__..", "giant").play("switch").picture == "G.__o."


def test_fire_melts_ice_to_shallows():
    assert draw("K.*__").play("wait").picture[3:] == ",_"


def test_shallows_carry_frost_to_the_walkers_in_them():
    game = draw("M,,# ##,o ##g#", on={"o": ",", "g": ","}).play("attack right")
    assert game.world.terrain.rows == (".__#", "##__", "##_#")
    assert game.world.is_stunned(game.unit("ogre"))
    assert not game.world.is_stunned(game.unit("gargoyle"))


def test_a_door_blocks_sight_until_anyone_opens_it():
    game = draw("K+.z").play("move right", "move left")
    assert (game.state["board"], bool(game.shown("gargoyle"))) == (["...."], True)
    assert draw("K.+o").play("wait").state["board"] == ["...."]


@pytest.mark.parametrize(("picture", "after"), [("K0.", ".K0"), ("K0~", ".K~"), ("K0:", ".K:")])
def test_a_step_pushes_a_barrel(picture, after):
    assert draw(picture).play("move right").picture == after


@pytest.mark.parametrize("picture", ["K0", "K0#", "K00", "K0z", "K0>"])
def test_a_barrel_with_no_room_stays(picture):
    assert draw(picture).refusal("move right") == "in_the_way"


def test_a_barrel_bursts_a_turn_after_it_is_struck_and_lights_what_is_round_it():
    game = draw("A.0& ...f").play("attack right 2")
    assert (game.state["fuses"], game.lost("flower")) == (["C1"], 0)
    game.play("move right")
    assert (game.picture, game.lost("archer"), game.lost("flower")) == (".A.* ...f", BLAST, BLAST)


def test_a_barrel_sets_off_the_next_a_turn_later():
    game = draw("A.000").play("attack right 2", "wait")
    assert (game.picture, game.state["fuses"]) == ("A..00", ["D1"])


def test_barrels_that_burst_together_leave_no_fuse_behind():
    game = draw("0 0 K", fire=["A1", "A2"]).play("wait", "wait")
    assert (game.picture, game.state["fuses"]) == (". . K", [])


def test_a_barrel_is_lit_by_fire_beside_it_or_under_it_and_rolls_with_its_fuse():
    assert draw("K.0*").play("wait").state["fuses"] == ["C1"]
    assert draw("K0*").play("move right").state["fuses"] == ["C1"]
    assert draw("K0..", fire=["B1"]).play("move right").state["fuses"] == ["C1"]


def test_a_hissing_barrel_is_known_from_behind_grass():
    game = draw('K"0', fire=["C1"]).play("wait")
    assert game.state["fuses"] == ["C1"]


def test_a_spring_heals_once_and_only_the_wounded():
    assert draw("K{.").play("move right", "move right").picture == ".{K"
    game = draw("K{.", units={"K": {"hp": 1}}).play("move right", "move right", "move left")
    assert (game.unit("knight").hp, game.state["board"]) == (1 + GROUND["spring"].heals, ["..."])


def test_a_spring_heals_monsters_too():
    game = draw("o{..K", units={"o": {"hp": 1}}).play("wait")
    assert game.unit("ogre").hp == 1 + GROUND["spring"].heals
