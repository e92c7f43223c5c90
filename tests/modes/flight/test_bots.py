"""Skill matters, and no pilot flies for ever. tests/benchmarks/flight.py has the full table."""

from statistics import median

import pytest

from mesnada.catalog.translator import Translator
from mesnada.core.dice import Dice, Stream
from mesnada.modes.flight.mode import MODE
from tests.benchmarks.flight import LAZY, fly_out
from tests.modes.flight.helpers import start_flight
from tests.support.program import mesnada


def hint(flight, bot="planner"):
    return MODE.bots[bot](flight, Stream(0, "bot"))


@pytest.fixture(scope="module")
def planned_score(catalog):
    return fly_out(start_flight(catalog, phase=4, survive=120), MODE.bots["planner"]).score


def test_the_planner_triples_the_score_of_holding_fire(catalog):
    held = [fly_out(start_flight(catalog, seed=seed), MODE.bots["trigger"]) for seed in range(25)]
    assert {flight.outcome for flight in held} == {"lost"}
    # Cut short to save time, which can only lower the planner's score.
    cut_short = (start_flight(catalog, seed=seed, survive=80) for seed in range(3))
    planned = [fly_out(flight, MODE.bots["planner"]) for flight in cut_short]
    assert median(f.score for f in planned) >= 3 * median(f.score for f in held) > 0


@pytest.mark.parametrize("lazy", LAZY)
def test_the_planner_doubles_each_lazy_plan_within_120_turns(catalog, planned_score, lazy):
    """The gap widens as a flight goes on. The benchmark holds whole flights to a third."""
    flights = (start_flight(catalog, seed=seed, phase=4, survive=120) for seed in range(3))
    assert planned_score >= 2 * median(fly_out(f, MODE.bots[lazy]).score for f in flights)


@pytest.mark.parametrize(("bot", "phase"), [("random", 1), ("greedy", 1), ("planner", 60)])
def test_every_flight_ends(catalog, bot, phase):
    for seed in range(2):
        assert (
            fly_out(start_flight(catalog, seed=seed, phase=phase), MODE.bots[bot]).outcome == "lost"
        )


@pytest.mark.parametrize("cell", ["A1", "A10", "T1", "T10", "T5"])
def test_there_is_nowhere_to_hide(catalog, cell):
    assert fly_out(start_flight(catalog, f"plane {cell}"), MODE.bots["trigger"]).outcome == "lost"


@pytest.mark.parametrize(
    ("craft", "bullets", "command", "reason"),
    [
        (["plane A1", "rammer H1"], [], "fire", "The Rammer at H1 is in your line of fire."),
        (["plane A1", "rammer T2"], [], "move down", "It lines you up on the Rammer at T2."),
        (["plane A1", "rammer H1"], ["B1"], "move down", "Your cell is marked, and that one"),
        (["plane A1"], ["B1", "B2"], None, "It costs a heart"),
    ],
)
def test_a_hint_gives_its_reason(catalog, craft, bullets, command, reason):
    given = hint(start_flight(catalog, *craft, bullets=bullets))
    assert command in (None, str(given.command))
    assert Translator(catalog).format(given.reason).startswith(reason)


def test_the_planner_shoots_its_way_out_where_no_cell_is_safe(catalog):
    flight = start_flight(catalog, "plane A1", "rammer B1 1", bullets=["A2"], phase=7)
    assert str(hint(flight).command) == "fire"
    assert hint(flight).reason.id == "hint.flight.stopped_first"


def test_the_planner_fetches_a_pickup(catalog):
    given = hint(
        start_flight(catalog, "plane A1", phase=4, pickups=[{"kind": "medal", "at": "C1"}])
    )
    assert (str(given.command), given.reason.id) == ("move right", "hint.flight.fetch")


def test_the_planner_is_blind_to_the_dice(catalog):
    flight = start_flight(catalog, phase=4)
    for _ in range(20):
        seen, dice = hint(flight), flight.dice
        flight.dice = Dice(999)
        assert (hint(flight), flight.dice.drawn()) == (seen, {})
        flight.dice = dice
        flight.apply(seen.command)


def test_simulate_reports_scores_and_refuses_the_battles_options():
    figures = mesnada("simulate", "flight", "--games", 5, "--bot", "trigger", "--json").objects[0]
    assert (figures["lost"], figures["stalled"]) == (5, 0)
    assert figures["scores"]["most"] > 0
    refused = mesnada("simulate", "flight", "--difficulty", "hard")
    assert refused.status == 2
    assert "a flight has no such choice" in refused.err
