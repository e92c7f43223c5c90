"""Turning span styles into ANSI escape codes, with the 16 standard colours only."""

from functools import cache, lru_cache

from rich.color import ColorSystem
from rich.style import Style

from mesnada.ui.text import BAR, Line, Span

EFFECTS = ("bold", "dim", "reverse", "underline")
_ANSI_NAMES = {"purple": "magenta"}


def colours_of(style: str) -> tuple[str | None, str | None]:
    """A style's foreground and background, by ANSI name. The last word for each wins."""
    foreground = background = None
    for name in style.split():
        if name.startswith("on_"):
            background = name.removeprefix("on_")
        elif name not in (*EFFECTS, BAR):
            foreground = _ANSI_NAMES.get(name, name)
    return foreground, background


@cache
def _escape_codes(style: str, colour: bool) -> tuple[str, str]:
    """The escape codes to write before and after text in a style."""
    foreground, background = colours_of(style) if colour else (None, None)
    effects = [effect for effect in style.split() if effect in EFFECTS]
    rich_style = Style(color=foreground, bgcolor=background) + Style.parse(" ".join(effects))
    before, _, after = rich_style.render("\0", color_system=ColorSystem.STANDARD).partition("\0")
    return before, after


def ansi(spans: Line, colour: bool, base: str = "") -> str:
    return "".join([_render_span(span, colour, base) for span in spans])


@lru_cache(maxsize=4096)
def _render_span(span: Span, colour: bool, base: str) -> str:
    before, after = _escape_codes(f"{base} {span.style}", colour)
    return before + span.text + after
