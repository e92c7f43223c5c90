"""The shapes of attacks: which cells an attack covers, and which it could reach."""

from typing import Annotated, Any, ClassVar, NamedTuple

import msgspec

from mesnada.catalog.fields import Data
from mesnada.core.grid import AROUND, SIDES, Cell, Direction, Grid, Region
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Message, message
from mesnada.engine.board import Board
from mesnada.engine.units import Unit

Range = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_BOARD)]


class Aim(NamedTuple):
    direction: Direction
    distance: int | None = None


class Shape(Data, frozen=True, tag_field="shape"):
    directions: ClassVar[tuple[Direction, ...]] = SIDES
    """The ways that the attack can be aimed; none if it needs no aim."""

    @property
    def spares_tiles(self) -> bool:
        return False

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        """The cells that the attack covers."""
        raise NotImplementedError

    def reach(self, grid: Grid, origin: Region, trees: Region, walls: Region = 0) -> Region:
        """The cells that can be attacked from the origin.

        Every shape is symmetric, so these are also the cells from which to attack the origin.
        """
        raise NotImplementedError

    def aims(self, grid: Grid, origin: Cell) -> list[Aim]:
        """Every aim that makes a different attack."""
        return [Aim(direction) for direction in self.directions]

    def describe(self) -> Message:
        return message(f"rule.shape.{self.__struct_config__.tag}", **msgspec.structs.asdict(self))


class _Melee(Shape, frozen=True):
    def reach(self, grid: Grid, origin: Region, trees: Region, walls: Region = 0) -> Region:
        return grid.beside(origin) | grid.diagonal_to(origin)


class Sweep(_Melee, frozen=True, tag="sweep"):
    """All eight neighbours at once."""

    directions: ClassVar[tuple[Direction, ...]] = ()

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        return board.grid.neighbours(attacker.at, AROUND)


class Swing(_Melee, frozen=True, tag="swing"):
    """One of the eight neighbours."""

    directions: ClassVar[tuple[Direction, ...]] = AROUND

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        return board.grid.neighbours(attacker.at, [aim.direction])


class Shot(Shape, frozen=True, tag="shot"):
    """One cell in a line, over anything but a wall."""

    range: Range

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        line = board.line_of_fire(attacker.at, aim.direction, self.range)
        if aim.distance is not None:
            return line[: aim.distance][-1:]
        enemies = [cell for cell in line if board.opponent_at(cell, attacker)]
        tiles = [cell for cell in line if board.terrain[cell].hp]
        return (enemies or tiles or line[-1:])[:1]

    def reach(self, grid: Grid, origin: Region, trees: Region, walls: Region = 0) -> Region:
        return grid.lines_from(origin, self.range, ~walls)

    def aims(self, grid: Grid, origin: Cell) -> list[Aim]:
        return [
            Aim(direction, distance)
            for direction in SIDES
            for distance, _ in enumerate(grid.ray(origin, direction, self.range), 1)
        ]


class _Line(Shape, frozen=True):
    range: Range | None = None
    """Left out, the attack goes as far as the edge."""
    over_trees: bool = False

    @property
    def spares_tiles(self) -> bool:
        return self.over_trees

    def describe(self) -> Message:
        length = message("rule.shape.endless")
        if self.range:
            length = message("rule.shape.within", range=self.range)
        variant = "_over_trees" if self.over_trees else ""
        return message(f"rule.shape.{self.__struct_config__.tag}{variant}", length=length)


class Bolt(_Line, frozen=True, tag="bolt"):
    """The first enemy or tree in a line."""

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        cells = []
        for cell in board.line_of_fire(attacker.at, aim.direction, self.range):
            cells.append(cell)
            if board.opponent_at(cell, attacker) or (
                board.terrain[cell].hp and not self.over_trees
            ):
                break
        return cells

    def reach(self, grid: Grid, origin: Region, trees: Region, walls: Region = 0) -> Region:
        return grid.lines_from(origin, self.range, ~walls if self.over_trees else ~(walls | trees))


class Beam(_Line, frozen=True, tag="beam"):
    """Every enemy and tree in a line."""

    def cells(self, board: Board[Any], attacker: Unit, aim: Aim) -> list[Cell]:
        return board.line_of_fire(attacker.at, aim.direction, self.range)

    def reach(self, grid: Grid, origin: Region, trees: Region, walls: Region = 0) -> Region:
        return grid.lines_from(origin, self.range, ~walls)


AnyShape = Sweep | Swing | Shot | Bolt | Beam
