"""Terminals for tests that run in this process, and in no real time."""

import re
from collections import deque
from unittest import mock

import pyte
import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser
from rich.color import ColorSystem

from mesnada.core.grid import column_name, parse_cell
from mesnada.frontends.terminal import console, keyboard
from mesnada.frontends.terminal.device import Mouse, Size
from mesnada.frontends.terminal.scripted import ScriptedTerminal, parse_keys
from tests.support.terminal import Screen, run_on

TO_THE_MEADOW = "1" + "12" + "c" + "21" + "1" + "2" + "<enter><enter>"
"""Start, two heroes, continue, both again, the meadow, normal, the centre, and close the help."""
NEW_PLAYER = ("--name", "Ana", "--seed", 22)


class Player(ScriptedTerminal):
    """A scripted terminal that keeps every frame. `keys` may be a generator that looks at it."""

    def __init__(self, keys, size=(80, 24), colors=ColorSystem.TRUECOLOR):
        super().__init__(keys(self) if callable(keys) else parse_keys(keys), Size(*size), colors)
        self.frames = []

    def draw(self, lines):
        super().draw(lines)
        self.frames.append(lines)

    def on_text(self, pattern, action="click"):
        """The mouse on the last place that shows the text."""
        rows = reversed(list(enumerate(self.text().split("\n"))))
        for y, row in rows:
            if found := re.search(pattern, row):
                return Mouse(action, found.start(), y)
        pytest.fail(f"{pattern!r} is not on the screen:\n{self.text()}")

    def on_cell(self, name, action="click"):
        """The mouse on a cell, found by the names of its column and row."""
        cell, rows = parse_cell(name), self.text().split("\n")
        names = next(row for row in rows if re.match(r" +A +B ", row))
        y = next(y for y, row in enumerate(rows) if re.match(rf" +{cell.y + 1} ", row))
        return Mouse(action, names.index(f" {column_name(cell.x)} ") + 1, y)


def play(keys, *options, **window):
    return run_on(Player(keys, **window), *options)


class _Wire:
    """Both ends of a terminal and its clock, which only moves while the game waits for input."""

    def __init__(self, writes):
        self.now, self.closed, self.output = 100.0, False, ""
        self.screen = Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self._writes, due = deque(), self.now
        for seconds, data in [*writes, (5, None)]:
            due += seconds
            self._writes.append((due, data))
        self._presses = []
        self._parser = Vt100Parser(self._presses.append)

    def monotonic(self):
        return self.now

    def wait(self, seconds):
        due = self._writes[0][0]
        self.now = max(self.now, min(due, self.now + max(seconds, 1e-6)))
        return due <= self.now

    def read_keys(self):
        _, data = self._writes.popleft()
        self.closed = data is None
        self._parser.feed(data or "")
        return self._taken()

    def flush_keys(self):
        self._parser.flush()
        return self._taken()

    def _taken(self):
        presses = list(self._presses)
        self._presses.clear()
        return presses

    def get_size(self):
        return self.screen.lines, self.screen.columns

    def write_raw(self, text):
        self.output += text
        self._stream.feed(text)

    def flush(self):
        pass


class _WiredConsole(console.Console):
    def __init__(self, wire, mouse):
        super().__init__(colour=False)
        self.wire, self._mouse_option = wire, mouse

    def set_mouse(self, on):
        super().set_mouse(self._mouse_option)

    def text(self):
        return "\n".join(self.wire.screen.display)


def send(writes, *options, mouse=True):
    """The real console, after a terminal has sent it bytes.

    Each write is text, sent half a second after the last, or else the seconds and then the text.
    """
    wire = _Wire([(0.5, each) if isinstance(each, str) else each for each in writes])
    with (
        mock.patch.multiple(console, time=wire, create_input=lambda: wire),
        mock.patch.object(console.Vt100_Output, "from_pty", return_value=wire),
        mock.patch.multiple(keyboard, time=wire, _wait_for_input=_Wire.wait),
    ):
        return run_on(_WiredConsole(wire, mouse), *options)
