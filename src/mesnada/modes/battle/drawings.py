"""Checking that a battle can be played on a drawn map, from any cell."""

from mesnada.core import paths
from mesnada.core.errors import Invalid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import message
from mesnada.engine.terrain import Terrain


def check_drawing(terrain: Terrain, enemies: int, distance: int) -> None:
    """Raise `Invalid` unless the ground is in one piece, with room for the enemies."""
    grid, ground = terrain.grid, terrain.walkable
    if min(grid.width, grid.height) < SMALLEST_BOARD:
        reason = message("error.size_limit", least=SMALLEST_BOARD, most=LARGEST_BOARD)
        raise Invalid("board", reason)
    first = grid.first(ground) or grid.last
    if cut_off := grid.first(ground & ~paths.flood(grid, grid.bit(first), terrain.land)):
        raise Invalid("board", message("fault.split_map", one=first, other=cut_off))
    for cell in list(grid.cells(ground)) or [first]:
        near = grid.bit(cell)
        for _ in range(distance - 1):
            near |= grid.beside(near)
        # Twice the number, since enemies may neither start in range nor shut each other in.
        if (ground & ~near).bit_count() < 2 * enemies:
            raise Invalid("board", message("fault.cramped_map", cell=cell, enemies=enemies))
