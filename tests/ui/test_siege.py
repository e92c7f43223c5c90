"""The siege through the line front end and at the keys."""

import pytest
import tomli_w

from mesnada.core.dice import Stream
from tests.modes.siege.helpers import OPEN, attacker, dummy, friend, hero
from tests.support.program import mesnada, screen

RICH = {"wood": 200, "stone": 200, "stick": 60, "rope": 9, "herb": 3, "bow": 1, "wood_wall": 3}


@pytest.fixture
def scenario(tmp_path):
    def write(*units, **more):
        document = {"mode": "siege", "dice": "hit", "board": OPEN, "units": units, **more}
        (tmp_path / "siege.toml").write_text(tomli_w.dumps(document))
        return "--scenario", tmp_path / "siege.toml"

    return write


def test_the_adventure_starts_with_preparation_and_one_answer_begins_it():
    lines = ["Ana", "adventures", "siege", "2", "life+", "6", "1", "life+", "1", "0", "yes"]
    played = mesnada("--json", "--seed", 1, lines=lines)
    assert played.errors == []
    assert played.prompts[3:10] == [
        *("siege.prepare", "siege.skill"),
        *("siege.prepare", "siege.survivor", "siege.skill"),
        *("siege.prepare", "siege.action"),
    ]
    assert played.state["game"]["outcome"] == "abandoned"


def test_everything_can_be_done_by_numbers(scenario):
    walls, craft, equip, order = ["11", "1", "C3"], ["8", "1"], ["9", "2"], ["6", "2", "4", "D6"]
    lines = [*walls, *craft, *equip, *order, "4", "1", "2", "2"]
    me = hero(skills=["heal"], hp=10)
    played = mesnada(*scenario(me, friend(), stock=RICH), "--json", lines=lines)
    game = played.state["game"]
    moldor, betty = game["units"]
    assert played.errors == []
    assert (moldor["at"], moldor["hp"], moldor["gear"]) == ("B3", 60, ["training_sword"])
    assert (betty["order"], game["structures"][0]["at"]) == ("go D6", "C3")


def test_spanish_commands_and_log(scenario):
    lines = [
        "fabricar espada de entrenamiento para betty",
        "ordenar todos cazar",
        "habilidad flechazo ígneo",
        "construir muro de madera A1",
        "usar hierba",
    ]
    units = (hero(skills=["fire_arrow"], hp=500), friend(), dummy(at="G2"))
    out = mesnada(*scenario(*units, stock=RICH), "--lang", "es", "--strict", lines=lines).out
    for told in (
        "Betty se equipa con la espada de entrenamiento.",
        "Moldor golpea al Zombi tipo 2 de G2: 110 de daño",
        "El Zombi tipo 2 de G2 sufre quemadura de gravedad 3.",
        "Moldor construye un muro de madera en A1.",
        "Hierba verde: Moldor recupera 150 de vida (ahora tiene 650).",
    ):
        assert told in out


def test_the_recipe_book_and_info_say_what_is_missing_and_how_a_piece_compares(scenario):
    jan = {"kind": "jan", "at": "A1", "gear": ["hands"]}
    setup = scenario(jan, friend(gear=["bow"]), stock={"wood": 15, "stick": 10})
    out = " ".join(mesnada(*setup, lines=["craft", "0", "info katana"]).out.split())
    assert "1. Training sword ready" in out
    assert "2. Katana stone x25 (missing)" in out
    assert "Jan, in place of bare hands: +1 attack, +25 defence and -5 piercing damage" in out
    assert "Betty, in place of the bow: +3 attack, +25 defence and -3 range" in out


def test_look_forecasts_the_blow_that_then_falls(scenario):
    out = mesnada(*scenario(hero(), attacker(defence=25, hp=200)), lines=["look C2", "attack"]).out
    assert "90% for 80, 3 hits to kill" in out
    assert "Moldor hits the Riser at C2 for 80 (120 left)." in out


def test_a_screen_reader_hears_who_is_where_and_of_a_coming_burst(scenario):
    units = (hero(attack=999), friend(), {"kind": "bloater", "at": "C2"}, dummy(at="F4"))
    setup = scenario(*units, board=[*OPEN, "&" + "." * 15])
    lines = ["menu", "options", "screen-reader", "0", "0", "attack"]
    last = mesnada(*setup, lines=lines).out.rpartition("== Siege")[2]
    for told in ("Riser at F4: 4 right and 2 down.", "Tree at A13", "A6: A burst or a blow will"):
        assert told in last


@pytest.mark.parametrize("language", ["en", "es"])
def test_any_number_at_any_prompt_is_taken_or_refused(scenario, language):
    stream = Stream(5, language)
    lines = [stream.pick([str(1 + stream.below(17)), "1", "2", "D4"]) for _ in range(250)]
    known = ["molotov", "revive", "energy_shift"]
    units = (hero(skills=known), friend(), attacker(kind="bloater", at="H2", attack=9, max_hp=300))
    played = mesnada(*scenario(*units, stock=RICH, maps=["camp"]), "--lang", language, lines=lines)
    assert (played.status, played.err) == (0, "")
    assert "katana" in played.out.lower()


def test_a_fight_and_a_wall_at_the_keys(scenario):
    me = hero(skills=["fire_arrow"], gear=["hands"])
    units = (me, friend(), dummy(at="F2", max_hp=1000), dummy(at="B3", max_hp=1000))
    setup, keys = scenario(*units, stock=RICH), ""
    for pressed, shown in (
        ("", "1 Fire arrow"),
        ("1<tab>", "F2 (1000 health): 90% for 115"),
        ("1", "1 Fire arrow (17)"),
        ("<down>", "hits the Riser at B3"),
        ("c", "Recipe book"),
        ("1", "Moldor +7 attack, +5 defence"),
        ("1", "Moldor equips the training sword"),
        ("b1", "Where do you build the wooden wall?"),
        ("<enter>b<enter>", "builds a wooden wall at C1"),
        ("<tab>", "B* Betty"),
    ):
        keys += pressed
        assert shown in " ".join(screen(keys, *setup).split())


def test_use_is_refused_when_a_pack_leaves_nothing_to_use(tmp_path, pack):
    (tmp_path / "siege.toml").write_text('mode = "siege"')
    folder = pack({"pack.toml": "materials.herb.effects = []"})
    lines = ["auto 1", "use", "expect error == nothing_to_choose"]
    options = ("--scenario", tmp_path / "siege.toml", "--pack", folder)
    assert mesnada(*options, lines=lines).status == 0


def test_stops_lists_every_reason_and_changes_one_in_either_language(scenario):
    lines = ["stops hurt off", "paradas contacto sí", "stops"]
    out = " ".join(mesnada(*scenario(hero()), "--strict", lines=lines).out.split())
    for row in ("wave on A wave is announced", "hurt off Someone", "contact on A wave first"):
        assert row in out
