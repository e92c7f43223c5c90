"""Where to look for the lairs, judged only by what the player knows."""

from mesnada.core.grid import Cell
from mesnada.modes.realm.setup import lair_ring
from mesnada.modes.realm.state import Kingdom

_VIEW = 5
"""About how far a scout sees."""
_LAIRS_APART = 10
_MOST_SPOTS = 4


def spots(kingdom: Kingdom) -> list[Cell]:
    """Unexplored cells far from one another, first those that would show most lair country."""
    grid = kingdom.grid
    known = (lair.at for lair in kingdom.main_lairs if kingdom.is_visible(lair))
    fog = grid.everywhere & ~kingdom.seen
    likely = fog & grid.region(lair_ring(grid)) & ~grid.discs(known, _LAIRS_APART)
    left = likely or fog
    found: list[Cell] = []
    while left and len(found) < _MOST_SPOTS:
        shown = {cell: (left & grid.disc(cell, _VIEW)).bit_count() for cell in grid.cells(left)}
        found.append(max(shown, key=shown.__getitem__))
        left &= ~grid.disc(found[-1], _VIEW)
    return found
