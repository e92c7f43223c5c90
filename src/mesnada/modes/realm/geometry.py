"""Distances and shortest paths on the realm's map, where a diagonal step counts as one.

Everything works on whole regions (bit sets), so finding the nearest enemy or the next step costs
the same however many fighters there are.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import islice
from math import isqrt
from operator import and_, or_

from mesnada.core.dice import Stream
from mesnada.core.grid import SIDES, Cell, Grid, Region

_MAX_CACHED_GOALS = 1024
_FIRST_RADIUS = 4


class RealmMap(Grid):
    """A grid with circular areas and nearest-cell searches."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._farthest = width + height
        inner = (self.shift(self.everywhere, side) for side in SIDES)
        self.border: Region = self.everywhere & ~reduce(and_, inner)

    def disc(self, centre: Cell, radius: int) -> Region:
        """The cells within a radius. A radius of 1 takes in all eight neighbours."""
        x, y = centre
        if radius >= self._farthest:
            return self.everywhere
        mask = _disc_mask(self.width, x, radius)
        rows = (y - radius) * self._stride
        return (mask << rows if rows > 0 else mask >> -rows) & self.everywhere

    def discs(self, centres: Iterable[Cell], radius: int) -> Region:
        return reduce(or_, (self.disc(centre, radius) for centre in centres), 0)

    def sparse_cells(self, region: Region) -> Iterator[Cell]:
        """Like `cells`, but faster for a region with few cells."""
        while region:
            lowest = region & -region
            yield self._by_bit[lowest.bit_length() - 1]
            region ^= lowest

    def closest(self, centre: Cell, region: Region, radius: int | None = None) -> Cell | None:
        region &= self.everywhere
        if not region or (radius is not None and not region & self.disc(centre, radius)):
            return None
        if region.bit_count() == 1:
            return self.first(region)
        if radius is None:  # Most searches end close by, and large discs are slow to make.
            radius = _FIRST_RADIUS
            while not region & self.disc(centre, radius):
                radius *= 2
        least = bisect_left(range(radius), True, key=lambda r: bool(region & self.disc(centre, r)))
        return self.first(region & self.disc(centre, least))

    def random_cell(self, region: Region, stream: Stream) -> Cell | None:
        if not region:
            return None
        return next(islice(self.cells(region), stream.below(region.bit_count()), None))


@lru_cache(maxsize=8192)
def _disc_mask(width: int, x: int, radius: int) -> Region:
    """The bits of a disc centred on column `x` that touches the top row, clipped at the sides."""
    mask = 0
    for row in range(2 * radius + 1):
        half = isqrt(radius * radius + radius - (row - radius) ** 2)
        left, right = max(0, x - half), min(width - 1, x + half)
        mask |= (1 << right - left + 1) - 1 << row * (width + 1) + left
    return mask


def within(one: Cell, other: Cell, radius: int) -> bool:
    """Whether one cell is in the disc round another."""
    return squared_distance(one, other) <= radius * radius + radius


def squared_distance(one: Cell, other: Cell) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


class Routes:
    """Shortest paths over open ground, cached by goal so that fighters share a search."""

    def __init__(self, grid: RealmMap, ground: Region) -> None:
        self._grid = grid
        self.ground = ground
        self._waves: dict[Cell, list[Region]] = {}
        """For each goal, the cells that are at most 0, 1, 2... steps from it."""

    def steps(self, start: Cell, goal: Cell) -> tuple[Region, Region]:
        """The neighbours of `start` that are nearer to the goal, and those that are no farther."""
        grid, here = self._grid, self._grid.bit(start)
        if len(self._waves) > _MAX_CACHED_GOALS:
            self._waves.clear()
        waves = self._waves.setdefault(goal, [grid.bit(goal)])
        while not waves[-1] & here:
            wider = waves[-1] | grid.around(waves[-1]) & self.ground
            if wider == waves[-1]:
                return 0, 0
            waves.append(wider)
        distance = bisect_left(waves, True, key=lambda wave: bool(wave & here))
        ring = grid.disc(start, 1) & self.ground & ~here
        return (ring & waves[distance - 1], ring & waves[distance]) if distance else (0, 0)
