"""Value noise: smooth random heights, from which map generators make woods, shores and pools."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid

PEAK = 1000


def value_noise(grid: Grid, stream: Stream, *sizes: int) -> dict[Cell, int]:
    """A height from 0 to `PEAK` for each cell: the mean of one layer of hills for each size."""
    layers = [_layer(grid, stream, size) for size in sizes]
    totals, count = map(sum, zip(*layers, strict=True)), len(sizes)
    return {cell: total // count for cell, total in zip(grid, totals, strict=True)}


def _layer(grid: Grid, stream: Stream, size: int) -> list[int]:
    """Random heights on a coarse lattice, blended between its points, in reading order."""
    left, top = stream.below(size), stream.below(size)
    columns = [divmod(x + left, size) for x in range(grid.width)]
    rows = [divmod(y + top, size) for y in range(grid.height)]
    # The lattice has room for any offset. Only the points that this one touches are rolled.
    across, down = grid.width // size + 3, grid.height // size + 3
    used_across, used_down = columns[-1][0] + 2, rows[-1][0] + 2
    lattice = []
    for _ in range(used_down):
        points = stream.below_many(used_across, PEAK)
        stream.skip(across - used_across)
        lattice.append([points[i] * (size - past) + points[i + 1] * past for i, past in columns])
    stream.skip(across * (down - used_down))
    area = size * size
    return [
        (above * (size - past) + below * past) // area
        for row, past in rows
        for above, below in zip(lattice[row], lattice[row + 1], strict=True)
    ]
