"""A flight as players and scripts meet it."""

import pytest
import tomli_w

from mesnada.core.grid import Cell
from mesnada.frontends.terminal.console import Size
from mesnada.frontends.terminal.layout import Dock, Layout
from mesnada.modes.flight.commands import Fire
from mesnada.player.records import ModeRecords, Record
from mesnada.ui.text import plain
from tests.modes.flight.helpers import scenario
from tests.support.game_screen import table_for
from tests.support.program import mesnada
from tests.support.terminal import Terminal

LANGUAGES = pytest.mark.parametrize("language", ["en", "es"])


def screen(table):
    frame = Layout(table.ui.tr).frame(table.view(), Dock(), Size(80, 24))
    return ["".join(span.text for span in row) for row in frame]


def test_every_dangerous_cell_shows_on_the_board(catalog):
    table = table_for(catalog, scenario("plane D5 99", phase=7))
    for _ in range(40):
        table.run([Fire()])
        board, sky = table.view().board, table.game.sky
        shown = {
            cell
            for cell in sky.grid
            if cell not in board.figures and board.legend[board.rows[cell.y][cell.x]].text == "x"
        }
        shown |= {cell for cell, (glyph, _) in board.figures.items() if glyph in "<Go!"}
        assert shown.union(sky.grid.cells(board.threatened)) == table.game.danger()


def test_the_sky_scrolls_unless_animations_are_off(catalog):
    table = table_for(catalog, scenario("plane A1"))

    def clouds():
        rows = table.view().board.rows
        return {Cell(x, y) for y, row in enumerate(rows) for x in range(20) if row[x] == "~"}

    before = clouds()
    table.run([Fire()])
    assert {Cell(x + 1, y) for x, y in clouds() if x < 19} == {c for c in before if c.x} != set()
    table.ui.frontend.settings.animations = False
    still = clouds()
    table.run([Fire()])
    assert clouds() == still


@LANGUAGES
def test_the_frames_keep_still_however_full_the_sky(catalog, language):
    table = table_for(catalog, scenario("plane A1 99", phase=14), language=language)
    bottoms = set()
    for _ in range(40):
        table.run([Fire()])
        bottoms.add(next(y for y, row in enumerate(screen(table)) if row.startswith("╰")))
    assert len(table.game.sky.enemies) >= 10
    assert bottoms == {13}


@LANGUAGES
def test_the_end_shows_the_score_by_kind_and_the_place_among_the_records(catalog, language):
    setup = scenario("plane A1 1", "gunner C1 1", bullets=["B1"])
    table = table_for(catalog, setup, language=language, seed=16_777_215)
    earlier = tuple(Record("lost", 400, 16_000_000, score) for score in range(900, 0, -100))
    table.ui.profile.records["flight"] = ModeRecords(best=earlier)
    table.run([Fire()])
    rows = [" ".join(row[46:].strip("│ ").split()) for row in screen(table)]
    assert rows[2].endswith("0 x 5 0")
    assert rows[3].endswith("1 x 7 7")
    assert "1. 900 400 16000000" in rows
    assert ">10. 7 1 16777215" in rows
    assert "10" in plain(table.presenter.summary()[-1])


@LANGUAGES
def test_the_help_fits_one_page(catalog, language):
    lines = table_for(catalog, scenario(), language=language).presenter.help()
    assert sum(len(plain(line)) // 70 + 1 for line in lines) <= 20


def test_look_tells_what_is_on_a_cell_and_whether_it_is_safe(catalog):
    look = table_for(catalog, scenario("plane A1", "gunner T1", bullets=["C1"])).presenter.look
    assert "Gunner: 3 health left, 7 points." in plain(look(Cell(19, 0))[0])
    assert plain(look(Cell(2, 0))[0]) == "o Bullet. Flies 100 cells in 100 turns."
    assert [plain(look(Cell(x, 0))[-1]) for x in (0, 1)] == [
        "A1 is safe this turn.",
        "Ending this turn on B1 can cost a heart.",
    ]


def test_a_script_flies_by_words_or_numbers_and_is_told_what_is_safe(tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text(tomli_w.dumps(scenario("plane A1", "rammer C2 2", bullets=["B1"])))
    lines = [
        "expect screen contains Safe: move down.",
        "expect screen contains 1 > o . .",
        "move up",
        "expect error == edge",
        "1",
        "expect prompt == flight.direction",
        "2",
        "disparar",
        "2",
        "expect prompt == flight.action",
        "expect game.score == 5",
        "expect game.units.plane.hp == 3",
        "expect game.turn == 4",
    ]
    played = mesnada("--scenario", path, "--strict", lines=lines)
    assert (played.status, played.err) == (0, "")


def test_a_flight_from_the_menu_is_saved_and_resumed(tmp_path):
    options = ["--home", tmp_path, "--name", "Ana", "--seed", 3, "--json"]
    left = mesnada(*options, lines=["adventures", "flight", "auto 12"]).state["game"]
    assert left["turn"] == 13
    assert mesnada(*options, lines=["resume"]).state["game"] == left


def test_a_screen_reader_gets_the_sky_in_words(catalog):
    table = table_for(catalog, scenario("plane B2", "rammer E4", bullets=["C2"]))
    table.ui.frontend.full_screen = False
    table.ui.profile.options = type(table.ui.profile.options)(screen_reader=True)
    view = table.view()
    assert view.title.startswith("3 hearts.")
    assert list(map(plain, view.words))[1:] == [
        "Bullet at C2: 1 right.",
        "Rammer at E4: 3 right and 2 down.",
    ]


def test_by_keys_a_wrong_one_is_free_a_held_one_never_queues_and_one_flies_again(tmp_path):
    with Terminal("play", "flight", "--name", "Ana", "--home", tmp_path, "--seed", 7) as game:
        game.see("how to play")
        game.press("<enter>", then=r"MESNADA  ♥ ♥ ♥ .* Turn 1 ")
        game.press("zw", then=r"Turn 2 [\s\S]* 4 ......>")
        game.press("<space>" * 40 + "?", then="Your plane")
        assert int(game.press("<enter>", then=r"Turn (\d+) ")[1]) <= 4
        game.press(":abandon<enter>", then="Abandon the flight")
        game.press("y", then="r fly again")
        game.press("r", then="Turn 1 ")
