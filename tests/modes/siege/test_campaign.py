"""Preparation, maps, waves and standing orders."""

import pytest

from mesnada.core.grid import parse_cell
from mesnada.core.paths import flood
from mesnada.engine.combat.skills import SKILLS, cost_of
from mesnada.modes.siege import generator
from mesnada.modes.siege.specs import GROUNDS, LANDS
from tests.modes.siege.helpers import (
    attacker,
    dealt,
    do,
    dummy,
    friend,
    hero,
    new_game,
    of_kind,
    played,
    refused,
    siege_of,
    taken,
)


def test_begin_alone_gives_everyone_three_and_three_skills_within_five_points(catalog):
    siege = new_game()
    assert refused(siege, "wait").code == "begin_first"
    do(siege, "begin")
    for survivor in siege.arena.party:
        active = [bool(catalog[SKILLS][skill].action) for skill in survivor.skills]
        assert sorted(active) == [False] * 3 + [True] * 3
        assert (cost_of(catalog, survivor.skills), survivor.gear) == (5, ("hands", "underpants"))
    assert refused(siege, "learn jan heal").code == "already_begun"


def test_picks_displace_suggestions_and_keep_to_the_slots_and_the_points():
    siege = new_game()
    jan = siege.selected
    do(siege, "learn jan heal", "learn jan heal++", "learn jan critical++", "learn jan revive")
    assert jan.chosen == ("heal++", "critical++", "revive")
    assert refused(siege, "learn jan life++").code == "not_enough_points"
    do(siege, "learn jan molotov")
    assert jan.skills == (*jan.chosen, "haste", "life")
    lines = (
        "learn jan simple_arrow",
        "learn jan blessing",
        "learn moldor curse",
        "forget jan life",
    )
    codes = ["actives_full", "cannot_learn", "cannot_learn", "not_chosen"]
    assert [refused(siege, line).code for line in lines] == codes
    do(siege, "forget jan molotov")
    assert "molotov" not in jan.skills


@pytest.mark.parametrize("land", ["grass", "snow", "desert", "camp"])
def test_a_map_has_all_its_nodes_within_reach_of_the_camp_and_of_the_zombies(catalog, land):
    spec = catalog[LANDS][land]
    for seed in range(8):
        terrain = generator.generate(catalog, spec, seed, 0)
        grid = terrain.grid
        assert (
            flood(grid, grid.bit(generator.camp_centre(grid)), terrain.walkable) == terrain.walkable
        )
        assert not terrain.breakable & ~grid.beside(terrain.walkable)
        assert all(row.endswith("..") for row in terrain.rows)
        counts = {g: terrain.region_of(catalog[GROUNDS][g]).bit_count() for g in spec.nodes}
        assert counts == spec.nodes


def test_the_campaign_is_three_maps_of_10_15_and_20_waves(catalog):
    lands = [catalog[LANDS][land] for land in new_game().campaign.lands]
    assert [(each.width, each.height, each.waves) for each in lands] == [
        (28, 15, waves) for waves in (10, 15, 20)
    ]


def test_a_wave_is_announced_and_comes_from_the_right_every_35_rounds():
    siege = siege_of(hero(max_hp=10**6), interval=None)
    seen = {n: [e.kind for e in do(siege, "wait") if "wave" in e.kind] for n in range(1, 36)}
    assert {turn: kinds for turn, kinds in seen.items() if kinds} == {
        30: ["wave_near"],
        35: ["wave"],
    }
    assert [zombie.at.x for zombie in siege.arena.zombies] == [15]
    assert [wave.wave for wave in of_kind(do(siege, "wait 70"), "wave")] == [2, 3]


