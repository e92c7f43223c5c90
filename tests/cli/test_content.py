"""`mesnada content check` and `mesnada content list`."""

import json

import pytest

from mesnada.catalog.content import Catalog
from mesnada.play.audit import all_kinds
from tests.saves.homes import EXAMPLE_PACK
from tests.support.program import mesnada, screen

MAP = "width = 8\nheight = 8\nmix = [60, 25, 10, 5]"

# What is written, the key that the report names, and words of its reason.
ENTRIES = [
    ("[heroes.knight]\ndamge = 1", "heroes.knight.damge", 'Did you mean "damage"?'),
    ("[heroes.knigth]\nhp = 1", "heroes.knigth.glyph", 'Did you mean "knight"?'),
    ('[heros.mage]\nname = "Wizard"', "heros.mage", 'Did you mean "heroes"?'),
    ("[heroes.archer]\nhp = -5", "heroes.archer.hp", "at least 1, not -5"),
    ("[heroes.mage]\naccuracy = 101", "heroes.mage.accuracy", "at most 100, not 101"),
    ('[heroes.giant]\nhp = "lots"', "heroes.giant.hp", "a whole number"),
    ("[heroes.dragon]\nprice = 1.5", "heroes.dragon.price", "a whole number"),
    ('[enemies.ogre]\nglyph = "&"', "enemies.ogre.glyph", "clashes with tiles.tree"),
    ('[enemies.witch]\nglyph = "龍"', "enemies.witch.glyph", "one visible ASCII"),
    ('[enemies.flower]\ncolor = "orange"', "enemies.flower.color", '"orange" is unknown'),
    ('[enemies.cerberus]\nattack.shape = "bem"', "enemies.cerberus.attack.shape", '"beam"?'),
    ("[enemies.gargoyle]\nattack.range = 0", "enemies.gargoyle.attack.range", "at least 1"),
    ("[items.cape]\nprice = 1\nPRICE = 2", "items.cape.price", "given twice"),
    ('[items.seed]\nid = "pip"', "items.seed.id", "in the heading"),
    ("[items.elixir]\nname = 5", "items.elixir.name", "text in quotes"),
    ('[items."2 fast"]\nprice = 1', "items.2 fast", "an id starts with a letter"),
    (
        '[items.lava]\nglyph = "?"\ncolor = "red"\nprice = 1\neffect.kind = "leap"',
        "items.lava",
        "tiles.lava has this id",
    ),
    ('[upgrades.health]\nmodifier.stat = "luck"', "upgrades.health.modifier.stat", "unknown"),
    ("[maps.marsh]\nmix = [50, 25, 10, 5]", "maps.marsh.mix", "100"),
    (f"[maps.vast]\n{MAP.replace('8', '101', 1)}", "maps.vast.width", "at most 100"),
    (f'[maps.fen]\nname = "cienaga"\n{MAP}', "maps.fen.name", "maps.marsh answers to this name"),
    (f"[maps.custom]\n{MAP}", "maps.custom", "menus use this word"),
    ('[tiles.water]\nbecomes = "ice"', "tiles.water.becomes", '"ice" is unknown'),
    ('[battle.rules]\ndefault_map = "moon"', "battle.rules.default_map", '"moon" is unknown'),
    ("[difficulties]\nenemies = 3", "difficulties.enemies", "such as [heroes.knight]"),
]
TEXTS = [
    ('title.welcome = "Salut, {nom}."', "title.welcome", "expected {name}, and found {nom}"),
    ('title.farewell = "Adieu."', "title.farewell", "expected {name}, and found -"),
    ('title.ask_main = "{name.__class__}"', "title.ask_main", "do not match"),
    ('title.status = "{name"', "title.status", "not closed"),
    ('title.moto = "Allez."', "title.moto", 'Did you mean "title.motto"?'),
    ("title.main = 1", "title.main", "text in quotes"),
    ("title.ask_name = true", "title.ask_name", "text in quotes"),
    ('heroes.nobody.name = "Personne"', "heroes.nobody.name", "no text with this key"),
    ('heroes.knight.gender = "female"', "heroes.knight.gender", '"m" or "f"'),
    ('grammar.yes_key = "oui"', "grammar.yes_key", "one small letter"),
]


def check(folder, *options):
    return mesnada("content", "check", "--pack", folder, *options)


@pytest.fixture
def every_fault(pack):
    return pack({
        "entries.toml": "\n".join(written for written, _, _ in ENTRIES),
        "locales/fr/texts.toml": "\n".join(written for written, _, _ in TEXTS),
        "broken.toml": "[heroes.knight]\nhp = = 3",
    })  # fmt: skip


