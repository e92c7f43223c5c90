"""What all perks share: their limits, how they combine, and the conditions of a floor."""

from itertools import combinations

import msgspec
import pytest

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Invalid
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from tests.modes.floor.brawls import reopened, saved
from tests.modes.floor.drawing import CATALOG, FOE, ROLE, RULES, asleep, draw, generated
from tests.modes.floor.escapes import is_never_stranded
from tests.modes.floor.mutants import faults_in
from tests.support.program import ROOT

PERKS = [spec for kind in (RELICS, TALENTS, CONDITIONS) for spec in CATALOG[kind].values()]


def without_figures(data):
    if isinstance(data, dict):
        labels = ("id", "build", "hero", "heroes", "glyph", "color", "weight", "uses")
        return {k: without_figures(v) for k, v in data.items() if k not in labels}
    if isinstance(data, list | tuple):
        return [*map(without_figures, data)]
    return None if type(data) is int else data


@pytest.mark.parametrize("kind", [RELICS, TALENTS, CONDITIONS, SUPPLIES], ids=lambda k: k.name)
def test_no_entry_is_another_with_a_different_number(kind):
    shapes = {i: without_figures(msgspec.to_builtins(spec)) for i, spec in CATALOG[kind].items()}
    assert [(a, b) for a, b in combinations(shapes, 2) if shapes[a] == shapes[b]] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_perk_is_described_and_no_two_of_a_kind_alike(language):
    tr = Translator(CATALOG, language)
    told = [(type(perk), " ".join(map(tr.format, perk.describe()))) for perk in PERKS]
    assert all(text.endswith(".") for _, text in told)
    assert len(set(told)) == len(PERKS)


def test_a_description_comes_from_the_figures():
    (fact,) = CATALOG[RELICS]["coiled_spring"].describe()
    text = "When a monster next to you wounds you, it is pushed 3 cells."
    assert Translator(CATALOG).format(fact) == text


def test_perks_set_one_another_off():
    relics = ["ram_horn", "thunder_bell", "iron_spikes"]
    game = draw("Ko#", relics=relics, units=asleep("o")).play("attack")
    assert [event["perk"] for event in game.told("perk")] == relics
    assert game.lost("ogre") == 2 * ROLE["knight"].damage + RULES.push_damage + 40


def test_uses_are_spent_only_on_a_target_and_are_saved():
    game = draw("K..o", relics=["music_box"]).play("wait", "wait")
    assert game.world.uses_left(RELICS.noun("music_box")) == 2
    assert reopened(game.floor).world.uses_left(RELICS.noun("music_box")) == 2
    assert saved(reopened(game.floor)) == saved(game.floor)


def test_a_perk_with_no_use_left_does_nothing():
    game = draw("Ko", talents=["pommel"]).play("wait", *["attack"] * 4)
    assert game.lost("knight") == 0
    assert game.play("attack").lost("knight") == 90


def test_a_boss_is_neither_slain_nor_put_to_sleep():
    game = draw("KO", relics=["misericord", "music_box"], units=asleep("O")).play("attack", "wait")
    assert game.unit("ogre_king").alert


def test_a_packs_endless_chain_is_cut_short(pack):
    loop = '[relics.echo]\ntriggers = [{ on = "stun", effects = [{ kind = "stun" }] }]'
    game = draw("Kr#", "giant", relics=["echo"], catalog=Catalog([pack(loop)])).play("switch")
    assert len(game.told("perk")) == 40


@pytest.mark.parametrize(
    ("trigger", "key"),
    [
        ('on = "wait", effects = [{ kind = "stun" }]', "at"),
        ('on = "wait", when = "weak", at = "nearest", effects = [{ kind = "stun" }]', "when"),
        ('on = "kill", effects = [{ kind = "pour", ground = "wall" }]', "effects"),
        ('on = "start", effects = [{ kind = "supply", item = "cake" }]', "effects"),
    ],
)
def test_a_trigger_that_cannot_work_is_refused_at_its_key(pack, trigger, key):
    catalog = Catalog([pack(f"[relics.odd]\ntriggers = [{{ {trigger} }}]")])
    assert faults_in(catalog) == [f"relics.odd.triggers[0].{key}"]


