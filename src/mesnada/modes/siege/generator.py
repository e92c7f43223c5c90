"""Making a map: lakes, then nodes, with every open cell reachable from the camp."""

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid, Region
from mesnada.core.noise import hills
from mesnada.core.paths import flood, nearest
from mesnada.engine.terrain import Terrain
from mesnada.modes.siege.specs import GROUNDS, LandSpec

_CLEARING = 1
_GATE_COLUMNS = 2


def hearth(grid: Grid) -> Cell:
    """Where the survivors start: on the left, halfway down."""
    return Cell(min(3, grid.width // 4), grid.height // 2)


def starting_cell(grid: Grid, free: Region) -> Cell | None:
    return next(grid.cells(nearest(grid, grid.bit(hearth(grid)), free)), None)


def generate(catalog: Catalog, land: LandSpec, seed: int, number: int) -> Terrain:
    grid, stream = Grid(land.width, land.height), Stream(seed, f"map {number}")
    grounds, home = catalog[GROUNDS], hearth(grid)
    marks = dict.fromkeys(grid, grounds["plains"].mark)
    room = [
        cell for cell in grid if cell.span(home) > _CLEARING and cell.x < grid.width - _GATE_COLUMNS
    ]
    clear = grid.everywhere
    nodes: Region = 0

    def block(cell: Cell, mark: str) -> bool:
        """Unless it would cut the open ground in two, or shut a node in."""
        nonlocal clear
        rest = clear & ~grid.bit(cell)
        if flood(grid, grid.bit(home), rest) != rest or nodes & ~grid.beside(rest):
            return False
        clear, marks[cell] = rest, mark
        room.remove(cell)
        return True

    heights = hills(grid, stream, 4)
    for cell in sorted(room, key=heights.__getitem__)[: len(marks) * land.lakes // 100]:
        block(cell, grounds["lake"].mark)
    for ground, count in land.nodes.items():
        for _ in range(min(count, len(room))):
            for _attempt in range(10):
                # The nearer to the camp of two cells, so that the far side is the poorer.
                cell = min(stream.pick(room), stream.pick(room))
                if block(cell, grounds[ground].mark):
                    nodes |= grid.bit(cell)
                    break
    rows = ["".join(marks[Cell(x, y)] for x in range(grid.width)) for y in range(grid.height)]
    return Terrain(rows, grounds)
