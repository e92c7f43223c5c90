"""What comes after the third phase: newcomers, aces, announced blows, close kills and pickups."""

import json
from typing import get_args

import msgspec
import pytest

from mesnada.core.grid import Cell, Grid
from mesnada.modes.flight.blows import WARNING, Blow, Shape
from mesnada.play.match import Match
from tests.modes.flight.helpers import fly, kinds, start_flight


@pytest.fixture
def alone(catalog):
    """Starts a flight in which nobody else arrives."""

    def start(*craft, **more):
        flight = start_flight(catalog, *craft, **more)
        flight.progress.next_arrival = 1000
        return flight

    return start


def units(flight):
    return [f"{unit['kind']} {unit['at']} {unit['hp']}" for unit in flight.describe()["units"]]


def pickup(kind, at):
    return [{"kind": kind, "at": at}]


@pytest.mark.parametrize(
    ("phase", "first"),
    [
        (4, ["chaser"]),
        (5, ["kestrel"]),
        (6, ["minelayer"]),
        (8, ["escort"]),
        (10, ["acrobat", "harrier"]),
        (12, ["bomber"]),
        (15, ["condor"]),
        (20, ["kestrel"]),
    ],
)
def test_a_phase_opens_with_its_newcomer_and_its_ace(catalog, phase, first):
    flight = start_flight(catalog, "plane A1 99", "rammer B1 1", kills=7 * (phase - 1) - 1)
    flight.progress.due = ()  # Those of the phase that is about to end.
    events = fly(flight, "fire", *["wait"] * 6)
    assert [event.unit.kind for event in events if event.kind == "arrive"][: len(first)] == first


def test_no_more_of_a_kind_arrive_than_its_limit(catalog):
    flight = start_flight(catalog, "plane A1 999", "escort T9", "escort T10", phase=9)
    arrived = [e.unit.kind for e in fly(flight, *["wait"] * 60) if e.kind == "arrive"]
    assert (len(arrived) > 10, "escort" in arrived) == (True, False)


def test_a_chaser_is_announced_on_the_left_edge(catalog):
    flight = start_flight(catalog, "plane D5", phase=4)
    while not (arrival := flight.describe()["arrival"]):
        fly(flight, "wait")
    assert (arrival["kind"], arrival["at"][0]) == ("chaser", "A")
    assert arrival["at"] in flight.describe()["danger"]


def test_a_chaser_swerves_from_behind_and_comes_round_from_the_right(alone):
    assert "wreck" in kinds(fly(alone("plane E5", "chaser A2"), *["wait"] * 7))
    flight = alone("plane E5", "chaser T2")
    assert "come_round" in kinds(fly(flight, "wait", "wait"))
    assert units(flight)[1] == "chaser A2 2"


def test_a_minelayer_leaves_a_mine_in_every_third_column(alone):
    events = fly(alone("plane A10", "minelayer T1"), *["wait"] * 14)
    assert [str(event.unit.at) for event in events if event.kind == "mine_laid"] == [
        "S1",
        "P1",
        "M1",
    ]


def test_a_mine_arms_when_the_plane_is_near_and_bursts_three_moves_later(alone):
    flight = alone("plane D5", "mine E6")
    assert "blow_announced" in kinds(fly(flight, "wait"))
    assert flight.describe()["warned"]["D5"] == 3
    assert "hurt" not in kinds(fly(flight, "wait", "wait"))
    assert "D5" in flight.describe()["danger"]
    assert kinds(fly(flight, "wait")) == ["wait", "blow_landed", "hurt"]


def test_a_shot_mine_harms_only_enemies_sets_off_others_and_is_no_kill(alone):
    flight = alone("plane A1", "mine B1", "mine D1", "rammer E2", "rammer H1")
    fly(flight, "fire")
    assert units(flight) == ["plane A1 3", "rammer E2 2", "rammer H1 5"]
    assert (flight.score, flight.progress.kills) == (0, 0)


def test_an_escort_shields_its_neighbours_until_it_falls_but_never_another_escort(alone):
    flight = alone("plane Q1", "gunner T1", "escort T2 1", "escort T4")
    assert flight.describe()["shielded"] == ["T1"]
    assert kinds(fly(flight, "fire")) == ["fire", "shielded"]
    flight = alone("plane Q1", "escort S1 1", "gunner T1")
    fly(flight, "fire", "fire")
    assert units(flight)[1:] == ["gunner T1 2"]


def test_an_escort_flies_to_the_nearest_enemy(alone):
    flight = alone("plane A1", "gunner T1", "escort T9")
    fly(flight, *["wait"] * 14)
    assert units(flight)[2] == "escort T2 3"


