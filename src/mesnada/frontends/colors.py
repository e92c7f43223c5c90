"""Colours: the RGB behind each name, mixing, contrast, and the nearest of a terminal's 16."""

import colorsys
from functools import cache, lru_cache

from rich.color import Color, ColorSystem, blend_rgb, parse_rgb_hex
from rich.color_triplet import ColorTriplet

BACKGROUND = "#0e0f14"
PALETTE = {
    "black": BACKGROUND,
    "bright_black": "#80849a",
    "white": "#d6d6d2",
    "bright_white": "#ffffff",
    "red": "#ee605a",
    "bright_red": "#ff8078",
    "green": "#62c46e",
    "bright_green": "#8af096",
    "yellow": "#e8c04a",
    "bright_yellow": "#ffe27a",
    "blue": "#5a96f0",
    "bright_blue": "#8ab8ff",
    "purple": "#c88cfa",
    "magenta": "#e070d0",
    "bright_magenta": "#ff90ea",
    "cyan": "#56c2dc",
    "bright_cyan": "#8ce6f4",
}

_HUES = (
    (20, "red"),
    (70, "yellow"),
    (165, "green"),
    (200, "cyan"),
    (255, "blue"),
    (335, "magenta"),
)
"""Each of the 16 colours' hues, after the angle at which it ends. Red goes on to 360."""


def _rgb(color: str) -> ColorTriplet:
    return parse_rgb_hex(PALETTE.get(color, color)[1:])


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """A colour moved towards another, by a share from 0 to 1."""
    return blend_rgb(_rgb(color), _rgb(other), share).hex


def contrast(color: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(color), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=4096)
def readable(color: str, background: str, least: float) -> str:
    """The colour, lightened or darkened until it has this much contrast with the background."""
    extreme = max(("#ffffff", "#000000"), key=lambda each: contrast(each, background))
    steps = (mix(color, extreme, tenths / 10) for tenths in range(10))
    return next((step for step in steps if contrast(step, background) >= least), extreme)


def basic_foreground(color: str) -> str:
    """The name of the basic colour with the same hue.

    rich picks by distance, which turns a dim green into grey, and so a tree into a rock.
    """
    hue, saturation, value = colorsys.rgb_to_hsv(*_rgb(color).normalized)
    if value < 0.15:
        return "black"
    if saturation < 0.25:
        return "bright_black" if value < 0.66 else "white" if value < 0.94 else "bright_white"
    name = next((name for end, name in _HUES if hue * 360 < end), "red")
    return f"bright_{name}" if value >= 0.94 else name


def basic_background(color: str) -> str:
    """The same for a background. A dark tint becomes black, or it would drown the glyph."""
    if max(_rgb(color)) < 0x78:
        return "black"
    return basic_foreground(color).removeprefix("bright_")


@lru_cache(maxsize=1024)
def cube_background(color: str) -> str:
    """The one of 256 colours that stands for a background: a grey, or a shade of the same hue.

    Those have no channel between 0 and 95, so rich's nearest to a dark red is often olive.
    """
    channels = _rgb(color)
    least, most = min(channels), max(channels)
    saturation = (most - least) / max(1, most)
    if most >= 0xC3 or (most >= 0x9B and saturation < 0.48):
        return _nearest_of_256(color)
    if most < 0x2C or saturation < 0.48:
        grey = 8 + 10 * round(max(0, (least + most) / 2 - 8) / 10)
        return ColorTriplet(grey, grey, grey).hex
    strong = least + (most - least) * (0.25 if saturation > 0.85 else 0.7)
    top = min((0x5F, 0x87, 0xAF), key=lambda level: abs(level - most))
    return ColorTriplet(*(top if c == most else 0x5F if c > strong else 0 for c in channels)).hex


def cube_foreground(color: str, background: str, least: float) -> str:
    """The one of 256 colours that is nearest, among those with this contrast to the background."""
    steps = (_nearest_of_256(readable(color, background, least + more / 2)) for more in range(9))
    return next((step for step in steps if contrast(step, background) >= least), color)


def cube_name(color: str) -> str:
    """rich's name for one of the 256, by its number. Given its RGB, rich may pick a neighbour."""
    number = _cube_numbers().get(color)
    return PALETTE.get(color, color) if number is None else f"color({number})"


@cache
def _cube_numbers() -> dict[str, int]:
    return {Color.from_ansi(number).get_truecolor().hex: number for number in range(16, 256)}


def _nearest_of_256(color: str) -> str:
    return Color.from_triplet(_rgb(color)).downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex


def _luminance(color: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _rgb(color).normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
