"""Every skill in play, at each of its five ranks, against figures written out here."""

import pytest

from mesnada.engine.combat.skills import SKILLS
from tests.modes.siege import helpers
from tests.modes.siege.helpers import (
    LEVELS,
    attacker,
    dealt,
    do,
    dummy,
    friend,
    hero,
    of_kind,
    refused,
    siege_of,
    statuses_of,
    unfrozen_dummy,
)


def grades(skill, *figures):
    return {skill + "+" * grade: each for grade, each in enumerate(figures)}


LARGE = ((17, 19, 21, 23, 25), (27, 29, 31, 33, 35), (37, 39, 41, 43, 45))
SMALL = ((7, 9, 11, 13, 15), (17, 19, 21, 23, 25), (27, 29, 31, 33, 35))
FIERCE = ((20, 40, 60, 80, 100), (30, 60, 90, 120, 150), (40, 80, 120, 160, 200))
QUICK = ((5, 10, 15, 20, 25), (20, 25, 30, 35, 40), (35, 40, 45, 50, 55))
INNER = (7, 14, 21, 28, 35)
TENS = (10, 20, 30, 40, 50)
SLOW = (90, 85, 80, 75, 70)


def extra_actions(me):
    """In 20 rounds, as a percentage."""
    siege, blows = siege_of(me, dummy()), 0
    while siege.turn <= 20:
        blows += len(dealt(do(siege, "attack")))
    return (blows - 20) * 5


def critical_bonus(me):
    lucky = me | {"modifiers": [{"stat": "critical", "add": 1}]}
    return helpers.damage_dealt(lucky, "lucky") - 150


def defence_bonus(me):
    """A blow of 100 000 against a defence of 100 shows that defence to the point."""
    blow = helpers.damage_taken(me | {"defence": 100, "max_hp": 10**6}, attack=100_000)
    return round(100_000 * 100 / blow) - 200


def more_dealt(me):
    return helpers.damage_dealt(me) - 100


def less_taken(me):
    return 100 - helpers.damage_taken(me)


PASSIVES = [
    (more_dealt, grades("bravery", *LARGE)),
    (lambda me: helpers.hits_to_fall(me | {"max_hp": 100}, 1) - 100, grades("life", *LARGE)),
    (defence_bonus, grades("shield", *LARGE)),
    (less_taken, grades("protection", *LARGE) | {"inner_angel": INNER}),
    (extra_actions, grades("haste", *QUICK)),
    (helpers.block_chance, grades("block", *SMALL)),
    (lambda me: helpers.accuracy(me) - 90, grades("accuracy", *SMALL)),
    (helpers.critical_chance, grades("critical", *SMALL) | grades("ruthless", *SMALL[:2])),
    (critical_bonus, grades("critical_damage", *FIERCE) | grades("ruthless", *FIERCE[:2])),
    (lambda me: -more_dealt(me), {"inner_angel": INNER}),
    (more_dealt, {"inner_demon": INNER}),
    (lambda me: -less_taken(me), {"inner_demon": INNER}),
]
REGENERATIONS = grades("regeneration", 3, 5, 7)
HEALS = grades(
    "heal",
    ((5, 10, 15, 20, 25), (20, 18, 16, 14, 12)),
    ((15, 20, 25, 30, 35), (23, 21, 18, 16, 14)),
    ((25, 30, 35, 40, 45), (26, 24, 22, 20, 18)),
)
REVIVALS = grades("revive", (TENS, SLOW, 1), (FIERCE[0], SLOW, 1), (FIERCE[0], (99,) * 5, 2))
ARROW, STRIKE = (18, 17, 16, 15, 14), (16, 14, 12, 10, 8)
BLOWS = {
    "simple_arrow": (TENS, ARROW, {}),
    "fire_arrow": (TENS, ARROW, {"burn": 3}),
    "frost_arrow": (TENS, ARROW, {"frost": 3}),
    "dark_arrow": (TENS, ARROW, {"blind": 3}),
    "piercing_arrow": (FIERCE[0], (26, 25, 24, 23, 22), {"bleed": 3}),
    "simple_attack": (TENS, (26, 25, 24, 23, 22), {}),
    "fire_attack": (TENS, STRIKE, {"burn": 2}),
    "frost_attack": (TENS, STRIKE, {"frost": 2}),
    "dark_attack": (TENS, STRIKE, {"blind": 2}),
    "piercing_attack": (TENS, (20, 18, 16, 14, 12), {"bleed": 2}),
    "experience_attack": (TENS, (26, 24, 22, 20, 18), {}),
}
ONE_OF_A_KIND = {"auto_revive", "molotov", "blessing", "curse", "energy_shift"}


