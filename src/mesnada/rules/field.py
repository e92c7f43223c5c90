"""A terrain with units on it: who may stand where, how far a move gets, what a blow does."""

from collections.abc import Iterable

from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Direction, Grid, Region
from mesnada.rules import damage
from mesnada.rules.events import Event, Fell, Moved, Obstacle, StruckNothing, TileHit
from mesnada.rules.terrain import TILES, Terrain
from mesnada.rules.units import Unit


def require_inside(grid: Grid, cell: Cell) -> None:
    if cell not in grid:
        raise Refusal("off_board", cell=cell, last=grid.last)


class Field:
    def __init__(self, terrain: Terrain, units: list[Unit]) -> None:
        self.terrain = terrain
        self.grid = terrain.grid
        self.units = units
        """The player's first, then the others in the order that they act."""

    def unit_at(self, cell: Cell) -> Unit | None:
        for unit in self.units:
            if unit.at == cell:
                return unit
        return None

    def foe_at(self, cell: Cell, unit: Unit) -> Unit | None:
        other = self.unit_at(cell)
        return other if other and other.side != unit.side else None

    def occupied(self) -> Region:
        return self.grid.region([unit.at for unit in self.units])

    def footing(self, unit: Unit) -> Region:
        """The cells whose ground could hold the unit."""
        return self.grid.everywhere if unit.flies else self.terrain.walkable

    def obstacle(self, unit: Unit, cell: Cell) -> Obstacle | None:
        """What keeps the unit off a cell, if anything does."""
        if cell not in self.grid:
            return "edge"
        if self.unit_at(cell):
            return "unit"
        return None if unit.flies or self.terrain[cell].walkable else "terrain"

    def require_room(self, unit: Unit, cell: Cell) -> None:
        match self.obstacle(unit, cell):
            case "edge":
                raise Refusal("edge", last=self.grid.last)
            case "unit":
                raise Refusal("occupied", cell=cell)
            case "terrain":
                raise Refusal("blocked", cell=cell, tile=TILES.noun(self.terrain[cell].id))

    def path(self, unit: Unit, direction: Direction) -> list[Cell]:
        """The cells that the unit can move to in one direction, nearest first."""
        cells = []
        for cell in self.grid.ray(unit.at, direction, unit.stats.move):
            # `obstacle` without its test of the edge. Calling it slows a whole turn by about 5%.
            if self.unit_at(cell) or not (unit.flies or self.terrain[cell].walkable):
                break
            cells.append(cell)
        return cells

    def move(self, unit: Unit, direction: Direction, cells: int) -> Moved:
        """Move in a line. A move that is too long stops at the last cell that it can reach."""
        path = self.path(unit, direction)[:cells]
        if not path:
            self.require_room(unit, unit.at.step(direction))
            raise Refusal("cannot_move")
        stopped_by: Obstacle | None = None
        if len(path) < cells:
            spent = len(path) == unit.stats.move
            stopped_by = "range" if spent else self.obstacle(unit, path[-1].step(direction))
        event = Moved(unit.who, path[-1], direction, len(path), stopped_by)
        unit.at = path[-1]
        return event

    def strike(
        self, attacker: Unit, cells: Iterable[Cell], dice: Dice, *, spare_tiles: bool = False
    ) -> list[Event]:
        """Strike each foe on the cells with a roll of its own, and each tile with no foe on it."""
        events: list[Event] = []
        for cell in cells:
            if foe := self.foe_at(cell, attacker):
                events += self.blow(attacker, foe, dice)
            elif (tile := self.terrain[cell]).hp and not spare_tiles:
                left = self.terrain.strike(cell, attacker.stats.damage)
                events.append(TileHit(attacker.who, tile.id, cell, attacker.stats.damage, left))
        return events or [StruckNothing(attacker.who)]

    def blow(self, attacker: Unit, foe: Unit, dice: Dice) -> list[Event]:
        return [damage.strike(attacker, foe, dice), *self.bury(foe)]

    def bury(self, unit: Unit) -> list[Event]:
        """Take the unit off the board if it has no health left."""
        if unit.alive:
            return []
        self.units.remove(unit)
        return [Fell(unit.who)]
