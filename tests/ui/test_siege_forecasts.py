"""The siege's forecasts, checked against what the real rules then do."""

import msgspec
import pytest

from mesnada.engine.combat import forecast
from mesnada.engine.combat.skills import SKILLS
from mesnada.ui.siege import threats
from tests.modes.siege.helpers import attacker, dealt, do, friend, hero, of_kind, siege_of

TANK = {"kind": "tank", "at": "C2"}
STURDY = {"max_hp": 9000, "attack": 60}
DUELS = {
    "a tank heals": (hero(**STURDY), TANK),
    "a shield": (hero(**STURDY), TANK | {"shield": 100}),
    "a shield that recharges": (hero(kind="karl", **STURDY), TANK),
    "a burn": (hero(gear=["torch"], **STURDY), TANK),
    "every fifth blow": (hero(gear=["piercing_sword"], **STURDY), TANK | {"max_hp": 900}),
    "reflected damage": (hero(gear=["heavy_armour"], **STURDY), TANK),
    "haste": (hero(skills=["haste++"], **STURDY), TANK | {"max_hp": 900}),
    "a frozen tank does not heal": (hero(**STURDY), TANK | {"statuses": {"frozen": 4}}),
    "a tank that must walk": (hero(gear=["bow"], **STURDY), TANK | {"at": "F2"}),
}


def hits_in_play(siege, *opening):
    hits = len(dealt(do(siege, *opening)))
    while siege.arena.zombies:
        hits += len(dealt(do(siege, "attack")))
    return hits


def duel_in(siege, skill=None):
    return forecast.duel(siege.arena, siege.selected, siege.arena.zombies[0], skill)


@pytest.mark.parametrize("units", DUELS.values(), ids=DUELS)
def test_the_hits_forecast_are_the_hits_that_it_takes(units):
    siege = siege_of(*units)
    before = msgspec.json.encode(siege.snapshot())
    duel = duel_in(siege)
    assert msgspec.json.encode(siege.snapshot()) == before
    assert duel.first.damage == dealt(do(siege_of(*units), "attack"))[0]
    assert duel.hits == hits_in_play(siege)


@pytest.mark.parametrize("skill", ["fire_attack", "piercing_arrow", "frost_arrow"])
def test_a_skill_is_forecast_with_the_plain_attacks_after_it(skill):
    siege = siege_of(hero(skills=[skill], **STURDY), TANK)
    opening = forecast.Skill(SKILLS.noun(skill), siege.catalog[SKILLS][skill].action.effects)
    assert duel_in(siege, opening).hits == hits_in_play(siege, f"skill {skill}")


def test_no_kill_is_promised_of_a_tank_that_heals_faster_than_it_is_hurt():
    duel = duel_in(siege_of(hero(attack=10, max_hp=100), TANK))
    assert (duel.hits, duel.attacker_falls) == (None, True)


def test_each_threat_is_the_blow_that_then_falls():
    karl = hero(kind="karl", max_hp=150)
    zombies = [attacker(at=cell) for cell in ("C2", "B3", "A5", "H9")]
    siege = siege_of(karl, friend(hp=1, attack=0), *zombies)
    coming = threats.threats(siege.arena)
    foreseen = [(zombie.at, target.at, blow.damage) for zombie, (target, blow) in coming.items()]
    hits = [hit for hit in of_kind(do(siege, "wait"), "hit") if hit.attacker.side == "enemy"]
    assert foreseen == [(hit.attacker.at, hit.target.at, hit.damage) for hit in hits]
    outcomes = [(blow.shielded, blow.fatal) for _, blow in coming.values()]
    assert outcomes == [(True, False), (False, False), (False, True)]


def test_a_burst_is_forecast_past_what_the_zombies_leave_of_a_shield():
    siege = siege_of(
        hero(attack=999, shield=30), {"kind": "bloater", "at": "C2"}, attacker(at="B4", attack=10)
    )
    do(siege, "attack C2")
    foreseen = threats.burst_wounds(siege.arena)[siege.selected]
    do(siege, "wait")
    assert foreseen == 1000 - siege.selected.hp == 46
