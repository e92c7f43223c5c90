"""Every piece of gear in play, against figures written out here."""

from typing import NamedTuple

import pytest

from mesnada.engine.combat.gear import GEAR
from tests.modes.siege import helpers
from tests.modes.siege.helpers import (
    attacker,
    dealt,
    do,
    dummy,
    hero,
    odds,
    of_kind,
    refused,
    siege_of,
    taken,
    unfrozen_dummy,
)


class Piece(NamedTuple):
    slot: str
    attack: int = 0
    defence: int = 0
    reduction: int = 0
    range: int = 1
    evasion: int = 0
    critical: int = 0
    block: int = 0
    dealt: int = 100
    taken: int = 100
    health: int = 200
    """The maximum of a wearer who has 200 without it."""


PIECES = {
    "guardian_angel": Piece("weapon", 42, 15),
    "training_sword": Piece("weapon", 12, 5),
    "katana": Piece("weapon", 35, 25),
    "short_sword": Piece("weapon", 28, 5, evasion=15, critical=15),
    "straight_sword": Piece("weapon", 22, 5, block=20),
    "piercing_sword": Piece("weapon", 46, 5),
    "great_sword": Piece("weapon", 37, 15),
    "torch": Piece("weapon", 15),
    "bow": Piece("weapon", 32, range=4),
    "hands": Piece("weapon", 5),
    "round_shield": Piece("hand", 0, 25, 3, block=30),
    "luxury_ring": Piece("hand", 0, 36, 3, dealt=120, taken=120),
    "gold_bracelet": Piece("hand", 0, 20, 1, health=230),
    "gold_necklace": Piece("head", 0, 12, 1, health=230),
    "wild_necklace": Piece("head", 0, 12, 1, dealt=120),
    "leather_helmet": Piece("head", 0, 24, 2, health=250),
    "paladin_helmet": Piece("head", 0, 42, 3, taken=75),
    "gladiator_helmet": Piece("head", 0, 42, 3, dealt=125),
    "green_shirt": Piece("chest", 0, 10, 1, evasion=10),
    "light_leather_armour": Piece("chest", 0, 26, 2, evasion=20),
    "light_iron_armour": Piece("chest", 0, 41, 2, evasion=10),
    "blue_shirt": Piece("chest", 0, 26, 2),
    "heavy_armour": Piece("chest", 0, 55, 3),
    "paladin_armour": Piece("chest", 0, 55, 2, health=240),
    "angel_wings": Piece("chest", 0, 12, 1),
    "underpants": Piece("legs", 0, 5, 1),
    "long_trousers": Piece("legs", 0, 36, 3, health=230),
    "shorts": Piece("legs", 0, 12, 2),
    "old_boots": Piece("feet", 0, 12, 1),
    "leather_boots": Piece("feet", 0, 24, 2, health=230),
    "iron_boots": Piece("feet", 0, 36, 3),
}


def test_each_of_the_31_pieces_is_tested_and_in_its_slot(catalog):
    assert {piece.id: piece.slot for piece in catalog[GEAR].values()} == {
        name: piece.slot for name, piece in PIECES.items()
    }
    assert len(PIECES) == 31


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_changes_the_blows_given_and_taken_by_its_figures(name):
    piece, me = PIECES[name], hero(gear=[name])
    assert helpers.damage_dealt(me) == (100 + piece.attack) * piece.dealt // 100
    for attack in (10, 900):  # The first shows the reduction, and the second the defence.
        expected = (attack - piece.reduction) * piece.taken // (100 + piece.defence)
        assert helpers.damage_taken(me, attack=attack) == expected
    chances = (helpers.evasion(me), helpers.critical_chance(me), helpers.block_chance(me))
    assert chances == (piece.evasion, piece.critical, piece.block)
    siege = siege_of(me | {"max_hp": 200}, dummy(at="CDEFG"[piece.range - 1] + "2"))
    assert siege.selected.hp == piece.health
    assert dealt(do(siege, "attack"))
    do(siege, "move left")
    assert refused(siege, "attack").code == "no_foe_in_reach"


@pytest.mark.parametrize("name", sorted(set(PIECES) - {"hands"}))
def test_a_piece_taken_off_leaves_no_trace(name):
    siege = siege_of(hero(gear=["hands"]), stock={name: 1})
    bare = siege.selected.stats
    do(siege, f"equip {name}")
    assert siege.selected.stats != bare
    do(siege, f"unequip {name}")
    assert (siege.selected.stats, siege.selected.gear) == (bare, ("hands",))
    hooks = siege.arena.reactions.hooks(siege.selected)
    assert (siege.arena.stock, siege.turn, hooks) == ({name: 1}, 1, {})


def test_the_guardian_angel_revives_its_bearer():
    siege = siege_of(hero(gear=["guardian_angel"], hp=1, level=3), attacker())
    assert [rose.left for rose in of_kind(do(siege, "wait 5"), "rise")] == [300]


def test_two_ways_to_rise_are_spent_one_at_a_time():
    siege = siege_of(
        hero(gear=["guardian_angel"], skills=["auto_revive"], hp=1), attacker(attack=900)
    )
    causes = [rose.cause.id for rose in of_kind(do(siege, "wait 20"), "rise")]
    assert (causes, siege.outcome) == (["guardian_angel", "auto_revive"], "lost")


def test_the_training_sword_teaches_on_every_fifth_attack():
    siege = siege_of(hero(gear=["training_sword"]), dummy())
    earned = [(do(siege, "attack"), siege.selected.xp)[1] for _ in range(10)]
    assert earned == [0, 0, 0, 0, 1, 1, 1, 1, 1, 2]


def test_the_katana_inflicts_bleeding_2_three_times_in_ten():
    def bleeds(events):
        return [(each.status, each.severity) for each in of_kind(events, "status")] == [
            ("bleed", 2)
        ]

    assert odds([hero(gear=["katana"]), dummy()], "attack", bleeds) == 30


def test_every_fifth_attack_of_the_piercing_sword_is_a_piercing_attack():
    siege = siege_of(hero(gear=["piercing_sword"], attack=154), unfrozen_dummy(defence=200))
    assert dealt(do(siege, *["attack"] * 6)) == [66, 66, 66, 66, 220 * 100 // 200, 66 + 2]


def test_the_torch_burns_whatever_it_hits_and_nothing_that_it_misses():
    for dice, burns in (("hit", [("burn", 3)]), ("miss", [])):
        events = do(siege_of(hero(gear=["torch"]), dummy(), dice=dice), "attack")
        assert [(each.status, each.severity) for each in of_kind(events, "status")] == burns


def test_heavy_armour_reflects_a_quarter_and_the_reflection_is_not_reflected():
    events = do(
        siege_of(hero(gear=["heavy_armour"]), attacker(attack=313, gear=["heavy_armour"])), "wait"
    )
    assert taken(events) == [200]
    assert [(hurt.unit.side, hurt.damage) for hurt in of_kind(events, "hurt")] == [("enemy", 50)]


def test_angel_wings_heal_every_fifth_round():
    siege = siege_of(hero(gear=["angel_wings"], hp=100))
    health = [(do(siege, "wait"), siege.selected.hp)[1] for _ in range(10)]
    assert health == [100] * 4 + [150] * 5 + [200]


def test_shorts_dodge_every_third_attack():
    siege = siege_of(hero(gear=["shorts"]), attacker(), dice="random")
    siege.dice.stream = lambda name: helpers.FixedStream(0)
    assert [bool(taken(do(siege, "wait"))) for _ in range(6)] == [True, True, False] * 2
