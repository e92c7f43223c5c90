"""Packs that change one figure each, with the requirements that each must fail."""

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.grading.checklist import requirements
from mesnada.grading.runner import Runner

# The number of the fighter's first requirement, and its health, move and damage.
FIGHTERS = {
    "heroes.knight": (59, 300, 1, 45),
    "heroes.archer": (63, 150, 3, 100),
    "heroes.mage": (67, 100, 2, 60),
    "heroes.giant": (71, 350, 1, 56),
    "heroes.dragon": (75, 250, 3, 75),
    "enemies.ogre": (84, 300, 1, 50),
    "enemies.gargoyle": (88, 150, 3, 100),
    "enemies.witch": (92, 150, None, 45),
    "enemies.cerberus": (96, 400, 1, 45),
    "enemies.flower": (100, 250, 0, 30),
}
FLYERS = {"heroes.mage": 80, "heroes.dragon": 81, "enemies.gargoyle": 104, "enemies.witch": 105}

OTHERS = [
    ("enemies.witch", "move", (0, 1, 7, 98), {93}),
    ("enemies.flower", "devours", ("false",), {106}),
    ("heroes.knight", "attack", ('{ shape = "beam", range = 1 }',), {62}),
    ("heroes.archer", "attack.range", (1, 2, 4), {66}),
    ("heroes.archer", "attack", ('{ shape = "beam", range = 3 }',), {66, 79}),
    ("heroes.mage", "attack.range", (3, 98), {70}),
    ("heroes.mage", "attack.over_trees", ("true",), {70}),
    ("heroes.giant", "attack.range", (2, 4), {74}),
    ("heroes.dragon", "attack.range", (1, 3), {78}),
    ("enemies.ogre", "attack", ('{ shape = "sweep" }',), {87}),
    ("enemies.gargoyle", "attack.range", (1, 3), {91}),
    ("enemies.gargoyle", "attack.over_trees", ("false",), {91}),
    ("enemies.witch", "attack.range", (3, 98), {95}),
    ("enemies.witch", "attack.over_trees", ("true",), {95}),
    ("enemies.cerberus", "attack", ('{ shape = "swing" }',), {99}),
    ("enemies.flower", "attack.range", (2, 4), {103}),
    # It eats whoever is that near, so it would never be seen to strike, roll or do damage.
    ("enemies.flower", "attack.range", (1,), {39, 82, 102, 103}),
    ("tiles.plains", "color", ('"cyan"',), {113}),
    ("tiles.tree", "color", ('"bright_green"',), {118}),
    ("tiles.water", "color", ('"cyan"',), {122}),
    ("tiles.lava", "color", ('"red"',), {125}),
    ("tiles.tree", "hp", (1, 74, 76, 9999), {115}),
    ("tiles.tree", "becomes", ('"lava"',), {116}),
    ("tiles.water", "walkable", ("true",), {119}),
    ("tiles.lava", "burn_percent", (0, 4, 6, 100), {123}),
    ("maps.meadow", "width", (9, 20), {127}),
    ("maps.meadow", "height", (9,), {127}),
    ("maps.meadow", "mix", ("[61, 24, 10, 5]",), {112, 117, 127}),
    ("maps.meadow", "mix", ("[60, 25, 9, 6]",), {121, 124, 127}),
    ("maps.marsh", "mix", ("[60, 25, 10, 5]",), {129}),
    # The prize is checked at the lowest and highest levels, against that many enemies.
    ("difficulties.easy", "enemies", (1, 3), {50, 133}),
    ("difficulties.extreme", "enemies", (4, 6), {50, 133}),
    ("difficulties.normal", "enemies", (2, 4), {133}),
    ("difficulties.hard", "enemies", (3, 5), {133}),
    ("battle.rules", "starting_gold", (0, 499, 501, 9999), {15}),
    ("battle.rules", "victory_gold", (0, 249, 251), {50}),
    ("battle.rules", "hero_slots", (4, 6), {55}),
    ("battle.rules", "item_slots", (3, 9, 11), {140}),
    ("items.seed", "price", (0, 49, 51, 9999), {141}),
    ("items.seed", "effect.percent", (50,), {142}),
    ("items.elixir", "price", (0, 24, 26, 9999), {143}),
    ("items.elixir", "effect.amount", (1, 49, 51, 999), {144}),
    ("items.cape", "price", (0, 74, 76, 9999), {145}),
    ("upgrades.health", "price", (0, 79, 81, 9999), {148}),
    ("upgrades.health", "modifier.add", (49, 51), {149}),
    ("upgrades.damage", "price", (0, 124, 126), {150}),
    ("upgrades.damage", "modifier.add", (9, 11), {151}),
    ("upgrades.mobility", "price", (0, 499, 501), {152}),
    ("upgrades.mobility", "modifier.add", (2,), {153}),
    # The assignment leaves these open.
    ("maps.marsh", "width", (15,), set()),
    ("heroes.knight", "glyph", ('"@"',), set()),
    ("tiles.tree", "glyph", ('"Y"',), set()),
    ("items.cape", "color", ('"red"',), set()),
    ("battle.rules", "resale_percent", (40,), set()),
]


def changes():
    """Each pack's text, and the numbers that must fail with it."""
    for entry, key, values, failing in (*_of_fighters(), *OTHERS):
        for value in values:
            yield f"[{entry}]\n{key} = {value}\n", failing


def failures_with(folder, pack, among=None):
    """The numbers that fail with the pack's text, which is written in the folder."""
    (folder / "pack.toml").write_text(pack)
    catalog = Catalog([folder])
    runner = Runner(catalog, Translator(catalog))
    tried = (each for each in requirements() if among is None or each.number in among)
    return {each.number for each in tried if any(map(runner.check, each.plays))}


def _of_fighters():
    for entry, (first, hp, move, damage) in FIGHTERS.items():
        hero = entry.startswith("heroes")
        chance = 75 if hero else 60
        yield entry, "hp", (1, hp - 1, hp + 1, 9999), {first}
        if move is not None:
            yield entry, "move", [m for m in (move - 1, move + 1) if m >= 0], {first + 1}
        yield entry, "damage", (damage - 1, damage + 1, 9999), {first + 2}
        yield entry, "accuracy", (0, chance - 1, chance + 1, 100), {57 if hero else 82}
        yield entry, "color", ('"cyan"',), {58 if hero else 83}
        if hero:
            yield entry, "price", (0, 199, 201, 9999), {56}
        if entry in FLYERS:
            yield entry, "flies", ("false",), {FLYERS[entry]}
        elif move:
            yield entry, "flies", ("true",), {114, 119}
