"""Sleep, noise, memory and dusk."""

import pytest

from tests.modes.floor.drawing import RULES, asleep, cell, draw, generated

SLEEPER = asleep("o")


def awake(game, kind="ogre"):
    return game.unit(kind).awake


def test_a_sleeper_wakes_at_once_when_it_sees_the_hero_near():
    assert awake(draw(f"K{'.' * (RULES.notice - 1)}o", units=SLEEPER).play("wait"))


def test_a_sleeper_farther_off_wakes_after_stirring():
    game = draw(f"K{'.' * RULES.notice}o", units=SLEEPER).play(*["wait"] * (RULES.stir_turns - 1))
    assert not awake(game)
    assert awake(game.play("wait"))


def test_a_sleeper_that_cannot_see_the_hero_sleeps_on():
    assert not awake(draw('K"o', units=SLEEPER).play(*["wait"] * (RULES.stir_turns + 1)))


def test_a_fight_is_heard_through_grass_for_some_steps_and_no_event_tells_of_it():
    grass = '"' * (RULES.fight_noise - 1)
    game = draw(f"A{grass}o", units=SLEEPER).play("attack left")
    assert awake(game)
    assert not game.told("change")
    assert not awake(draw(f'A{grass}"o', units=SLEEPER).play("attack left"))


def test_walls_and_shut_doors_stop_noise():
    for between in "#+":
        assert not awake(draw(f"A{between}o", units=SLEEPER).play("attack left"))


def test_a_monster_that_wakes_rouses_its_group():
    assert awake(draw('Kb"o', units=asleep("b", "o")).play("wait"))


def test_a_burst_is_heard_from_afar():
    grass = '"' * (RULES.burst_noise - 3)
    game = draw(f"K#0..{grass}o", units=SLEEPER, fire=["C1"])
    assert not awake(game.play("wait"))
    assert awake(game.play("wait"))


@pytest.mark.parametrize(("room", "woken"), [(0, 0), (1, 1), (2, 2), (3, 2)])
def test_an_echo_calls_the_nearest_monsters_while_the_fight_has_room(room, woken):
    grass, hunters = '"' * (RULES.fight_noise + 1), "w" * (RULES.crowd - room)
    game = draw(f"{hunters}#A{grass}o.b", units=asleep("o", "b"), land=2).play("attack left")
    assert [awake(game, "ogre"), awake(game, "boar")] == [woken > 0, woken > 1]


def test_a_full_fight_still_wakes_whatever_is_near():
    assert awake(draw(f'{"w" * RULES.crowd}#A"o', units=SLEEPER, land=2).play("attack left"))


def test_a_hunt_is_given_up_at_a_distance():
    game = draw(f"K{'.' * RULES.give_up}o").play("wait", "wait")
    assert game.unit("ogre").at.x == RULES.give_up + 1


def test_ground_is_remembered_as_it_was_last_seen_and_monsters_are_not():
    game = draw(".K..& ####z", on={"K": '"'}, units={"z": {"kind": "flower"}})
    game.play("move left")
    game.world.terrain.wear_out(game.world.grid.bit(cell("E1")))
    game.play("wait")
    assert (game.state["board"][0], len(game.state["units"])) == ('."..&', 1)
    assert game.play("move right").state["board"][0] == '."...'


def test_sight_reaches_its_radius_and_no_farther():
    board = draw("K" + "." * (RULES.sight + 1)).state["board"]
    assert board == ["." * (RULES.sight + 1) + " "]


def test_a_patrol_walks_its_round_until_it_is_alerted():
    floor = generated(1)
    walkers = {monster: monster.at for monster in floor.world.monsters if monster.patrol}
    for _ in range(6):
        floor.apply(floor.parse("wait"))
    assert any(monster.at != start for monster, start in walkers.items())


def test_after_dusk_hunters_come_out_of_sight_in_growing_numbers():
    game = draw("K" + '"' * 40, dusk=2, dice="miss").play("wait")
    assert (game.state["dusk"], list(game.world.monsters)) == (1, [])
    game.play("wait")
    assert (game.state["dusk"], len(game.world.monsters), len(game.state["units"])) == (0, 1, 1)
    assert game.told("dusk")
    game.play(*["wait"] * RULES.hunters_every)
    assert len(game.world.monsters) == 1 + 2