def cast(skill, level, *others, aim="", **me):
    """The siege and events after one use."""
    siege = siege_of(hero(skills=[skill], level=level, **me), *others)
    return siege, do(siege, f"skill {skill} {aim}")


def cooldown(siege, skill):
    return helpers.rounds_until_ready(siege, f"skill {skill}")


def test_there_are_32_passive_and_24_active_skills_and_each_has_a_test(catalog):
    passive = {skill for _, figures in PASSIVES for skill in figures}
    tested = passive | {*REGENERATIONS, *HEALS, *REVIVALS, *BLOWS, *ONE_OF_A_KIND}
    assert tested == set(catalog[SKILLS])
    assert sum(skill.action is None for skill in catalog[SKILLS].values()) == 32
    assert len(tested) == 32 + 24


@pytest.mark.parametrize(
    ("skill", "measure", "figures"),
    [(skill, measure, each) for measure, table in PASSIVES for skill, each in table.items()],
)
def test_a_passive_skill_gives_its_figure_at_each_level(skill, measure, figures):
    assert tuple(measure(hero(skills=[skill], level=level)) for level in LEVELS) == figures


def test_a_quarter_more_speed_is_an_extra_action_every_fourth_round():
    siege = siege_of(hero(skills=["haste"], level=5), dummy())
    turns = [(siege.turn, do(siege, "attack"))[0] for _ in range(10)]
    assert turns == [1, 2, 3, 4, 4, 5, 6, 7, 8, 8]


@pytest.mark.parametrize(("level", "percent"), list(enumerate((20, 25, 30, 35, 40), 1)))
def test_auto_revive_raises_after_four_rounds_and_then_cools_down(level, percent):
    siege = siege_of(hero(skills=["auto_revive"], level=level, hp=1), attacker(max_hp=1000))
    me = siege.selected
    assert of_kind(do(siege, "wait"), "down")
    assert list(me.cooldowns.values()) == [SLOW[level - 1] - 1]
    do(siege, "wait 3")
    assert me.hp == 0
    do(siege, "wait")
    assert me.hp == 10 * percent
    do(siege, "wait 12")
    assert siege.outcome == "lost"


