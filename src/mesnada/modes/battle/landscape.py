"""Drawing the ground of a board: shores first, then pools of lava and woods."""

import heapq
from collections.abc import Collection, Mapping
from functools import cache, lru_cache

from mesnada.core import noise
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid
from mesnada.engine.terrain import TileSpec
from mesnada.modes.battle.mix import Mix

# Clockwise from above, so that even places are sides and odd ones are corners.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def flood_shores(grid: Grid, stream: Stream, cells: int, dry: Collection[Cell]) -> set[Cell]:
    """The land that is left when the sea has come in over the lowest `cells` from the edges.

    Water only spreads from the edge or from other water, and never onto a cell that would cut
    the land in two, so both guarantees hold by construction.
    """
    land = set(grid)
    if not cells:
        return land
    shorter = min(grid.width, grid.height)
    heights = noise.hills(grid, stream, max(4, shorter // 3), max(3, shorter // 9))
    shore = []
    for cell, rise in zip(grid, _rises(grid.width, grid.height), strict=True):
        heights[cell] += rise
        if not rise:
            shore.append((heights[cell], cell))
    heapq.heapify(shore)
    while shore and len(land) > len(heights) - cells:
        _, cell = heapq.heappop(shore)
        if cell not in land or cell in dry:
            continue
        ring = _ring(cell)
        if _can_sink(*map(land.__contains__, ring)):
            land.remove(cell)
            for near in ring:
                if near in land:
                    heapq.heappush(shore, (heights[near], near))
    return land


@lru_cache(maxsize=4)
def _rises(width: int, height: int) -> list[int]:
    """How far each cell stands above the edge, so that the sea comes in from all sides."""
    grid, shorter = Grid(width, height), min(width, height)
    return [noise.PEAK // 2 * grid.from_edge(cell) // shorter for cell in grid]


@lru_cache(maxsize=1024)
def _ring(cell: Cell) -> list[Cell]:
    return [Cell(cell.x + dx, cell.y + dy) for dx, dy in _RING]


@cache
def _can_sink(*ring: bool) -> bool:
    """Whether a cell has water on a side, and its land sides would stay joined round it."""
    sides = sum(ring[::2])
    joins = sum(ring[i - 2] and ring[i - 1] and ring[i] for i in range(0, 8, 2))
    return sides < 4 and sides - joins <= 1


def cover(
    grid: Grid,
    stream: Stream,
    land: set[Cell],
    counts: Mix,
    clear: Collection[Cell],
    doorstep: Cell,
    tiles: Mapping[str, TileSpec],
) -> list[str]:
    """The board's rows. `clear` cells stay plains, and no tree grows on the doorstep."""
    shorter = min(grid.width, grid.height)
    heat = noise.hills(grid, stream, max(3, shorter // 14), 2)
    growth = noise.hills(grid, stream, max(3, shorter // 10), 2)
    bare = [cell for cell in grid if cell in land and cell not in clear]
    if counts.plains == len(clear):
        heat[doorstep] = noise.PEAK  # No plains are left over, so the doorstep must be lava.
    lava = sorted(bare, key=heat.__getitem__, reverse=True)[: counts.lava]
    marks = dict.fromkeys(grid, tiles["water"].mark) | dict.fromkeys(land, tiles["plains"].mark)
    marks |= (burning := dict.fromkeys(lava, tiles["lava"].mark))
    fertile = [cell for cell in bare if cell not in burning and cell != doorstep]
    trees = sorted(fertile, key=growth.__getitem__, reverse=True)[: counts.trees]
    marks |= dict.fromkeys(trees, tiles["tree"].mark)
    drawn = "".join(marks.values())
    return [drawn[start : start + grid.width] for start in range(0, len(drawn), grid.width)]
