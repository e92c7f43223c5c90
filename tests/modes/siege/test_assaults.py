"""The kinds of wave and their answers, the named zombies, the store and the pace of levels."""

from itertools import pairwise

import pytest

from mesnada.core.grid import parse_cell
from mesnada.modes.siege import generator
from mesnada.modes.siege.mode import MODE
from mesnada.modes.siege.schedule import Schedule
from mesnada.modes.siege.specs import ASSAULTS, GROUNDS, LANDS
from tests.benchmarks.siege_answers import cost
from tests.modes.siege.helpers import (
    attacker,
    damage_taken,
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
)

CAMPAIGN = ("grass", "snow", "desert")
STORE = {"kind": "store", "at": "H6"}


def assault_on(siege, assault):
    """Make the zombies on the board part of an assault."""
    for zombie in siege.arena.zombies:
        zombie.assault = assault
        siege.arena.recompute_stats(zombie)
    return siege


def test_reductions_multiply_so_that_nobody_is_immune():
    skills = ["protection++", "inner_angel"]
    moldor = hero(level=5, gear=["paladin_helmet"], skills=skills)
    # The helmet's own reduction and defence leave 350. Then 75% of 55% of 65% is 27%.
    assert damage_taken(moldor, attack=500) == 94


@pytest.mark.parametrize("land", CAMPAIGN)
def test_a_map_brings_each_of_its_assaults_never_twice_running_and_ends_in_its_boss(catalog, land):
    spec = catalog[LANDS][land]
    for seed in range(5):
        schedule = Schedule(catalog, spec, seed, spec.waves)
        *waves, last = (schedule[number + 1] for number in range(spec.waves))
        kinds = [wave.assault_id for wave in waves]
        assert set(kinds) == {None, *spec.assaults}
        assert not any(one and one == other for one, other in pairwise(kinds))
        assert last.roster.count(spec.boss) == 1


def test_each_map_adds_a_kind_of_assault(catalog):
    first, second, third = (set(catalog[LANDS][land].assaults) for land in CAMPAIGN)
    assert first < second < third == set(catalog[ASSAULTS]) - {"stampede"}  # The expedition's.


def test_a_wave_is_as_it_was_announced():
    events = played(new_game(), "planner", lambda siege: siege.waves.number == 6)
    told, came = (
        [(each.wave, each.edge, each.assault, each.zombies) for each in of_kind(events, kind)]
        for kind in ("wave_near", "wave")
    )
    assert told[:6] == came[:6]
    assert {edge for _, edge, _, _ in came} > {"right"}


@pytest.mark.parametrize(
    ("assault", "answer", "figure"),
    [
        ("swollen", "spread", "wounds"),
        ("plated", "katana", "wounds"),
        ("undying", "torch", "wounds"),
        ("raid", "wall", "store"),
        ("thorned", "bow", "wounds"),
        ("mirage", "dark", "wounds"),
    ],
)
def test_the_right_answer_to_an_assault_costs_under_half_of_just_defending(
    catalog, assault, answer, figure
):
    right, lazy = (getattr(cost(catalog, assault, each, 0), figure) for each in (answer, "defend"))
    assert 2 * right < lazy


def test_plates_hold_until_their_wearer_bleeds():
    whole = assault_on(siege_of(hero(), dummy()), "plated")
    bleeding = assault_on(siege_of(hero(), dummy(statuses={"bleed": 1})), "plated")
    assert dealt(do(whole, "attack")) + dealt(do(bleeding, "attack")) == [20, 101]


def test_a_riser_that_falls_burning_stays_down():
    for statuses, left in (({}, 1), ({"burn": 1}, 0)):
        siege = siege_of(hero(), attacker(max_hp=10, statuses=statuses), dice="lucky")
        do(assault_on(siege, "undying"), "attack")
        assert len(siege.arena.zombies) == left


def test_a_raider_runs_round_a_survivor_and_hits_the_store_nine_times_as_hard():
    store = STORE | {"max_hp": 9000, "defence": 0}
    siege = assault_on(siege_of(hero(at="H3"), store, attacker(at="H1")), "raid")
    hits = of_kind(do(siege, "wait 6"), "hit")
    assert {(hit.target.kind, hit.damage) for hit in hits} == {("store", 60 * 9)}


@pytest.mark.parametrize("boss", ["butcher", "widow", "pharaoh"])
def test_an_announced_blow_lands_on_whoever_stays_and_misses_whoever_dodges(boss):
    for answer, is_hit in (("wait", True), ("dodge", False)):
        siege = siege_of(hero(at="E5", attack=0), {"kind": boss, "at": "F5"})
        (blow,) = of_kind(do(siege, "wait"), "wind_up")
        assert "E5" in siege.describe()["marked"]
        events = do(siege, answer)
        while not of_kind(events, "blow_lands"):
            events += do(siege, "wait")
        assert (siege.selected.hp < 1000, siege.turn) == (is_hit, 2 + blow.rounds)


