"""The rules of a flight, one at a time."""

import pytest

from mesnada.core.errors import Refusal
from tests.modes.flight.helpers import fly, kinds, start_flight


def track(flight, turns, command="wait"):
    """Where the first enemy is after each turn."""
    enemy = flight.sky.enemies[0]
    return [fly(flight, command) and str(enemy.at) for _ in range(turns)]


def test_a_new_flight_starts_with_enemies_up(catalog):
    state = start_flight(catalog).describe()
    assert state["board"] == ["." * 20] * 10
    assert [(unit["kind"], unit["hp"]) for unit in state["units"]] == [
        ("plane", 3),
        ("rammer", 5),
        ("rammer", 5),
    ]
    assert (state["score"], state["kills"], state["phase"]) == (0, 0, 1)


def test_a_shot_flies_three_cells_and_hits_only_the_first_enemy(catalog):
    flight = start_flight(catalog, "plane A1", "rammer G1", "rammer H1")
    fly(flight, "fire")
    assert flight.describe()["shots"] == ["D1"]
    fly(flight, "wait")
    assert [enemy.hp for enemy in flight.sky.enemies] == [4, 5]
    assert flight.sky.shots == []


@pytest.mark.parametrize(("kind", "shots", "points"), [("rammer", 5, 5), ("gunner", 3, 7)])
def test_each_kind_has_its_health_and_its_points(catalog, kind, shots, points):
    flight = start_flight(catalog, "plane Q5", f"{kind} T5")
    fly(flight, *["fire"] * (shots - 1))
    assert flight.score == 0
    fly(flight, "fire")
    state = flight.describe()
    assert (state["score"], state["kills"], state["downed"][kind]) == (points, 1, 1)
    assert state["hearts"] == 3


def test_shots_and_bullets_ignore_each_other(catalog):
    flight = start_flight(catalog, "plane A1", bullets=["E1"])
    fly(flight, "fire")
    assert flight.describe()["shots"] == flight.describe()["bullets"] == ["D1"]
    fly(flight, "wait")
    assert (flight.describe()["shots"], flight.describe()["bullets"]) == (["G1"], ["C1"])


@pytest.mark.parametrize("kind", ["rammer", "gunner"])
def test_a_collision_costs_a_heart_and_earns_nothing(catalog, kind):
    flight = start_flight(catalog, "plane S5", f"{kind} T5")
    assert kinds(fly(flight, "move right")) == ["move", "hurt", "wreck"]
    assert (flight.sky.plane.hp, flight.score, flight.progress.kills) == (2, 0, 0)


def test_a_turn_costs_at_most_one_heart(catalog):
    flight = start_flight(catalog, "plane C5", "rammer D4", "rammer D6", bullets=["D5"], phase=9)
    assert kinds(fly(flight, "wait")).count("wreck") == 2
    assert (flight.sky.plane.hp, flight.sky.bullets) == (2, [])


def test_a_rammer_steps_every_other_turn_and_swerves_within_four_columns(catalog):
    flight = start_flight(catalog, "plane C1", "rammer I9")
    assert track(flight, 14)[1::2] == ["H9", "G9", "F8", "E7", "D6", "C5", "B5"]


def test_a_rammer_comes_round_again_with_its_wounds(catalog):
    flight = start_flight(catalog, "plane C1", "rammer A9 2")
    assert track(flight, 4) == ["A9", "T9", "T9", "S9"]
    assert flight.sky.enemies[0].hp == 2


def test_a_gunner_keeps_to_the_edge_and_drifts_to_the_planes_row(catalog):
    flight = start_flight(catalog, "plane A2", "gunner T4", board=["." * 20] * 4)
    assert track(flight, 9)[2::3] == ["T3", "T2", "T2"]


def test_a_gunner_fires_every_four_turns_and_bullets_fly_one_cell(catalog):
    flight = start_flight(catalog, "plane A1", "gunner T1", board=["." * 20])
    fly(flight, *["wait"] * 12)
    assert flight.describe()["bullets"] == ["K1", "O1", "S1"]


def test_an_enemy_is_announced_and_arrives_every_six_turns_while_fewer_than_four_are_up(catalog):
    flight, arrivals = start_flight(catalog, "plane A1", board=["." * 100] * 10), []
    for turn in range(1, 50):
        announced = flight.describe()["arrival"]
        for event in fly(flight, "wait"):
            if event.kind == "arrive":
                assert announced == {"kind": "rammer", "at": str(event.unit.at)}
                arrivals.append(turn)
    assert arrivals == [6, 12, 18, 24]


def test_a_cleared_sky_fills_at_once(catalog):
    flight = start_flight(catalog, "plane A1", "rammer C1 1")
    fly(flight, "fire")
    assert "arrive" in kinds(fly(flight, "wait"))


def test_the_seventh_kill_changes_the_phase(catalog):
    flight = start_flight(catalog, "plane A1", "rammer C1 1", "rammer D1 1", kills=5)
    assert "phase" not in kinds(fly(flight, "fire"))
    assert "phase" in kinds(fly(flight, "fire"))
    assert flight.describe()["phase"] == 2


def test_ninety_turns_without_a_change_bring_one(catalog):
    flight = start_flight(catalog, "plane A1 999", "rammer C1 1", kills=6)
    fly(flight, "fire")
    changes = [turn for turn in range(2, 200) if "phase" in kinds(fly(flight, "wait"))]
    assert changes == [91, 181]


@pytest.mark.parametrize(
    ("kills", "expected"),
    [
        (0, {"rammer"}),
        (7, {"gunner"}),
        (14, {"rammer", "gunner"}),
        (21, {"rammer", "gunner", "chaser"}),
    ],
)
def test_the_phase_decides_who_arrives(catalog, kills, expected):
    flights = [start_flight(catalog, seed=seed, kills=kills) for seed in range(10)]
    assert {enemy.kind for flight in flights for enemy in flight.sky.enemies} == expected


def test_the_last_heart_ends_the_flight_even_on_the_turn_that_would_have_won_it(catalog):
    flight = start_flight(catalog, "plane A1 1", bullets=["B1"], survive=1)
    fly(flight, "wait")
    state = flight.describe()
    assert (state["outcome"], state["hearts"], state["units"], state["turn"]) == ("lost", 0, [], 1)


def test_a_flight_with_turns_to_survive_is_won_on_the_last_of_them(catalog):
    flight = start_flight(catalog, survive=3)
    fly(flight, "wait", "wait")
    assert flight.outcome is None
    fly(flight, "wait")
    assert (flight.outcome, flight.turn) == ("won", 3)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("move up", "edge"),
        ("move down-right", "no_diagonals"),
        ("move down 2", "one_cell_a_turn"),
        ("fire up", "extra_words"),
        ("attack", "unknown_word"),
    ],
)
def test_a_wrong_command_costs_no_turn(catalog, command, code):
    flight = start_flight(catalog, "plane A1", "rammer B1")
    before = flight.describe()
    with pytest.raises(Refusal) as refused:
        fly(flight, command)
    assert (refused.value.code, flight.describe()) == (code, before)
