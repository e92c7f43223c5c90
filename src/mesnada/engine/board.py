"""The board: terrain with units on it. All placing, moving and removing of units is done here."""

from itertools import takewhile
from typing import Any, Generic, TypeVar

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Direction, Grid, Region
from mesnada.engine.events import Moved, Obstacle
from mesnada.engine.terrain import TILES, Terrain, TileMap
from mesnada.engine.units import Side, Unit

U = TypeVar("U", bound=Unit)


def require_inside(grid: Grid, cell: Cell) -> None:
    if cell not in grid:
        raise Refusal("off_board", cell=cell, last=grid.last)


class Board(Generic[U]):
    """Holds at most one unit a cell, and indexes them by cell and by side.

    Never assign `at` to a unit that is on a board: the indexes would go stale.
    """

    def __init__(self, terrain: TileMap[Any]) -> None:
        self.terrain: Terrain = terrain
        self.grid = terrain.grid
        self.sides: dict[Side, list[U]] = {"player": [], "enemy": []}
        """Each side's units, in the order in which they were added."""
        self.occupied: Region = 0
        self.enemy_cells: Region = 0
        self._by_cell: dict[Cell, U] = {}
        self._copies: dict[U, U] = {}

    @property
    def units(self) -> list[U]:
        """A new list of every unit, the player's first."""
        return [*self.sides["player"], *self.sides["enemy"]]

    def copy(self) -> "Board[U]":
        """A board with its own terrain and units, on which moves can be tried."""
        board = Board[U](self.terrain.copy())
        for unit in self.units:
            board.add(board.copy_of(unit))
        return board

    def copy_of(self, unit: U) -> U:
        """On a copied board, the copy of one of the original's units, on the board or off it."""
        if unit not in self._copies:
            self._copies[unit] = unit.copy()
        return self._copies[unit]

    def unit_at(self, cell: Cell) -> U | None:
        return self._by_cell.get(cell)

    def opponent_at(self, cell: Cell, unit: Unit) -> U | None:
        other = self._by_cell.get(cell)
        return other if other and other.side != unit.side else None

    def passable(self, unit: Unit) -> Region:
        """The cells whose terrain the unit can stand on, occupied or not."""
        return self.grid.everywhere & ~self.terrain.walls if unit.flies else self.terrain.walkable

    def obstacle(self, unit: Unit, cell: Cell) -> Obstacle | None:
        """What keeps the unit off a cell, if anything does."""
        if cell not in self.grid:
            return "edge"
        if cell in self._by_cell:
            return "unit"
        return None if self.can_stand(unit, cell) else "terrain"

    def can_stand(self, unit: Unit, cell: Cell) -> bool:
        """Whether the cell's terrain bears the unit."""
        tile = self.terrain[cell]
        return tile.walkable or (unit.flies and not tile.is_wall)

    def line_of_fire(self, origin: Cell, direction: Direction, length: int | None) -> list[Cell]:
        """The cells in a line, up to the first wall."""
        ray = self.grid.ray(origin, direction, length)
        if not self.terrain.walls:
            return list(ray)
        return list(takewhile(lambda cell: not self.terrain[cell].is_wall, ray))

    def require_room(self, unit: Unit, cell: Cell) -> None:
        """Raise a `Refusal` that names the obstacle, if the unit cannot stand on the cell."""
        match self.obstacle(unit, cell):
            case "edge":
                raise Refusal("edge")
            case "unit":
                raise Refusal("occupied", cell=cell)
            case "terrain":
                raise Refusal("blocked", cell=cell, tile=TILES.noun(self.terrain[cell].id))

    def path(self, unit: Unit, direction: Direction) -> list[Cell]:
        """The cells that the unit can move to in one direction, nearest first."""
        cells = []
        for cell in self.grid.ray(unit.at, direction, unit.stats.move):
            # `obstacle`, inlined: calling it here slows a whole turn by about 5%.
            tile = self.terrain[cell]
            if cell in self._by_cell or not (tile.walkable or (unit.flies and not tile.is_wall)):
                break
            cells.append(cell)
        return cells

    def add(self, unit: U) -> None:
        """Put a unit on the cell that its `at` names."""
        self.sides[unit.side].append(unit)
        self._index(unit)

    def remove(self, unit: U) -> None:
        self.sides[unit.side].remove(unit)
        self._unindex(unit)

    def move_to(self, unit: U, cell: Cell) -> None:
        """Put a unit on any cell, with no checks. A unit that is there swaps places with it."""
        self._unindex(unit)
        if other := self._by_cell.get(cell):
            self.move_to(other, unit.at)
        unit.at = cell
        self._index(unit)

    def move(self, unit: U, direction: Direction, cells: int) -> Moved:
        """Move a unit in a line. A move that is too long stops at the last cell it can reach."""
        path = self.path(unit, direction)[:cells]
        if not path:
            self.require_room(unit, unit.at.step(direction))
            raise Refusal("cannot_move")
        stopped_by: Obstacle | None = None
        if len(path) < cells:
            out_of_moves = len(path) == unit.stats.move
            stopped_by = "range" if out_of_moves else self.obstacle(unit, path[-1].step(direction))
        event = Moved(unit.ref, path[-1], direction, len(path), stopped_by)
        self.move_to(unit, path[-1])
        return event

    def _index(self, unit: U) -> None:
        self._by_cell[unit.at] = unit
        self._toggle_regions(unit)

    def _unindex(self, unit: U) -> None:
        del self._by_cell[unit.at]
        self._toggle_regions(unit)

    def _toggle_regions(self, unit: U) -> None:
        bit = self.grid.bit(unit.at)
        self.occupied ^= bit
        if unit.side == "enemy":
            self.enemy_cells ^= bit
