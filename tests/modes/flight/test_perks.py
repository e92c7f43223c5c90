"""Each perk changes one rule. Every test plays the same turns with the perk and without it."""

import json

import msgspec
import pytest

from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.start import start
from mesnada.play.match import Match
from tests.modes.flight.helpers import fly, kinds, start_flight


@pytest.fixture
def both(catalog):
    def play(perk, commands, *craft, **more):
        flights = [start_flight(catalog, *craft, perks=perks, **more) for perks in ([perk], [])]
        for flight in flights:
            fly(flight, *commands)
        return flights

    return play


def health(flight):
    return [craft.hp for craft in (flight.sky.plane, *flight.sky.enemies)]


def test_guard_returns_a_bullet_only_while_waiting(both):
    sky = {"bullets": ["B1"]}
    waited = both("guard", ["wait"], "plane A1", "rammer D1", **sky)
    assert list(map(health, waited)) == [[3, 4], [2, 5]]
    fired = both("guard", ["fire"], "plane A1", "rammer D1", **sky)
    assert list(map(health, fired)) == [[2, 4], [2, 4]]


def test_guard_does_not_stop_a_rammer(both):
    assert health(both("guard", ["wait"] * 2, "plane A1", "rammer B1")[0]) == [2]


def test_aim_hits_the_next_row_unless_an_enemy_is_in_line(both):
    beside = both("aim", ["fire"], "plane A2", "rammer C3", "rammer B4")
    assert list(map(health, beside)) == [[3, 4, 5], [3, 5, 5]]
    in_line, _ = both("aim", ["fire"], "plane A2", "rammer C3", "rammer D2")
    assert health(in_line) == [3, 5, 4]


@pytest.mark.parametrize(
    ("bullets", "end", "hearts"),
    [([], "A2", 3), (["B2"], "A3", 3), (["B2", "B3"], "A4", 3), (["B2", "B3", "B4"], "A2", 2)],
)
def test_blink_skips_marked_cells_within_its_reach(both, bullets, end, hearts):
    blinked, plain = both("blink", ["move down"], "plane A1", bullets=bullets)
    assert (str(blinked.sky.plane.at), blinked.sky.plane.hp) == (end, hearts)
    assert str(plain.sky.plane.at) == "A2"


def test_blink_never_leaves_the_sky(both):
    flight, _ = both("blink", ["move up"], "plane A2", bullets=["B1"])
    assert (str(flight.sky.plane.at), flight.sky.plane.hp) == ("A1", 2)


def test_bulk_takes_one_hit_and_then_recharges(both):
    flights = both("bulk", ["wait"] * 2, "plane A1", bullets=["B1", "C1"])
    assert [flight.sky.plane.hp for flight in flights] == [2, 1]
    assert flights[0].describe()["perks"] == {"bulk": 28}


def test_breath_burns_enemies_and_bullets_ahead(both):
    burnt, plain = both("breath", ["fire"], "plane A2", "rammer D3", "rammer E3", bullets=["C1"])
    assert (health(burnt), burnt.sky.bullets) == ([3, 2, 5], [])
    assert (health(plain), len(plain.sky.bullets)) == ([3, 5, 5], 1)


def test_breath_is_saved_for_a_target_and_comes_every_eight_turns(catalog):
    flight = start_flight(catalog, "plane A1", perks=["breath"])
    assert "perk" not in kinds(fly(flight, "fire"))
    flight = start_flight(catalog, "plane Q1", "gunner T1 99", perks=["breath"])
    assert [turn for turn in range(1, 11) if "perk" in kinds(fly(flight, "fire"))] == [1, 9]


def test_perks_and_their_recharge_are_saved(catalog):
    flight = start_flight(catalog, "plane A1", bullets=["B1"], perks=["Mole", "aim", "bulk"])
    fly(flight, "wait")
    state = json.loads(msgspec.json.encode(flight.snapshot()))
    assert Match.restore(catalog, "flight", state).game.describe()["perks"] == {
        "bulk": 29,
        "aim": 0,
    }


def test_another_mode_can_pass_a_list_of_perks(catalog):
    flight = start(catalog, 1, FlightSetup(mode="flight", perks=["guard", "breath"]))
    assert list(flight.describe()["perks"]) == ["guard", "breath"]
