"""A page of text that fills the screen, and scrolls if it must."""

import sys

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.canvas import framed, wrap
from mesnada.frontends.terminal.console import Console
from mesnada.frontends.terminal.keyboard import Keyboard
from mesnada.ui.text import Lines, line

END = sys.maxsize
"""As `top`, it opens a page at its last lines."""
_WIDEST = 100
_CLOSING = ("enter", "escape", "q", "?", "v", "0", "backspace")


def show_page(
    console: Console, keyboard: Keyboard, tr: Translator, title: str, text: Lines, top: int = 0
) -> None:
    while True:
        columns, rows = console.size
        width = min(columns, _WIDEST)
        lines, height = wrap(text, width - 4), rows - 4
        last = max(0, len(lines) - height)
        top = max(0, min(top, last))
        keys = [chrome.hint(tr, "arrows", "scroll")] * bool(last)
        place = line(f"{top + height}/{len(lines)}", "bold yellow") if last else ()
        page = [
            chrome.header(title, "", columns),
            *framed(lines[top:], width, min(height, len(lines)) + 2, note=place),
            *chrome.key_lines(tr, [*keys, chrome.hint(tr, "enter", "continue")], columns),
        ]
        console.draw(chrome.plea(tr, console.size) if console.too_small else page)
        name = keyboard.read()
        if name in _CLOSING or (name == "space" and top == last):
            return
        steps = {"up": -1, "k": -1, "w": -1, "down": 1, "j": 1, "s": 1, "pageup": -height}
        steps |= {"pagedown": height, "space": height, "home": -last, "end": last}
        top += steps.get(name or "", 0)
