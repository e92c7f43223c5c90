"""Announced blows: attacks on a fixed area, which is shown some turns before they land."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import Noun

WARNING = 3
"""The moves that the player has before a blow lands, which is enough to leave any shape."""
BLOW_NOUNS = "flight.blow"
"""The section of text that names the shapes."""

Shape = Literal["band", "curtain", "cross", "comb", "ring", "chequer", "block", "burst"]

_COVERS: dict[Shape, Callable[[int, int], bool]] = {
    "band": lambda columns, rows: rows <= 1,
    "curtain": lambda columns, rows: columns <= 1,
    "cross": lambda columns, rows: columns == 0 or rows == 0,
    "comb": lambda columns, rows: rows % 2 == 0,
    "ring": lambda columns, rows: 1 <= max(columns, rows) <= 2,
    "chequer": lambda columns, rows: (columns + rows) % 2 == 0,
    "block": lambda columns, rows: max(columns, rows) <= 1,
    "burst": lambda columns, rows: columns + rows <= 2,
}
"""Whether a shape covers the cell that is so many columns and rows from its centre."""


class Blow(Data, frozen=True):
    shape: Shape
    at: Cell
    turn: Count
    """The turn that it lands on."""

    def cells(self, grid: Grid) -> frozenset[Cell]:
        return _cells(self.shape, self.at, grid)


class Pattern(Data, frozen=True):
    """Blows that an enemy aims at the plane, one after another and over again."""

    shapes: Annotated[tuple[Shape, ...], msgspec.Meta(min_length=1)]
    every: Annotated[int, msgspec.Meta(gt=WARNING)]

    def shape_at(self, age: int) -> Shape | None:
        """The shape that an enemy announces after this many turns in the sky, if any."""
        done, since = divmod(age + WARNING, self.every)
        return None if since else self.shapes[(done - 1) % len(self.shapes)]


def shape_noun(shape: Shape) -> Noun:
    return Noun(BLOW_NOUNS, shape)


@lru_cache(maxsize=64)
def _cells(shape: Shape, at: Cell, grid: Grid) -> frozenset[Cell]:
    covers = _COVERS[shape]
    return frozenset(cell for cell in grid if covers(abs(cell.x - at.x), abs(cell.y - at.y)))
