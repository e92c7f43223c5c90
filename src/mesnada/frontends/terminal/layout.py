"""Sharing the window between the board, its panels, the log and the keys."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from msgspec import Struct, field

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.board import DEADLY, SCALES, THREATENED, BoardWindow, Overlay, Scale
from mesnada.frontends.terminal.canvas import DIVIDER, edge, framed, side_by_side, width_of, wrap
from mesnada.frontends.terminal.console import Size
from mesnada.ui.controls import Key
from mesnada.ui.text import BAR, Line, Lines, Span, joined, line
from mesnada.ui.views import BoardView, Panel, View

_LOG_ROWS = 7
"""What the log gets under the board, frame included. In a low window, a third is enough."""
_LEAST_BOARD = Size(22, 8)
_WIDE = Size(120, 30)
_WIDE_PANEL = 54
_KEY_ROWS = 2


class Dock(Struct):
    """What a screen puts round the view."""

    question: Line = ()
    keys: list[Key] = field(default_factory=list)
    remarks: Lines = ()
    """Refusals, hints and forecasts, which follow the log in its frame."""
    remarks_title: str = ""
    """Given a title, the remarks have the frame to themselves."""
    overlay: Overlay = field(default_factory=Overlay)


class Plan(NamedTuple):
    scale: Scale
    board_width: int
    log_beside: bool


class Layout:
    def __init__(self, tr: Translator) -> None:
        self._tr = tr
        self._window = BoardWindow()

    def frame(self, view: View, dock: Dock, size: Size) -> list[Line]:
        columns = size.columns
        question = wrap([[Span(" "), *dock.question]], columns, indent=1)[:3] or [()]
        keys = chrome.key_lines(self._tr, dock.keys, columns)
        keys += [()] * (_KEY_ROWS - len(keys))
        height = size.rows - 1 - len(question) - len(keys)
        # Planned for the usual height, so that a long question does not change the scale.
        plan = _plan(view, Size(columns, size.rows - 2 - _KEY_ROWS))
        arrange = self._log_beside if plan.log_beside else self._log_below
        body = arrange(view, dock, plan, Size(columns, height))
        return [chrome.header(view.title, view.status, columns), *body, *question, *keys]

    def _log_below(self, view: View, dock: Dock, plan: Plan, room: Size) -> list[Line]:
        width = room.columns - plan.board_width
        panels = _wrapped(view.panels, width)
        wanted = max(plan.scale.box(view.board)[1], _height(panels))
        needed = len(self._must_show(view, dock, room.columns - 4, flowing=True)) + 2
        usual = min(_LOG_ROWS, (room.rows + 2) // 3)
        least = max(needed, usual if view.log is not None else 3)
        height = max(_LEAST_BOARD.rows, min(wanted, room.rows - least))
        board = self._board(view.board, dock, plan, height)
        log = self._log(view, dock, Size(room.columns, room.rows - height))
        return [*side_by_side(board, _stacked(panels, Size(width, height))), *log]

    def _log_beside(self, view: View, dock: Dock, plan: Plan, room: Size) -> list[Line]:
        width = room.columns - plan.board_width
        panels = _wrapped(view.panels, width)
        wanted = _height(panels)
        needed = len(self._must_show(view, dock, width - 4, flowing=True)) + 2
        log_rows = max(
            room.rows - wanted, 5, needed if dock.remarks else min(needed, room.rows // 2)
        )
        log_rows = min(log_rows, room.rows - 3 * bool(panels))
        column = [
            *_stacked(panels, Size(width, room.rows - log_rows)),
            *self._log(view, dock, Size(width, log_rows)),
        ]
        return side_by_side(self._board(view.board, dock, plan, room.rows), column)

    def _board(self, board: BoardView, dock: Dock, plan: Plan, height: int) -> list[Line]:
        signs = [(THREATENED, "threatened")] * bool(board.threatened & ~board.deadly)
        signs += [(DEADLY, "deadly")] * bool(board.deadly)
        if plan.scale.across == 1:
            signs = [(Span(" ", "underline on_red"), name) for _, name in signs[-1:]]
        caption = joined([sign, Span(f" {self._tr(f'key.{name}')}", "dim")] for sign, name in signs)
        return self._window.draw(
            board, dock.overlay, plan.scale, (plan.board_width, height), caption
        )

    def _must_show(self, view: View, dock: Dock, width: int, *, flowing: bool) -> list[Line]:
        """The last turn and the remarks. Flowing runs the sentences together to save rows."""
        log = view.log or ()
        fresh = list(log[len(log) - view.fresh :]) if not dock.remarks_title else []
        if flowing and fresh:
            fresh = [joined(fresh, " ")]
        return wrap([*fresh, *dock.remarks], width, indent=0 if flowing else 2)

    def _log(self, view: View, dock: Dock, size: Size) -> list[Line]:
        tr, width, rows = self._tr, size.columns - 4, size.rows - 2
        lines = self._must_show(view, dock, width, flowing=False)
        if len(lines) > rows:
            lines = self._must_show(view, dock, width, flowing=True)
        note = line(tr("key.more_in_log"), "bold yellow") if len(lines) > rows else ()
        if dock.remarks_title or view.log is None:
            title = line(dock.remarks_title, "bold") if dock.remarks_title else ()
            return framed(lines, *size, title=title)
        older = view.log[: len(view.log) - view.fresh][-rows:] if len(lines) < rows else ()
        faded = wrap(([Span(text, "bright_black") for text, _ in old] for old in older), width, 2)
        faded = list(dropwhile(_continues, faded[max(0, len(faded) + len(lines) - rows) :]))
        lines = [*faded, *lines][-rows:] or wrap([line(tr("game.nothing_yet"), "dim")], width)
        return framed(lines, *size, title=line(tr("game.last_turn"), "bold"), note=note)


def _continues(row: Line) -> bool:
    """Whether it is the rest of a sentence that began on the row above."""
    return row[0].text.startswith("  ")


def _plan(view: View, room: Size) -> Plan:
    """The largest scale at which the whole board shows; failing that, a small one that scrolls."""
    board = view.board
    wide = room.columns >= _WIDE.columns and room.rows >= _WIDE.rows - 4
    panel = max(view.panel_width, _WIDE_PANEL * wide)
    width = max(_LEAST_BOARD.columns, room.columns - panel)
    scales = [scale for scale in SCALES if scale.across > 1 or board.dense]
    for scale in scales:
        box_width, box_height = scale.box(board)
        fits_above_log = box_height <= room.rows - _LOG_ROWS * (1 + wide)
        if box_width <= width and (
            fits_above_log or (box_height <= room.rows and (wide or board.dense))
        ):
            return Plan(scale, box_width, log_beside=not fits_above_log)
    scale = Scale(2, 1) if wide else scales[-1]
    return Plan(scale, min(width, scale.box(board)[0]), log_beside=wide or board.dense)


def _wrapped(panels: Sequence[Panel], width: int) -> list[Panel]:
    return [Panel(title, wrap(_narrowed(lines, width - 4), width - 4)) for title, lines in panels]


def _narrowed(lines: Lines, width: int) -> Lines:
    """Bars are the first thing to go, from every row alike, when one of theirs does not fit."""
    long_rows = (row for row in lines if width_of(row) > width)
    if any(BAR in span.style for row in long_rows for span in row):
        return [[span for span in row if BAR not in span.style] for row in lines]
    return lines


def _height(panels: list[Panel]) -> int:
    return sum(len(panel.lines) + 1 for panel in panels) + 1


def _stacked(panels: list[Panel], size: Size) -> list[Line]:
    """Panels in one frame. The last that gets any room takes all that is left."""
    lines: list[Line] = []
    for index, (title, rows) in enumerate(panels):
        left = size.rows - len(lines)
        last = index == len(panels) - 1 or left - len(rows) - 1 < 3
        height = left if last else len(rows) + 2
        hidden = len(rows) - (height - 2)
        note = line(f"+{hidden}", "dim") if hidden > 0 else ()
        box = framed(rows, size.columns, height, line(title, "bold"), note)
        if index:
            box[0] = edge(DIVIDER, size.columns, line(title, "bold"))
        lines += box if last else box[:-1]
        if last:
            break
    return lines
