"""Reading what a player has in front of them: the printed lines, or the full screen's frames."""

from collections import defaultdict

from mesnada.core.grid import Cell
from mesnada.core.text import fold
from mesnada.frontends.colors import basic_foreground
from mesnada.frontends.lines.layout import board_lines
from mesnada.frontends.lines.writers import as_text
from mesnada.frontends.styles import parse
from mesnada.grading.capture import CapturingWriter
from mesnada.ui.text import Span, plain
from mesnada.ui.views import View

_HUE_NAMES = {"magenta": "purple", "black": "white"}
"""The assignment's names. Faded white is `bright_black` to the 16 colours."""


class Display:
    def __init__(self, writer: CapturingWriter) -> None:
        self._writer = writer

    @property
    def view(self) -> View | None:
        prompt = self._writer.pending
        return prompt.view() if prompt and prompt.view else None

    def rows(self) -> list[str]:
        """All that was shown since the last answer."""
        if frames := self._writer.frames:
            return [plain(row) for frame in frames for row in frame.visible()]
        return "\n".join(self._writer.text).split("\n")

    def heading(self) -> str:
        if frames := self._writer.frames:
            return plain(frames[-1].visible()[0])
        return next((row for row in reversed(self.rows()) if row.startswith("==")), "")

    def shows(self, text: str) -> bool:
        """Whether the text is on the current screen. Line input prints an unchanged one once."""
        frames = self._writer.frames
        return fold(text) in fold(as_text(frames[-1].visible()) if frames else self._writer.screen)

    def cells(self) -> dict[Cell, list[Span]]:
        """The characters that are drawn in each cell of the board, with their styles."""
        view, cells = self.view, defaultdict(list)
        if view and self._writer.frames:
            frame = self._writer.frames[-1]
            for y, row in enumerate(frame.visible()):
                characters = (Span(char, style) for text, style in row for char in text)
                for x, character in enumerate(characters):
                    if cell := frame.cell_at(x, y):
                        cells[cell].append(character)
        elif view and self.shows(as_text(lines := board_lines(view.board))):
            for cell in view.board.grid:
                text, style = lines[cell.y + 1][cell.x + 1]
                cells[cell] = [Span(char, style) for char in text]
        return dict(cells)


def color_name(style: str) -> str | None:
    """A style's colour. The full screen's shades are named by their hue."""
    color = parse(style).color
    if color is None or not color.startswith("#"):
        return color
    hue = basic_foreground(color).removeprefix("bright_")
    return _HUE_NAMES.get(hue, hue)
