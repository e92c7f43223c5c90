"""Fitting a view's panels into the column beside the board."""

from collections.abc import Sequence

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import width_of, wrap
from mesnada.frontends.terminal.device import Size
from mesnada.ui.text import BAR, Line, Lines, line
from mesnada.ui.views import Panel

_TITLE = "bold #9a8cc4"


def draw_panels(tr: Translator, panels: Sequence[Panel], room: Size) -> list[Line]:
    """The panels, one under another. When they do not fit, they give up the least first.

    First go the gaps between them, then each takes its brief form, and then they lose their last
    rows, from the lowest panel up. A panel that is `essential` loses none.
    """
    blocks = [_block(panel.title, panel.lines, room.columns) for panel in panels]
    for index in reversed(range(len(panels))):
        title, _, brief, _ = panels[index]
        if brief is not None and sum(map(len, blocks)) > room.rows:
            blocks[index] = _block(title, brief, room.columns)
    for index in reversed(range(len(panels))):
        excess = sum(map(len, blocks)) - room.rows
        if excess > 0 and not panels[index].essential:
            blocks[index] = _cut(tr, blocks[index], len(blocks[index]) - excess)
    gaps = room.rows - sum(map(len, blocks))
    rows: list[Line] = []
    for block in filter(None, blocks):
        if rows and gaps > 0:
            rows.append(())
            gaps -= 1
        rows += block
    return rows[: room.rows]


def _block(title: str, lines: Lines, width: int) -> list[Line]:
    """A panel's rows. If a row with a health bar is too long, all the panel's bars go."""
    if any(BAR in span.style for row in lines if width_of(row) > width for span in row):
        lines = [[span for span in row if BAR not in span.style] for row in lines]
    rows = wrap(lines, width, indent=2)
    return [line(title.upper(), _TITLE), *rows] if title else rows


def _cut(tr: Translator, block: list[Line], height: int) -> list[Line]:
    if height < 3:
        return block[:height] if height == 2 else []
    return [*block[: height - 1], line(tr("key.more_rows", count=len(block) - height + 1), "dim")]
