"""A page of text that fills the screen, and scrolls if it must."""

import sys

from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.canvas import framed, indent, pad_rows, wrap
from mesnada.frontends.terminal.device import Mouse, Size
from mesnada.frontends.terminal.screen import Screen, menu_key
from mesnada.ui.controls import Key
from mesnada.ui.text import Line, Lines, line

_WIDEST = 100
_CLOSING = ("enter", "escape", "q", "?", "v", "0", "backspace")
_STEPS = {"up": -1, "k": -1, "w": -1, "down": 1, "j": 1, "s": 1, "wheel-up": -3, "wheel-down": 3}


class Page:
    def __init__(self, screen: Screen, title: str, text: Lines, *, at_end: bool = False) -> None:
        self._screen = screen
        self._title = title
        self._text = text
        self._top = sys.maxsize if at_end else 0
        self._height = self._last_top = 0

    def show(self) -> None:
        """Returns when the reader closes it."""
        self._screen.enter(f"page {self._title}")
        while True:
            pressed = self._screen.next_input(self._frame)
            name = pressed.action if isinstance(pressed, Mouse) else menu_key(pressed)
            closes = name in _CLOSING or (name == "space" and self._top == self._last_top)
            if closes and not self._screen.device.is_held():
                return
            leaps = {"pageup": -self._height, "pagedown": self._height, "space": self._height}
            leaps |= {"home": -self._last_top, "end": self._last_top}
            self._top += (_STEPS | leaps).get(name, 0)

    def _frame(self, size: Size) -> list[Line]:
        tr, width = self._screen.tr, min(size.columns, _WIDEST)
        lines, self._height = wrap(self._text, width - 4), size.rows - 4
        self._last_top = max(0, len(lines) - self._height)
        self._top = max(0, min(self._top, self._last_top))
        keys, place = [bars.screen_key(tr, "enter", "continue")], ""
        if self._last_top:
            keys.insert(0, Key(("up",), "", tr("key.scroll"), "arrows"))
            place = f"{self._top + self._height}/{len(lines)}"
        height = min(self._height, len(lines)) + 2
        page = framed(
            lines[self._top :], width, height, note=line(place, "yellow") if place else ()
        )
        rows = [*pad_rows(page, size.rows - 2), *bars.key_rows(tr, keys, width)]
        return [
            bars.header(self._title, "", size.columns),
            *indent(rows, (size.columns - width) // 2),
        ]
