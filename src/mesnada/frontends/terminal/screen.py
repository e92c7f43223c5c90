"""Showing a frame and waiting for input, as every screen does."""

from collections.abc import Callable

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import target_at, wrap
from mesnada.frontends.terminal.device import KEYPAD, Device, Input, Mouse, Size
from mesnada.ui.text import Lines, line

SMALLEST = Size(60, 20)

Frame = Callable[[Size], Lines]
"""Draws a screen for a window of some size."""


class Screen:
    def __init__(self, device: Device, tr: Translator) -> None:
        self.device = device
        self.tr = tr
        self._shown: Lines | None = None
        """`None` while the window is too small."""
        self._name: str | None = None

    def enter(self, name: str) -> bool:
        """Say which screen comes next. If it is another, keys pressed for the last are dropped."""
        changed, first = name != self._name, self._name is None
        self._name = name
        if changed and not first:
            self.device.drop_typeahead()
        return changed

    def draw(self, frame: Frame) -> None:
        size = self.device.size
        if size.columns < SMALLEST.columns or size.rows < SMALLEST.rows:
            request = self.tr("key.enlarge", needed=f"{SMALLEST.columns}x{SMALLEST.rows}")
            self._shown = None
            self.device.draw(wrap([line(request)], size.columns))
        else:
            self._shown = frame(size)
            self.device.draw(self._shown)

    def next_input(self, frame: Frame) -> Input:
        """Show the frame until there is input. Nothing may be chosen unseen."""
        while True:
            self.draw(frame)
            if pressed := self.read():
                return pressed

    def read(self, seconds: float | None = None) -> Input | None:
        """One input, if it comes in time. A click on a key's label counts as that key."""
        pressed = self.device.read(seconds)
        if self._shown is None:
            return None
        if not isinstance(pressed, Mouse):
            return pressed
        if pressed.action == "right-click":
            return "escape"
        row = self._shown[pressed.y] if 0 <= pressed.y < len(self._shown) else ()
        target = target_at(row, pressed.x)
        if pressed.action == "click" and target and not target.startswith(ROW):
            return target
        return pressed._replace(target=target)


ROW = "row-"
"""The target of a list's entry is this and then its index. Any other target is a key."""


def row_of(mouse: Mouse) -> int | None:
    return int(mouse.target.removeprefix(ROW)) if mouse.target.startswith(ROW) else None


def menu_key(name: str) -> str:
    """A key as a menu takes it: in lower case, and with the keypad's digits as digits."""
    return name.removeprefix(KEYPAD).lower()
