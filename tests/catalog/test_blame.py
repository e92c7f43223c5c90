"""A pack's fault names its own file and key, even when what it breaks is a shipped entry."""

import pytest
import tomli_w

from mesnada.catalog import sources
from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.play.audit import audit


def faults_of(folder):
    catalog = Catalog([folder])
    tr = Translator(catalog)
    return [(fault.file.name, fault.key, tr.format(fault.cause)) for fault in audit(catalog)]


@pytest.mark.parametrize(
    ("text", "key", "said"),
    [
        ("difficulties.normal.enemies = 50", "difficulties.normal.enemies", "maps.meadow.mix"),
        ("difficulties.mad.enemies = 50", "difficulties.mad", "maps.meadow.mix"),
        ("battle.rules.starting_gold = 399", "battle.rules.starting_gold", "cost 400"),
        ("gear.iron_boots.innate = true", "gear.iron_boots.innate", "this breaks"),
        ('elites.shade.gear = ["hands"]', "elites.shade.gear", "hands is innate"),
        ('survivors.jan.gathers = "claw"', "survivors.jan.gathers", "no ground gives claw"),
        (
            'recipes.training_sword.gear = ["katana"]',
            "recipes.training_sword.gear",
            "training_sword > katana > training_sword",
        ),
        (
            'survivors.jan.modifiers = [{ stat = "speed", add = 1001 }]',
            "survivors.jan.modifiers[0].add",
            "at most 1000",
        ),
    ],
)
def test_the_key_at_fault_is_named_once_among_harmless_ones(pack, text, key, said):
    harmless = "heroes.knight.hp = 999\ntiers.extra.healing = 5\nmaps.meadow.height = 8"
    ((file, named, reason),) = faults_of(pack({"bad.toml": text, "good.toml": harmless}))
    assert (file, named) == ("bad.toml", key)
    assert said in reason


def test_starting_gold_that_just_buys_two_heroes_is_enough(pack):
    assert faults_of(pack("battle.rules.starting_gold = 400")) == []


def copy_of(kind, new_id):
    """A pack with the first shipped entry of a kind under another id."""
    keys = sources.shipped_entries(kind)[0].keys
    glyph = {"glyph": "`"} if "glyph" in keys else {}
    return tomli_w.dumps({kind: {new_id: keys | glyph}})


@pytest.mark.parametrize(
    ("kind", "other"),
    [
        ("relics", "gear.katana"),
        ("relics", "items.elixir"),
        ("relics", "supplies.grenade"),
        ("relics", "heroes.knight"),
        ("supplies", "materials.claw"),
        ("supplies", "gear.katana"),
        ("talents", "skills.bravery"),
        ("bosses", "enemies.ogre"),
        ("materials", "gear.katana"),
    ],
)
def test_a_new_entry_cannot_take_an_id_that_the_same_command_picks_from(pack, kind, other):
    taken = other.partition(".")[2]
    ((file, key, reason), *_) = faults_of(pack(copy_of(kind, taken)))
    assert (file, key, reason) == ("pack.toml", f"{kind}.{taken}", f"{other} has this id already.")


def test_nor_an_id_that_is_typed_the_same(pack):
    ((_, key, reason),) = faults_of(pack(copy_of("gear", "short-sword")))
    assert (key, reason) == ("gear.short-sword", "gear.short_sword has this id already.")
