"""When `advance` stops, and turning each reason off."""

from collections import Counter

import pytest

from mesnada.modes.siege.interrupts import REASONS
from mesnada.modes.siege.mode import MODE
from tests.benchmarks import siege_balance
from tests.modes.siege.helpers import attacker, do, friend, hero, of_kind, refused, siege_of

STORE = {"kind": "store", "at": "K6"}
CASES = {
    "wave": lambda: siege_of(hero(), interval=30),
    "contact": lambda: siege_of(hero(), attacker(at="P2", attack=0)),
    "burst": lambda: siege_of(hero(max_hp=200), {"kind": "butcher", "at": "C2", "attack": 15}),
    "hurt": lambda: siege_of(hero(), attacker()),
    "down": lambda: siege_of(hero(hp=100), friend(at="P12"), attacker()),
    "cleared": lambda: siege_of(hero(), attacker(max_hp=300)),
    "recipe": lambda: siege_of(hero(order="gather"), board=["...", "..&"], stock={"stick": 10}),
    "done": lambda: siege_of(hero(order="go F2")),
    "spent": lambda: siege_of(hero(order="gather wood"), board=["...", "..&"]),
    "store": lambda: siege_of(hero(), STORE, attacker(at="P6", attack=1)),
}


def halts(events):
    return [halt.reason for halt in of_kind(events, "halt")]


@pytest.mark.parametrize("reason", REASONS)
def test_advance_stops_for_a_reason_that_is_on_and_runs_past_one_that_is_off(reason):
    on, off = CASES[reason](), CASES[reason]()
    do(on, f"stops {reason} on")
    do(off, f"stops {reason} off")
    assert halts(do(on, "advance")) == [reason]
    assert reason not in halts(do(off, f"advance {on.turn}"))
    assert off.turn == on.turn + 1


def test_mere_news_is_off_at_first_and_the_choice_is_saved(catalog):
    siege = siege_of(hero())
    assert set(REASONS) - set(siege.describe()["stops"]) == {"contact", "cleared", "spent"}
    do(siege, "stops contact on", "stops hurt off")
    assert MODE.restore(catalog, siege.snapshot()).stops_off == {"hurt", "cleared", "spent"}
    assert (siege.turn, refused(siege, "stops rain off").code) == (1, "unknown_word")


def test_better_gear_stops_once_and_gear_that_nobody_needs_never():
    siege = CASES["recipe"]()
    assert (halts(do(siege, "advance")), siege.turn) == (["recipe"], 4)
    assert (halts(do(siege, "advance")), siege.turn) == ([], 104)
    armed = siege_of(hero(gear=["katana"]), stock={"stick": 10, "wood": 15})
    assert halts(do(armed, "advance")) == []


def test_a_burst_that_cannot_be_left_in_time_is_no_reason_to_stop():
    siege = siege_of(hero(max_hp=150, attack=999), {"kind": "bloater", "at": "C2"})
    assert "burst" not in halts(do(siege, "advance 1"))
    assert refused(siege, "dodge").code == "nothing_to_dodge"


def test_the_planner_gives_an_order_after_three_stops_in_four_on_the_first_map(catalog):
    stops = Counter()
    siege_balance.campaign(catalog, MODE.bots["planner"], 1, stops, rounds=350)
    assert stops["order"] >= 0.75 * stops.total() > 10
