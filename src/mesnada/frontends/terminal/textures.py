"""The patterns in which a ground's glyph fills a cell of any size."""

from typing import NamedTuple

from mesnada.catalog.fields import Texture

TRUNK = "|"


class Scale(NamedTuple):
    """The columns and rows that one cell takes."""

    across: int
    down: int

    @property
    def centre(self) -> tuple[int, int]:
        return (self.across - 1) // 2, (self.down - 1) // 2


def pattern(texture: Texture, glyph: str, scale: Scale, variant: int) -> list[str]:
    """The cell's rows. `variant` is a small number that differs between nearby cells."""
    if texture == "tree" and scale.down > 1:
        return _tree(glyph, scale, variant)
    if texture == "line":
        return _line(glyph, scale)
    return [
        "".join(
            glyph if _covers(texture, x, y, scale, variant) else " " for x in range(scale.across)
        )
        for y in range(scale.down)
    ]


def _covers(texture: Texture, x: int, y: int, scale: Scale, variant: int) -> bool:
    if texture == "solid" or (texture in ("tree", "waves", "tufts") and scale.across < 3):
        return True
    if texture == "waves":
        return (x + 2 * y + variant) % 5 < 2 if scale.down > 1 else x != variant % 3
    if texture == "tufts":
        return (x + y + variant) % 2 == 0
    if texture == "sparse" and scale.down > 2:
        return (x * 5 + y * 7 + variant * 3) % 19 == 0
    return (x, y) == scale.centre or (texture == "tree" and x == variant % 2 * 2)


def _line(glyph: str, scale: Scale) -> list[str]:
    """A line from corner to corner for a slash, and from side to side for any other glyph."""
    across, down = scale
    if glyph not in "/\\":
        return [(glyph if y == scale.centre[1] else " ") * across for y in range(down)]
    if down == 1:
        return [glyph.center(across)]
    indents = [y * (across - 2) // (down - 1) for y in range(down)]
    rows = [(" " * indent + glyph * 2).ljust(across) for indent in indents]
    return rows[::-1] if glyph == "/" else rows


def _tree(glyph: str, scale: Scale, variant: int) -> list[str]:
    """A crown over a trunk: a pine, or in some cells a round tree."""
    widths = [2 * row + 3 for row in range(scale.down - 1)]
    if variant % 2 and len(widths) > 2:
        widths = [*widths[1:], widths[-2]]
    return [row.center(scale.across) for row in (*(glyph * width for width in widths), TRUNK)]
