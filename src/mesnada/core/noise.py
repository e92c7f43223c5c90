"""Smooth random heights, from which generators make woods, shores and pools."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid

PEAK = 1000


def hills(grid: Grid, stream: Stream, *sizes: int) -> dict[Cell, int]:
    """A height from 0 to `PEAK` for each cell: the mean of one layer of hills for each size."""
    layers = [_layer(grid, stream, size) for size in sizes]
    heights = (sum(column) // len(sizes) for column in zip(*layers, strict=True))
    return dict(zip(grid, heights, strict=True))


def _layer(grid: Grid, stream: Stream, size: int) -> list[int]:
    """Random heights on a coarse lattice, blended between its points, in reading order."""
    left, top = stream.below(size), stream.below(size)
    columns = [divmod(x + left, size) for x in range(grid.width)]
    lattice = []
    for _ in range(grid.height // size + 3):
        points = [stream.below(PEAK) for _ in range(grid.width // size + 3)]
        lattice.append([points[i] * (size - past) + points[i + 1] * past for i, past in columns])
    heights: list[int] = []
    for y in range(grid.height):
        row, past = divmod(y + top, size)
        pairs = zip(lattice[row], lattice[row + 1], strict=True)
        heights += [(above * (size - past) + below * past) // size**2 for above, below in pairs]
    return heights
