"""A real terminal: taking it over, drawing on it, reading from it, and always handing it back."""

import sys
import time
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Self

import rich.console
from prompt_toolkit.input import create_input
from prompt_toolkit.output.vt100 import Vt100_Output

from mesnada.frontends.encoding import is_unicode
from mesnada.frontends.terminal.device import Input, Size
from mesnada.frontends.terminal.job_control import JobControl, in_background
from mesnada.frontends.terminal.keyboard import ESCAPE_WAIT, Keyboard
from mesnada.frontends.terminal.painter import Painter
from mesnada.ui.prompts import Leave
from mesnada.ui.text import Lines

_USUAL_SIZE = Size(80, 24)

# The second screen, bracketed pastes (so that their letters are never moves), keypad codes,
# no cursor, and no wrapping at the edge.
_ENTER = "\x1b[?1049h\x1b[?2004h\x1b=\x1b[?25l\x1b[?7l\x1b[H\x1b[2J"
# The screen is wiped first, for a terminal that has no second one to go back to.
_LEAVE = "\x1b[0m\x1b[H\x1b[2J\x1b[?2004l\x1b>\x1b[?7h\x1b[?1049l\x1b[?25h"
_MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l"
# Without the mouse, many terminals send arrow keys for the wheel, and those would move a hero.
_WHEEL_KEYS_OFF, _WHEEL_KEYS_ON = "\x1b[?1007l", "\x1b[?1007h"


class Console:
    def __init__(self, *, colour: bool) -> None:
        detected = rich.console.Console(force_terminal=True, legacy_windows=False).color_system
        self.color_system = rich.console.COLOR_SYSTEMS[detected or "standard"] if colour else None
        self._input = create_input()
        # On Windows, `create_output` would leave out the window's last column.
        self._output = Vt100_Output.from_pty(sys.stdout)
        self._keyboard = Keyboard(self._input)
        encoding = None if is_unicode(sys.stdout) else sys.stdout.encoding
        self._painter = Painter(self.color_system, encoding)
        self._job = JobControl()
        self._raw_mode: AbstractContextManager[None] | None = None
        """Holds the modes to restore, for as long as the game has the terminal."""
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            cleanup.enter_context(self._job.listening())
            # Twice, since a signal may cut the first short. Only one signal ever raises.
            cleanup.callback(self._hand_back)
            cleanup.callback(self._hand_back)
            self._take_over()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def size(self) -> Size:
        rows, columns = self._output.get_size()
        return Size(columns or _USUAL_SIZE.columns, rows or _USUAL_SIZE.rows)

    def draw(self, lines: Lines) -> None:
        self._write(self._painter.paint(lines, self.size))

    def read(self, seconds: float | None = None) -> Input | None:
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while not self._wait(min(ESCAPE_WAIT, deadline - time.monotonic()), pointer=True):
            if time.monotonic() >= deadline or self._painter.size != self.size:
                return None
        match pressed := self._keyboard.take():
            case "c-c":
                raise KeyboardInterrupt
            case "c-d":
                raise Leave
            case "c-z":
                self._suspend(whole_job=True)
            case "c-l":
                self._painter.size = None
            case _:
                return pressed
        return None

    def has_input(self, seconds: float) -> bool:
        return self._wait(seconds)

    def drop_typeahead(self) -> None:
        self._keyboard.drop_typeahead()

    def drop_repeats(self) -> None:
        self._keyboard.drop_repeats()

    def is_held(self) -> bool:
        return self._keyboard.is_held()

    def set_mouse(self, on: bool) -> None:
        if on != self._keyboard.mouse:
            self._keyboard.mouse = on
            self._write(_WHEEL_KEYS_ON + _MOUSE_ON if on else _MOUSE_OFF + _WHEEL_KEYS_OFF)

    def _wait(self, seconds: float, *, pointer: bool = False) -> bool:
        if self._job.stop_wanted:
            self._suspend(whole_job=False)
        elif self._job.continued:
            self._hand_back()
            self._take_over()
        return self._keyboard.wait(seconds, pointer=pointer)

    def _suspend(self, *, whole_job: bool) -> None:
        """Ctrl-Z: give the shell a sane terminal, and take it again on coming back."""
        self._hand_back()
        self._job.stop(whole_job=whole_job)
        self._take_over()

    def _take_over(self) -> None:
        self._job.wait_for_foreground()
        self._raw_mode = self._input.raw_mode()
        self._raw_mode.__enter__()
        self._write(_ENTER + (_MOUSE_ON if self._keyboard.mouse else _WHEEL_KEYS_OFF))
        self._painter.size = None

    def _hand_back(self) -> None:
        """Does nothing after Ctrl-Z: leaving the second screen again would wipe the shell's."""
        if self._raw_mode:
            with suppress(Leave):
                self._write((_MOUSE_OFF if self._keyboard.mouse else _WHEEL_KEYS_ON) + _LEAVE)
            if not in_background():
                self._raw_mode.__exit__(None, None, None)
            self._raw_mode = None

    def _write(self, text: str) -> None:
        try:
            self._output.write_raw(text)
            self._output.flush()
        except OSError:
            raise Leave from None  # The terminal has been closed.
