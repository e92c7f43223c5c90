"""Turning a span's style words into a rich style, and into escape codes."""

from functools import lru_cache
from typing import NamedTuple

from rich.color import ColorSystem
from rich.style import Style

from mesnada.frontends import colors
from mesnada.ui.text import Line

_EFFECTS = ("bold", "dim", "reverse", "underline")
_DIMMED = 0.4
_KEPT_CONTRAST = 3.5
"""How much of a glyph's contrast is restored when its background has to change."""


class ParsedStyle(NamedTuple):
    color: str | None
    background: str | None
    effects: frozenset[str]


@lru_cache(maxsize=4096)
def parse(style: str) -> ParsedStyle:
    """A style's colours and effects. The last word for each colour wins."""
    color = background = None
    words = style.split()
    for previous, word in zip(["", *words], words, strict=False):
        if previous == "on":
            background = word
        elif word in colors.PALETTE or word.startswith("#"):
            color = word
    return ParsedStyle(color, background, frozenset(_EFFECTS).intersection(words))


def rich_style(style: str, system: ColorSystem | None) -> Style:
    """The style on the full screen, which paints its own background. `None` is no colour."""
    color, background, effects = parse(style)
    if system is None:
        return _style(None, None, effects)
    background = background or colors.BACKGROUND
    color = color or "white"
    if "dim" in effects:  # Terminals differ too much in how they dim.
        color, effects = colors.mix(color, background, _DIMMED), effects - {"dim"}
    if system == ColorSystem.EIGHT_BIT:
        wanted = min(_KEPT_CONTRAST, colors.contrast(color, background))
        background = colors.cube_background(background)
        color = colors.cube_foreground(color, background, wanted)
        return _style(colors.cube_name(color), colors.cube_name(background), effects)
    if system == ColorSystem.TRUECOLOR:
        color, background = (colors.PALETTE.get(each, each) for each in (color, background))
        return _style(color, background, effects)
    color, background = colors.basic_foreground(color), colors.basic_background(background)
    if background != "black" and color not in ("black", "bright_white"):
        color = "bright_white" if background in ("red", "blue", "magenta") else "black"
    return _style(color, background, effects)


@lru_cache(maxsize=4096)
def screen_codes(style: str, system: ColorSystem | None) -> str:
    """The escape codes that switch to a style, whichever came before."""
    rendered = rich_style(style, system).render("\0", color_system=system or ColorSystem.STANDARD)
    return rendered.partition("\0")[0].replace("[", "[0;", 1) or "\x1b[0m"


def ansi(spans: Line, colour: bool) -> str:
    """A line for plain mode, in the terminal's own 16 colours and on its own background."""
    return "".join(
        _plain_style(style, colour).render(text, color_system=ColorSystem.STANDARD)
        for text, style in spans
    )


@lru_cache(maxsize=256)
def _plain_style(style: str, colour: bool) -> Style:
    color, background, effects = parse(style)
    if not (colour and color):
        return _style(None, None, effects)
    if color.startswith("#"):
        color = colors.basic_foreground(color)
    return _style(
        "magenta" if color == "purple" else color,
        background if background == "black" else None,
        effects,
    )


def _style(color: str | None, background: str | None, effects: frozenset[str]) -> Style:
    return Style(
        color=color,
        bgcolor=background,
        bold="bold" in effects,
        dim="dim" in effects,
        reverse="reverse" in effects,
        underline="underline" in effects,
    )
