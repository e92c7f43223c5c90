"""Fitting, wrapping, overlaying and framing styled lines. Widths are in terminal cells.

The board's screen is laid out with these and not with rich's layout, which takes six times as
long for a frame.
"""

import io
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.console import Console, Group
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from mesnada.ui.text import Line, Lines, Span

BORDER = "#4a4e63"
_TARGET = "@"
_WORDS = re.compile(r"\s*\S+(?: %)?|\s+")
_RICH = Console(file=io.StringIO(), width=1000, legacy_windows=False)


def width_of(spans: Line) -> int:
    return sum([len(text) if text.isascii() else text_width(text) for text, _ in spans])


@lru_cache(maxsize=4096)
def text_width(text: str) -> int:
    return cell_len(text)


def fit(spans: Line, width: int, style: str = "") -> Line:
    """The line cropped or padded to exactly this width. `style` is the padding's."""
    spare = width - width_of(spans)
    if spare >= 0:
        return [*spans, Span(" " * spare, style)] if spare else spans
    fitted: list[Span] = []
    for span in spans:
        length = text_width(span.text)
        if length >= width:
            return [*fitted, Span(set_cell_size(span.text, width), span.style)]
        fitted.append(span)
        width -= length
    return fitted


def wrap(lines: Iterable[Line], width: int, indent: int = 0) -> list[Line]:
    """Break lines between words. `indent` is for the rows that continue a line."""
    return [row for spans in lines for row in _wrap(tuple(spans), max(1 + indent, width), indent)]


@lru_cache(maxsize=2048)
def _wrap(spans: tuple[Span, ...], width: int, indent: int) -> Lines:
    if width_of(spans) <= width:
        return [spans]
    rows: list[list[Span]] = [[]]
    used = 0
    for text, style in spans:
        words = (part for word in _WORDS.findall(text) for part in _chop(word, width - indent))
        for word in words:
            if used + text_width(word) > width:
                rows.append([Span(" " * indent)])
                word, used = word.lstrip(), indent
            row = rows[-1]
            if row and row[-1].style == style:
                row[-1] = Span(row[-1].text + word, style)
            else:
                row.append(Span(word, style))
            used += text_width(word)
    return [row for row in rows if any(text.strip() for text, _ in row)]


def _chop(word: str, width: int) -> list[str]:
    return [word] if text_width(word) <= width else chop_cells(word, width)


def shorten(spans: Line, width: int) -> Line:
    """The line, or as many whole words of it as fit before an ellipsis."""
    if width_of(spans) <= width:
        return spans
    return [*wrap([spans], width - 1)[0], Span("…", "dim")]


def indent(lines: Iterable[Line], columns: int) -> list[Line]:
    margin = Span(" " * columns)
    return [(margin, *spans) for spans in lines]


def centre(spans: Line, width: int) -> Line:
    return [Span(" " * max(0, (width - width_of(spans)) // 2)), *spans]


def restyle(spans: Line, style: str) -> Line:
    """The line with more style words, which win over its own."""
    return [Span(text, f"{own} {style}") for text, own in spans]


def pad_rows(lines: Lines, height: int) -> list[Line]:
    """The lines cropped or padded to exactly this height."""
    return [*lines[:height], *[()] * (height - len(lines))]


def side_by_side(left: Lines, width: int, right: Lines) -> list[Line]:
    """Two columns, of which the left one has this width."""
    return [[*fit(one, width), *other] for one, other in zip_longest(left, right, fillvalue=())]


def overlay(spans: Line, x: int, top: Line) -> Line:
    """The line with another written over it from a column on."""
    rest: list[Span] = []
    skip = x + width_of(top)
    for text, style in spans:
        if (length := text_width(text)) > skip:
            kept = text[len(set_cell_size(text, skip)) :] if skip else text
            rest.append(Span(set_cell_size(kept, length - skip), style))
        skip = max(0, skip - length)
    return [*fit(spans, x), *top, *rest]


def clickable(spans: Line, target: str) -> Line:
    """The line, marked so that a click on it reports the target."""
    return restyle(spans, _TARGET + target)


def target_at(spans: Line, x: int) -> str:
    """The target of the text at a column, or nothing if it is not `clickable`."""
    for text, style in spans:
        x -= text_width(text)
        if x < 0:
            return next((word[1:] for word in style.split() if word.startswith(_TARGET)), "")
    return ""


def framed(
    lines: Lines, width: int, height: int, title: Line = (), note: Line = (), border: str = BORDER
) -> list[Line]:
    """Lines in a rich panel of exactly this size. They get four columns and two rows less."""
    panel = Panel(
        Group(*map(_to_rich, lines[: height - 2])),
        title=_to_rich(title) if title else None,
        title_align="left",
        subtitle=_to_rich(note) if note else None,
        subtitle_align="right",
        border_style=_carrying(border),
    )
    rows = _RICH.render_lines(panel, _RICH.options.update(width=width, height=height))
    return [
        [Span(text, style.meta["words"] if style else "") for text, style, _ in r] for r in rows
    ]


def _to_rich(spans: Line) -> Text:
    parts = ((text, _carrying(style)) for text, style in spans)
    return Text.assemble(*parts, no_wrap=True, overflow="crop")


@lru_cache(maxsize=256)
def _carrying(words: str) -> Style:
    """A rich style that only carries our style words through rich's layout."""
    return Style(meta={"words": words})
