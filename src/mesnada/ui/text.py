"""Styled text. It is never parsed for markup, so a player's name cannot inject any."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

BAR = "bar"
"""The style of a bar that repeats the number beside it. Plain text leaves it out."""
PICTURE = "picture"
"""The style of a row of a card's picture, which the full screen puts beside the text."""


class Span(NamedTuple):
    text: str
    style: str = ""
    """Words: a colour, `on` and a colour, `bold`, `dim`, `reverse`, `underline`, `bar`."""


Line = Sequence[Span]
Lines = Sequence[Line]


def line(text: str, style: str = "") -> Line:
    return (Span(text, style),)


def paragraphs(text: str, style: str = "") -> list[Line]:
    return [line(part, style) for part in text.split("\n")]


def plain(spans: Line) -> str:
    return "".join(span.text for span in spans if BAR not in span.style).rstrip()


def share_of(value: int, most: int, width: int) -> int:
    """How much of a bar is filled. It is full only at the most, and empty only at none."""
    if value >= most or width < 2:
        return width if value > 0 else 0
    return min(width - 1, -(-value * width // max(1, most)))


def health_color(value: int, most: int) -> str:
    return "green" if value * 2 > most else "yellow" if value * 4 > most else "red"


@lru_cache(maxsize=256)
def meter(value: int, most: int, width: int = 6) -> Span:
    """A health bar, with a space after it."""
    filled = share_of(value, most, width)
    return Span("━" * filled + "·" * (width - filled) + " ", f"{BAR} {health_color(value, most)}")


def joined(parts: Iterable[Line], gap: str = "  ") -> Line:
    spans: list[Span] = []
    for part in parts:
        spans += [Span(gap), *part] if spans else part
    return spans


def columns(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Rows as aligned text: the first `left` columns flush left, and the rest flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            text.ljust(width) if index < left else text.rjust(width)
            for index, (text, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
