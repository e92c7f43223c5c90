"""What the siege's full screen shows, and what the mouse does on it."""

import re

import pytest
import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.modes.siege.specs import LANDS
from mesnada.ui.siege import scenery
from tests.modes.siege.helpers import OPEN, attacker, dummy, friend, hero, siege_of
from tests.support.program import mesnada, screen


@pytest.fixture
def scenario(tmp_path):
    def write(*units, **more):
        document = {"mode": "siege", "dice": "hit", "board": OPEN, "units": units, **more}
        (tmp_path / "siege.toml").write_text(tomli_w.dumps(document))
        return "--scenario", tmp_path / "siege.toml"

    return write


def click(setup, cell):
    """A click on a cell of the first frame, found by the names of its column and row."""
    rows = screen("", *setup).splitlines()
    x = next(row for row in rows if re.match(r" +A B ", row)).index(cell[0])
    y = next(n for n, row in enumerate(rows) if re.match(rf" +{cell[1:]} ", row))
    return f"<click {x + 1},{y + 1}>"


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("A6", "You now control Betty."),
        ("C2", "Moldor hits the Riser at C2 for 100"),
        ("A1", "Moldor gathers wood x5"),
        ("B9", "from B2 to B3"),
    ],
)
def test_a_click_selects_attacks_gathers_or_walks(scenario, cell, told):
    setup = scenario(hero(), friend(), dummy(), board=["&" + "." * 15, *OPEN])
    assert told in screen(click(setup, cell), *setup)


def test_a_fall_leads_the_log_of_a_crowded_round(scenario):
    crowd = [attacker(at=cell, attack=3) for cell in ("A1", "B1", "C1", "C2", "C3", "A2")]
    setup = scenario(hero(), friend(hp=1), *crowd, attacker(at="B6"))
    assert "Betty falls, and is down for 4 rounds!" in screen(".", *setup)


def test_a_zombies_row_says_what_it_did_and_threatens(scenario):
    setup = scenario(hero(), attacker(max_hp=300), attacker(at="K9", max_hp=300))
    for shown in (screen(".", *setup), mesnada(*setup, lines=["wait"]).out):
        assert "dealt 100 · Moldor: 90% for 100" in shown
        assert "moved · no target" in shown


def test_the_forecast_counts_healing_and_outlasts_a_crowd(scenario):
    crowd = [dummy(at=f"{column}{row}") for column in "HIJK" for row in range(1, 9)]
    karl = {"kind": "karl", "at": "A1", "max_hp": 2000, "attack": 60}
    setup = scenario(karl, {"kind": "tank", "at": "B1"}, *crowd)
    assert "B1: 90% for 30, 12 hits to kill" in screen("", *setup)
    assert "90% for 30, 12 hits to kill" in mesnada(*setup, lines=["look B1"]).out


def test_a_blow_on_a_shield_is_not_told_as_a_wound(scenario):
    out = mesnada(*scenario(hero(shield=130), attacker()), lines=["wait", "wait"]).out
    assert "strikes at Moldor, whose shield stops the blow (100).\nThe shield has 30 left." in out
    assert "hits Moldor for 70 past the shield (930 left).\nThe shield breaks." in out


def test_the_selected_survivor_loot_and_danger_each_have_their_own_mark(scenario):
    units = (hero(), friend(), dummy(max_hp=1), attacker(at="L9"))
    shown = screen("f<enter>f<enter>.", *scenario(*units, dice="lucky"))
    assert re.search(r" 2 \. M\*\? ", shown)
    assert "! r ! " in shown


def test_a_pack_changes_a_lands_scenery_and_no_rule(tmp_path):
    (tmp_path / "night.toml").write_text('[lands.grass]\nscenery.lake = { background = "#000010" }')
    shipped, changed = Catalog(), Catalog([tmp_path])
    terrain = siege_of(hero()).arena.terrain
    lake = scenery.legend(terrain, changed[LANDS]["grass"])["~"]
    assert lake == scenery.legend(terrain, shipped[LANDS]["grass"])["~"]._replace(
        background="#000010"
    )
    assert changed.fingerprint([LANDS]) == shipped.fingerprint([LANDS])


def test_each_land_has_its_own_ground():
    siege = siege_of(hero())
    lands = [siege.catalog[LANDS][each] for each in ("grass", "snow", "desert")]
    assert len({scenery.legend(siege.arena.terrain, land)["."].background for land in lands}) == 3


def test_the_end_screen_names_the_last_blow_and_offers_a_rematch(scenario):
    setup = scenario(hero(hp=1), attacker())
    shown = screen(":wait 9<enter>", *setup)
    assert "nobody is left standing." in shown
    assert "The Riser at C2 hits Moldor for 100 (0 left)." in shown
    assert re.search(r"Maps +Waves\b", shown)
    assert "Round 1 " in screen(":wait 9<enter>r", *setup)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kind", ["gear", "skills"])
def test_no_card_prints_a_table_of_levels(kind, language):
    out = mesnada("content", "list", kind, "--lang", language).out
    assert not re.search(r"\d/\d", out)
    assert re.search(r"(level|nivel)\s+5\)", out)


def test_spanish_articles_and_causes(scenario):
    betty = friend(at="B2", hp=100, gear=["underpants"])
    lines = ["quitar calzoncillos", "atacar", "atacar", "atacar", "info oro"]
    out = mesnada(*scenario(betty, dummy()), "--lang", "es", "--strict", lines=lines).out
    assert "Betty se quita los calzoncillos." in out
    assert "\nBetty recupera 50 de vida (ahora tiene 150)." in out
    assert "Mineral de oro" in out


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("<enter>2", "spread out"),
        ("<enter>3.", "build the wall"),
        ("<enter>6", "Betty equips the torch"),
        ("<enter><esc>m", "Moldor equips the"),
        ("mmm", "No better gear is within reach yet."),
        ("<enter>91", "Advancing will not stop for this reason: wave."),
    ],
)
def test_a_wave_is_answered_in_two_keys(scenario, keys, told):
    stock = {"torch": 1, "wood_wall": 5}
    assert told in screen(keys, *scenario(hero(), friend(), stock=stock))


def test_a_blow_is_marked_and_one_key_dodges_it(scenario):
    setup = scenario(hero(), {"kind": "butcher", "at": "C2"})
    marked = screen(".", *setup)
    assert "marked: Moldor" in marked
    assert "Backspace dodge" in marked
    assert "1000/1000" in screen(".<backspace>", *setup)
    assert "850/1000" in screen("..", *setup)
