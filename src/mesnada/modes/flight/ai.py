"""Enemy tactics: how each kind of aircraft moves and fires.

An enemy plans its path before the player acts, and the player can only cut that path short. This is
why the dangerous cells can be marked a turn ahead.
"""

from collections.abc import Collection
from typing import NamedTuple

from mesnada.catalog.fields import Amount, Data
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import Message, message
from mesnada.modes.flight.pace import PERIOD, Ramp, times_on_turn


class Airspace(NamedTuple):
    """The part of the sky that a tactic can see."""

    grid: Grid
    plane: Cell
    taken: Collection[Cell]
    """The cells of all the enemies, including the one that is planning."""

    def free_edge(self) -> list[Cell]:
        edge = (Cell(self.grid.width - 1, y) for y in range(self.grid.height))
        return [cell for cell in edge if cell not in self.taken]


class Tactic(Data, frozen=True, tag_field="kind"):
    speed: Ramp

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        """The cells that the enemy plans to fly through, in order."""
        raise NotImplementedError

    def fires(self, age: int, level: int) -> bool:
        return False

    def describe(self, level: int) -> Message:
        raise NotImplementedError


class Ram(Tactic, frozen=True, tag="ram"):
    """Flies left, swerves towards the plane when close, and wraps round to the right edge."""

    swerve_within: Amount

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        x, y = start
        plane = airspace.plane
        cells: list[Cell] = []
        for _ in range(steps):
            if x == 0:
                return [*cells, *sorted(airspace.free_edge(), key=Cell(x, y).distance)[:1]]
            if 0 < x - plane.x <= self.swerve_within and y != plane.y:
                y += 1 if plane.y > y else -1
            x -= 1
            cells.append(Cell(x, y))
        return cells

    def describe(self, level: int) -> Message:
        return message("rule.flight.ram", speed=self.speed.at(level), within=self.swerve_within)


class Snipe(Tactic, frozen=True, tag="snipe"):
    """Stays in its column, moves towards the plane's row, and fires left at most once a turn."""

    fire: Ramp

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        rows = airspace.plane.y - start.y
        dy = 1 if rows > 0 else -1
        return [Cell(start.x, start.y + dy * n) for n in range(1, min(steps, abs(rows)) + 1)]

    def fires(self, age: int, level: int) -> bool:
        return times_on_turn(self.fire.at(level), age) > 0

    def describe(self, level: int) -> Message:
        return message("rule.flight.snipe", fire=min(PERIOD, self.fire.at(level)))


AnyTactic = Ram | Snipe
