"""Single keys, read from the same stream as the menus so that none is lost between them."""

import select
import sys
import time
from collections import deque

from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable
from mesnada.frontends.terminal.console import Console
from mesnada.ui.prompts import Leave

ESCAPE_WAIT = 0.05
"""How long a lone Esc waits for the rest of an arrow key, in seconds."""
PASTED = "pasted:"
"""A paste is one key, whose name is this and then the text."""
_WINDOWS_POLL = 0.005
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}


def as_one_line(pasted: str) -> str:
    return printable(" ".join(pasted[:LINE_BYTES].split()))


class Keyboard:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._input = console.input
        self._pending: deque[KeyPress] = deque()
        self._last_heard = 0.0

    def read(self, seconds: float | None = None) -> str | None:
        """The next key's name. `None` if the time runs out, or if the screen needs drawing."""
        if not self.waiting(seconds):
            return None
        press = self._pending.popleft()
        name = press.key.value if isinstance(press.key, Keys) else press.key
        match name:
            case "c-c":
                raise KeyboardInterrupt
            case "c-d":
                raise Leave
            case "c-z":
                self._console.suspend()
            case "c-l":
                self._console.forget()
            case Keys.BracketedPaste:
                return PASTED + as_one_line(press.data)
            case _:
                return _NAMES.get(name, name)
        return None

    def waiting(self, seconds: float | None = 0) -> bool:
        """Whether a key comes within the time. It is left to be read."""
        self._pending += get_typeahead(self._input)
        deadline = None if seconds is None else time.monotonic() + seconds
        while not self._pending:
            left = ESCAPE_WAIT if deadline is None else max(0, deadline - time.monotonic())
            self._collect(left)
            if not left or self._console.stale:
                break
        return bool(self._pending)

    def skip_repeats(self) -> None:
        """Of a run of the same key that piled up behind the screen, keep one."""
        while len(self._pending) > 1 and self._pending[0] == self._pending[1]:
            self._pending.popleft()

    def drop_typeahead(self) -> None:
        self._pending += get_typeahead(self._input)
        self._collect(0)
        self._pending = deque(press for press in self._pending if press.key == Keys.ControlC)

    def lend(self) -> None:
        """Pass the keys already read to the menu that is about to run."""
        held = [] if self._readable(0) else self._input.flush_keys()
        store_typeahead(self._input, [*self._pending, *get_typeahead(self._input), *held])
        self._pending.clear()

    def _collect(self, seconds: float) -> None:
        """The parser holds an Esc back, until a silence shows that it began no arrow key."""
        if self._readable(min(seconds, ESCAPE_WAIT)):
            self._last_heard = time.monotonic()
            self._pending += self._input.read_keys()
            if self._input.closed:
                raise Leave
        elif time.monotonic() - self._last_heard >= ESCAPE_WAIT:
            self._pending += self._input.flush_keys()

    def _readable(self, seconds: float) -> bool:
        if sys.platform == "win32":
            time.sleep(min(seconds, _WINDOWS_POLL))  # Its console cannot be selected on.
            return True
        return bool(select.select([self._input.fileno()], [], [], seconds)[0])
