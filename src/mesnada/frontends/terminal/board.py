"""Drawing a board: a window onto it that follows its focus, with its rows and columns named."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from mesnada.core.grid import Cell, Grid, column_name
from mesnada.frontends.terminal import canvas
from mesnada.frontends.terminal.cells import CellLook, draw_cell
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.textures import Scale
from mesnada.ui.text import Line, Span
from mesnada.ui.views import BoardView, Ground, Token

_ALPHABET = 26
_LABEL, _FOCUSED_LABEL = "#666a80", "bold bright_white"

_Changes = tuple[tuple[str, Any], ...]
"""Fields of a `CellLook`, with their values."""


class Overlay(Struct, frozen=True):
    """What the front end adds to a board: the cursor, an aim, and a frame of animation."""

    cursor: Cell | None = None
    lit: Collection[Cell] = ()
    struck: Collection[Cell] = ()
    flash: Collection[Cell] = ()
    figures: Mapping[Cell, tuple[Span, Token | None]] = {}
    labels: Mapping[Cell, Span] = {}
    pointer: Cell | None = None
    """Drawn as the cursor is, but the window does not follow it."""


def margins(board: BoardView, scale: Scale) -> Size:
    """The room for the names of rows and columns. Two letters are stacked over narrow cells."""
    if not board.labelled:
        return Size(0, 0)
    stacked = board.grid.width > _ALPHABET and scale.across < 3
    return Size(len(str(board.grid.height)) + 1, 2 if stacked else 1)


def full_size(board: BoardView, scale: Scale) -> Size:
    left, top = margins(board, scale)
    return Size(board.grid.width * scale.across + left, board.grid.height * scale.down + top)


class _RowLook(NamedTuple):
    """Everything that decides how a row of cells is drawn."""

    first: Cell
    marks: str
    regions: tuple[int, ...]
    """Near a light, beside one, remembered, threatened and deadly: a bit for each column."""
    changes: tuple[tuple[int, _Changes], ...]


class BoardWindow:
    def __init__(self, *, tints: bool) -> None:
        self._tints = tints
        self._columns = self._rows = range(0)
        self._scale = Scale(1, 1)
        self._margins = Size(0, 0)

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell that was last drawn at a place, counted from the window's top left corner."""
        column = (x - self._margins.columns) // self._scale.across + self._columns.start
        row = (y - self._margins.rows) // self._scale.down + self._rows.start
        return Cell(column, row) if column in self._columns and row in self._rows else None

    def draw(self, board: BoardView, overlay: Overlay, scale: Scale, room: Size) -> list[Line]:
        """As much of the board as fits the room."""
        self._scale, self._margins = scale, margins(board, scale)
        left, top = self._margins
        focus, grid = overlay.cursor or board.focus, board.grid
        across, down = (room.columns - left) // scale.across, (room.rows - top) // scale.down
        self._columns = _follow(self._columns.start, focus.x, across, grid.width, board.margin)
        self._rows = _follow(self._rows.start, focus.y, down, grid.height, board.margin)

        lines = list(_column_names(self._columns, scale, self._margins, focus.x))
        legend = tuple(board.legend.items())
        for look in self._row_looks(board, overlay):
            name = f"{look.first.y + 1:>{left - 1}} " if left else ""
            style = _FOCUSED_LABEL if look.first.y == focus.y else _LABEL
            lines += _draw_row(look, legend, Span(name, style), scale, self._tints)
        if scale.down == 1:
            self._float_labels(lines, overlay.labels)
        return lines

    def _row_looks(self, board: BoardView, overlay: Overlay) -> list[_RowLook]:
        grid, columns = board.grid, self._columns
        glowing = "".join(mark for mark, ground in board.legend.items() if ground.glows)
        lights = (_region(grid, tuple(board.rows), glowing) | board.lights) & ~board.faded
        beside = grid.around(lights) & ~lights
        near = grid.beside(beside) & ~lights
        regions = (
            near & ~board.faded,
            beside & ~board.faded,
            board.faded,
            board.threatened,
            board.deadly,
        )
        changes: dict[int, list[tuple[int, _Changes]]] = {}
        for (x, y), fields in self._changes(board, overlay).items():
            if x in columns:
                changes.setdefault(y, []).append((x - columns.start, tuple(fields.items())))
        shown = (1 << len(columns)) - 1
        return [
            _RowLook(
                Cell(columns.start, y),
                board.rows[y][columns.start : columns.stop],
                tuple(
                    [grid.row(each, y) >> columns.start & shown if each else 0 for each in regions]
                ),
                tuple(changes.get(y, ())),
            )
            for y in self._rows
        ]

    def _changes(self, board: BoardView, overlay: Overlay) -> dict[Cell, dict[str, Any]]:
        """For each cell that is more than its ground, what else is drawn there."""
        changes: dict[Cell, dict[str, Any]] = {}
        for cell in board.foes:
            if edge := self._edge_towards(cell):
                changes[edge[0]] = {"figure": board.figures[cell], "mark": edge[1]}
        for cell, figure in board.figures.items():
            changes[cell] = {"figure": figure, "token": board.tokens.get(cell)}
        for cell, (figure, token) in overlay.figures.items():
            changes.setdefault(cell, {"figure": figure, "token": token})
        for cell, mark in board.marks.items():
            changes.setdefault(cell, {})["mark"] = mark
        for cell, label in overlay.labels.items():
            changes.setdefault(cell, {})["label"] = label
        cursor = overlay.cursor or overlay.pointer
        for highlight, cells in (
            ("lit", overlay.lit),
            ("struck", overlay.struck),
            ("flash", overlay.flash),
            ("cursor", [cursor] if cursor else []),
        ):
            for cell in cells:
                changes.setdefault(cell, {})["highlight"] = highlight
        return changes

    def _edge_towards(self, cell: Cell) -> tuple[Cell, str] | None:
        """For a cell outside the window, the nearest one inside, and an arrow to it."""
        x = max(self._columns.start, min(cell.x, self._columns.stop - 1))
        y = max(self._rows.start, min(cell.y, self._rows.stop - 1))
        if cell.x != x:
            return Cell(x, y), "<" if cell.x < x else ">"
        return (Cell(x, y), "^" if cell.y < y else "v") if cell.y != y else None

    def _float_labels(self, lines: list[Line], labels: Mapping[Cell, Span]) -> None:
        """Write each label over the row above its cell, which has no room for it."""
        left, top = self._margins
        width = left + len(self._columns) * self._scale.across
        for (x, y), label in labels.items():
            if x in self._columns and y in self._rows:
                row = max(0, top + y - self._rows.start - 1)
                column = left + (x - self._columns.start) * self._scale.across
                column = max(0, min(column, width - len(label.text)))
                lines[row] = canvas.overlay(lines[row], column, [label])


