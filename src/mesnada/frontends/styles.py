"""From a span's style to escape codes, by way of rich. Only 16 colours are ever used."""

from functools import cache

from rich.color import ColorSystem
from rich.style import Style

from mesnada.screens.text import BAR, Line

EFFECTS = ("bold", "dim", "reverse", "underline")
_RENAMED = {"purple": "magenta"}


def colours_of(style: str) -> tuple[str | None, str | None]:
    """A style's ink and paper, by their ANSI names. The last word for each wins."""
    ink = paper = None
    for name in style.split():
        if name.startswith("on_"):
            paper = name.removeprefix("on_")
        elif name not in (*EFFECTS, BAR):
            ink = _RENAMED.get(name, name)
    return ink, paper


@cache
def codes(style: str, colour: bool) -> tuple[str, str]:
    """What goes before and after text in a style."""
    ink, paper = colours_of(style) if colour else (None, None)
    effects = {effect: True for effect in style.split() if effect in EFFECTS}
    look = Style(color=ink, bgcolor=paper) + Style.parse(" ".join(effects))
    before, _, after = look.render("\0", color_system=ColorSystem.STANDARD).partition("\0")
    return before, after


def ansi(spans: Line, colour: bool, base: str = "") -> str:
    parts: list[str] = []
    for text, style in spans:
        before, after = codes(f"{base} {style}", colour)
        parts += (before, text, after)
    return "".join(parts)
