"""Generates a map: lakes, then resource nodes, with every open cell reachable."""

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid, Region
from mesnada.core.noise import value_noise
from mesnada.core.paths import flood, nearest
from mesnada.engine.terrain import Terrain
from mesnada.modes.siege.specs import GROUNDS, LandSpec

_CLEARING = 1
_STORE_CLEARING = 3
_SPAWN_COLUMNS = 2


def camp_centre(grid: Grid) -> Cell:
    """Where the survivors start: on the left, halfway down."""
    return Cell(min(3, grid.width // 4), grid.height // 2)


def store_cell(grid: Grid) -> Cell:
    """In the open, so that zombies can come at it from three edges."""
    return Cell(grid.width * 2 // 7, grid.height // 2)


def starting_cell(grid: Grid, free: Region) -> Cell | None:
    return next(grid.cells(nearest(grid, grid.bit(camp_centre(grid)), free)), None)


def generate(catalog: Catalog, land: LandSpec, seed: int, number: int) -> Terrain:
    grid, stream = Grid(land.width, land.height), Stream(seed, f"map {number}")
    grounds, centre = catalog[GROUNDS], camp_centre(grid)
    marks = dict.fromkeys(grid, grounds["plains"].mark)
    spawn_x = grid.width - _SPAWN_COLUMNS
    candidates = [cell for cell in grid if cell.span(centre) > _CLEARING and cell.x < spawn_x]
    if land.store:
        store = store_cell(grid)
        # The columns through the store stay open, as the raiders' road from the top and the bottom.
        candidates = [
            c for c in candidates if c.span(store) > _STORE_CLEARING and abs(c.x - store.x) > 1
        ]
    clear = grid.everywhere
    nodes: Region = 0

    def block(cell: Cell, mark: str) -> bool:
        """Place an obstacle, unless it would split the open ground or enclose a node."""
        nonlocal clear
        rest = clear & ~grid.bit(cell)
        if flood(grid, grid.bit(centre), rest) != rest or nodes & ~grid.beside(rest):
            return False
        clear, marks[cell] = rest, mark
        candidates.remove(cell)
        return True

    heights = value_noise(grid, stream, 4)
    for cell in sorted(candidates, key=heights.__getitem__)[: len(marks) * land.lakes // 100]:
        block(cell, grounds["lake"].mark)
    for ground, count in land.nodes.items():
        for _ in range(min(count, len(candidates))):
            for _attempt in range(10):
                if ground in land.far_nodes:
                    cell = stream.pick(
                        [c for c in candidates if c.x >= grid.width // 2] or candidates
                    )
                else:  # Take the leftmost of two cells, so that nodes are denser near the camp.
                    cell = min(stream.pick(candidates), stream.pick(candidates))
                if block(cell, grounds[ground].mark):
                    nodes |= grid.bit(cell)
                    break
    rows = ["".join(marks[Cell(x, y)] for x in range(grid.width)) for y in range(grid.height)]
    return Terrain(rows, grounds)
