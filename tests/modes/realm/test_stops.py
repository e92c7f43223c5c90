"""When `advance` stops, and turning its reasons off."""

import pytest

from mesnada.engine.stats import Modifier
from mesnada.modes.realm.commands import REASONS
from mesnada.modes.realm.random_events import EVENTS, start_event
from tests.modes.realm.kit import CASTLE_CELL, do, field, of_kind, reloaded, unit

GIANT = unit("mage", "P12", level=15, gear=3)
CASES = {
    "horde": ([unit("crypt", "A1")], "", {"turn": 399}),
    "castle": ([unit("castle", CASTLE_CELL, hp=2000), unit("orc", "P12")], "", {}),
    "damage": ([unit("temple", "C3", hp=310), unit("orc", "C4")], "", {}),
    "siege": ([GIANT, *(unit("zombie", f"{x}2", hp=999) for x in "MNOPQR")], "", {"gold": 100}),
    "scouting": ([GIANT, unit("crypt", "A1")], "bounty explore P17 400", {}),
    "lair": ([unit("ranger", "L3"), unit("crypt", "A3")], "bounty explore A2 500", {}),
    "gold": ([unit("market", "N13")], "", {"gold": 490}),
}


def reasons(events):
    return [each.reason for each in of_kind(events, "decision")]


def prepared(catalog, reason):
    pieces, line, keys = CASES[reason]
    game = field(catalog, *pieces, **keys)
    do(game, *filter(None, [line]))
    return game


@pytest.mark.parametrize("reason", CASES)
def test_advance_stops_for_a_reason_unless_it_is_off(catalog, reason):
    on, off = prepared(catalog, reason), prepared(catalog, reason)
    do(on, f"stops {reason} off", f"stops {reason} on")
    do(off, f"stops {reason} off")
    assert reason in reasons(do(on, "advance"))
    off = reloaded(off)
    assert off.describe()["stops"] == [each for each in REASONS if each != reason]
    assert reason not in reasons(do(off, f"wait {on.turn - off.turn}"))


def test_a_change_of_stops_is_read_back_as_it_is_logged(catalog):
    game = field(catalog)
    lines = [f"stops {reason} {state}" for reason in REASONS for state in ("on", "off")]
    assert [str(game.parse(line)) for line in lines] == lines


def test_an_assault_that_drags_on_stops_time(catalog):
    game = field(catalog, unit("mage", "P12"), unit("rebel_guild", "P5", hp=10**6), gold=1)
    game.kingdom.main_lairs[0].progress = -(10**6)
    do(game, *["trigger hero_awakening"] * 8, "bounty kill P5 1")
    game.kingdom.adventurers[0].boons += (Modifier("speed", percent=-100),)
    game.kingdom.update_stats(game.kingdom.adventurers[0])
    assert (reasons(do(game, "advance")), game.turn) == (["rout"], 81)


def test_an_assault_is_called_for_once_there_is_gold_to_pay_for_it(catalog):
    game = field(catalog, GIANT, unit("market", "N13"), unit("crypt", "P4"), gold=90)
    do(game, *["trigger hero_awakening"] * 6)
    assert (reasons(do(game, "advance")), game.kingdom.gold) == (["assault"], 102)


@pytest.mark.parametrize(
    ("event", "gold", "expected"),
    [
        ("earthquake", 400, ["threat"]),
        ("building_frenzy", 400, ["bargain"]),
        ("building_frenzy", 0, []),
        ("tax_increase", 400, []),
    ],
)
def test_an_event_stops_time_only_if_it_brings_a_choice(catalog, event, gold, expected):
    game = field(catalog, gold=gold)
    start_event(game.kingdom, catalog[EVENTS][event])
    assert reasons(do(game, "wait")) == expected


def test_a_decision_that_is_left_open_does_not_stop_time_again(catalog):
    game = field(catalog, unit("castle", CASTLE_CELL, hp=1000), gold=900)
    assert (reasons(do(game, "advance")), game.turn) == ([], 201)


def test_news_with_nothing_to_decide_does_not_stop_time_and_wait_never_stops(catalog):
    poor, rich = (field(catalog, unit("zombie", "P1"), gold=gold) for gold in (0, 1500))
    assert of_kind(do(poor, "advance"), "crumbling")
    assert poor.turn == 201
    assert (reasons(do(rich, "wait 150")), rich.turn) == (["castle"], 151)
