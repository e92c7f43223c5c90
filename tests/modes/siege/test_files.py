"""Scenarios, saves and packs."""

import json
import re

import msgspec
import pytest

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Invalid
from mesnada.engine.combat.reactions import MAX_CHAIN_DEPTH
from mesnada.modes.siege.mode import MODE
from mesnada.play.audit import audit, open_catalog
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from tests.modes.siege.helpers import (
    attacker,
    do,
    dummy,
    hero,
    of_kind,
    played,
    siege_of,
    statuses_of,
    unfrozen_dummy,
)
from tests.saves.homes import SAMPLES
from tests.support.program import ROOT, mesnada


def from_the_docs(holding):
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/siege.md").read_text(), re.DOTALL)
    return next(block for block in blocks if holding in block)


def packed(tmp_path, text):
    (tmp_path / "pack.toml").write_text(text)
    return [tmp_path]


def test_the_sword_in_the_docs_is_crafted_described_and_works_with_no_python(tmp_path):
    catalog = open_catalog(packed(tmp_path, from_the_docs("[gear.")))
    stock = {"straight_sword": 1, "diamond": 2}
    siege = siege_of(hero(), unfrozen_dummy(), stock=stock, catalog=catalog, dice="lucky")
    do(siege, "craft ice sword for moldor", "attack")
    assert statuses_of(siege.arena.zombies[0]) == {"frost": (2, 2)}
    listed = mesnada("content", "list", "gear", "--json", "--lang", "es", "--pack", tmp_path)
    told = json.loads(listed.out)[-1]["description"]
    assert "Al acertar, el 40 % de las veces: causa escarcha de gravedad 2." in told


def test_the_scenario_in_the_docs_plays(tmp_path):
    (tmp_path / "s.toml").write_text(from_the_docs('mode = "siege"'))
    lines = ["craft katana for karl", "attack", "expect game.units.0.attack == 62"]
    played = mesnada("--scenario", tmp_path / "s.toml", "--strict", "--json", lines=lines)
    assert (played.status, played.err) == (0, "")
    game = played.state["game"]
    assert (game["wave"], game["stock"]["stone"], game["units"][0]["gear"]) == (0, 0, ["katana"])
    assert game["units"][2]["statuses"] == {"burn": {"severity": 3, "turns": 4}}


@pytest.mark.parametrize(
    ("text", "prompt"),
    [
        ("", "siege.prepare"),
        ("stock = {wood = 15}", "siege.action"),
        (f"board = {['........'] * 8}", "siege.action"),
        ("stock = {wood = 15}\nprepare = true", "siege.prepare"),
    ],
)
def test_a_scenario_that_lays_out_a_position_starts_on_its_first_round(tmp_path, text, prompt):
    (tmp_path / "s.toml").write_text(f'mode = "siege"\n{text}')
    assert mesnada("--scenario", tmp_path / "s.toml", "--json").prompts == [prompt]


def test_two_fighters_who_counter_each_other_stop(tmp_path):
    counter = '{ on = "struck", target = "other", effects = [{ kind = "strike" }] }'
    catalog = open_catalog(packed(tmp_path, f"[gear.bow]\ntriggers = [{counter}]"))
    siege = siege_of(hero(gear=["bow"]), dummy(gear=["bow"]), catalog=catalog)
    assert len(of_kind(do(siege, "attack"), "hit")) == 1 + MAX_CHAIN_DEPTH


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('[gear.x]\nslot = "tail"', "gear.x.slot"),
        (
            '[gear.bow]\ntriggers = [{on = "hit", effects = [{kind = "inflict", status = "wet"}]}]',
            "gear.bow.triggers[0].effects[0].status",
        ),
        ('[gear.bow]\ntriggers = [{on = "hit"}]', "gear.bow.triggers[0].effects"),
        (
            '[gear.bow]\ntriggers = [{on = "kill", modifiers = [{stat = "block", add = 1}]}]',
            "gear.bow.triggers[0].modifiers",
        ),
        ('[skills.life]\nmodifiers = [{stat = "block", add = [1, 2]}]', "skills.life.modifiers[0]"),
        ('[skills.life]\nin_the_dark = "curse"', "skills.life.in_the_dark"),
        ("[recipes.cake]\nmaterials = {wood = 1}", "recipes.cake"),
        ("[recipes.bow]\nmaterials = {twig = 1}", "recipes.bow.materials"),
        ('[recipes.katana]\ngear = ["katana"]', "recipes.katana.gear"),
        ('[recipes.training_sword]\ngear = ["guardian_angel", "katana"]', "training_sword.gear"),
        ('[statuses.frozen]\nbecomes = {at = 2, status = "frost", severity = 9}', "becomes.status"),
        ("[zombies.tank]\ndrops = [{chance = 5}]", "zombies.tank.drops[0]"),
        ('[survivors.jan]\ngear = ["bow", "torch"]', "survivors.jan.gear"),
        ("[lands.snow]\nhorde.ghost = {weight = 1}", "lands.snow.horde"),
        ("[grounds.tree]\nhp = 0", "grounds.tree.hp"),
        ("[grounds.plains]\nwalkable = false", "grounds.plains.walkable"),
    ],
)
def test_a_faulty_pack_is_refused_at_the_key(tmp_path, text, key):
    catalog = Catalog(packed(tmp_path, text))
    assert any(key in Translator(catalog).format(fault.reason) for fault in audit(catalog))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_entry_has_a_name_and_is_described_in_full(catalog, language):
    tr = Translator(catalog, language)
    for kind in MODE.kinds[:-1]:
        for spec in catalog[kind].values():
            assert catalog.text(language, f"{kind.name}.{spec.id}.name")
            flavour = catalog.text(language, f"{kind.name}.{spec.id}.description") or ""
            assert (" ".join(map(tr.format, spec.describe())) + flavour).endswith(".")


