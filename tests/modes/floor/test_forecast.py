"""The forecast is what then happens, and nothing that the player is told depends on the unseen."""

from random import Random

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.events import Ended, Hit, Missed
from mesnada.modes.floor import travel
from mesnada.modes.floor.actors import Find, new_monster
from mesnada.modes.floor.bots.players import planner
from mesnada.modes.floor.commands import Explore, Step, Switch, Travel, Use
from mesnada.modes.floor.events import Changed
from mesnada.modes.floor.forecast import damage_to_heroes, forecast
from mesnada.modes.floor.state import World, with_timer
from tests.modes.floor.brawls import brawl, every_plan, random_play, reopened, saved
from tests.modes.floor.drawing import FOE, GROUND, RULES, draw


def played(floor, plan, rolls):
    """A twin after a plan, on which the hero's attacks turn out as given and quick ones miss."""
    twin = reopened(floor)
    # `watched` is empty once the blows have landed, which is when quick attacks are rolled.
    twin.dice.roll_hit = lambda percent: rolls == "hit" and bool(twin.world.watched)
    return twin, [event for command in plan if not twin.outcome for event in twin.apply(command)]


def outcomes(floor):
    """Each plan's forecast, with the floor and the events that it really leads to."""
    for plan in every_plan(floor.known):
        for rolls in ("hit", "miss"):
            expected = forecast(floor.known, plan, rolls)
            yield expected, *played(floor, plan, rolls)
            if not expected.rolled:
                break


def certain(events):
    """The events without quick attacks, sightings and the ending, which a forecast leaves out."""
    return [
        event
        for event in events
        if not (isinstance(event, Missed) and event.attacker.side == "enemy")
        and not (isinstance(event, Changed) and event.how == "spotted")
        and not isinstance(event, Ended)
    ]


@pytest.mark.parametrize("seed", range(14))
def test_with_all_in_sight_every_event_is_forecast(seed):
    floor = brawl(seed, size=(6, 6), monsters=5, without=["opaque"])
    for _ in random_play(floor, seed, 7):
        if floor.memory.visible != floor.world.grid.everywhere:
            continue
        for expected, twin, events in outcomes(floor):
            assert certain(expected.events) == certain(events)
            assert expected.after.terrain.rows == twin.world.terrain.rows
            missed = [e.attacker for e in events if isinstance(e, Missed)]
            assert [risk.attacker for risk in expected.risks] == [
                each for each in missed if each.side == "enemy"
            ]


@pytest.mark.parametrize("seed", range(14))
def test_whatever_is_hidden_the_certain_damage_is_forecast(seed):
    for floor in random_play(brawl(seed, perks=seed % 2 * 8), seed, 7):
        for expected, _, events in outcomes(floor):
            assert expected.damage == sum(map(damage_to_heroes, events))


def test_a_push_into_a_monster_behind_grass_is_forecast(pack):
    shove = '[{ shape = "swing", damage = 1, effects = [{ kind = "push", cells = 2 }] }]'
    catalog = Catalog([pack(f"[foes.ogre]\nattacks = {shove}")])
    game = draw('oK"f', catalog=catalog).play("wait")
    stay = game.state["forecast"]["stay"]
    assert stay == game.play("wait").lost("knight") == 1 + RULES.push_damage


def test_a_risk_is_the_quick_attack_that_then_hits():
    game = draw("wKj", items=["hook"])
    risks = forecast(game.floor.known, []).risks
    hits = [(e.attacker, e.damage) for e in game.play("wait").events if isinstance(e, Hit)]
    assert [(risk.attacker, risk.damage) for risk in risks] == hits != []


def with_the_unseen_changed(floor, random):
    """A twin with other monsters, finds, fire, webs, ground and dice wherever nobody looks."""
    twin = reopened(floor)
    world, grid = twin.world, twin.world.grid
    unseen = grid.everywhere & ~twin.memory.visible
    for monster in list(world.monsters):
        if grid.bit(monster.at) & unseen and not world.spec(monster).boss:
            world.board.remove(monster)
    far = unseen & ~grid.around(twin.memory.lit) & ~world.board.occupied
    for cell in grid.cells(far):
        world.terrain.paint(grid.bit(cell), random.choice(list(GROUND.values())))
    for cell in grid.cells(unseen & world.terrain.walkable & ~world.board.occupied):
        match random.randrange(8):
            case 0 | 1:
                foe = random.choice([foe for foe in FOE.values() if not foe.boss])
                world.board.add(new_monster(foe, cell, awake=True, alert=True))
            case 2:
                world.finds[cell] = Find(gold=1)
            case 3:
                world.fire = with_timer(world.fire, grid.bit(cell), 2)
            case 4:
                world.webs ^= grid.bit(cell)
    twin.dice.stream("combat").skip(1)
    return reopened(twin)


def all_that_is_told(floor):
    known = floor.known
    cells = list(known.grid)[::11]
    commands = [*map(Step, SIDES), *map(Switch, (None, *SIDES)), Explore(), *map(Travel, cells)]
    commands += [Use(item, cell) for item in known.bag[:2] for cell in cells]
    refusals = [refusal_of(floor.check, command) for command in commands]
    return {
        "state": floor.describe(),
        "options": floor.options(),
        "refusals": [refusal and refusal.reason for refusal in refusals],
        "forecasts": [forecast(known, plan)[:3] for plan in every_plan(known)],
        "explore": travel.next_command(known, floor.memory, travel.frontier(known, floor.memory)),
    }


@pytest.mark.parametrize("seed", range(8))
def test_nothing_that_the_player_is_told_changes_with_the_unseen(seed):
    random = Random(seed)
    for number, floor in enumerate(random_play(brawl(seed, size=(18, 12)), seed, 6, walks=True)):
        twin = with_the_unseen_changed(floor, random)
        assert saved(twin) != saved(floor)
        assert all_that_is_told(twin) == all_that_is_told(floor)
        if number % 3 == 0:
            assert planner(twin, Stream(0, "")) == planner(floor, Stream(0, ""))


@pytest.mark.parametrize("seed", range(20))
def test_no_event_tells_of_a_monster_on_a_cell_that_was_not_seen(seed, monkeypatch):
    floor, random, look = brawl(seed, size=(14, 10), monsters=12), Random(seed), World.look
    views = []

    def watched_look(world):
        look(world)
        if world is floor.world:
            views.append(world.perceived())

    monkeypatch.setattr(World, "look", watched_look)
    for _ in range(15):
        if floor.outcome:
            break
        views[:] = [floor.memory.visible]
        events = floor.apply(next(floor.steps(random.choice(floor.options()))))
        for event in events:
            for name in ("unit", "attacker", "target"):
                if (unit := getattr(event, name, None)) and unit.side == "enemy":
                    assert any(floor.world.grid.bit(unit.at) & view for view in views), event


def test_no_event_tells_of_a_monster_once_the_hero_has_turned_the_corner():
    game = draw("K...o .####").play("move down")
    assert [event.kind for event in game.events] == ["step"]


def test_nothing_is_told_of_havoc_behind_a_wall():
    game = draw('K#*0"o. .#fb.%0 .#==~^_').play(*["wait"] * 8)
    assert game.lost("ogre")
    assert {event.kind for event in game.events} == {"wait"}
    assert game.state["board"] == [".#     "] * 3
