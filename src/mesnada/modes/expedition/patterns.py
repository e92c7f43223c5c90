"""Bosses' attack patterns: the cells that are marked one turn and struck the next."""

from typing import Any

from mesnada.catalog.fields import Data, Positive
from mesnada.core.dice import Stream
from mesnada.core.grid import AROUND, Cell, Region
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import Board
from mesnada.engine.units import Unit


class Pattern(Data, frozen=True, tag_field="kind"):
    @property
    def noun(self) -> Noun:
        return Noun("patterns", str(self.__struct_config__.tag))

    def marks(self, board: Board[Any], boss: Unit, hero: Unit, stream: Stream) -> Region:
        """The cells to mark. If the hero can move at all, at least one step is left safe."""
        grid, cells = board.grid, self._cells(board, boss.at, hero.at, stream)
        steps = [cell for cell in grid.neighbours(hero.at) if not board.obstacle(hero, cell)]
        if steps and not grid.region(steps) & ~cells:
            cells &= ~grid.bit(stream.pick(steps))
        return cells & ~grid.bit(boss.at)

    def describe(self) -> Message:
        return message(f"rule.boss.{self.noun.id}")

    def _cells(self, board: Board[Any], boss: Cell, hero: Cell, stream: Stream) -> Region:
        raise NotImplementedError


class Fissure(Pattern, frozen=True, tag="fissure"):
    """The cells around the boss, and the hero's whole row or column."""

    def _cells(self, board: Board[Any], boss: Cell, hero: Cell, stream: Stream) -> Region:
        grid = board.grid
        along_row = abs(hero.x - boss.x) >= abs(hero.y - boss.y)
        crack = (cell for cell in grid if (cell.y == hero.y if along_row else cell.x == hero.x))
        return grid.region(crack) | grid.region(grid.neighbours(boss, AROUND))


class Snare(Pattern, frozen=True, tag="snare"):
    """A square around the hero, with one safe step chosen at random."""

    radius: Positive = 2

    def _cells(self, board: Board[Any], boss: Cell, hero: Cell, stream: Stream) -> Region:
        return board.grid.region(cell for cell in board.grid if cell.span(hero) <= self.radius)

    def describe(self) -> Message:
        return message("rule.boss.snare", side=2 * self.radius + 1)


class Firestorm(Pattern, frozen=True, tag="firestorm"):
    """Every other row, or every other column, of the whole board."""

    def _cells(self, board: Board[Any], boss: Cell, hero: Cell, stream: Stream) -> Region:
        axis = stream.below(2)
        return board.grid.region(cell for cell in board.grid if (cell[axis] - hero[axis]) % 2 == 0)


AnyPattern = Fissure | Snare | Firestorm