def test_a_late_wave_is_larger_and_stronger_and_takes_15_rounds_to_come_in(catalog):
    land = catalog[LANDS]["camp"]
    siege = siege_of(hero(max_hp=10**6), wave=9, waves=10, maps=["camp"])
    (wave,) = of_kind(do(siege, "next-wave", "wait 13"), "wave")
    assert sum(wave.zombies.values()) > len(siege.arena.zombies) > 2 * land.size
    do(siege, "wait")
    assert len(siege.arena.zombies) == sum(wave.zombies.values())
    walker = next(zombie for zombie in siege.arena.zombies if zombie.kind == "walker")
    strength = land.strength + 9 * 5
    assert (walker.hp, walker.stats.damage) == (110 * strength // 100, 14 * strength // 100)
    assert refused(siege, "next-wave").code == "no_more_waves"


def test_walling_off_the_edge_does_not_keep_a_wave_out():
    wall = [{"kind": "stone_wall", "at": at} for at in ("F1", "F2")]
    siege = siege_of(hero(), *wall, board=["......"] * 2)
    assert taken(do(siege, "next-wave", "wait 8"))


def test_levels_gear_and_stock_carry_over_and_the_dead_return_with_more_points():
    jan = {"kind": "jan", "at": "B2", "level": 3, "gear": ["hands", "iron_boots"], "max_hp": 9000}
    siege = siege_of(jan, friend(at="A12", hp=0), waves=1, stock={"gold": 7})
    do(siege, "next-wave", "wait 5")
    assert len(siege.arena.survivors) == 1
    assert of_kind(do(siege, "wait 20", "advance"), "map_won")
    jan, betty = siege.arena.party
    assert (siege.preparing, siege.land.id, siege.waves.number) == (True, "snow", 0)
    assert (jan.level, jan.gear, jan.kills) == (3, ("hands", "iron_boots"), 0)
    assert (betty.hp, siege.arena.stock["gold"]) == (betty.stats.max_hp, 7)
    assert siege.free_actions.skill_budget(jan).points == 9


def test_a_small_camp_can_be_held_for_three_waves():
    siege = new_game(maps=("camp",), prepare=False)
    events = played(siege, "planner")
    assert (siege.outcome, len(of_kind(events, "wave")), siege.arena.grid.width) == ("won", 3, 16)


def test_zombies_go_round_a_short_wall_and_break_through_a_long_one():
    for length, victim in ((3, "moldor"), (11, "wood_wall")):
        wall = [{"kind": "wood_wall", "at": f"E{row + 1}"} for row in range(length)]
        hits = of_kind(do(siege_of(hero(), *wall, attacker(at="H2")), "wait 12"), "hit")
        assert hits[0].target.kind == victim


def test_zombies_surround_a_survivor_rather_than_queue():
    horde = [attacker(at=f"{column}5", attack=1) for column in "JKLMNO"]
    siege = siege_of(hero(at="E5"), *horde)
    do(siege, "wait 25")
    assert len(taken(do(siege, "wait"))) == 6


def test_a_guard_stays_put_and_strikes_back_while_a_waiting_survivor_does_not():
    siege = siege_of(hero(), friend(at="D2"), dummy(), dummy(at="G2"))
    assert {hit.attacker.kind for hit in of_kind(do(siege, "wait 5"), "hit")} == {"betty"}
    assert str(siege.arena.party[1].at) == "D2"


def test_a_hunter_kills_from_afar_and_brings_in_the_loot():
    prey = dummy(kind="walker", at="P12", max_hp=1)
    siege = siege_of(hero(), friend(order="hunt"), prey, dice="lucky")
    do(siege, "wait 25")
    assert (siege.arena.zombies, siege.arena.stock["leather"]) == ([], 2)


def test_a_follower_keeps_up():
    siege = siege_of(hero(), friend(order="follow"))
    do(siege, *["move right"] * 12, "wait 5")
    assert siege.arena.party[1].at.span(siege.selected.at) == 2


def test_followers_fight_only_near_the_leader():
    siege = siege_of(hero(order="follow"), friend(order="follow"), dummy(at="E2"), dummy(at="G2"))
    assert {str(hit.target.at) for hit in of_kind(do(siege, "advance 12"), "hit")} == {"E2"}
    assert str(siege.selected.at) == "B2"


def test_a_gatherer_fetches_what_was_asked_and_then_whatever_is_left():
    siege = siege_of(hero(at="A1"), friend(at="B1"), board=["....&", ".....", "....%"])
    do(siege, "order betty gather iron", "wait 8")
    assert siege.arena.stock == {"iron": 25}
    do(siege, "wait 15")
    assert (siege.arena.stock, str(siege.arena.party[1].duty)) == (
        {"iron": 25, "wood": 50},
        "gather",
    )


def test_a_gatherer_goes_after_sticks_when_they_are_scarce_even_with_wood_to_spare():
    siege = siege_of(hero(order="gather"), board=["o..", "..&"], stock={"wood": 500, "stone": 20})
    do(siege, "advance 1")
    assert siege.arena.stock == {"wood": 505, "stone": 20}


def test_a_gatherer_comes_to_help_whoever_is_threatened():
    board = ["." * 15 + "&"] * 3
    siege = siege_of(hero(), friend(at="O2", order="gather wood"), dummy(), board=board)
    assert dealt(do(siege, "wait 13"))


def test_go_walks_past_a_fight_and_a_friend_and_then_guards():
    board = ["......", "~.~~~~"]
    siege = siege_of(hero(at="C1"), friend(at="A1"), dummy(at="B2"), board=board)
    events = do(siege, "order betty go F1", "wait 5")
    betty = siege.arena.party[1]
    assert (betty.at, str(betty.duty)) == (parse_cell("F1"), "guard")
    assert "betty" not in [hit.attacker.kind for hit in of_kind(events, "hit")]


def test_orders_use_skills_only_if_allowed_and_never_change_mode_or_burn_a_friend():
    caster = hero(at="A3", skills=["energy_shift", "molotov", "heal"])
    siege = siege_of(friend(at="B2", hp=100), caster, dummy(), dummy(at="C1"))
    assert not of_kind(do(siege, "order moldor skills off", "wait 2"), "skill")
    events = do(siege, "order moldor skills on", "wait 5")
    assert [used.skill for used in of_kind(events, "skill")] == ["heal"]


@pytest.mark.parametrize("seed", range(3))
def test_a_party_that_only_waits_loses_the_first_map(seed):
    siege = new_game(seed)
    played(siege, "idle")
    assert (siege.outcome, siege.campaign.won) == ("lost", 0)


def test_the_planner_is_armed_before_wave_2_and_gathers_crafts_and_builds_to_hold_a_map():
    siege = new_game()
    played(siege, "planner", lambda siege: siege.waves.number == 2)
    assert any("hands" not in survivor.gear for survivor in siege.arena.party)
    kinds = {event.kind for event in played(siege, "planner", lambda siege: siege.preparing)}
    assert {"gather", "pick_up", "craft", "equip", "build", "skill", "map_won"} <= kinds


def test_the_planner_that_may_not_craft_never_does():
    events = played(new_game(), "no-craft", lambda siege: siege.waves.number == 4)
    assert of_kind(events, "gather")
    assert not of_kind(events, "craft")
