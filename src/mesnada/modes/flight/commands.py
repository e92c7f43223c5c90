"""The flight's own commands: steer and fire."""

from mesnada.core.grid import SIDES
from mesnada.engine.commands import Abandon, Command, Move, Wait


class Steer(Move, frozen=True, tag="move"):
    """A move that is written without a distance, since a plane always moves one cell."""

    def words(self) -> list[object]:
        return super().words()[: 2 if self.cells == 1 else None]

    def __str__(self) -> str:
        return super().__str__().removesuffix(" 1")


class Fire(Command, frozen=True, tag="fire"):
    """Shoot to the right."""


COMMANDS = (Steer, Fire, Wait, Abandon)
STEERS = tuple(map(Steer, SIDES))
