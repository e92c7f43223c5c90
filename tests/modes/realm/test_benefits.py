"""Each benefit, against the same game without it. A test is named after its event."""

import pytest

from mesnada.core.errors import Refusal
from mesnada.core.grid import parse_cell
from tests.modes.realm.kit import (
    COMPANY,
    QUICK_KILL,
    compare,
    damage_by,
    do,
    healed,
    of_kind,
    total,
    unit,
    units,
)

DUEL = unit("warrior", "C3"), unit("orc", "D3")


def test_treasure_rain(catalog):
    control, affected = compare(catalog, "treasure_rain", then="wait 20")
    assert [len(run.state["chests"]) for run in (control, affected)] == [0, 15]


def test_tax_increase(catalog):
    chests = [{"at": "D3", "gold": 100}]
    runs = compare(catalog, "tax_increase", unit("mage", "C3"), chests=chests, then="wait 1")
    assert [(run.state["tax"], run.state["gold"]) for run in runs] == [(20, 1520), (30, 1530)]


def test_building_frenzy(catalog):
    runs = compare(catalog, "building_frenzy", then="build arrow_tower")
    assert [1500 - run.state["gold"] for run in runs] == [250, 125]


def test_temple_blessing(catalog):
    runs = compare(catalog, "temple_blessing", unit("warrior", "P12", hp=20), then="wait 2")
    assert list(map(healed, runs)) == [12, 24]


def test_double_xp(catalog):
    runs = compare(catalog, "double_xp", *QUICK_KILL, then="wait 1")
    assert [total(run, "xp") for run in runs] == [14, 28]


def test_recruitment_surge(catalog):
    guild = unit("warriors_guild", "R13")
    runs = compare(catalog, "recruitment_surge", guild, then="wait 16")
    assert [len(units(run.game)) for run in runs] == [1, 2]
    runs = compare(catalog, "recruitment_surge", guild, first="wait 62", then="wait 30")
    assert [len(units(run.game)) for run in runs] == [3, 4]


def test_war_god(catalog):
    runs = compare(catalog, "war_god", *DUEL, then="wait 1")
    assert [damage_by(run, "warrior") for run in runs] == [[13], [20]]


def test_iron_fortress(catalog):
    runs = compare(catalog, "iron_fortress", *DUEL, unit("orc", "P12"), then="wait 1")
    assert [damage_by(run, "orc") for run in runs] == [[17, 16], [15, 15]]


def test_marching_orders(catalog):
    order = "bounty explore AC1 500; wait 5"
    runs = compare(catalog, "marching_orders", unit("warrior", "A1"), then=order)
    assert [parse_cell(units(run.game)[0]["at"]).x for run in runs] == [5, 10]


def test_lucky_star(catalog):
    runs = compare(catalog, "lucky_star", *QUICK_KILL, then="wait 1")
    assert [total(run, "purse") for run in runs] == [20, 40]


def test_black_market(catalog):
    control, affected = compare(catalog, "black_market", *COMPANY)
    assert set(affected.state["prices"]) - set(control.state["prices"]) == {
        "dragon_blood",
        "forbidden_tome",
        "smugglers_map",
    }
    do(affected.game, "buy dragon_blood", "buy smugglers_map")
    assert total(affected, "max_hp") == pytest.approx(total(control, "max_hp") * 1.2, abs=3)
    assert affected.state["seen"] == 31 * 21
    for game, lines in (
        (control.game, ["buy dragon_blood"]),
        (affected.game, ["buy dragon_blood"]),
    ):
        with pytest.raises(Refusal, match="not_on_sale"):
            do(game, *lines)
    with pytest.raises(Refusal, match="not_on_sale"):
        do(affected.game, "wait 30", "buy forbidden_tome")


def test_reinforcements(catalog):
    control, affected = compare(catalog, "reinforcements", then="wait 34")
    assert [[each["level"] for each in units(run.game)] for run in (control, affected)] == [
        [],
        [6, 6],
    ]
    assert len(of_kind(do(affected.game, "wait"), "left")) == 2
    assert not units(affected.game)


def test_forge_blessing(catalog):
    runs = compare(catalog, "forge_blessing", *DUEL, then="wait 1")
    assert [damage_by(run, "warrior") for run in runs] == [[13], [17]]


def test_shared_wisdom(catalog):
    runs = compare(catalog, "shared_wisdom", *QUICK_KILL, unit("mage", "AC20"), then="wait 1")
    assert [[each["xp"] for each in units(run.game)] for run in runs] == [[14, 0], [14, 4]]


def test_time_warp(catalog):
    runs = compare(catalog, "time_warp", *DUEL, then="wait 2")
    assert [len(damage_by(run, "warrior")) for run in runs] == [2, 3]
    buildings = unit("market", "N13"), unit("warriors_guild", "R13")
    runs = compare(catalog, "time_warp", *buildings, then="wait 21")
    assert [(run.state["gold"] - 1500, len(units(run.game))) for run in runs] == [(63, 1), (84, 2)]
