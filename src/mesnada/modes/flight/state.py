"""What is in the air, and what it is about to do. Nothing here takes dice."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Count
from mesnada.core.grid import Cell, Grid
from mesnada.engine.stats import Stats
from mesnada.engine.units import Side, Unit
from mesnada.modes.flight.ai import Airspace
from mesnada.modes.flight.commands import STEERS, Steer, destination
from mesnada.modes.flight.pace import beats
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, PLANE, SHOT, TRACERS, AircraftSpec


class Craft(Unit, omit_defaults=True):
    since: Count = 0
    """The turn that it arrived on, from which it counts its steps and its bullets."""

    @classmethod
    def of(cls, spec: AircraftSpec, at: Cell, hp: int | None = None, since: int = 0) -> "Craft":
        side: Side = "player" if spec.id == PLANE else "enemy"
        hp = hp or spec.hp
        return cls(spec.id, side, at, hp, Stats(max(hp, spec.hp), damage=1), True, since=since)


class Plan(NamedTuple):
    """What one enemy will do this turn, unless it is stopped."""

    path: list[Cell]
    fires: bool


class Outlook(NamedTuple):
    plans: list[Plan]
    """One for each enemy, in their order."""
    danger: set[Cell]
    """A plane that ends its move on any other cell cannot be hurt this turn."""


@dataclass
class Sky:
    catalog: Catalog
    grid: Grid
    plane: Craft
    enemies: list[Craft] = field(default_factory=list)
    shots: list[Cell] = field(default_factory=list)
    bullets: list[Cell] = field(default_factory=list)
    arrival: Craft | None = None
    """An enemy that has been announced, and will take its cell this turn."""
    turn: int = 1
    level: int = 0

    def copy(self) -> "Sky":
        """A copy to try turns out on."""
        return replace(
            self,
            plane=copy(self.plane),
            enemies=list(map(copy, self.enemies)),
            shots=list(self.shots),
            bullets=list(self.bullets),
            arrival=copy(self.arrival),
        )

    def spec(self, craft: Craft) -> AircraftSpec:
        return self.catalog[AIRCRAFT][craft.kind]

    def tracers(self) -> list[tuple[str, Cell]]:
        """Each shot and then each bullet, with its kind."""
        return [(SHOT, cell) for cell in self.shots] + [(BULLET, cell) for cell in self.bullets]

    def steers(self) -> list[Steer]:
        return [steer for steer in STEERS if destination(self.plane.at, steer) in self.grid]

    def airspace(self) -> Airspace:
        taken = {enemy.at for enemy in self.enemies}
        if self.arrival:
            taken.add(self.arrival.at)
        return Airspace(self.grid, self.plane.at, taken)

    def reach(self, tracer: str) -> int:
        """The cells that a shot or a bullet flies this turn. All of a kind keep in step."""
        return beats(self.catalog[TRACERS][tracer].speed.at(self.level), self.turn)

    def outlook(self) -> Outlook:
        airspace, plans = self.airspace(), []
        danger, muzzles = set(self.bullets), list(self.bullets)
        if self.arrival:
            danger.add(self.arrival.at)
        for enemy in self.enemies:
            tactic, age = self.spec(enemy).tactic, self.turn - enemy.since
            assert tactic, "only the plane has none"
            steps = beats(tactic.speed.at(self.level), age)
            plan = Plan(tactic.path(enemy.at, steps, airspace), tactic.fires(age, self.level))
            plans.append(plan)
            danger.update((enemy.at, *plan.path))
            if plan.fires:
                muzzles.append(enemy.at)
        reach = self.reach(BULLET)
        danger.update(
            Cell(x, y) for start, y in muzzles for x in range(max(0, start - reach), start)
        )
        return Outlook(plans, danger)