def test_an_unknown_relic_in_a_scenario_is_refused():
    with pytest.raises(Invalid) as fault:
        draw("K.", relics=["hourglas"])
    assert fault.value.key == "relics"


@pytest.mark.parametrize(
    "condition", [c for c in CATALOG[CONDITIONS].values() if c.joins], ids=lambda c: c.id
)
def test_a_monster_joins_the_groups_and_the_floor_is_otherwise_the_same(condition):
    plain, changed = (generated(3, conditions=each).world for each in ((), (condition.id,)))
    count = len(plain.monsters)
    assert changed.terrain.rows == plain.terrain.rows
    assert [m.at for m in changed.monsters[:count]] == [m.at for m in plain.monsters]
    assert [m.kind for m in changed.monsters[count:]] == [condition.joins] * -(-count // 5)


@pytest.mark.parametrize(
    "condition", [c for c in CATALOG[CONDITIONS].values() if c.patch], ids=lambda c: c.id
)
def test_patches_cover_much_of_the_floor_and_leave_a_way_out(condition):
    plain, changed = (generated(3, conditions=each).world for each in ((), (condition.id,)))
    ground = plain.terrain.tiles[condition.patch.ground]
    added = changed.terrain.region_of(ground) & ~plain.terrain.region_of(ground)
    assert added.bit_count() > 40
    assert is_never_stranded(changed)


def test_fog_a_blood_moon_and_a_drought():
    world = generated(3, conditions=("fog", "blood_moon", "drought")).world
    assert world.rules.sight == RULES.sight - 3
    assert all(monster.awake or FOE[monster.kind].statue for monster in world.monsters)
    assert not world.terrain.where("heals")


def test_every_group_has_the_featured_monster():
    kinds = [monster.kind for monster in generated(3, foe="wisp").world.monsters]
    assert kinds.count("wisp") == 4


def test_defence_and_evasion_lessen_blows_and_quick_attacks():
    game = draw("Ko", units={"K": {"defence": 50}}).play("wait")
    assert (game.shown("ogre")["blow"]["damage"], game.play("wait").lost("knight")) == (60, 60)
    game = draw("Kw", units={"K": {"evasion": 15}}).play("wait")
    assert [risk.chance for risk in game.world.risks] == [RULES.quick_accuracy - 15]


def test_a_third_hero_takes_a_fallen_ones_place_in_reserve():
    game = draw("Kw", "archer", rearguard=[{"kind": "mage"}], units={"K": {"hp": 1}}).play("wait")
    assert (game.world.hero.kind, game.state["reserve"]["kind"]) == ("archer", "mage")
    assert saved(reopened(game.floor)) == saved(game.floor)


@pytest.mark.parametrize(
    ("item", "line", "after"),
    [
        ("grenade", "use grenade C1", "K.8r. ....."),
        ("frost_flask", "use frost_flask D1", "K._r_ ..._."),
        ("oil_jar", "use oil_jar D1", "K.%r% ..%%%"),
    ],
)
def test_thrown_things_change_the_ground(item, line, after):
    assert draw("K..r. .....", items=[item]).play(line).picture == after


def test_a_dart_a_tonic_and_a_horn():
    assert draw("K.o", items=["dart"]).refusal("use dart B1") == "no_monster_there"
    game = draw("K.o", items=["dart"]).play("use dart C1", *["wait"] * 10)
    assert not game.unit("ogre").awake
    game = draw("Ko", "giant", items=["tonic"], lock=4, dice="miss").play("use tonic")
    assert (game.state["lock"], game.play("attack").lost("ogre")) == (0, 105)
    assert draw("..oK.r..", items=["horn"]).play("use horn").picture == "o..K...r"


def test_the_example_packs_relic_works():
    catalog = Catalog([ROOT / "docs" / "examples" / "pack"])
    game = draw("K..r ....", relics=["heron_plume"], catalog=catalog).play("wait", "move down")
    assert (game.state["board"][0], game.lost("bandit")) == ("...,", 30)


def test_a_perk_that_only_moves_monsters_says_nothing_of_one_that_cannot_be_moved():
    assert draw("A..o", "knight", talents=["challenge"]).play("switch").told("perk")
    assert not draw("A..O", "knight", talents=["challenge"]).play("switch").told("perk")