@pytest.mark.parametrize(
    ("units", "more", "key"),
    [
        ([attacker()], {}, "units"),
        ([hero(), hero(at="A1")], {}, "units[1].kind"),
        ([hero(kind="ogre")], {}, "units[0].kind"),
        ([hero(), attacker(at="B2")], {}, "units[1].at"),
        ([hero(), {"kind": "tank"}], {}, "units[1].at"),
        ([hero(at="Z9")], {}, "units[0].at"),
        ([hero(hp=1001)], {}, "units[0].hp"),
        ([hero(), attacker(hp=0)], {}, "units[1].hp"),
        ([hero(level=6)], {}, "units[0].level"),
        ([hero(gear=["bow", "torch"])], {}, "units[0].gear"),
        ([hero(skills=["fly"])], {}, "units[0].skills[0]"),
        ([hero(statuses={"wet": 1})], {}, "units[0].statuses"),
        ([hero(order="dance")], {}, "units[0].order"),
        ([hero()], {"stock": {"cake": 1}}, "stock"),
        ([hero()], {"maps": ["moon"]}, "maps[0]"),
        ([hero()], {"wave": 11}, "wave"),
        ([hero()], {"board": ["..", ".^"]}, "board"),
    ],
)
def test_an_impossible_scenario_is_refused_at_the_key(units, more, key):
    with pytest.raises(Invalid) as caught:
        siege_of(*units, **more)
    assert caught.value.key == key


def stored(match):
    return msgspec.json.encode(match.game.snapshot())


def test_a_siege_saved_in_the_thick_of_it_goes_on_the_same_and_onto_the_next_map(catalog):
    stock = {"stone": 200, "wood": 90, "stick": 60, "rope": 10, "iron": 90}
    setup = {"mode": "siege", "maps": ["camp", "camp"], "stock": stock, "interval": 20}
    match = Match.start(catalog, 3, setup_from(setup | {"prepare": True}))
    kinds = {event.kind for event in do(match.game, "begin", "select moldor", "skill energy_shift")}
    while match.game.campaign.won < 1 or match.game.preparing:
        twin, command = (
            Match.restore(catalog, "siege", json.loads(stored(match))),
            match.hint()[0],
        )
        events = match.apply(command)
        assert twin.apply(command) == events
        assert stored(twin) == stored(match)
        assert [msgspec.convert(msgspec.to_builtins(e), MODE.event_type) for e in events] == events
        kinds |= {event.kind for event in events}
    assert {"status", "burst", "shift", "level", "absorb", "map_won", "begin"} <= kinds


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("selected", "jan"),
        ("wave", 99),
        ("campaign.won", 3),
        ("party.0.hp", 5000),
        ("party.0.gear", ["wand"]),
        ("party.0.at", [40, 40]),
        ("zombies.0.at", [1, 1]),
        ("zombies.0.kind", "jan"),
        ("zombies.0.hp", 0),
        ("stock", {"cake": 1}),
        ("nodes", [[[0, 0], 5]]),
    ],
)
def test_an_impossible_save_is_refused(catalog, path, value):
    place = state = json.loads(msgspec.json.encode(siege_of(hero(), attacker()).snapshot()))
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in parents:
        place = place[step]
    place[last] = value
    with pytest.raises(Invalid) as caught:
        Match.restore(catalog, "siege", state)
    assert path.partition(".")[0] in caught.value.key


def test_a_campaign_saved_before_there_was_a_store_plays_on_and_finds_one_on_the_next_map(catalog):
    saved = json.loads((SAMPLES / "format-1-siege.json").read_bytes())["game"]
    siege = Match.restore(catalog, "siege", saved["state"]).game
    assert siege.arena.store is None
    events = played(siege, "planner", lambda siege: siege.preparing)
    assert of_kind(events, "wind_up")
    assert (siege.land.id, siege.arena.store.kind) == ("snow", "store")