def test_every_kind_of_fault_is_reported_at_once_with_file_entry_and_key(every_fault):
    checked = check(every_fault)
    *reports, total = checked.out.splitlines()
    expected = [
        ("broken.toml:2", "not valid TOML"),
        *((f"entries.toml: {key}", reason) for _, key, reason in ENTRIES),
        *((f"texts.toml: {key}", reason) for _, key, reason in TEXTS),
    ]
    for place, reason in expected:
        assert any(f"{place}: " in line and reason in line for line in reports), (place, reports)
    assert (checked.status, total) == (1, f"{len(expected)} faults.")


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("heroes.knight.color", '"#f80"', "#rrggbb"),
        ("heroes.knight.color", '"#gg8800"', "#rrggbb"),
        ("heroes.knight.color", "[255, 128, 0]", "text in quotes"),
        ("heroes.knight.picture", '"K"', "a list"),
        ("heroes.knight.picture", '["a", "b", "c", "d"]', "up to 3 rows"),
        ("heroes.knight.picture", '["12345678"]', "up to 7"),
        ("heroes.knight.picture", '["é"]', "ASCII"),
        ("heroes.knight.picture", '["\\u001b[2J"]', "ASCII"),
        ("heroes.knight.texture", '"waves"', "unknown key"),
        ("tiles.water.background", '"gren"', 'Did you mean "green"?'),
        ("tiles.water.texture", '"wave"', 'Did you mean "waves"?'),
        ("tiles.water.glows", '"yes"', "true or false"),
        ("maps.marsh.mix", "[50, 50]", "the length must be 4, not 2"),
        ("siege.rules.party", "[]", "the length must be at least 1, not 0"),
    ],
)
def test_a_bad_look_or_length_is_a_fault(pack, key, value, told):
    checked = check(pack(f"{key} = {value}"))
    assert checked.status == 1
    assert f"{key}: " in checked.out
    assert told in checked.out


@pytest.mark.parametrize("colour", ["#FF8800", "purple", "bright_black"])
def test_a_colour_is_rgb_or_a_name_and_reaches_the_screen(pack, tmp_path, colour):
    scenario, picture = tmp_path / "battle.toml", tmp_path / "screen.svg"
    scenario.write_text('mode = "battle"')
    options = ("--seed", 1, "--scenario", scenario, "--svg", picture)
    screen("", *options)
    shipped = picture.read_text("utf-8")
    looks = f'[tiles.water]\ncolor = "{colour}"\nbackground = "{colour}"\nglows = true'
    screen("", *options, "--pack", pack(looks))
    assert picture.read_text("utf-8") != shipped


def test_an_effect_whose_description_has_no_text_is_a_fault(monkeypatch):
    text = Catalog.text

    def without_healing(catalog, language, key):
        return None if key == "rule.item.heal" else text(catalog, language, key)

    monkeypatch.setattr(Catalog, "text", without_healing)
    told = "items.toml: items.elixir: its description needs the text rule.item.heal"
    checked, listed = mesnada("content", "check"), mesnada("content", "list", "items")
    assert (checked.status, told in checked.out) == (1, True)
    assert (listed.status, told in listed.err) == (2, True)


def test_faults_are_told_in_spanish_too(every_fault):
    english, spanish = (check(every_fault, "--lang", lang).out.split("\n") for lang in ("en", "es"))
    assert len(english) == len(spanish)
    assert set(english) & set(spanish) == {""}


def test_the_file_that_gave_the_key_gets_the_blame(pack):
    folder = pack({"a.toml": "heroes.knight.hp = 0", "b.toml": "heroes.knight.damage = 5"})
    assert check(folder).out.startswith(f"{folder / 'a.toml'}: heroes.knight.hp: ")


def test_a_language_may_bring_forms_of_its_own(pack):
    texts = 'grammar.dative = "dem #"\nheroes.knight.dative = "dem Ritter"'
    assert check(pack({"locales/de.toml": texts}), "--lang", "de").status == 0


def test_the_example_pack_is_sound():
    checked = check(EXAMPLE_PACK)
    assert (checked.status, "Languages: en, es and fr.\n" in checked.out) == (0, True)


def test_the_default_heroes_must_differ(pack):
    checked = check(pack('battle.rules.default_heroes = ["archer", "Arquero"]'))
    assert (checked.status, "two different heroes" in checked.out) == (1, True)


def test_a_pack_with_nothing_in_it_is_a_fault(pack):
    checked = check(pack({"heroes.toml.txt": "[heroes.knight]"}))
    assert (checked.status, "no .toml files" in checked.out) == (1, True)


@pytest.mark.parametrize("name", ["nowhere", "pack.toml", "x" * 300])
def test_a_pack_that_is_no_folder_is_a_wrong_call(pack, name):
    checked = check(pack("") / name)
    assert (checked.status, checked.out, checked.err.count("\n")) == (2, "", 1)
    assert name in checked.err


@pytest.mark.parametrize("kind", all_kinds())
def test_every_kind_is_listed_as_json_and_as_a_table(catalog, kind):
    entries = json.loads(mesnada("content", "list", kind, "--json").out)
    assert [entry["id"] for entry in entries] == list(catalog[all_kinds()[kind]])
    assert all(entry["name"] and isinstance(entry["description"], str) for entry in entries)
    table = mesnada("content", "list", kind, "--lang", "es")
    assert (table.status, "Nombre" in table.out) == (0, True)


def test_a_listing_has_a_packs_entries_with_their_figures_and_words():
    listed = mesnada("content", "list", "Items", "--json", "--lang", "es", "--pack", EXAMPLE_PACK)
    items = {item["id"]: item for item in json.loads(listed.out)}
    assert (items["stew"]["name"], items["stew"]["price"]) == ("Guiso", 60)
    assert items["elixir"]["effect"] == {"kind": "heal", "amount": 75}
    assert "75" in items["elixir"]["description"]


def test_an_unknown_kind_gets_a_suggestion():
    listed = mesnada("content", "list", "heros")
    assert (listed.status, 'Did you mean "heroes"?' in listed.err) == (2, True)
