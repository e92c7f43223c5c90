"""Turning prompt_toolkit's key presses into named keys and mouse events.

prompt_toolkit passes on an escape sequence that it does not know as Esc and then its characters,
which a menu would take for choices. Here such a sequence, or an Alt chord, is dropped whole.
"""

import re
from collections.abc import Iterator, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable
from mesnada.frontends.terminal.device import KEYPAD, PASTED, Input, Mouse

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_ESCAPE = "\x1b"
_UNFINISHED = re.compile(r"\x1b(\[(?![0-9]+\$$)\[?[ -?]*|O[0-9;]*|[\]P_^X][^\x07\x1b]*\x1b?)?")
"""The start of a control sequence, of a keypad or function key, or of a terminal's reply.

rxvt ends its shifted keys with `$`, which the standard does not count as an end.
"""
_MOUSE = re.compile(r"\x1b\[<([0-9]{1,3});([0-9]{1,4});([0-9]{1,4})M")
_TAIL = re.compile(r"\[.+|O[A-Z0-9p-y].*|[\]P_^X].*[\x07\\]", re.DOTALL)
"""What is left of a sequence whose Esc came alone, and was taken for the key."""
_MODIFIERS = 4 | 8 | 16

_KEYPAD_KEYS = {
    **{f"\x1bO{letter}": f"{KEYPAD}{digit}" for digit, letter in enumerate("pqrstuvwxy")},
    **{f"\x1bO{letter}": key for letter, key in zip("jklmno", "*+,-./", strict=True)},
    "\x1bOM": "enter",
    "\x1bOE": f"{KEYPAD}5",
    "\x1b[E": f"{KEYPAD}5",
    "\x1b[G": f"{KEYPAD}5",
}


class Decoder:
    def __init__(self) -> None:
        self._sequence = ""
        """The unknown sequence that is being skipped."""
        self._after_escape = False

    def feed(self, presses: Sequence[KeyPress]) -> Iterator[Input]:
        if presses:
            if self._after_escape and _TAIL.fullmatch("".join(press.data for press in presses)):
                self._sequence = _ESCAPE
            self._after_escape = False
        for press in presses:
            if press.key == Keys.Escape and self._sequence == _ESCAPE:
                yield "escape"  # Esc twice is no chord.
            elif press.key == Keys.ControlC:
                self._sequence = ""
                yield "c-c"
            elif self._sequence == _ESCAPE and press.key == Keys.Vt100MouseEvent:
                yield from self.pause()  # Nor is Esc with a hand on the mouse.
            elif self._sequence or press.key == Keys.Escape:
                yield from self._skip(_ESCAPE if press.key == Keys.Escape else press.data or "\0")
            elif decoded := _decode(press):
                yield decoded

    def pause(self) -> Iterator[Input]:
        """Call after a short silence, which shows that an Esc began no sequence."""
        if self._sequence == _ESCAPE:
            self._sequence, self._after_escape = "", True
            yield "escape"

    def reset(self) -> None:
        """Call after a long silence. Until then a slow link may bring the rest of a sequence."""
        self._sequence, self._after_escape = "", False

    def _skip(self, data: str) -> Iterator[Input]:
        self._sequence += data
        if not _UNFINISHED.fullmatch(self._sequence):
            sequence, self._sequence = self._sequence, _ESCAPE if data == _ESCAPE else ""
            if sequence in _KEYPAD_KEYS:
                yield _KEYPAD_KEYS[sequence]


def _decode(press: KeyPress) -> Input | None:
    if press.key == Keys.BracketedPaste:
        return PASTED + printable(" ".join(press.data[:LINE_BYTES].split()))
    if press.key == Keys.Vt100MouseEvent:
        return _mouse(press.data)
    if press.key in (Keys.Ignore, Keys.CPRResponse):
        return _KEYPAD_KEYS.get(press.data)
    name = press.key.value if isinstance(press.key, Keys) else press.key
    return _NAMES.get(name, name)


def _mouse(data: str) -> Mouse | None:
    """A press, a turn of the wheel or a movement. Releases and drags mean nothing here."""
    found = _MOUSE.fullmatch(data)
    if not found:
        return None
    x, y = int(found[2]) - 1, int(found[3]) - 1
    match int(found[1]) & ~_MODIFIERS:
        case 0:
            return Mouse("click", x, y)
        case 2:
            return Mouse("right-click", x, y)
        case 35:
            return Mouse("point", x, y)
        case 64:
            return Mouse("wheel-up", x, y)
        case 65:
            return Mouse("wheel-down", x, y)
    return None
