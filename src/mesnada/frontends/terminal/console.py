"""The terminal itself: taking it over, drawing on it, and always handing it back."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType
from typing import NamedTuple, Self

from prompt_toolkit.input import create_input
from prompt_toolkit.output import create_output

from mesnada.frontends.encoding import folded, is_unicode
from mesnada.frontends.styles import ansi
from mesnada.frontends.terminal.canvas import fit
from mesnada.ui.prompts import Leave
from mesnada.ui.text import Line, Lines, Span

PAPER = "white on_black"
"""The whole screen is painted, so every colour reads the same on a light terminal."""


class Size(NamedTuple):
    columns: int
    rows: int


SMALLEST = Size(60, 20)
_USUAL = Size(80, 24)


class Console:
    def __init__(self, *, colour: bool) -> None:
        # A terminal that never reports its cursor would get a warning after two seconds.
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self.colour = colour
        self.input = create_input()
        self.output = create_output()
        self.on_return: Callable[[], None] = lambda: None
        """Called when the screen must be drawn anew after Ctrl-Z."""
        self._narrow = None if is_unicode(sys.stdout) else sys.stdout.encoding
        self._held = ExitStack()
        self._shown: list[Line] = []
        self._shown_at: Size | None = None

    def __enter__(self) -> Self:
        self._take_over()
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_stop)
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self._hand_back()

    @property
    def size(self) -> Size:
        rows, columns = self.output.get_size()
        return Size(columns or _USUAL.columns, rows or _USUAL.rows)

    @property
    def too_small(self) -> bool:
        columns, rows = self.size
        return columns < SMALLEST.columns or rows < SMALLEST.rows

    @property
    def stale(self) -> bool:
        """Whether what was last drawn is gone, or was drawn for another size."""
        return self._shown_at != self.size

    def forget(self) -> None:
        self._shown_at = None

    def writable(self, text: str) -> str:
        return folded(text, self._narrow) if self._narrow else text

    def draw(self, lines: Lines) -> None:
        """Show a whole frame, writing only the lines that differ from the last."""
        size = self.size
        shown = self._shown if self._shown_at == size else []
        frame = [*lines[: size.rows], *[()] * (size.rows - len(lines))]
        parts = [] if shown else ["\x1b[?25l\x1b[?7l"]  # No cursor, and no wrapping at the edge.
        for row, spans in enumerate(frame):
            if not shown or spans != shown[row]:
                parts.append(f"\x1b[{row + 1};1H{self._painted(spans, size.columns)}")
        self._shown, self._shown_at = frame, size
        self._write("".join(parts))

    def go_home(self) -> None:
        """Put the cursor at the top, for a menu that draws itself from there."""
        self.forget()
        self._write("\x1b[H")

    def suspend(self, *, whole_job: bool = True) -> None:
        """Ctrl-Z: give the shell a sane terminal, and take it again on coming back."""
        if sys.platform != "win32":
            self._hand_back()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._on_stop)
            self._take_over()
            self.on_return()

    def _on_stop(self, number: int, frame: FrameType | None) -> None:
        self.suspend(whole_job=False)

    def _painted(self, spans: Line, width: int) -> str:
        fitted = fit(spans, width)
        if self._narrow:
            fitted = [Span(self.writable(text), style) for text, style in fitted]
        return ansi(fitted, self.colour, PAPER)

    def _take_over(self) -> None:
        self._held.enter_context(self.input.raw_mode())
        # Pastes come bracketed, so that their letters are never taken for moves.
        self._write("\x1b[?1049h\x1b[?2004h\x1b[H\x1b[2J")
        self.forget()

    def _hand_back(self) -> None:
        with suppress(Leave):
            # Wiped first, for a terminal that has no second screen to go back to.
            self._write("\x1b[0m\x1b[H\x1b[2J\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h")
        self._held.close()

    def _write(self, text: str) -> None:
        try:
            self.output.write_raw(text)
            self.output.flush()
        except OSError:
            raise Leave from None  # The terminal has been closed.
