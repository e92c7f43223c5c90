"""The survivors, the zombies, the statuses and the sums of a blow, in play."""

import pytest

from tests.modes.siege import helpers
from tests.modes.siege.helpers import (
    attacker,
    dealt,
    do,
    dummy,
    friend,
    hero,
    odds,
    of_kind,
    refused,
    siege_of,
    statuses_of,
    taken,
    unfrozen_dummy,
)


def figures(unit):
    return unit.stats.max_hp, unit.stats.damage, unit.stats.defence


def inflicts(status, severity):
    return lambda events: (
        (status, severity) in [(each.status, each.severity) for each in of_kind(events, "status")]
    )


@pytest.mark.parametrize(
    ("kind", "born", "gain"),
    [
        ("jan", (120, 24, 28), (17, 9, 8)),
        ("karl", (55, 20, 23), (5, 7, 7)),
        ("betty", (150, 16, 18), (27, 5, 6)),
        ("moldor", (120, 12, 36), (17, 4, 10)),
    ],
)
def test_a_survivor_climbs_five_levels_on_4_9_16_and_25_kills(kind, born, gain):
    line = [dummy(at=f"{x}{y}", max_hp=1) for x in "ABCDEFGHI" for y in range(1, 8)]
    archer = {"kind": kind, "at": line.pop(31)["at"], "gear": ["bow"]}
    siege, reached = siege_of(archer, *line), {}
    me = siege.selected
    for kills in range(1, 60):
        for levelled in of_kind(do(siege, "attack"), "level"):
            reached[levelled.level] = kills
            expected = [
                first + each * (me.level - 1) for first, each in zip(born, gain, strict=True)
            ]
            assert figures(me) == (expected[0], expected[1] + 32, expected[2])
            assert me.hp == me.stats.max_hp
    assert reached == {2: 4, 3: 13, 4: 29, 5: 54}


@pytest.mark.parametrize(
    ("kind", "born", "xp"),
    [
        ("walker", (110, 14, 20), 1),
        ("riser", (70, 12, 20), 1),
        ("bloater", (130, 22, 50), 2),
        ("tank", (260, 34, 100), 3),
    ],
)
def test_a_zombie_gives_its_killer_experience_and_the_others_a_third(kind, born, xp):
    horde = [{"kind": kind, "at": at} for at in ("C1", "C2", "C3")]
    siege = siege_of(hero(attack=9999, level=4), friend(at="P12"), *horde)
    assert figures(siege.arena.zombies[0]) == born
    do(siege, "attack", "attack", "attack")
    assert [survivor.xp for survivor in siege.arena.party] == [3 * xp, xp]


