"""Sharing the window between the board, its panels, the log and the keys."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct, field

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.board import BoardWindow, Overlay, full_size, margins
from mesnada.frontends.terminal.canvas import indent, pad_rows, restyle, shorten, width_of, wrap
from mesnada.frontends.terminal.cells import DEADLY, THREATENED
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.side_panel import draw_panels, least_rows
from mesnada.frontends.terminal.textures import Scale
from mesnada.ui.controls import Key
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import BoardView, Panel, View

SCALES = (
    *(Scale(2 * down + 1, down) for down in range(8, 1, -1)),
    *(Scale(4, 2), Scale(3, 1), Scale(2, 1), Scale(1, 1)),
)

_FOOTER_ROWS = 6
"""What the board leaves for the log, the question and the keys."""
_LEAST_LOG, _MOST_LOG = 2, 5
_GAP = 2
_WIDEST_PANEL = 52
_SHORT_PANEL = 15
"""Beside a board with fewer rows, the panels may take some of the log's."""
_NARROWEST_BOARD, _LOWEST_BOARD = 22, 4


class Controls(Struct):
    """What a screen puts round the view."""

    question: Line = ()
    keys: Sequence[Key] = ()
    remarks: Lines = ()
    """Refusals, hints and forecasts."""
    overlay: Overlay = field(default_factory=Overlay)


