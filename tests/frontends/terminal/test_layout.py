"""Frames are whole at any size, and lose nothing of the last turn."""

import pytest

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import width_of, wrap
from mesnada.frontends.terminal.console import SMALLEST, Size
from mesnada.frontends.terminal.layout import Dock, Layout
from mesnada.play.modes import MODE_IDS
from mesnada.ui.text import line, plain
from tests.support.game_screen import table_for

SIZES = [SMALLEST, Size(80, 24), Size(81, 40), Size(119, 25), Size(160, 50), Size(300, 90)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_frame_fills_the_window_exactly(catalog, mode, language):
    table = table_for(catalog, {"mode": mode}, language=language, name="龍" * 24)
    table.run(table.match.autoplay(2))
    for size in SIZES:
        frame = Layout(table.ui.tr).frame(table.view(), Dock(line("?")), size)
        assert len(frame) == size.rows
        assert {width_of(row) for row in frame[:-3]} == {size.columns}


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_crowded_turn_is_told_whole_at_80_by_24(catalog, language):
    board = ["&&&&&&&&", "&&&.&&&&", "&&.....&", "&&&&.&&&", "&&&&&&&&"]
    foes = [
        ("cerberus", "D2"),
        ("cerberus", "E4"),
        ("ogre", "C3"),
        ("witch", "F3"),
        ("witch", "G3"),
    ]
    units = [{"kind": kind, "at": at} for kind, at in [("knight", "D3"), *foes]]
    setup = {"mode": "battle", "dice": "hit", "board": board, "units": units}
    table = table_for(catalog, setup, language=language)
    table.run([table.game.parse("attack")])
    view = table.view()
    frame = Layout(Translator(catalog, language)).frame(view, Dock(line("?")), Size(80, 24))
    shown = " ".join(" ".join(plain(row).strip("│").split()) for row in frame)
    assert view.fresh > 20
    told = [plain(each) for each in view.log]
    assert told[-1] in shown
    assert all(each in shown for each in told) or table.ui.tr("key.more_in_log") in shown
    assert [plain(each) for each in table.log.history()[1:]] == told


def test_an_enemy_out_of_sight_never_lands_among_the_captions_letters(catalog):
    for column in "ABCDEFGH":
        units = [("knight", "D2"), ("ogre", "D4"), ("witch", f"{column}40")]
        setup = {"mode": "battle", "board": ["." * 8] * 40}
        setup["units"] = [{"kind": kind, "at": at} for kind, at in units]
        table = table_for(catalog, setup)
        frame = Layout(table.ui.tr).frame(table.view(), Dock(), Size(80, 24))
        bottom = next(plain(row) for row in frame if plain(row).startswith("╰")).split("╯")[0]
        assert "w" in bottom
        assert bottom.replace("w", "").strip("╰─ ") in ("", "' danger")
        assert "─w" in bottom


def test_the_smallest_window_still_lists_the_enemy_about_to_strike(catalog):
    flowers = [("flower", f"H{row}") for row in (1, 3, 5, 7)]
    units = [{"kind": kind, "at": at} for kind, at in [("knight", "A1"), *flowers, ("ogre", "B2")]]
    table = table_for(catalog, {"mode": "battle", "board": ["." * 8] * 8, "units": units})
    dock = Dock(line("?"), remarks=[line("A remark.")] * 6)
    shown = "\n".join(map(plain, Layout(table.ui.tr).frame(table.view(), dock, SMALLEST)))
    assert "H7" not in shown
    assert "60% for 50" in shown


def test_a_flights_hearts_are_red(catalog):
    table = table_for(catalog, {"mode": "flight"})
    header = Layout(table.ui.tr).frame(table.view(), Dock(), Size(80, 24))[0]
    assert [text for text, style in header if "red" in style] == ["♥"] * 3


def test_wrapping_keeps_every_word_and_wide_characters_within_the_width():
    text = "uno dos 龍龍龍龍龍龍龍龍龍 el 75 % supercalifragilistico"
    rows = wrap([line(text)], 10)
    assert max(map(width_of, rows)) <= 10
    assert "".join(map(plain, rows)).replace(" ", "") == text.replace(" ", "")