def test_a_blow_dies_with_the_zombie_that_announced_it():
    siege = siege_of(hero(attack=9999), {"kind": "butcher", "at": "C2"})
    assert of_kind(do(siege, "wait"), "wind_up")
    assert not of_kind(do(siege, "attack", "wait"), "blow_lands")
    assert siege.describe()["marked"] == []


def test_a_game_saved_under_a_blow_goes_on_the_same(catalog):
    siege = siege_of(
        hero(gear=["katana"]), STORE, {"kind": "widow", "at": "F2"}, stock={"torch": 1}
    )
    do(siege, "arm torch", "wait")
    twin = MODE.restore(catalog, siege.snapshot())
    events = do(siege, "wait 3", "arm usual")
    assert of_kind(events, "blow_lands")
    assert (do(twin, "wait 3", "arm usual"), twin.describe()) == (events, siege.describe())


def test_a_sacking_takes_the_materials_and_feeds_the_next_wave_which_finds_a_new_store():
    def first_zombie(*zombies):
        siege = siege_of(hero(at="A12"), STORE, *zombies, stock={"wood": 9, "bow": 1})
        do(siege, "wait", "next-wave")
        assert siege.arena.store.hp == 300
        return siege.arena.stock, siege.arena.zombies[-1]

    (kept, plain), (left, fed) = first_zombie(), first_zombie(attacker(at="I6", attack=999))
    assert (kept, left) == ({"wood": 9, "bow": 1}, {"bow": 1})
    assert fed.hp == plain.hp * 115 // 100


def test_the_store_cannot_be_dismantled_or_built():
    siege = siege_of(hero(at="G6"), STORE)
    codes = [refused(siege, line).code for line in ("gather H6", "build store G7")]
    assert codes == ["store_stays", "not_in_stock"]


@pytest.mark.parametrize("land", CAMPAIGN)
def test_the_mines_lie_in_the_zombies_half(catalog, land):
    terrain = generator.generate(catalog, catalog[LANDS][land], 1, 0)
    mines = sum(terrain.region_of(catalog[GROUNDS][each]) for each in ("iron_mine", "gold_mine"))
    assert min(cell.x for cell in terrain.grid.cells(mines)) >= 14


def test_the_wall_order_crafts_and_builds_five_cells_and_then_defends():
    siege = siege_of(hero(), STORE)
    assert refused(siege, "order all wall").code == "no_wall"
    siege = siege_of(hero(), STORE, stock={"wood": 80, "stone": 30})
    events = do(siege, "stops recipe off", "order all wall", "advance 20")
    built = {each.at for each in of_kind(events, "build")}
    assert built == {parse_cell(f"J{row}") for row in range(4, 9)}
    assert str(siege.selected.duty) == "defend"
    assert refused(siege, "order all wall").code == "already_walled"


def test_arm_hands_out_what_it_can_and_arm_usual_gives_back_what_was_put_away():
    stock = {"stick": 20, "rope": 5}
    siege = siege_of(hero(gear=["katana"]), friend(gear=["great_sword"]), stock=stock)
    do(siege, "arm bow")
    assert [each.gear for each in siege.arena.party] == [("katana",), ("bow",)]
    assert refused(siege, "arm bow").code == "lacks_materials"
    do(siege, "arm usual")
    assert [each.gear for each in siege.arena.party] == [("katana",), ("great_sword",)]
    assert (siege.arena.stock, siege.turn) == ({"bow": 1}, 1)
    assert refused(siege, "arm usual").code == "usual_weapons"


def test_the_last_level_comes_in_the_last_map():
    tops = []
    for land in CAMPAIGN:
        siege = new_game(maps=(land,), board=("..",) * 4)
        siege.arena.gain_experience(siege.selected, 1000)
        tops.append(siege.selected.level)
    assert tops == [3, 4, 5]


def test_a_party_that_hides_in_a_corner_is_sacked_and_loses_the_first_map():
    siege = new_game()
    assert of_kind(played(siege, "corner"), "sack")
    assert (siege.outcome, siege.campaign.won) == ("lost", 0)


@pytest.mark.parametrize("order", ["defend", "spread"])
def test_a_survivor_far_from_their_post_breaks_off_a_fight_to_go_there(order):
    siege = siege_of(hero(at="P11", order=order), STORE | {"at": "B2"}, dummy(at="P12"))
    assert not dealt(do(siege, "advance 3"))
    assert siege.selected.at.distance(parse_cell("P11")) == 3


def test_the_wall_order_uses_up_a_worn_shield_only_if_it_must():
    for stone, kept in ((30, ("round_shield",)), (0, ())):
        siege = siege_of(hero(at="I6", gear=["round_shield"]), STORE, stock={"wood": 80})
        siege.arena.stock.add("stone", stone)
        assert of_kind(do(siege, "order all wall", "advance 1"), "build")
        assert siege.selected.gear == kept
