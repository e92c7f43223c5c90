"""Enemy tactics: how each kind of aircraft moves and fires.

An enemy plans its path before the player acts, and the player can only cut that path short. This is
why the dangerous cells can be marked a turn ahead.
"""

from collections.abc import Collection, Sequence
from typing import ClassVar, NamedTuple

from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import Message, message
from mesnada.modes.flight.blows import WARNING, Blow, Pattern
from mesnada.modes.flight.pace import PERIOD, Ramp, times_on_turn

LEFT, RIGHT = -1, 1


class Airspace(NamedTuple):
    """The part of the sky that a tactic can see."""

    grid: Grid
    plane: Cell
    taken: Collection[Cell]
    """The cells of all the enemies, including the one that is planning."""
    shots: Sequence[Cell]
    wards: Sequence[Cell]
    """The cells of the enemies that a shield can cover."""

    def free_edge(self, heading: int) -> list[Cell]:
        """The free cells of the edge where something that flies this way comes in."""
        column = self.grid.width - 1 if heading == LEFT else 0
        edge = (Cell(column, y) for y in range(self.grid.height))
        return [cell for cell in edge if cell not in self.taken]

    def come_round(self, last: Cell, heading: int) -> list[Cell]:
        """The step back into the sky from its far edge, or none if there is no room."""
        return sorted(self.free_edge(heading), key=last.distance)[:1]


class Tactic(Data, frozen=True, kw_only=True, tag_field="kind"):
    speed: Ramp
    blows: Pattern | None = None
    heading: ClassVar[int] = LEFT
    can_be_shielded: ClassVar[bool] = True

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        """The cells that the enemy plans to fly through, in order."""
        raise NotImplementedError

    def fires(self, age: int, level: int) -> bool:
        return False

    def announce(self, at: Cell, plane: Cell, age: int, turn: int) -> Blow | None:
        """The blow that the enemy starts at the end of this turn, if any."""
        shape = self.blows.shape_at(age) if self.blows else None
        return Blow(shape, plane, turn + WARNING) if shape else None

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
            if not 0 <= x + self.heading < airspace.grid.width:
                return cells + airspace.come_round(Cell(x, y), self.heading)
            if 0 < (plane.x - x) * self.heading <= self.swerve_within:
                y += _sign(plane.y - y)
            x += self.heading
            cells.append(Cell(x, y))
        return cells

    def describe(self, level: int) -> Message:
        if not self.swerve_within:
            return message("rule.flight.straight", speed=self.speed.at(level))
        return message("rule.flight.ram", speed=self.speed.at(level), within=self.swerve_within)


class Chase(Ram, frozen=True, tag="chase"):
    """Rams from behind: it comes in at the left edge, and can be shot only once it has passed."""

    heading: ClassVar[int] = RIGHT

    def describe(self, level: int) -> Message:
        return message("rule.flight.chase", speed=self.speed.at(level), within=self.swerve_within)


class Lay(Ram, frozen=True, tag="lay"):
    """Flies as a rammer does, and leaves a mine behind in every so many columns."""

    mine: str
    spacing: Positive

    def lays_on(self, cell: Cell) -> bool:
        return cell.x % self.spacing == 0

    def describe(self, level: int) -> Message:
        return message("rule.flight.lay", spacing=self.spacing)


class Drift(Tactic, frozen=True, tag="drift"):
    """A mine. It drifts left until the plane or the left edge is near, and then it bursts."""

    arms_within: Positive
    damage: Positive
    """To the enemies that the burst catches."""
    can_be_shielded: ClassVar[bool] = False

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        return [Cell(start.x - n, start.y) for n in range(1, min(steps, start.x) + 1)]

    def announce(self, at: Cell, plane: Cell, age: int, turn: int) -> Blow | None:
        armed = at.x == 0 or at.distance(plane) <= self.arms_within
        return Blow("burst", at, turn + WARNING) if armed else None

    def describe(self, level: int) -> Message:
        return message("rule.flight.drift", within=self.arms_within, damage=self.damage)


class Snipe(Tactic, frozen=True, tag="snipe"):
    """Stays in its column, moves towards the plane's row, and fires left at most once a turn."""

    fire: Ramp

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        return _line(start, Cell(start.x, airspace.plane.y))[:steps]

    def fires(self, age: int, level: int) -> bool:
        return times_on_turn(self.fire.at(level), age) > 0

    def describe(self, level: int) -> Message:
        return message("rule.flight.snipe", fire=min(PERIOD, self.fire.at(level)))


class Dodge(Snipe, frozen=True, tag="dodge"):
    """Snipes, but leaves a row that has a shot in it, so that only a close shot is sure to hit."""

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        shot_rows = {shot.y for shot in airspace.shots if shot.x < start.x}
        if start.y not in shot_rows:
            path = super().path(start, steps, airspace)
            return [] if any(cell.y in shot_rows for cell in path) else path
        beside = (Cell(start.x, start.y + dy) for dy in (-1, 1))
        free = (cell for cell in beside if cell in airspace.grid and cell not in airspace.taken)
        return [cell for cell in free if cell.y not in shot_rows][:1]

    def describe(self, level: int) -> Message:
        return message("rule.flight.dodge", fire=min(PERIOD, self.fire.at(level)))


class Escort(Tactic, frozen=True, tag="escort"):
    """Follows the nearest enemy, and shields all those near it. It cannot be shielded itself."""

    shields_within: Positive
    can_be_shielded: ClassVar[bool] = False

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        ward = min(airspace.wards, key=start.distance, default=start)
        return _line(start, ward)[:-1][:steps]

    def describe(self, level: int) -> Message:
        return message("rule.flight.escort", within=self.shields_within)


class Duel(Tactic, frozen=True, tag="duel"):
    """Makes for the plane's row, a set distance ahead of it."""

    distance: Positive

    def path(self, start: Cell, steps: int, airspace: Airspace) -> list[Cell]:
        plane = airspace.plane
        goal = Cell(min(plane.x + self.distance, airspace.grid.width - 1), plane.y)
        return _line(start, goal)[:steps]

    def describe(self, level: int) -> Message:
        return message("rule.flight.duel", distance=self.distance)


AnyTactic = Ram | Chase | Lay | Drift | Snipe | Dodge | Escort | Duel


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The steps from one cell to another, diagonal ones first."""
    cell, cells = start, []
    while cell != end:
        cell = Cell(cell.x + _sign(end.x - cell.x), cell.y + _sign(end.y - cell.y))
        cells.append(cell)
    return cells


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