@pytest.mark.parametrize("skill", REGENERATIONS)
def test_regeneration_heals_every_second_round_while_it_lasts(skill):
    for level, lasts, wait in zip(LEVELS, (10, 10, 15, 20, 20), (56, 52, 48, 44, 40), strict=True):
        siege, _ = cast(skill, level, hp=100)
        assert siege.selected.cooldowns[skill] == wait - 1
        healed = {turn: of_kind(do(siege, "wait"), "heal") for turn in range(2, 27)}
        assert [turn for turn, heals in healed.items() if heals] == list(range(2, lasts + 1, 2))
        assert siege.selected.hp == 100 + 10 * REGENERATIONS[skill] * (lasts // 2)


@pytest.mark.parametrize("skill", HEALS)
def test_healing_gives_its_share_and_cools_down(skill):
    for level, percent, wait in zip(LEVELS, *HEALS[skill], strict=True):
        siege, _ = cast(skill, level, hp=100)
        assert (siege.selected.hp, cooldown(siege, skill)) == (100 + 10 * percent, wait)


def test_healing_goes_to_whoever_is_named_or_else_to_the_worst_hurt():
    for aim, health in (("", [900, 150]), ("moldor", [950, 100]), ("A6", [900, 150])):
        siege, _ = cast("heal", 1, friend(hp=100), aim=aim, hp=900)
        assert [survivor.hp for survivor in siege.arena.party] == health


@pytest.mark.parametrize("skill", REVIVALS)
def test_reviving_raises_one_or_all_of_those_down(skill):
    percents, waits, count = REVIVALS[skill]
    for level, percent, wait in zip(LEVELS, percents, waits, strict=True):
        siege, events = cast(skill, level, friend(hp=0), friend("jan", "A8", hp=0))
        assert [rose.left for rose in of_kind(events, "rise")] == [10 * percent] * count
        assert cooldown(siege, skill) == wait


@pytest.mark.parametrize("skill", BLOWS)
def test_an_arrow_or_an_attack_is_boosted_and_inflicts_its_status(skill):
    boosts, waits, statuses = BLOWS[skill]
    for level, boost, wait in zip(LEVELS, boosts, waits, strict=True):
        siege, events = cast(skill, level, unfrozen_dummy(at="H2" if "arrow" in skill else "C2"))
        assert dealt(events) == [100 + boost]
        assert {each.status: each.severity for each in of_kind(events, "status")} == statuses
        assert cooldown(siege, skill) == wait


def test_a_skill_that_misses_inflicts_nothing_and_still_cools_down():
    siege = siege_of(hero(skills=["fire_attack"]), unfrozen_dummy(), dice="miss")
    assert of_kind(do(siege, "skill fire_attack"), "miss")
    assert statuses_of(siege.arena.zombies[0]) == {}
    assert refused(siege, "skill fire_attack").code == "cooling_down"


def test_the_piercing_attack_ignores_half_of_the_defence():
    assert dealt(cast("piercing_attack", 1, unfrozen_dummy(defence=200))[1]) == [110 * 100 // 200]


def test_only_attacks_use_the_weapon_and_its_range():
    for skill, burns in (("simple_attack", True), ("simple_arrow", False)):
        assert bool(of_kind(cast(skill, 1, unfrozen_dummy(), gear=["torch"])[1], "status")) == burns
    assert dealt(cast("simple_attack", 1, unfrozen_dummy(at="F2"), gear=["bow"])[1]) == [
        132 * 110 // 100
    ]


def test_the_experience_attack_earns_experience_up_to_the_top_level():
    earned = [cast("experience_attack", level, unfrozen_dummy())[0].selected.xp for level in LEVELS]
    assert earned == [1, 1, 2, 3, 0]


def test_the_cocktail_burns_everyone_in_a_square_six_cells_away():
    for level, severity, wait in zip(LEVELS, (2, 2, 3, 4, 4), (28, 26, 24, 22, 20), strict=True):
        inside = (unfrozen_dummy(at="G1"), unfrozen_dummy(at="I3"), friend(at="H3", attack=0))
        siege, events = cast("molotov", level, *inside, unfrozen_dummy(at="J2"), aim="right")
        burns = {str(each.unit.at): each.severity for each in of_kind(events, "status")}
        assert burns == dict.fromkeys(("G1", "I3", "H3"), severity)
        assert cooldown(siege, "molotov") == wait


def test_the_blessing_heals_every_survivor():
    for level, percent, wait in zip(LEVELS, range(30, 80, 10), (20, 18, 16, 14, 12), strict=True):
        siege, _ = cast("blessing", level, friend(hp=100, at="P12"), hp=100)
        assert [survivor.hp for survivor in siege.arena.party] == [100 + 10 * percent] * 2
        assert cooldown(siege, "blessing") == wait


def test_the_curse_strikes_every_zombie():
    for level, boost, wait in zip(LEVELS, FIERCE[1], (20, 18, 16, 14, 12), strict=True):
        siege, events = cast("curse", level, dummy(), dummy(at="P12"))
        assert (dealt(events), cooldown(siege, "curse")) == ([100 + boost] * 2, wait)


def test_the_change_of_energies_heals_and_changes_mode_both_ways():
    for level, wait in zip(LEVELS, (5, 5, 4, 3, 3), strict=True):
        siege, _ = cast("energy_shift", level, hp=100)
        me = siege.selected
        assert (me.hp, me.dark, cooldown(siege, "energy_shift")) == (150, True, wait)
        do(siege, "skill energy_shift")
        assert (me.hp, me.dark) == (200, False)


def test_dark_mode_turns_the_blessing_into_the_curse_and_the_angel_into_the_demon():
    me = hero(skills=["energy_shift", "blessing", "inner_angel"], defence=100)
    siege = siege_of(me, dummy())
    assert refused(siege, "skill curse").code == "skill_not_known"
    do(siege, "skill energy_shift")
    assert dealt(do(siege, "skill curse")) == [130 * 107 // 100]
    assert refused(siege, "skill blessing").code == "cooling_down"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("skill heal+", "skill_not_known"),
        ("skill bravery", "passive_skill"),
        ("skill revive", "nobody_down"),
        ("skill simple_attack", "no_foe_in_reach"),
        ("skill simple_arrow I2", "beyond_reach"),
        ("skill simple_arrow D2", "no_foe_there"),
        ("skill simple_arrow Z99", "off_board"),
        ("skill heal I2", "no_ally_there"),
        ("skill heal karl", "not_in_party"),
    ],
)
def test_a_refused_skill_says_why_and_spends_nothing(line, code):
    known = ["bravery", "revive", "heal", "simple_attack", "simple_arrow"]
    assert refused(siege_of(hero(skills=known), attacker(at="I2")), line).code == code
