"""Each later phase is harder, going by what happens on the board."""

from itertools import pairwise

import pytest

from tests.modes.flight.helpers import fly, start_flight

PHASES = range(3, 23)
"""From the last that only changes the enemies, to the one where a gunner fires every turn."""
CORRIDOR = ["." * 100]
"""One row, long enough for anything to be timed along it."""


def in_phase(catalog, phase, *craft, board=CORRIDOR, **more):
    flight = start_flight(
        catalog, "plane A1 999", *craft, board=board, kills=7 * (phase - 1), **more
    )
    assert flight.describe()["phase"] == phase
    return flight


def cells_rammed(catalog, phase):
    flight = in_phase(catalog, phase, "rammer CV1")
    rammer = flight.sky.enemies[0]
    fly(flight, *["wait"] * 10)
    return 99 - rammer.at.x


def cells_flown_by_a_bullet(catalog, phase):
    flight = in_phase(catalog, phase, bullets=["CV1"])
    fly(flight, *["wait"] * 10)
    return 99 - min(flight.sky.bullets).x


def bullets_fired(catalog, phase):
    flight, seen = in_phase(catalog, phase, "gunner CV1"), 0
    for _ in range(50):
        fly(flight, "wait")
        seen += len(flight.sky.bullets)
        flight.sky.bullets.clear()  # So that none is counted twice.
    return seen


def most_enemies_up(catalog, phase):
    flight, most = in_phase(catalog, phase, board=CORRIDOR * 30), 0
    for _ in range(40):
        fly(flight, "wait")
        most = max(most, len(flight.sky.pilots()))
    return most


@pytest.mark.parametrize("measure", [cells_rammed, cells_flown_by_a_bullet, bullets_fired])
def test_the_first_phases_keep_one_pace_and_each_later_one_is_faster(catalog, measure):
    measured = [measure(catalog, phase) for phase in PHASES]
    assert measure(catalog, 1) == measure(catalog, 2) == measured[0] > 0
    assert all(before < after for before, after in pairwise(measured)), measured


def test_later_phases_put_more_enemies_up_at_once(catalog):
    assert [most_enemies_up(catalog, phase) for phase in range(3, 10)] == [4, 5, 6, 7, 8, 9, 10]


def test_a_phase_that_begins_in_flight_quickens_what_is_already_up(catalog):
    flight = start_flight(
        catalog, "plane A1", "rammer B1 1", "rammer CV1", board=CORRIDOR, kills=20
    )
    fly(flight, "fire", *["wait"] * 9)
    assert 99 - flight.sky.enemies[0].at.x == cells_rammed(catalog, 4) > cells_rammed(catalog, 3)
