"""Drawing a board: a window onto it that follows its focus, at the scale that fits."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from mesnada.core.grid import Cell, column_name
from mesnada.frontends.terminal import canvas
from mesnada.ui.text import Line, Span
from mesnada.ui.views import BoardView

THREATENED, DEADLY = Span("'", "bright_red"), Span("x", "bright_red")
_GUTTER = 4
_CAPTION_MARGINS = 4
_ALPHABET = 26


class Scale(NamedTuple):
    """The columns and rows that one cell takes."""

    across: int
    down: int

    def label_rows(self, board: BoardView) -> int:
        """Two-letter labels are stacked over narrow cells."""
        return 2 if board.grid.width > _ALPHABET and self.across < 3 else 1

    def box(self, board: BoardView) -> tuple[int, int]:
        """The width and height of the whole board with its labels and frame."""
        width = board.grid.width * self.across + _GUTTER + 2
        return width, board.grid.height * self.down + self.label_rows(board) + 2


SCALES = tuple(map(Scale, (11, 9, 7, 5, 3, 2, 1), (5, 4, 3, 2, 1, 1, 1)))


class Overlay(Struct, frozen=True):
    """What the front end adds to a board."""

    cursor: Cell | None = None
    lit: Collection[Cell] = ()
    struck: Collection[Cell] = ()
    flash: Collection[Cell] = ()


class BoardWindow:
    def __init__(self) -> None:
        self._corner = Cell(0, 0)

    def draw(
        self, board: BoardView, overlay: Overlay, scale: Scale, size: tuple[int, int], caption: Line
    ) -> list[Line]:
        """The framed board, in exactly this width and height."""
        width, height = size
        labels = scale.label_rows(board)
        columns = min(board.grid.width, (width - 2 - _GUTTER) // scale.across)
        rows = min(board.grid.height, max(1, (height - 2 - labels) // scale.down))
        focus = overlay.cursor or board.focus
        left = _follow(self._corner.x, focus.x, columns, board.grid.width)
        top = _follow(self._corner.y, focus.y, rows, board.grid.height)
        self._corner = Cell(left, top)
        xs, ys = range(left, left + columns), range(top, top + rows)

        lines = [*_labels(xs, scale, labels, focus.x), *_rows(board, overlay, scale, xs, ys, focus)]
        above = (height - 2 - len(lines)) // 2
        inside = [*[()] * above, *lines, *[()] * height][: height - 2]
        pad = Span(" " * (width - 2 - _GUTTER - columns * scale.across))
        blank = Span(" " * (width - 2))
        pointers = {
            (
                _on_frame(foe.x, xs, 1 + _GUTTER, scale.across, width),
                _on_frame(foe.y, ys, 1 + above + labels, scale.down, height),
            ): board.figures[foe]
            for foe in board.foes
            if foe.x not in xs or foe.y not in ys
        }
        captioned = range(width - canvas.width_of(caption) - _CAPTION_MARGINS, width - 1)
        if any(y == height - 1 and x in captioned for x, y in pointers):
            caption = ()  # Among its letters, an enemy's would read as a misprint.
        box: list[Line] = [
            canvas.edge(canvas.TOP, width),
            *([canvas.SIDE, *((*row, pad) if row else (blank,)), canvas.SIDE] for row in inside),
            canvas.edge(canvas.BOTTOM, width, note=caption),
        ]
        for (x, y), figure in pointers.items():
            box[y] = _overwrite(box[y], x, figure)
        return box


def _follow(start: int, focus: int, shown: int, total: int) -> int:
    """Scroll only when the focus nears an edge, so that most steps leave the map still."""
    margin = (shown - 1) // 3
    if not start <= focus < start + shown:
        start = focus - shown // 2
    start = max(min(start, focus - margin), focus + margin - shown + 1)
    return max(0, min(start, total - shown))


def _on_frame(place: int, shown: range, offset: int, scale: int, length: int) -> int:
    if place in shown:
        return offset + (place - shown.start) * scale + (scale - 1) // 2
    return 0 if place < shown.start else length - 1


def _overwrite(spans: Line, x: int, figure: Span) -> Line:
    cells = [Span(char, style) for text, style in spans for char in text]
    return [*cells[:x], figure, *cells[x + 1 :]]


@lru_cache(maxsize=128)
def _labels(xs: range, scale: Scale, rows: int, focus: int) -> list[Line]:
    lines: list[Line] = []
    for row in range(rows):
        names = [column_name(x) if rows == 1 else column_name(x).rjust(2)[row] for x in xs]
        texts = [
            name.center(scale.across) if scale.across > 2 else name.ljust(scale.across)
            for name in names
        ]
        at = focus - xs.start
        before, after = " " * _GUTTER + "".join(texts[:at]), "".join(texts[at + 1 :])
        lines.append([Span(before, "dim"), Span(texts[at], "bold"), Span(after, "dim")])
    return lines


def _rows(
    board: BoardView, overlay: Overlay, scale: Scale, xs: range, ys: range, focus: Cell
) -> Iterator[Line]:
    legend = tuple(board.legend.items())
    figures: dict[int, list[tuple[int, Span]]] = {}
    for (x, y), figure in board.figures.items():
        figures.setdefault(y, []).append((x - xs.start, figure))
    lights: dict[int, dict[int, str]] = {}
    cursor = [overlay.cursor] if overlay.cursor else []
    layers = {
        "lit": overlay.lit,
        "struck": overlay.struck,
        "flash": overlay.flash,
        "cursor": cursor,
    }
    for light, cells in layers.items():
        for x, y in cells:
            lights.setdefault(y, {})[x - xs.start] = light
    for y in ys:
        regions = (board.threatened, board.deadly, board.faded)
        bits = tuple(board.grid.row(region, y) >> xs.start for region in regions)
        marks = board.rows[y][xs.start : xs.stop]
        lit = tuple(lights.get(y, {}).items())
        drawn = _row(marks, legend, tuple(figures.get(y, ())), lit, bits, scale)
        for index, spans in enumerate(drawn):
            number = f"{y + 1:>3} " if index == (scale.down - 1) // 2 else " " * _GUTTER
            yield (Span(number, "bold" if y == focus.y else "dim"), *spans)


@lru_cache(maxsize=512)
def _row(
    marks: str,
    legend: tuple[tuple[str, Span], ...],
    figures: tuple[tuple[int, Span], ...],
    lights: tuple[tuple[int, str], ...],
    bits: tuple[int, ...],
    scale: Scale,
) -> list[Line]:
    """One row of cells. From one frame to the next, most rows are the same."""
    ground, standing, lit = dict(legend), dict(figures), dict(lights)
    threatened, deadly, faded = bits
    lines: list[list[Span]] = [[] for _ in range(scale.down)]
    for x, mark in enumerate(marks):
        danger = DEADLY if deadly >> x & 1 else THREATENED if threatened >> x & 1 else None
        look = standing.get(x) or ground[mark]
        if faded >> x & 1:
            look = Span(look.text, canvas.FRAME)
        textured = x not in standing and mark != legend[0][0]
        for spans, parts in zip(
            lines, _cell(look, danger, lit.get(x), textured, scale), strict=True
        ):
            for part in parts:
                if spans and spans[-1].style == part.style:
                    spans[-1] = Span(spans[-1].text + part.text, part.style)
                else:
                    spans.append(part)
    return list(lines)


_LIGHTS = {
    None: "",
    "lit": "underline on_bright_black",
    "struck": "reverse",
    "flash": "bold reverse bright_red",
    "cursor": "bold reverse",
}


@lru_cache(maxsize=1024)
def _cell(
    look: Span, danger: Span | None, light: str | None, textured: bool, scale: Scale
) -> list[Line]:
    if light == "lit":  # Red is all but lost on the grey, so figures and signs turn white.
        look = Span(look.text, f"{look.style} bright_white") if "bold" in look.style else look
        danger = danger and Span(danger.text, "bright_white")
    glyph, style = look.text, f"{look.style} {_LIGHTS[light]}".strip()
    if scale.across == 1:
        warned = f" underline on_red {'bold' * (danger is DEADLY)}" if danger and not light else ""
        return [[Span(glyph, style + warned)]]
    sign = Span(danger.text, f"{danger.style} {_LIGHTS[light]}") if danger else Span(" ", style)
    if scale.across == 2:
        return [[Span(glyph, style), sign]]
    opening, closing = ("[", Span("]", style)) if light == "cursor" else (" ", sign)
    margin = Span(" " * (scale.across // 2 - 1), style)
    middle = [Span(f"{margin.text}{opening}{glyph}", style), closing, margin]
    fill = glyph if textured else " "
    return [
        middle
        if row == (scale.down - 1) // 2
        and not (textured and scale.down > 1 and not light and not danger)
        else [Span(_texture(fill, scale, row), style)]
        for row in range(scale.down)
    ]


def _texture(glyph: str, scale: Scale, row: int) -> str:
    """A large cell is filled with its glyph, so that woods and water read as shapes."""
    pattern = f" {glyph}" * scale.across
    return f" {pattern[(row + 1) % 2 :][: scale.across - 2]} "
