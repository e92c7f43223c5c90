"""The damage and the fallen that an end screen adds up."""

import pytest

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat.events import Absorbed
from mesnada.engine.events import Fell, Hit, Hurt
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.events import Devoured
from mesnada.play.modes import MODE_IDS
from mesnada.player.totals import Totals
from mesnada.ui.game.ending import ending_of
from tests.saves.homes import SHOPPING, TO_BATTLE, Home
from tests.support.game_screen import table_for
from tests.support.program import screen

HERO = UnitRef("knight", "player", Cell(0, 0))
OGRE = UnitRef("ogre", "enemy", Cell(1, 0))
LAVA = Noun("tiles", "lava")


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([Hit(HERO, OGRE, 45, 0), Fell(OGRE)], Totals(dealt=45, felled=1)),
        ([Hit(HERO, OGRE, 1, 0)], Totals(dealt=1, felled=1)),
        ([Hurt(OGRE, LAVA, 9, 1), Hurt(HERO, LAVA, 15, 1)], Totals(dealt=9, taken=15)),
        ([Hit(OGRE, HERO, 50, 280), Absorbed(HERO, 30, 0)], Totals(taken=20)),
        ([Devoured(OGRE, HERO, 300), Fell(HERO)], Totals(taken=300)),
    ],
)
def test_what_each_event_adds(events, expected):
    totals = Totals()
    totals.add(events)
    assert totals == expected


def test_totals_are_the_same_after_quitting_and_a_kill(home, tmp_path):
    straight = Home(tmp_path / "other")
    straight.visit(*SHOPPING, *TO_BATTLE, *["wait"] * 5)
    home.in_mid_battle()
    with home.running("resume", "wait", "wait"):
        pass
    hero = home.visit("resume", "wait").state["game"]["units"][0]
    assert home.saved["game"]["totals"] == straight.saved["game"]["totals"]
    assert home.saved["game"]["totals"]["taken"] == hero["max_hp"] - hero["hp"] > 0


@pytest.mark.parametrize("mode", MODE_IDS)
def test_every_mode_ends_with_the_totals_that_mean_something_in_it(catalog, mode):
    table = table_for(catalog, {"mode": mode})
    while not table.match.totals.felled:
        table.run(table.match.autoplay(1))
    table.abandon_silently()
    figures, totals = dict(ending_of(table, rematch=True).figures), table.match.totals
    if mode == "flight":
        assert figures["Shot down"] == str(table.game.progress.kills)
        assert "Damage dealt / taken" not in figures
    else:
        assert figures["Felled"] == str(totals.felled)
        assert figures["Damage dealt / taken"] == f"{totals.dealt} / {totals.taken}"


@pytest.mark.parametrize(("version", "shown"), [(1, False), (2, True)])
def test_a_game_from_an_older_save_ends_without_totals(home, version, shown):
    home.put(home.sample("battle", version))
    card = screen("<enter>:abandon<enter>y", "--home", home.folder, "--name", "Ana")
    assert "Turns" in card
    assert ("Felled" in card) == shown
