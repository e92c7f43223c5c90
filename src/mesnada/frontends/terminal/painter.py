"""Turning frames into escape codes that write only what changed since the last frame."""

from rich.cells import set_cell_size
from rich.color import ColorSystem

from mesnada.frontends.encoding import folded
from mesnada.frontends.styles import screen_codes
from mesnada.frontends.terminal.canvas import text_width
from mesnada.frontends.terminal.device import Size
from mesnada.ui.text import Line, Lines, Span


class Painter:
    def __init__(self, system: ColorSystem | None, encoding: str | None = None) -> None:
        """Given an encoding, characters that it lacks are replaced."""
        self._system = system
        self._encoding = encoding
        self.size: Size | None = None
        """Of the last frame. Set it to `None` when the screen no longer shows that frame."""
        self._blank = Span("")
        """Ends each row, and is cropped to what the row leaves."""
        self._lines: list[Line | None] = []
        self._spans: list[dict[int, Span]] = []
        """For each row, the span that starts at each column."""
        self._style: str | None = None
        """The last one that was written in this frame."""

    def paint(self, lines: Lines, size: Size) -> str:
        if size != self.size:
            self.size = size
            self._blank = Span(" " * size.columns)
            self._lines = [None] * size.rows
            self._spans = [{} for _ in range(size.rows)]
        parts: list[str] = []
        self._style = None
        for row in range(size.rows):
            spans = lines[row] if row < len(lines) else ()
            if spans != self._lines[row]:
                self._lines[row] = spans
                self._paint_row(row, spans, size.columns, parts)
        text = "".join(parts)
        return folded(text, self._encoding) if self._encoding else text

    def _paint_row(self, row: int, spans: Line, width: int, parts: list[str]) -> None:
        before, now = self._spans[row], {}
        column, cursor = 0, -1
        for span in (*spans, self._blank):
            text, style = span
            end = column + (len(text) if text.isascii() else text_width(text))
            if end > width:
                text, end = set_cell_size(text, width - column), width
                span = Span(text, style)
            if end == column:
                continue
            now[column] = span
            if before.get(column) != span:
                if cursor != column:
                    parts.append(f"\x1b[{row + 1};{column + 1}H")
                if style != self._style:
                    self._style = style
                    parts.append(screen_codes(style, self._system))
                parts.append(text)
                cursor = end
            column = end
        self._spans[row] = now
