"""The queue of input from a real terminal, and telling a held key from a pressed one."""

import math
import select
import sys
import time
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from prompt_toolkit.input import Input as ToolkitInput

from mesnada.frontends.terminal.device import Input, Mouse
from mesnada.frontends.terminal.sequences import Decoder
from mesnada.ui.prompts import Leave

if sys.platform == "win32":
    from prompt_toolkit.eventloop.win32 import wait_for_handles
    from prompt_toolkit.input.win32 import Win32Input

ESCAPE_WAIT = 0.05
"""How long a lone Esc waits for the rest of an arrow key, in seconds."""
SEQUENCE_WAIT = 1.0
"""How long the rest of a longer sequence may take."""
REPEAT_GAP = 0.12
"""A held key repeats faster than this on any system's default settings."""
_LONGEST_FIRST_REPEAT = 2.0
_DOUBLE_CLICK = 0.25
_WHEEL_LINES = 3
_NEVER_DROPPED = ("c-c", "c-d", "c-z")


class _Press(NamedTuple):
    input: Input
    time: float

    def repeats(self, earlier: "_Press") -> bool:
        gap = _DOUBLE_CLICK if isinstance(self.input, Mouse) else REPEAT_GAP
        return self.input == earlier.input and self.time - earlier.time < gap


class Keyboard:
    def __init__(self, source: ToolkitInput) -> None:
        self._source = source
        self._decoder = Decoder()
        self._queue: deque[_Press] = deque()
        self._pointer: Mouse | None = None
        """The mouse's latest movement. Earlier ones do not matter."""
        self._last_data = 0.0
        self._last = self._before_last = _Press("", 0)
        self._ignoring = False
        """Whether repeats of the last key are being ignored."""
        self.mouse = True
        """Whether the terminal reports the mouse. If not, it may send arrows for the wheel."""

    def take(self) -> Input | None:
        """The next input that has already come."""
        if self._queue:
            self._before_last, self._last = self._last, self._queue.popleft()
            return self._last.input
        pointer, self._pointer = self._pointer, None
        return pointer

    def wait(self, seconds: float, *, pointer: bool = False) -> bool:
        """Whether a key or a click comes within the time; with `pointer`, a movement too."""
        deadline = time.monotonic() + seconds
        while not (self._queue or (pointer and self._pointer)):
            left = max(0, deadline - time.monotonic())
            self._collect(left)
            if not left:
                break
        return bool(self._queue or (pointer and self._pointer))

    def drop_typeahead(self) -> None:
        while self._collect(0):
            pass
        if self._queue:
            self._last = self._queue[-1]
        self._queue = deque(press for press in self._queue if press.input in _NEVER_DROPPED)
        self._ignoring = True

    def drop_repeats(self) -> None:
        while len(self._queue) > 1 and self._queue[0].input == self._queue[1].input:
            self._queue.popleft()

    def is_held(self) -> bool:
        """A held key pauses before its first repeat, so only the second one gives it away."""
        last, before = self._last, self._before_last
        if last.input != before.input or isinstance(last.input, Mouse):
            return False
        if last.time - before.time > _LONGEST_FIRST_REPEAT:
            return False
        if not (self.wait(REPEAT_GAP) and self._queue[0].input == self._last.input):
            return False
        self.drop_typeahead()
        return True

    def _collect(self, seconds: float) -> bool:
        """Read what comes within the time, and say whether anything did."""
        readable = _wait_for_input(self._source, min(seconds, ESCAPE_WAIT))
        presses = self._source.read_keys() if readable else None
        if self._source.closed:
            raise Leave
        if presses is not None:
            self._last_data = time.monotonic()
            inputs = list(self._decoder.feed(presses))
            self._enqueue(inputs if self.mouse else _with_wheel(inputs))
            return True
        silence = time.monotonic() - self._last_data
        if silence >= ESCAPE_WAIT:
            self._enqueue([*self._decoder.feed(self._source.flush_keys()), *self._decoder.pause()])
        if silence >= SEQUENCE_WAIT:
            self._decoder.reset()
        return False

    def _enqueue(self, inputs: Iterable[Input]) -> None:
        for each in inputs:
            press = _Press(each, self._last_data)
            if isinstance(each, Mouse) and each.action == "point":
                self._pointer = each
            elif self._ignoring and press.repeats(self._last):
                if isinstance(each, str):  # A key is held for a while, but a click is only doubled.
                    self._last = press
            else:
                self._queue.append(press)
                self._pointer, self._ignoring = None, False


def _wait_for_input(source: ToolkitInput, seconds: float) -> bool:
    if sys.platform == "win32":  # Its console cannot be selected on.
        assert isinstance(source, Win32Input)
        return wait_for_handles([source.handle], math.ceil(seconds * 1000)) is not None
    return bool(select.select([source.fileno()], [], [], seconds)[0])


def _with_wheel(inputs: list[Input]) -> list[Input]:
    """One read's inputs, or the wheel if they are the burst of arrows that stands for it."""
    if len(inputs) >= _WHEEL_LINES and set(inputs) in ({"up"}, {"down"}):
        return [Mouse("wheel-up" if inputs[0] == "up" else "wheel-down", 0, 0)]
    return inputs
