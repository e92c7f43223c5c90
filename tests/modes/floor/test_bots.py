"""The floor's bots: that each has the skill it claims, and that hints give a true reason."""

import pytest

from mesnada.catalog.translator import Translator
from mesnada.core.dice import Stream
from mesnada.modes.floor.events import Switched
from mesnada.modes.floor.forecast import damage_to_heroes
from mesnada.modes.floor.mode import MODE
from mesnada.play.scenarios import setup_from
from tests.benchmarks import floor_balance

OPEN = ["." * 9] * 5


def floor_of(catalog, board, hero, partner, *monsters, **more):
    units = [dict(zip(("kind", "at"), each.split(), strict=True)) for each in (hero, *monsters)]
    setup = {"mode": "floor", "dice": "hit", "board": board, "units": units, **more}
    return MODE.start(catalog, 1, setup_from(setup | {"reserve": {"kind": partner}}))


def hint(bot, floor):
    return MODE.bots[bot](floor, Stream(0, "bot"))


def fight(bot, floor, turns=40):
    events = []
    while floor.world.monsters and not floor.outcome and floor.turn <= turns:
        events += floor.apply(hint(bot, floor).command)
    return events


def test_the_planner_kills_an_ogre_unharmed_where_greedy_is_hit(catalog):
    harm = {}
    for bot in ("planner", "greedy"):
        floor = floor_of(catalog, OPEN, "giant D3", "knight", "ogre E3")
        harm[bot] = sum(map(damage_to_heroes, fight(bot, floor)))
        assert not floor.world.monsters
    assert harm["planner"] == 0 < harm["greedy"]


def test_the_hint_under_a_dive_is_to_switch_and_says_what_it_spares(catalog):
    floor = floor_of(catalog, OPEN, "knight E3", "dragon", "gargoyle G4")
    floor.apply(floor.parse("wait"))
    command, reason = hint("planner", floor)
    assert command.verb() == "switch"
    assert reason.values["damage"] == floor.describe()["forecast"]["stay"] > 0


def test_solo_never_switches_and_restless_does_whenever_it_can(catalog):
    switches = {}
    for bot in ("solo", "restless"):
        floor = floor_of(catalog, OPEN, "knight A1", "giant", "gargoyle I5", "ogre I1")
        switches[bot] = sum(isinstance(event, Switched) for event in fight(bot, floor))
        turns = floor.turn
    assert switches["solo"] == 0
    assert switches["restless"] >= turns // floor.world.rules.lock > 0


def test_the_camper_goes_to_a_doorway(catalog):
    board = ["...#.......", "...........", "...#......."]
    floor = floor_of(catalog, board, "knight E2", "giant", "ogre K2")
    fight("camper", floor, turns=2)
    assert str(floor.world.hero.at) == "D2"


def test_the_diver_leaves_what_the_planner_picks_up(catalog):
    gold = {}
    for bot in ("planner", "diver"):
        floor = floor_of(
            catalog, ["......>"], "knight D1", "giant", finds=[{"at": "A1", "gold": 9}]
        )
        while not floor.outcome:
            floor.apply(hint(bot, floor).command)
        gold[bot] = floor.world.gold
    assert gold == {"planner": 9, "diver": 0}


@pytest.mark.parametrize("lair", [False, True])
def test_a_whole_floor_is_won_with_a_reason_for_every_move(catalog, lair):
    floor = MODE.start(catalog, 2, setup_from({"mode": "floor", "lair": lair}))
    translators = [Translator(catalog, "en"), Translator(catalog, "es")]
    while not floor.outcome:
        assert floor.turn < MODE.turn_limit
        command, reason = hint("planner", floor)
        assert len({tr.format(reason) for tr in translators}) == 2
        floor.apply(command)
    assert floor.outcome == "won"


def test_switching_well_saves_health():
    planner, solo = (floor_balance.play(bot, ("knight", "mage"), 4) for bot in ("planner", "solo"))
    assert solo["lost"] > planner["lost"]
