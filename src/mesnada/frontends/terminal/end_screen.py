"""The card that is laid over a finished game."""

from collections.abc import Sequence
from math import ceil

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import centre, fit, framed, overlay, width_of, wrap
from mesnada.frontends.terminal.device import Size
from mesnada.ui.prompts import Ending
from mesnada.ui.text import Line, Lines, Span, line, paragraphs

_WIDTH = 68
_COLORS = {"won": "yellow", "lost": "red", "abandoned": "bright_black"}
_SHADOW = "#3c4054 on #0a0b10"


def with_ending(
    tr: Translator, frame: Lines, ending: Ending, size: Size, footer: int
) -> list[Line]:
    """The frame, dimmed between its header and its last `footer` rows, under the card."""
    width, room = min(_WIDTH, size.columns - 2), size.rows - 1 - footer
    rows = _card_rows(tr, ending, Size(width - 4, room - 2))
    card = framed(rows, width, len(rows) + 2, border=_COLORS[ending.outcome])
    body: list[Line] = [line("".join(text for text, _ in row), _SHADOW) for row in frame[1:-footer]]
    body = [fit(row, size.columns, _SHADOW) for row in body]
    for y, row in enumerate(card, (room - len(card)) // 2):
        body[y] = overlay(body[y], (size.columns - width) // 2, row)
    return [frame[0], *body, *frame[-footer:]]


def _card_rows(tr: Translator, ending: Ending, room: Size) -> list[Line]:
    """The banner, what decided the game, its figures and its summary, with what air fits."""
    style = f"bold {_COLORS[ending.outcome]}"
    banner = ending.picture or paragraphs(tr(f"end.banner.{ending.outcome}"), style)
    widest = max(map(width_of, banner))
    parts = [
        [centre(fit(row, widest), room.columns) for row in banner],
        [centre(row, room.columns) for row in wrap(ending.cause, room.columns)],
        _figures(ending, room.columns),
        wrap(ending.summary, room.columns),
    ]
    if sum(map(len, parts)) > room.rows or widest > room.columns:
        parts[0] = [centre(line(tr(f"end.title.{ending.outcome}"), style), room.columns)]
    gaps = room.rows - sum(map(len, parts))
    rows: list[Line] = []
    for part in filter(None, parts):
        if rows and gaps > 0:
            rows.append(())
            gaps -= 1
        rows += part
    return rows[: room.rows]


def _figures(ending: Ending, width: int) -> list[Line]:
    """Each figure over its name, in as few rows as will do, shared out evenly between them."""
    figures = ending.figures
    for count in range(1, len(figures) + 1):
        each = ceil(len(figures) / count)
        groups = (figures[first : first + each] for first in range(0, len(figures), each))
        rows = [row for group in groups for row in _figure_rows(group)]
        if max(map(width_of, rows)) <= width or each == 1:
            return [centre(row, width) for row in rows]
    return []


def _figure_rows(figures: Sequence[tuple[str, str]]) -> tuple[Line, Line]:
    values, names = [], []
    for name, value in figures:
        column = max(len(name), len(value)) + 3
        values.append(Span(value.center(column), "bold bright_white"))
        names.append(Span(name.center(column), "bright_black"))
    return values, names
