"""Terrain generation from noise: first the water, then lava and trees."""

import heapq
from collections.abc import Collection, Mapping
from functools import cache, lru_cache

from mesnada.core import noise
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid
from mesnada.engine.terrain import TileSpec
from mesnada.modes.battle.mix import Mix

# Clockwise from above, so even indices are sides and odd ones are corners.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def flood_shores(grid: Grid, stream: Stream, cells: int, dry: Collection[Cell]) -> set[Cell]:
    """Flood `cells` cells, lowest first and starting from the edges. Return the land left.

    Water spreads only from the edge or from other water, and never splits the land. So all water
    touches the edge, and the land stays in one piece.
    """
    land = set(grid)
    if not cells:
        return land
    shorter = min(grid.width, grid.height)
    heights = noise.value_noise(grid, stream, max(4, shorter // 3), max(3, shorter // 9))
    shore = []
    for cell, bonus in zip(grid, _height_bonuses(grid.width, grid.height), strict=True):
        heights[cell] += bonus
        if not bonus:
            shore.append((heights[cell], cell))
    heapq.heapify(shore)
    while shore and len(land) > len(heights) - cells:
        _, cell = heapq.heappop(shore)
        if cell not in land or cell in dry:
            continue
        ring = _ring(cell)
        if _can_flood(*map(land.__contains__, ring)):
            land.remove(cell)
            for near in ring:
                if near in land:
                    heapq.heappush(shore, (heights[near], near))
    return land


@lru_cache(maxsize=4)
def _height_bonuses(width: int, height: int) -> list[int]:
    """Extra height for each cell, growing away from the edge so that every side floods."""
    grid, shorter = Grid(width, height), min(width, height)
    return [noise.PEAK // 2 * grid.distance_to_edge(cell) // shorter for cell in grid]


@lru_cache(maxsize=1024)
def _ring(cell: Cell) -> list[Cell]:
    return [Cell(cell.x + dx, cell.y + dy) for dx, dy in _RING]


@cache
def _can_flood(*ring: bool) -> bool:
    """Whether a cell borders water, and its land neighbours stay connected without it."""
    sides = sum(ring[::2])
    joins = sum(ring[i - 2] and ring[i - 1] and ring[i] for i in range(0, 8, 2))
    return sides < 4 and sides - joins <= 1


def draw_rows(
    grid: Grid,
    stream: Stream,
    land: set[Cell],
    counts: Mix,
    clear: Collection[Cell],
    exit_cell: Cell,
    tiles: Mapping[str, TileSpec],
) -> list[str]:
    """Add lava and trees, and return the rows. `clear` stays plains; `exit_cell` gets no tree."""
    shorter = min(grid.width, grid.height)
    heat = noise.value_noise(grid, stream, max(3, shorter // 14), 2)
    growth = noise.value_noise(grid, stream, max(3, shorter // 10), 2)
    bare = [cell for cell in grid if cell in land and cell not in clear]
    if counts.plains == len(clear):
        heat[exit_cell] = noise.PEAK  # No plains are left over, so the exit must be lava.
    lava = set(sorted(bare, key=heat.__getitem__, reverse=True)[: counts.lava])
    marks = dict.fromkeys(grid, tiles["water"].mark) | dict.fromkeys(land, tiles["plains"].mark)
    marks |= dict.fromkeys(lava, tiles["lava"].mark)
    fertile = [cell for cell in bare if cell not in lava and cell != exit_cell]
    trees = sorted(fertile, key=growth.__getitem__, reverse=True)[: counts.trees]
    marks |= dict.fromkeys(trees, tiles["tree"].mark)
    text = "".join(marks.values())
    return [text[start : start + grid.width] for start in range(0, len(text), grid.width)]
