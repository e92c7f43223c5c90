"""Frames are whole at any size, and lose nothing of the last turn."""

import pytest

from mesnada.catalog.speech import Voice
from mesnada.frontends.terminal.canvas import width_of, wrap
from mesnada.frontends.terminal.console import SMALLEST, Size
from mesnada.frontends.terminal.layout import Dock, Layout
from mesnada.play.modes import MODE_IDS
from mesnada.screens.text import line, plain
from tests.support.tables import table_for

SIZES = [SMALLEST, Size(80, 24), Size(81, 40), Size(119, 25), Size(160, 50), Size(300, 90)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_frame_fills_the_window_exactly(catalog, mode, language):
    table = table_for(catalog, {"mode": mode}, language=language, name="龍" * 24)
    table.run(table.match.autoplay(2))
    for size in SIZES:
        frame = Layout(table.stage.voice).frame(table.view(), Dock(line("?")), size)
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
    frame = Layout(Voice(catalog, language)).frame(view, Dock(line("?")), Size(80, 24))
    shown = " ".join(" ".join(plain(row).strip("│").split()) for row in frame)
    assert view.fresh > 20
    told = [plain(each) for each in view.log]
    assert told[-1] in shown
    assert all(each in shown for each in told) or table.stage.voice("key.more_in_log") in shown
    assert [plain(each) for each in table.chronicle.history()[1:]] == told


def test_wrapping_keeps_every_word_and_wide_characters_within_the_width():
    text = "uno dos 龍龍龍龍龍龍龍龍龍 el 75 % supercalifragilistico"
    rows = wrap([line(text)], 10)
    assert max(map(width_of, rows)) <= 10
    assert "".join(map(plain, rows)).replace(" ", "") == text.replace(" ", "")