@pytest.mark.parametrize(("plane", "hit"), [("A5", False), ("Q5", True)])
def test_an_acrobat_dodges_long_shots_only(alone, plane, hit):
    assert ("hit" in kinds(fly(alone(f"plane {plane}", "acrobat T5"), *["fire"] * 12))) == hit


def test_an_ace_keeps_to_its_pattern_and_holds_still_to_aim(alone):
    flight, shapes = alone("plane D5 9", "kestrel T5"), []
    ace = flight.sky.enemies[0]
    for _ in range(18):
        aiming, before = ace.blow, ace.at
        shapes += [event.shape for event in fly(flight, "wait") if event.kind == "blow_landed"]
        assert not aiming or ace.at == before
    assert (shapes, flight.sky.plane.hp) == (["band", "curtain", "band"], 6)


def test_shooting_an_enemy_down_cancels_its_blow(alone):
    flight = alone("plane Q5", "kestrel T5 1")
    fly(flight, *["wait"] * 5)
    assert "Q5" in flight.describe()["danger"]
    assert kinds(fly(flight, "fire")) == ["fire", "hit", "shot_down"]


@pytest.mark.parametrize("shape", get_args(Shape))
def test_any_cell_of_any_blow_can_be_left_in_time(shape):
    grid = Grid(20, 10)
    for centre in (Cell(x, y) for x in (0, 1, 10, 19) for y in (0, 1, 5, 9)):
        covered = Blow(shape, centre, turn=0).cells(grid)
        # A blow is aimed at the plane, except a mine's.
        for plane in covered - {centre} if shape == "burst" else [centre]:
            assert min(plane.distance(cell) for cell in grid if cell not in covered) <= WARNING


def bonuses(flight, shots):
    return [e.bonus for e in fly(flight, *["fire"] * shots) if e.kind == "shot_down"]


def test_close_kills_in_a_row_pay_more_and_a_far_one_ends_the_streak(alone):
    craft = ("plane A1", "gunner B1 1", "gunner C1 1", "gunner H1 1")
    flight = alone(*craft, phase=4)
    assert bonuses(flight, 5) == [7, 14, 0]
    assert (flight.score, flight.sky.streak) == (42, 0)
    assert bonuses(alone(*craft, phase=3), 5) == [0, 0, 0]


def test_a_streak_has_a_limit(alone):
    flight = alone("plane A1", "gunner B1 1", phase=4)
    flight.sky.streak = 5
    assert bonuses(flight, 1) == [35]


def test_pickups_appear_in_the_right_half_from_the_fourth_phase_and_vanish(alone):
    assert "pickup_appeared" not in kinds(fly(alone("plane A5", phase=3), *["wait"] * 40))
    flight = alone("plane A5", phase=4)
    appeared = [e for e in fly(flight, *["wait"] * 80) if e.kind == "pickup_appeared"]
    assert (len(appeared), len(flight.sky.pickups)) == (4, 1)
    assert all(each.at.x >= 10 and each.pickup != "repair" for each in appeared)


def test_a_medal_scores(alone):
    flight = alone("plane A1", pickups=pickup("medal", "B1"))
    fly(flight, "move right", "move left", "move right")
    assert flight.score == 15


@pytest.mark.parametrize("waits", [0, 1])
def test_a_repair_gives_back_a_heart_but_never_a_fourth(alone, waits):
    flight = alone("plane A1", bullets=["C1"] * waits, pickups=pickup("repair", "A2"))
    fly(flight, "wait", "wait")
    assert flight.sky.plane.hp == 3 - waits
    fly(flight, "move down")
    assert flight.sky.plane.hp == 3


def test_spread_fires_along_three_rows_for_fifteen_turns(alone):
    flight = alone("plane A1", pickups=pickup("spread", "A2"))
    fly(flight, "move down", *["wait"] * 14, "fire", "fire")
    assert flight.describe()["shots"] == ["D2", "G1", "G2", "G3"]


def test_a_shockwave_clears_bullets_and_goes_through_shields(alone):
    craft = ("plane A1", "gunner T1", "escort T2")
    flight = alone(*craft, bullets=["K9"], pickups=pickup("shockwave", "A2"))
    fly(flight, "move down")
    assert (units(flight)[1:], flight.sky.bullets) == (["gunner T1 1", "escort T2 1"], [])


def test_a_late_flight_restored_on_any_turn_goes_on_the_same(catalog):
    flight = start_flight(catalog, "plane M5 99", phase=10, pickups=pickup("spread", "N5"))
    for command in ["move right", *["fire"] * 40]:
        saved = json.loads(msgspec.json.encode(flight.snapshot()))
        twin = Match.restore(catalog, "flight", saved).game
        assert (fly(twin, command), twin.describe()) == (fly(flight, command), flight.describe())