def test_jan_doubles_his_attack_and_pierces_more_with_each_kill_but_only_bare_handed():
    jan = {"kind": "jan", "at": "B2", "gear": ["hands"]}
    siege = siege_of(jan, dummy(defence=100), dummy(at="C3", max_hp=1), stock={"bow": 1})
    assert dealt(do(siege, "attack C2")) == [(24 + 5) * 2 // 2 + 5]
    assert dealt(do(siege, "attack C3", "attack C2"))[1] == (24 + 5) * 2 // 2 + 6
    assert dealt(do(siege, "equip bow", "attack C2")) == [(24 + 32) // 2]


def test_karls_shield_equals_his_health_and_is_back_every_fifth_round():
    siege = siege_of({"kind": "karl", "at": "B2", "defence": 0}, attacker(attack=15))
    karl = siege.selected
    seen = [(do(siege, "wait"), karl.shield, karl.hp)[1:] for _ in range(6)]
    assert seen == [(40, 55), (25, 55), (10, 55), (0, 50), (55, 35), (40, 35)]


def test_betty_heals_on_every_third_attack():
    siege = siege_of(friend(at="B2", hp=100), dummy())
    health = [(do(siege, "attack"), siege.selected.hp)[1] for _ in range(6)]
    assert health == [100, 100, 150, 150, 150, 200]


def test_moldor_swaps_attack_and_defence_in_the_dark_with_his_gear_counted():
    moldor = {
        "kind": "moldor",
        "at": "B2",
        "gear": ["bow", "blue_shirt"],
        "skills": ["energy_shift"],
    }
    siege = siege_of(moldor, attacker(attack=146))
    assert taken(do(siege, "skill energy_shift")) == [144 * 100 // (100 + 12 + 32)]
    assert dealt(do(siege, "attack")) == [36 + 26]


def test_a_walker_inflicts_bleeding_one_time_in_five():
    assert odds([hero(), attacker(kind="walker")], "wait", inflicts("bleed", 1)) == 20


def test_a_riser_rises_three_times_in_ten_at_half_health_and_only_once():
    units = [hero(attack=999), {"kind": "riser", "at": "C2"}]
    assert odds(units, "attack", lambda events: of_kind(events, "rise")) == 30
    siege = siege_of(*units, dice="lucky")
    do(siege, "attack")
    assert ([zombie.hp for zombie in siege.arena.zombies], siege.selected.xp) == ([35], 0)
    do(siege, "attack")
    assert (siege.arena.zombies, siege.selected.xp) == ([], 1)


def test_a_bloater_may_blind_with_a_blow():
    assert odds([hero(), attacker(kind="bloater")], "wait", inflicts("blind", 1)) == 30


def test_a_bloater_bursts_on_the_survivors_within_four_cells_a_round_after_it_dies():
    near, far = friend(at="G6", defence=0), friend("jan", "H2")
    siege = siege_of(hero(attack=999), near, far, {"kind": "bloater", "at": "C2"}, dummy(at="C4"))
    assert not of_kind(do(siege, "attack"), "hurt")
    assert siege.describe()["bursts"] == [{"at": "C2", "radius": 4}]
    hurt = {each.unit.kind: each.damage for each in of_kind(do(siege, "wait"), "hurt")}
    assert hurt == {"moldor": 66, "betty": 66}
    assert [statuses_of(each) for each in siege.arena.party] == [{"blind": (3, 6)}] * 2 + [{}]
    assert not of_kind(do(siege, "wait 3"), "hurt")


def test_a_tank_recovers_three_tenths_of_the_damage_it_deals():
    siege = siege_of(hero(), attacker(kind="tank", hp=100))
    assert (taken(do(siege, "wait")), siege.arena.zombies[0].hp) == ([100], 130)


def test_a_blow_is_reduced_then_defended_then_pierces_and_is_scaled_last():
    def having(**stats):
        return [{"stat": stat, "add": add} for stat, add in stats.items()]

    me = hero(modifiers=having(piercing=7, dealt=20, critical=1, critical_damage=30))
    enemy = {"defence": 80, "statuses": {"bleed": 3}}
    plain = ((100 - 10) * 100 / 180 + 7 + 3) * 1.2 * 0.9
    assert helpers.damage_dealt(me, modifiers=having(reduction=10, taken=-10), **enemy) == int(
        plain
    )
    blocking = having(reduction=10, taken=-10, block=1)
    assert helpers.damage_dealt(me, "lucky", modifiers=blocking, **enemy) == int(plain * 1.8 / 2)
    assert helpers.damage_dealt(hero(attack=0)) == 1


@pytest.mark.parametrize(
    ("status", "old", "skill", "stacked"),
    [
        ("burn", 4, "fire_arrow", {"burn": (4, 5)}),
        ("burn", 2, "fire_arrow", {"burn": (3, 5)}),
        ("bleed", 1, "piercing_arrow", {"bleed": (1 + 2 * 3, 3)}),
        ("blind", 1, "dark_arrow", {"blind": (1 + 3, 6)}),
        ("frost", 1, "frost_arrow", {"frost": (1 + 3, 3)}),
        ("frost", 2, "frost_arrow", {"frozen": (3, 3)}),
        ("frozen", 5, "frost_arrow", {"frozen": (5, 4)}),
    ],
)
def test_a_status_inflicted_again_stacks_by_its_own_rule(status, old, skill, stacked):
    siege = siege_of(hero(skills=[skill]), unfrozen_dummy(statuses={status: old}))
    do(siege, "wait", f"skill {skill}")
    ticked = {name: (severity, turns - 1) for name, (severity, turns) in stacked.items()}
    assert statuses_of(siege.arena.zombies[0]) == ticked


def test_freezing_again_adds_to_the_severity_and_so_to_the_time():
    siege = siege_of(hero(), unfrozen_dummy(statuses={"frozen": 3}))
    zombie = siege.arena.zombies[0]
    do(siege, "wait")
    siege.arena.inflict(zombie, "frozen", 2, siege.arena.noun(zombie))
    assert statuses_of(zombie) == {"frozen": (5, 4)}


def test_a_burn_takes_its_severity_in_percent_rounded_up_for_five_rounds():
    siege = siege_of(hero(max_hp=110, statuses={"burn": 3}))
    assert [hurt.damage for hurt in of_kind(do(siege, "wait 7"), "hurt")] == [4] * 5


def test_whoever_lit_a_burn_gets_the_kill():
    siege = siege_of(hero(gear=["torch"], attack=0), friend(), dummy(max_hp=20))
    do(siege, "attack", "wait 4")
    assert [(each.kills, each.xp) for each in siege.arena.party] == [(1, 1), (0, 0)]


def test_bleeding_adds_its_severity_to_each_blow_for_three_rounds():
    siege = siege_of(hero(statuses={"bleed": 4}), attacker())
    assert taken(do(siege, "wait 4")) == [104, 104, 104, 100]


def test_blindness_takes_ten_accuracy_a_point_for_six_rounds():
    assert helpers.accuracy(hero(statuses={"blind": 2})) == 70
    siege = siege_of(hero(statuses={"blind": 2}))
    assert [(do(siege, "wait"), siege.selected.stats.accuracy)[1] for _ in range(6)][4:] == [70, 90]


def test_frost_lowers_block_evasion_and_attack_for_three_rounds():
    me = hero(gear=["round_shield", "green_shirt"], statuses={"frost": 4})
    assert (helpers.block_chance(me), helpers.evasion(me)) == (30 - 4, 10 - 4)
    assert dealt(do(siege_of(me, dummy()), *["attack"] * 4)) == [96, 96, 96, 100]


def test_the_frozen_do_nothing_for_as_many_rounds_as_the_severity():
    siege = siege_of(
        hero(statuses={"frozen": 1}, skills=["heal"]), attacker(statuses={"frozen": 2})
    )
    assert {refused(siege, line).code for line in ("move down", "attack", "skill heal")} == {
        "helpless"
    }
    assert [bool(taken(do(siege, "wait"))) for _ in range(3)] == [False, False, True]


def test_a_survivor_is_down_and_left_alone_for_four_rounds_and_then_dead():
    siege = siege_of(hero(hp=1), friend(at="P12"), attacker())
    do(siege, "wait")
    assert siege.selected.kind == "betty"
    assert not taken(do(siege, "wait 3"))
    assert [unit["hp"] for unit in siege.describe()["units"]][:2] == [0, 1000]
    do(siege, "wait")
    assert [unit["kind"] for unit in siege.describe()["units"]] == ["betty", "riser"]
    assert refused(siege, "select moldor").code == "survivor_dead"