def _follow(start: int, focus: int, room: int, total: int, margin: int | None) -> range:
    """Scroll only when the focus nears an edge, so that most steps leave the map still."""
    shown = max(1, min(room, total))
    margin = (shown - 1) // 3 if margin is None else min(margin, (shown - 1) // 2)
    if not start <= focus < start + shown:
        start = focus - shown // 2
    start = max(min(start, focus - margin), focus + margin - shown + 1)
    start = max(0, min(start, total - shown))
    return range(start, start + shown)


@lru_cache(maxsize=4)
def _region(grid: Grid, rows: tuple[str, ...], marks: str) -> int:
    return grid.region_of_marks(rows, marks) if marks else 0


@lru_cache(maxsize=128)
def _column_names(columns: range, scale: Scale, margin: Size, focus: int) -> list[Line]:
    lines: list[Line] = []
    for row in range(margin.rows):
        spans = [Span(" " * margin.columns)]
        for x in columns:
            name = column_name(x) if margin.rows == 1 else column_name(x).rjust(2)[row]
            text = name.center(scale.across) if scale.across > 2 else name.ljust(scale.across)
            spans.append(Span(text, _FOCUSED_LABEL if x == focus else _LABEL))
        lines.append(spans)
    return lines


@lru_cache(maxsize=256)
def _draw_row(
    row: _RowLook, legend: tuple[tuple[str, Ground], ...], name: Span, scale: Scale, tints: bool
) -> list[Line]:
    """One row of cells after its name. From one frame to the next, most rows are the same."""
    grounds, changes = dict(legend), dict(row.changes)
    variants = _variants(row.first.y)
    near_light, beside_light, remembered, threatened, deadly = row.regions
    cells = []
    for column, mark in enumerate(row.marks):
        bit = 1 << column
        look = CellLook(
            grounds[mark],
            variants[(row.first.x + column) % len(variants)],
            2 if beside_light & bit else 1 if near_light & bit else 0,
            bool(remembered & bit),
            2 if deadly & bit else 1 if threatened & bit else 0,
        )
        if column in changes:
            look = look._replace(**dict(changes[column]))
        cells.append(draw_cell(look, scale, tints))
    blank = Span(" " * len(name.text))
    return [
        [name if y == scale.centre[1] else blank, *[span for cell in cells for span in cell[y]]]
        for y in range(scale.down)
    ]


@lru_cache(maxsize=128)
def _variants(y: int) -> list[int]:
    """How each cell of a row differs from its neighbours: by position, never by the dice."""
    return [(x * x * 7 + y * y * 13 + x * y * 5 + x) // 3 % 4 * 2 + (x + y) % 2 for x in range(100)]
