"""Each instant event and structure, against the same game without it."""

from collections import Counter

import pytest

from mesnada.modes.realm.random_events import EVENTS
from tests.modes.realm.kit import (
    COMPANY,
    compare,
    damage_by,
    do,
    field,
    of_kind,
    total,
    unit,
    units,
)


def column(run, *keys):
    return [tuple(each[key] for key in keys) for each in units(run.game)]


def test_elite_mutation(catalog):
    runs = compare(catalog, "elite_mutation", unit("goblin", "P12"), then="wait 1")
    assert [column(run, "hp", "attack") for run in runs] == [[(50, 10)], [(125, 16)]]
    assert [damage_by(run, "goblin") for run in runs] == [[7], [12]]


def test_wandering_adventurer(catalog):
    control, affected = compare(catalog, "wandering_adventurer", then="wait 60")
    assert (column(control, "role"), column(affected, "role", "level")) == ([], [("adventurer", 4)])


def test_wheel_of_fortune(catalog):
    families = Counter()
    for seed in range(120):
        game = field(catalog, *COMPANY, seed=seed)
        wheel, spun = of_kind(do(game, "trigger wheel_of_fortune"), "fortune")
        event = catalog[EVENTS][spun.id]
        families[event.family] += 1
        assert wheel.id == "wheel_of_fortune"
        active = [each["id"] for each in game.describe()["events"]]
        assert active == ([event.id] if event.ticks else [])
    assert set(families) == {"threat", "benefit"}
    assert families["threat"] == pytest.approx(60, abs=15)


def test_the_wheel_does_what_the_event_that_it_lands_on_does(catalog):
    landed = set()
    for seed in range(40):
        control, affected = compare(catalog, "wheel_of_fortune", *COMPANY, seed=seed)
        event = catalog[EVENTS][of_kind(affected.events, "fortune")[1].id]
        assert affected.state != control.state
        if not event.start:  # With no dice to roll, the twin must come out the very same.
            do(control.game, f"trigger {event.id}")
            assert affected.state == control.state
            landed.add(event.family)
    assert landed == {"threat", "benefit"}


def test_hero_awakening(catalog):
    control, affected = compare(catalog, "hero_awakening", *COMPANY)
    pairs = zip(column(control, "hp", "attack"), column(affected, "hp", "attack"), strict=True)
    ((before, after),) = [pair for pair in pairs if pair[0] != pair[1]]
    assert after == (before[0] * 5 // 2, before[1] * 8 // 5)


def test_treasure_map(catalog):
    runs = compare(catalog, "treasure_map", chests=[{"at": "A1"}])
    known = [[chest["known"] for chest in run.state["chests"]] for run in runs]
    assert known == [[False], [True] * 4]


def test_entwined_fates(catalog):
    keys, changed = ("at", "max_hp", "attack", "defence", "xp", "hp"), set()
    for seed in range(20):
        control, affected = compare(catalog, "entwined_fates", *COMPANY, seed=seed)
        (twist,) = of_kind(affected.events, "befell")
        changed.add(twist.deed)
        assert column(control, *keys) != column(affected, *keys)
        if twist.deed == 0:
            stats = [column(run, "max_hp", "attack", "defence") for run in (control, affected)]
            assert sorted(stats[0]) == sorted(stats[1])
    assert changed == {0, 1, 2, 3}


def test_holy_armoury(catalog):
    control, affected = compare(catalog, "holy_armoury", *COMPANY)
    assert [len(units(run.game, gear=3)) for run in (control, affected)] == [0, 2]
    assert total(affected, "defence") > total(control, "defence")


def test_golden_age(catalog):
    runs = compare(catalog, "golden_age", unit("temple", "R13"), unit("smithy", "N13"))
    assert [run.state["gold"] for run in runs] == [1500, 1620]


def test_scattering(catalog):
    control, affected = compare(catalog, "scattering", *COMPANY)
    assert not set(column(control, "at")) & set(column(affected, "at"))
    assert column(control, "name") == column(affected, "name")


def test_fortification(catalog):
    runs = compare(
        catalog, "fortification", unit("castle", "P11", hp=1), unit("temple", "R13", hp=9)
    )
    assert [[each["hp"] for each in run.state["buildings"]] for run in runs] == [
        [1, 9],
        [3000, 600],
    ]


def test_fountain_of_life(catalog):
    wounded = unit("mage", "C3", hp=1), unit("orc", "AC20", hp=1)
    runs = compare(catalog, "fountain_of_life", *wounded, first="trigger soul_curse")
    assert [column(run, "hp") for run in runs] == [[(1,), (1,)], [(80,), (1,)]]


def test_stat_roulette(catalog):
    control, affected = (
        column(run, "attack", "defence") for run in compare(catalog, "stat_roulette", *COMPANY)
    )
    assert list(map(sum, control)) == list(map(sum, affected))
    assert all(before != after for before, after in zip(control, affected, strict=True))


def test_level_shuffle(catalog):
    control, affected = compare(catalog, "level_shuffle", *COMPANY)
    assert column(control, "level") != column(affected, "level")
    assert sorted(column(control, "level", "xp")) == sorted(column(affected, "level", "xp"))
    assert column(control, "attack") != column(affected, "attack")


def test_clone(catalog):
    keys = "kind", "level", "gear", "hp", "attack"
    control, affected = compare(catalog, "clone", *COMPANY)
    *originals, copy = column(affected, *keys)
    assert originals == column(control, *keys)
    assert copy in originals
    assert len(set(column(affected, "name"))) == len(set(column(affected, "at"))) == 4


def test_dimensional_rift(catalog):
    control, affected = compare(catalog, "dimensional_rift", *COMPANY)
    assert [site["kind"] for site in affected.state["sites"]] == ["portal", "portal"]
    assert not of_kind(do(control.game, "wait 30"), "thrown")
    assert of_kind(do(affected.game, "wait 30"), "thrown")
    assert affected.state["sites"] == []


def test_ancient_ruins(catalog):
    prizes = set()
    for seed in range(8):
        control, affected = compare(
            catalog, "ancient_ruins", unit("mage", "P12"), then="wait 14", seed=seed
        )
        (delved,) = of_kind(affected.events, "delved")
        key = {"gold": "purse", "gear": "gear", "experience": "xp"}[delved.prize.id]
        assert total(affected, key) > total(control, key)
        assert affected.state["sites"] == []
        prizes.add(key)
    assert len(prizes) == 3
