"""The painter writes only what changed, and the terminal still shows the whole frame."""

import re

import pyte
import pytest
from rich.color import ColorSystem

from mesnada.frontends.styles import rich_style
from mesnada.frontends.terminal.canvas import fit
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.painter import Painter
from mesnada.ui.text import Span, line
from tests.frontends.terminal.devices import NEW_PLAYER, TO_THE_MEADOW, play
from tests.support.terminal import Screen

SIZE = Size(80, 24)
RGB = ColorSystem.TRUECOLOR


def written(codes):
    return re.sub(r"\x1b\[[0-9;]*[Hm]", "", codes)


def cells(row):
    for text, words in fit(row, SIZE.columns):
        style = rich_style(words, RGB)
        for char in text:
            yield char, style.color.name[1:], style.bgcolor.name[1:], style.bold, style.reverse


def test_after_each_frame_of_a_game_the_terminal_shows_that_frame():
    keys = TO_THE_MEADOW + "m<right>2f<esc>?<enter>:abandon<enter>y"
    painter, screen = Painter(RGB), Screen(*SIZE)
    stream = pyte.Stream(screen)
    for frame in play(keys, *NEW_PLAYER).frames[6::2]:
        stream.feed(painter.paint(frame, SIZE))
        for y, row in enumerate(frame):
            shown = (screen.buffer[y][x] for x in range(SIZE.columns))
            assert [(c.data, c.fg, c.bg, c.bold, c.reverse) for c in shown] == list(cells(row))


def test_moving_the_cursor_writes_a_few_cells_and_standing_still_writes_none():
    *_, before, after = play(TO_THE_MEADOW + "x<right><right>", *NEW_PLAYER).frames
    painter = Painter(RGB)
    assert len(written(painter.paint(before, SIZE))) == SIZE.columns * SIZE.rows
    assert 0 < len(written(painter.paint(after, SIZE))) < 4 * SIZE.columns
    assert painter.paint(after, SIZE) == ""


@pytest.mark.parametrize(
    ("row", "expected"),
    [([Span("ab"), Span("X", "red"), Span("de")], "X"), (line("龍龍龍"), "龍龍 "), ((), " " * 5)],
)
def test_a_row_is_padded_or_cropped_to_the_window(row, expected):
    painter = Painter(RGB)
    painter.paint([[Span("ab"), Span("c", "red"), Span("de")]], Size(5, 1))
    assert written(painter.paint([row], Size(5, 1))) == expected