class Layout:
    def __init__(self, tr: Translator, *, tints: bool = True) -> None:
        self._tr = tr
        self._window = BoardWindow(tints=tints)
        self._corner = Cell(0, 0)
        self.scale = SCALES[-1]
        """Of the last frame."""

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell at a place on the screen, in the last frame."""
        return self._window.cell_at(x - self._corner.x, y - self._corner.y)

    def frame(self, view: View, controls: Controls, size: Size) -> list[Line]:
        columns, rows = size
        prompt = indent(wrap([controls.question], columns - 2)[:3], 1)
        prompt += bars.key_rows(self._tr, controls.keys, columns)
        # The scale is chosen for the usual footer, so that a long question does not change it.
        width = max(_NARROWEST_BOARD, columns - view.panel_width - _GAP - 1)
        room = Size(width, rows - 1 - _FOOTER_ROWS)
        self.scale = choose_scale(view.board, room)
        whole = full_size(view.board, self.scale)
        width = min(width, whole.columns)
        panel_width = min(columns - width - _GAP - 1, max(_WIDEST_PANEL, view.panel_width))

        free = rows - 1 - len(prompt)
        height = min(max(min(whole.rows, room.rows), free - _MOST_LOG - 1), free - _LEAST_LOG)
        if height < min(_SHORT_PANEL, free - _LEAST_LOG):
            height = min(max(height, least_rows(view.panels, panel_width)), free - _LEAST_LOG)
        panels, remarks, height = _place_remarks(
            view.panels, controls.remarks, Size(panel_width, height), Size(columns - 2, free)
        )

        board = self._window.draw(view.board, controls.overlay, self.scale, Size(width, height))
        side = draw_panels(self._tr, panels, Size(panel_width, height), self._legend(view.board))
        left = max(1, (columns - width - _GAP - panel_width) // 2)
        # Nor does the question move the board, which would slip from under the pointer.
        spare = min(height, room.rows - 2) - len(board)
        self._corner = Cell(left, 1 + max(0, (spare + 1) // 2))
        above = min(self._corner.y - 1, height - len(side))
        body = self._join(board, width, [*[()] * above, *side], height)
        log = self._log(view, remarks, Size(columns - 2, free - height))
        return [bars.header(view.title, view.status, columns), *body, *indent(log, 1), *prompt]

    def _join(self, board: Lines, width: int, side: Lines, height: int) -> list[Line]:
        """The board at its corner, and the panels beside it."""
        margin = Span(" " * self._corner.x)
        gap = Span(" " * (width + _GAP - width_of(board[-1])))
        no_board = (Span(" " * (width - len(gap.text) + _GAP)),)
        left = [*[no_board] * (self._corner.y - 1), *board, *[no_board] * height]
        return [
            [margin, *cells, gap, *row]
            for cells, row in zip(left, pad_rows(side, height), strict=False)
        ]

    def _legend(self, board: BoardView) -> Line:
        """What the marks of danger on the board mean."""
        marks = []
        if board.threatened & ~board.deadly and not board.marks:
            marks.append((THREATENED, "key.threatened"))
        if board.deadly and not board.marks:
            marks.append((DEADLY, "key.deadly"))
        parts = [[Span(m, "bold bright_red"), Span(f" {self._tr(key)}", "dim")] for m, key in marks]
        return joined(parts)

    def _log(self, view: View, remarks: Lines, room: Size) -> list[Line]:
        """The last turn, and under it the remarks. Older lines fill in, dimmed."""
        height = min(_MOST_LOG, room.rows - len(remarks))
        news = view.log[: len(view.log) - view.noise]
        rows = self._last_turn(news, view.urgent, Size(room.columns, height)) if height > 0 else []
        noise = view.log[len(news) :][: max(0, height - len(rows))]
        rows += (restyle(shorten(each, room.columns), "dim") for each in noise)
        if spare := max(0, height - len(rows)):
            older = (shorten(each, room.columns) for each in view.older_log[-spare:])
            rows = [*(restyle(each, "#5c6074") for each in older), *rows]
        rows = [*rows, *remarks][: room.rows]
        return pad_rows([(), *rows] if room.rows > max(_MOST_LOG, len(rows)) else rows, room.rows)

    def _last_turn(self, log: Lines, urgent: frozenset[int], room: Size) -> list[Line]:
        """A row for each line if they fit. Otherwise they run on, and the least important go."""
        rows = wrap(log, room.columns, indent=2)
        sentences = [(i in urgent, text) for i, each in enumerate(log) for text in _sentences(each)]
        by_importance = sorted(range(len(sentences)), key=lambda i: not sentences[i][0])
        kept = len(sentences)
        while len(rows) > room.rows and kept:
            left_out = len(sentences) - kept
            more = [line(self._tr("key.more_in_log", count=left_out), "dim")] if left_out else []
            shown = (sentences[i][1] for i in sorted(by_importance[:kept]))
            rows = wrap([joined([*shown, *more], " ")], room.columns)
            kept = min(kept - 1, room.rows * 3)
        if len(rows) > room.rows:  # There is no room even to count the rest.
            rows = wrap([log[min(urgent, default=0)]], room.columns, indent=2)
        return rows[: room.rows]


def _sentences(text: Line) -> list[Line]:
    """A line of the log, split where it was joined, so that a long one is not dropped whole."""
    parts = groupby(text, lambda span: span == Span(" "))
    return [list(spans) for is_gap, spans in parts if not is_gap]


def _place_remarks(
    panels: Sequence[Panel], remarks: Lines, side: Size, free: Size
) -> tuple[Sequence[Panel], Lines, int]:
    """The panels, the remarks' rows under the board, and the height that is left to the board.

    A remark may be a forecast, so none is cut. They take the log's rows, or else go over the
    panels, or else take rows from the board.
    """
    rows = wrap(remarks, free.columns)
    if len(rows) <= free.rows - side.rows:
        return panels, rows, side.rows
    aside = Panel("", remarks, essential=True)
    if least_rows([aside, *(each for each in panels if each.essential)], side.columns) <= side.rows:
        return [aside, *panels], (), side.rows
    if len(rows) > free.rows // 2:
        rows = wrap([joined(remarks, " ")], free.columns)
    return panels, rows, min(side.rows, max(_LOWEST_BOARD, free.rows - len(rows)))


def choose_scale(board: BoardView, room: Size) -> Scale:
    """The largest scale that shows as much of the board as it needs, or else one that scrolls.

    The whole board comes first, as long as its cells have room for health bars.
    """
    for scale in SCALES:
        whole = full_size(board, scale)
        if scale.down > 1 and whole.columns <= room.columns and whole.rows <= room.rows:
            return scale
    across, down = board.least_shown or (board.grid.width, board.grid.height)
    for scale in SCALES:
        left, top = margins(board, scale)
        fits = left + across * scale.across <= room.columns and top + down * scale.down <= room.rows
        if fits and (scale.across > 1 or board.dense):
            return scale
    fits_across = full_size(board, Scale(2, 1)).columns <= room.columns
    return Scale(1, 1) if board.dense and not fits_across and room.columns < 70 else Scale(2, 1)
