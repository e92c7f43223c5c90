"""Gathering, loot, recipes, building, and that everything can be had."""

from collections import Counter

import pytest

from mesnada.catalog.translator import Translator
from mesnada.engine.combat.crafting import MATERIALS, RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS, effective_skills
from mesnada.modes.siege.schedule import Schedule
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.modes.siege.specs import GROUNDS, LANDS, SURVIVORS, ZOMBIES, rules_of
from mesnada.modes.siege.start import start as start_siege
from tests.modes.siege.helpers import (
    attacker,
    dealt,
    do,
    dummy,
    friend,
    hero,
    of_kind,
    refused,
    siege_of,
)

BOOK = """
training_sword stick:10 wood:15
katana training_sword stone:25
short_sword training_sword iron:25
straight_sword stick:10 iron:15
great_sword straight_sword iron:25
guardian_angel great_sword angel_wings
bow stick:20 rope:5
torch stick:5 wood:10 rope:1
piercing_sword short_sword claw:10 diamond:3
round_shield wood:30 stone:30
luxury_ring gold_bracelet diamond:10
gold_bracelet gold:30 iron:30
gold_necklace gold:25 rope:3
wild_necklace claw:10 rope:3
leather_helmet leather:10 rope:3
paladin_helmet ruby:15 leather_helmet
gladiator_helmet wild_necklace leather_helmet
green_shirt leather:10 herb:10
blue_shirt leather:10 ruby:10
light_leather_armour leather:10 green_shirt
light_iron_armour green_shirt iron:20
paladin_armour blue_shirt ruby:15
heavy_armour blue_shirt iron:35
angel_wings feather:25 diamond:5
shorts underpants feather:10
long_trousers underpants leather:10
leather_boots old_boots leather:15
iron_boots old_boots iron:25
wood_wall round_shield wood:50
stone_wall round_shield stone:50
tower bow stone:50
"""
NEEDS = {
    made: {need.partition(":")[0]: int(need.partition(":")[2] or 1) for need in needs}
    for made, *needs in map(str.split, BOOK.strip().splitlines())
}


def raw_needs(ware):
    """What it takes to come by one more of a ware, with every part crafted from scratch."""
    total = Counter() if ware in NEEDS else Counter([ware])
    for part, count in NEEDS.get(ware, {}).items():
        total.update({raw: each * count for raw, each in raw_needs(part).items()})
    return total


def test_the_book_has_31_recipes(catalog):
    assert set(catalog[RECIPES]) == set(NEEDS)
    assert len(NEEDS) == 31


@pytest.mark.parametrize("recipe", NEEDS)
def test_a_recipe_takes_exactly_its_ingredients_and_no_round(catalog, recipe):
    siege = siege_of(hero(), stock=NEEDS[recipe])
    do(siege, f"craft {recipe}")
    made = {"wood_wall": 8, "stone_wall": 5}.get(recipe, 1)
    assert (siege.arena.stock, siege.turn) == ({recipe: made}, 1)
    for short, count in NEEDS[recipe].items():
        refusal = refused(
            siege_of(hero(), stock=NEEDS[recipe] | {short: count - 1}), f"craft {recipe}"
        )
        lacking = {e.values["ware"].id: e.values["count"] for e in refusal.reason.values["lacking"]}
        assert lacking == raw_needs(short)


def test_a_refusal_lists_all_that_is_missing_in_both_languages(catalog):
    reason = refused(siege_of(hero(), stock={"stone": 5}), "craft katana").reason
    told = Translator(catalog).format(reason)
    assert told == "Katana: you still need stone x20, stick x10 and wood x15."
    assert "piedra x20, palo x10 y madera x15" in Translator(catalog, "es").format(reason)


def test_one_command_crafts_a_piece_with_every_part_that_it_needs():
    siege = siege_of(hero(), stock=raw_needs("guardian_angel"))
    made = [each.ware for each in of_kind(do(siege, "craft guardian_angel for moldor"), "craft")]
    assert made == ["straight_sword", "great_sword", "angel_wings", "guardian_angel"]
    assert (siege.selected.gear, siege.arena.stock, siege.turn) == (("guardian_angel",), {}, 1)


