"""Fitting a view's panels into the column beside the board."""

from collections.abc import Sequence

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import shorten, width_of, wrap
from mesnada.frontends.terminal.device import Size
from mesnada.ui.text import BAR, Line, Lines, line
from mesnada.ui.views import Panel

_TITLE = "bold #9a8cc4"


def draw_panels(tr: Translator, panels: Sequence[Panel], room: Size, legend: Line) -> list[Line]:
    """The panels, one under another, and the legend of the board's marks if there is room.

    Those at the end whose brief form is empty are extras, which only fill what is then left.
    """
    count = len(panels)
    while count and panels[count - 1].brief == ():
        count -= 1
    rows = _fitted(tr, panels[:count], room)
    if legend and len(rows) < room.rows:
        rows += [(), legend] if len(rows) + 1 < room.rows else [legend]
    for extra in panels[count:]:
        if len(rows) + len(extra.lines) >= room.rows:
            break
        block = _block(extra.title, extra.lines, room.columns)
        if len(rows) + len(block) >= room.rows:
            break
        rows += [(), *block]
    return rows


def _fitted(tr: Translator, panels: Sequence[Panel], room: Size) -> list[Line]:
    """When the panels do not fit, they give up the least first.

    First go the gaps between them, then each takes its compact or brief form, and then they lose
    their last rows, from the lowest panel up. A panel that is `essential` loses none.
    """
    blocks = [_block(panel.title, panel.lines, room.columns) for panel in panels]
    for index, panel in enumerate(panels):
        if panel.compact and (excess := sum(map(len, blocks)) - room.rows) > 0:
            compact = _block(panel.title, panel.compact, room.columns)
            if len(blocks[index]) - len(compact) >= excess:
                blocks[index] = compact
    for index in reversed(range(len(panels))):
        if panels[index].brief is not None and sum(map(len, blocks)) > room.rows:
            blocks[index] = _brief_block(panels[index], room.columns)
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


def least_rows(panels: Sequence[Panel], width: int) -> int:
    """The height in which no panel is cut short."""
    return sum(len(_brief_block(panel, width)) for panel in panels)


def _brief_block(panel: Panel, width: int) -> list[Line]:
    if panel.brief is None:
        return _block(panel.title, panel.lines, width)
    return _block(panel.title, panel.brief, width) if panel.brief else []


def _block(title: str, lines: Lines, width: int) -> list[Line]:
    """A panel's rows. If a row with a health bar is too long, all the panel's bars go."""
    rows = wrap(lines, width, indent=2)
    if len(rows) > len(lines) and any(
        BAR in span.style for row in lines if width_of(row) > width for span in row
    ):
        bare = [[span for span in row if BAR not in span.style] for row in lines]
        rows = wrap(bare, width, indent=2)
    return [shorten(line(title.upper(), _TITLE), width), *rows] if title else rows


def _cut(tr: Translator, block: list[Line], height: int) -> list[Line]:
    if height < 3:
        return block[:height] if height == 2 else []
    return [*block[: height - 1], line(tr("key.more_rows", count=len(block) - height + 1), "dim")]
