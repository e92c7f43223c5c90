"""From a span's style to escape codes, by way of rich. Only 16 colours are ever used."""

from functools import cache, lru_cache

from rich.color import ColorSystem
from rich.style import Style

from mesnada.ui.text import BAR, Line, Span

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
    return "".join([_painted(span, colour, base) for span in spans])


@lru_cache(maxsize=4096)
def _painted(span: Span, colour: bool, base: str) -> str:
    before, after = codes(f"{base} {span.style}", colour)
    return before + span.text + after