def test_a_part_is_crafted_afresh_rather_than_taken_off_someone_else():
    siege = siege_of(hero(), friend(gear=["training_sword"]), stock=raw_needs("katana"))
    do(siege, "craft katana for moldor")
    assert [each.gear for each in siege.arena.party] == [("katana",), ("training_sword",)]


def test_worn_gear_is_used_up_last_and_comes_off_the_new_wearer_first():
    armed = {"gear": ["training_sword"]}
    siege = siege_of(hero(**armed), friend(**armed), stock={"stone": 75, "training_sword": 1})
    do(siege, "craft katana")
    assert [each.gear for each in siege.arena.party] == [("training_sword",)] * 2
    do(siege, "craft katana for betty", "craft katana")
    assert [each.gear for each in siege.arena.party] == [("hands",), ("katana",)]
    assert siege.arena.stock == {"katana": 2}


@pytest.mark.parametrize(
    ("mark", "material", "amount", "finds"),
    [
        ("&", "wood", 50, {"stick", "herb"}),
        ("o", "stone", 50, {"ruby"}),
        ("%", "iron", 25, {"diamond"}),
        ("$", "gold", 25, {"diamond"}),
        ("*", "herb", 5, set()),
    ],
)
def test_a_node_gives_five_a_round_until_it_is_spent(mark, material, amount, finds):
    siege = siege_of(hero(at="A1"), board=["..", f".{mark}"], dice="lucky")
    for rounds in range(1, amount // 5 + 1):
        do(siege, "gather")
        assert (siege.arena.stock[material], siege.turn) == (5 * rounds, rounds + 1)
    assert (set(siege.arena.stock), siege.describe()["board"]) == ({material, *finds}, ["..", ".."])
    assert refused(siege, "gather").code == "no_node_beside"


def test_loot_lies_where_a_zombie_died_until_someone_walks_there():
    siege = siege_of(hero(attack=999), {"kind": "walker", "at": "C2"}, dice="lucky")
    do(siege, "attack")
    dropped = {"leather": 2, "claw": 2, "rope": 1, "old_boots": 1}
    assert (siege.describe()["loot"], siege.arena.stock) == ({"C2": dropped}, {})
    do(siege, "move right")
    assert (siege.describe()["loot"], siege.arena.stock) == ({}, dropped)


def test_a_herb_heals_fifteen_percent_and_is_kept_at_full_health():
    siege = siege_of(hero(hp=800), stock={"herb": 3, "wood": 1})
    do(siege, "use herb")
    assert (siege.selected.hp, siege.turn) == (950, 2)
    do(siege, "use herb")
    assert [refused(siege, f"use {ware}").code for ware in ("herb", "wood")] == [
        "unhurt",
        "not_a_remedy",
    ]


@pytest.mark.parametrize(
    ("kind", "hp", "defence"), [("wood_wall", 100, 15), ("stone_wall", 200, 30), ("tower", 60, 10)]
)
def test_a_structure_takes_a_round_to_build_and_must_be_broken_through(kind, hp, defence):
    siege = siege_of(hero(at="A1"), attacker(at="E1", attack=30), board=["....."], stock={kind: 1})
    do(siege, f"build {kind} C1")
    assert (siege.turn, siege.arena.stock) == (2, {})
    blows = [hit for hit in of_kind(do(siege, "wait 15"), "hit") if hit.attacker.side == "enemy"]
    each = 30 * 100 // (100 + defence)
    needed = -(-hp // each)
    assert [(hit.target.kind, hit.damage) for hit in blows[:needed]] == [(kind, each)] * needed
    assert blows[needed].target.kind == "moldor"


def test_a_tower_shoots_five_cells_for_15():
    for at, shots in (("H7", [15]), ("I7", [])):
        siege = siege_of(hero(), {"kind": "tower", "at": "C2"}, dummy(at=at))
        assert dealt(do(siege, "wait")) == shots


def test_building_crafts_what_it_needs_and_a_whole_wall_can_be_taken_back():
    siege = siege_of(hero(), stock=NEEDS["wood_wall"])
    do(siege, "build wood_wall C2")
    assert (siege.arena.stock, refused(siege, "move right").code) == (
        {"wood_wall": 7},
        "cell_taken",
    )
    do(siege, "gather C2", "move right")
    assert siege.arena.stock == {"wood_wall": 8}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("build tower B1", "lacks_materials"),
        ("build wood_wall A1", "cell_taken"),
        ("build wood_wall C1", "bad_ground"),
        ("build wood_wall F1", "beyond_reach"),
        ("build wood_wall A9", "off_board"),
        ("craft wood_wall for moldor", "not_wearable"),
        ("craft round_shield for jan", "not_in_party"),
        ("equip katana", "not_in_stock"),
        ("unequip katana", "not_worn"),
        ("unequip hands", "innate_gear"),
        ("gather B1", "no_node_there"),
        ("order all gather gold", "none_on_map"),
    ],
)
def test_a_refused_order_spends_nothing(line, code):
    stock = {"round_shield": 1, "wood": 90, "stone": 30}
    siege = siege_of(hero(at="A1", gear=["hands"]), board=["..~..."], stock=stock)
    assert refused(siege, line).code == code


