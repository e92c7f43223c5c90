"""A terminal that exists only in memory: it takes keys from a list, and keeps the last frame."""

import io
import re
from collections.abc import Iterable, Iterator

import rich.console
from rich.color import ColorSystem
from rich.text import Text

from mesnada.core.errors import Refusal
from mesnada.core.text import excerpt
from mesnada.frontends.styles import rich_style
from mesnada.frontends.terminal.canvas import fit
from mesnada.frontends.terminal.device import Input, Mouse, Size
from mesnada.ui.prompts import Leave
from mesnada.ui.text import Lines

_NAMED_KEYS = {
    "esc": "escape",
    "lt": "<",
    **{name: name for name in ("enter", "tab", "space", "up", "down", "left", "right")},
    **{name: name for name in ("backspace", "delete", "home", "end", "pageup", "pagedown")},
}
_MOUSE = re.compile(r"(point|click|right-click|wheel-up|wheel-down) ([0-9]{1,4}),([0-9]{1,4})")
_CHARACTERS = {" ": "space", "\n": "enter", "\r": "enter", "\t": "tab", "\x1b": "escape"}


def parse_keys(text: str) -> Iterator[Input]:
    """Read keys such as `Ana<enter><click 12,5>`. The mouse's column and row count from 1."""
    for name, character in re.findall(r"<([A-Za-z][^<>]*)>|(.)", text, re.DOTALL):
        if character:
            yield _CHARACTERS.get(character, character)
        elif name.lower() in _NAMED_KEYS:
            yield _NAMED_KEYS[name.lower()]
        elif mouse := _MOUSE.fullmatch(name.lower()):
            yield Mouse(mouse[1], int(mouse[2]) - 1, int(mouse[3]) - 1)  # type: ignore[arg-type]
        else:
            known = " ".join(f"<{each}>" for each in (*_NAMED_KEYS, "click 12,5"))
            raise Refusal("unknown_key", typed=excerpt(name), known=known)


class ScriptedTerminal:
    """Each key is pressed once the screen has settled, so none is dropped and none is held."""

    def __init__(
        self,
        keys: Iterable[Input],
        size: Size,
        color_system: ColorSystem | None = ColorSystem.TRUECOLOR,
    ) -> None:
        self.size = size
        self.color_system = color_system
        self.frame: Lines = ()
        self._keys = iter(keys)
        self._mouse = True

    def draw(self, lines: Lines) -> None:
        self.frame = lines

    def read(self, seconds: float | None = None) -> Input | None:
        if seconds is not None:
            return None
        pressed = next(self._keys, None)
        if pressed is None:
            raise Leave
        return None if isinstance(pressed, Mouse) and not self._mouse else pressed

    def has_input(self, seconds: float) -> bool:
        return False

    def drop_typeahead(self) -> None:
        """Nothing piles up."""

    def drop_repeats(self) -> None:
        """Nothing piles up."""

    def is_held(self) -> bool:
        return False

    def set_mouse(self, on: bool) -> None:
        self._mouse = on

    def text(self) -> str:
        return "\n".join(row.plain.rstrip() for row in self._rows())

    def svg(self) -> str:
        console = rich.console.Console(
            file=io.StringIO(), width=self.size.columns, record=True, color_system="truecolor"
        )
        for row in self._rows():
            console.print(row, no_wrap=True, crop=False)
        return console.export_svg(title="Mesnada")

    def _rows(self) -> Iterator[Text]:
        for y in range(self.size.rows):
            spans = fit(self.frame[y] if y < len(self.frame) else (), self.size.columns)
            yield Text.assemble(*((text, rich_style(s, self.color_system)) for text, s in spans))
