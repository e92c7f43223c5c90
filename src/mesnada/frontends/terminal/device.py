"""What the full screen needs of a terminal, real or scripted, and the input that it gets."""

from typing import Literal, NamedTuple, Protocol

from rich.color import ColorSystem

from mesnada.ui.text import Lines

PASTED = "pasted:"
"""A paste is one key, whose name is this and then the text."""
KEYPAD = "keypad-"
"""A digit on the keypad is named by this and then the digit, if the terminal tells."""


class Size(NamedTuple):
    columns: int
    rows: int


class Mouse(NamedTuple):
    action: Literal["point", "click", "right-click", "wheel-up", "wheel-down"]
    x: int
    y: int
    target: str = ""
    """What the text under the pointer stands for. See `canvas.clickable`."""


Input = str | Mouse
"""A key is its character, or a name such as `enter`, `up` or `s-tab`."""


class Device(Protocol):
    color_system: ColorSystem | None

    @property
    def size(self) -> Size: ...

    def draw(self, lines: Lines) -> None: ...

    def read(self, seconds: float | None = None) -> Input | None:
        """The next input. `None` if the time runs out, or if the screen must be drawn again."""

    def has_input(self, seconds: float) -> bool:
        """Whether a key or a click comes within the time. It is left to be read."""

    def drop_typeahead(self) -> None:
        """Forget the keys that piled up, and ignore the last one for as long as it is held."""

    def drop_repeats(self) -> None:
        """Of a run of one key that piled up, keep one."""

    def is_held(self) -> bool:
        """Whether the key just read came from holding it down. It may wait a moment to know."""

    def set_mouse(self, on: bool) -> None: ...