def campaign_supply(catalog):
    """What the shipped maps and waves give on average, in whole units."""
    supply = Counter()
    for land in (catalog[LANDS][each] for each in rules_of(catalog).campaign):
        rolls = []
        for ground, count in ((catalog[GROUNDS][g], n) for g, n in land.nodes.items()):
            supply[ground.yields] += count * ground.hp
            rolls += ground.finds * (count * ground.hp // ground.rate)
        schedule = Schedule(catalog, land, 1, land.waves)
        for kind in (kind for wave in range(land.waves) for kind in schedule[wave + 1].roster):
            rolls += catalog[ZOMBIES][kind].drops
        for find in rolls:
            supply[find.noun.id] += find.count * find.chance / 100
    return {ware: int(count) for ware, count in supply.items()}


def test_every_piece_of_gear_can_be_made_and_worn_from_half_of_one_campaigns_supply(catalog):
    supply = {ware: count // 2 for ware, count in campaign_supply(catalog).items()}
    assert set(supply) == {*catalog[MATERIALS], "old_boots"}
    siege = start_siege(catalog, 1, SiegeSetup(mode="siege", prepare=False, stock=supply))

    def obtain(ware):
        if not siege.arena.stock.count_with_worn(ware, siege.arena.party):
            for piece in catalog[RECIPES][ware].gear:
                obtain(piece)
            do(siege, f"craft {ware}")

    worn = set(siege.selected.gear)
    for piece in catalog[GEAR]:
        if piece not in worn:
            obtain(piece)
            do(siege, f"equip {piece}")
            worn.update(siege.selected.gear)
    assert worn == set(catalog[GEAR])


def test_every_skill_can_be_had_by_someone_on_the_first_map(catalog):
    def fresh():
        return start_siege(catalog, 1, SiegeSetup(mode="siege", board=["...."] * 4, prepare=True))

    had = set()
    for skill in catalog[SKILLS].values():
        if skill.id not in ("curse", "inner_demon"):
            siege = fresh()
            do(siege, f"learn {skill.only or 'jan'} {skill.id}", "begin")
            had |= {skill.id} & {known for each in siege.arena.party for known in each.skills}
    siege = fresh()
    do(siege, "begin", "select moldor", "skill energy_shift")
    had |= {skill.id for skill in effective_skills(catalog, siege.selected).values()}
    assert had == set(catalog[SKILLS])
    assert set(rules_of(catalog).party) == set(catalog[SURVIVORS])
