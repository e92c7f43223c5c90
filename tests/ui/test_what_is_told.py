"""Words that several screens share must agree with each other, and read as sentences."""

import pytest

from mesnada.core.message import Noun
from mesnada.engine.commands import Abandon
from mesnada.modes.expedition.events import Gained, Lost, Sold
from mesnada.ui.game.ending import ending_of
from mesnada.ui.text import plain
from tests.support.game_screen import table_for
from tests.support.program import screen

KATANA, ELIXIR = Noun("gear", "katana"), Noun("items", "elixir")


@pytest.mark.parametrize(
    ("event", "english", "spanish"),
    [
        (
            Gained(ELIXIR, 1),
            "You get a Green elixir.",
            "Consigues un Elixir verde.",
        ),
        (Gained(KATANA, 1), "You get a katana.", "Consigues una katana."),
        (Sold(KATANA), "You sell a katana.", "Vendes una katana."),
        (Lost(KATANA), "You lose the katana.", "Pierdes la katana."),
    ],
)
def test_a_single_ware_has_its_article(catalog, event, english, spanish):
    for language, expected in (("en", english), ("es", spanish)):
        table = table_for(catalog, {"mode": "expedition"}, language=language)
        assert plain(table.presenter.narrator.narrate(event)) == expected


def test_an_expeditions_history_counts_turns_as_the_fights_header_does(tmp_path):
    scenario = tmp_path / "run.toml"
    scenario.write_text('mode = "expedition"\nroad = ["battle"]')
    fight, options = "11<enter>.", ("--seed", 22, "--scenario", scenario)
    assert "Turn 2 · night" in screen(fight, *options)
    history = screen(f"{fight}v", *options)
    assert history.index("On the road") < history.index("Turn 1") < history.index("Turn 2 (now)")


def test_a_sieges_history_counts_rounds(catalog):
    table = table_for(catalog, {"mode": "siege", "units": [{"kind": "karl", "at": "A1"}]})
    table.run([table.game.parse("wait")])
    assert plain(table.history()[-1]) == "Round 2 (now)"


@pytest.mark.parametrize("mode", ["battle", "expedition", "siege", "flight", "realm", "floor"])
def test_an_end_screen_gives_no_figure_twice(catalog, mode):
    table = table_for(catalog, {"mode": mode})
    table.run([Abandon()])
    names = [name for name, _ in ending_of(table, rematch=True).figures]
    assert len(names) == len(set(names))
