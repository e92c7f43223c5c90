"""Fitting, wrapping and framing styled lines. Widths are in terminal cells, as rich counts them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest

from rich.box import ROUNDED
from rich.cells import cell_len, chop_cells, set_cell_size

from mesnada.ui.text import Line, Lines, Span

FRAME = "bright_black"
_WORDS = re.compile(r"\s*\S+(?: %)?|\s+")
_NARROW = re.compile(r"[ -ˁ─-■]*")  # Latin letters and frames, which are one cell each.


def width_of(spans: Line) -> int:
    return sum([_width(text) for text, _ in spans])


@lru_cache(maxsize=4096)
def _width(text: str) -> int:
    return len(text) if text.isascii() or _NARROW.fullmatch(text) else cell_len(text)


def fit(spans: Line, width: int) -> Line:
    """The line cropped or padded to exactly this width."""
    fitted: list[Span] = []
    for span in spans:
        length = _width(span.text)
        if length > width:
            return [*fitted, Span(set_cell_size(span.text, width), span.style)]
        fitted.append(span)
        width -= length
    return [*fitted, Span(" " * width)] if width else fitted


def wrap(lines: Iterable[Line], width: int, indent: int = 0) -> list[Line]:
    return [
        row for spans in lines for row in _wrapped(tuple(spans), max(1 + indent, width), indent)
    ]


@lru_cache(maxsize=2048)
def _wrapped(spans: tuple[Span, ...], width: int, indent: int) -> Lines:
    if width_of(spans) <= width:
        return [spans]
    rows: list[list[Span]] = [[]]
    used = 0
    for text, style in spans:
        words = (p for word in _WORDS.findall(text) for p in chop_cells(word, width - indent))
        for word in words:
            if used + _width(word) > width:
                rows.append([Span(" " * indent)])
                word, used = word.lstrip(), indent
            row = rows[-1]
            if row and row[-1].style == style:
                row[-1] = Span(row[-1].text + word, style)
            else:
                row.append(Span(word, style))
            used += _width(word)
    return [row for row in rows if any(text.strip() for text, _ in row)]


def shortened(spans: Line, width: int) -> Line:
    """The line, or as many whole words of it as fit before an ellipsis."""
    if width_of(spans) <= width:
        return spans
    return [*wrap([spans], width - 1)[0], Span("…", "dim")]


def spread(left: Line, right: Line, width: int) -> Line:
    """One part at each end of a line."""
    return [*fit(left, max(0, width - width_of(right))), *right]


def side_by_side(left: Lines, right: Lines) -> list[Line]:
    return [[*one, *other] for one, other in zip_longest(left, right, fillvalue=())]


def edge(corners: str, width: int, label: Line = (), note: Line = ()) -> Line:
    """The top or the bottom of a frame, with a label at its left and a note at its right."""
    return _edge(corners, width, tuple(label), tuple(note))


@lru_cache(maxsize=256)
def _edge(corners: str, width: int, label: tuple[Span, ...], note: tuple[Span, ...]) -> Line:
    rule = ROUNDED.top
    start = [Span(f"{corners[0]}{rule} ", FRAME), *label, Span(" ")] if label else []
    start = list(fit(start, min(width_of(start), width - 1))) or [Span(corners[0], FRAME)]
    end = [Span(" "), *note, Span(f" {rule}", FRAME)] if note else []
    if width_of(start) + width_of(end) >= width:
        end = []
    gap = width - 1 - width_of(start) - width_of(end)
    return [*start, Span(rule * gap, FRAME), *end, Span(corners[1], FRAME)]


TOP = ROUNDED.top_left + ROUNDED.top_right
BOTTOM = ROUNDED.bottom_left + ROUNDED.bottom_right
DIVIDER = ROUNDED.row_left + ROUNDED.row_right
SIDE = Span(ROUNDED.mid_left, FRAME)
_LEFT, _RIGHT = Span(f"{SIDE.text} ", FRAME), Span(f" {SIDE.text}", FRAME)


def framed(lines: Lines, width: int, height: int, title: Line = (), note: Line = ()) -> list[Line]:
    """Lines in a frame of exactly this size. They get four columns and two rows less."""
    inside = [*lines[: height - 2], *[()] * (height - 2 - len(lines))]
    rows = ([_LEFT, *fit(spans, width - 4), _RIGHT] for spans in inside)
    return [edge(TOP, width, title), *rows, edge(BOTTOM, width, note=note)]
