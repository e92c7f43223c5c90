"""The flight's aircraft and projectiles, and a dice-free forecast of the enemies' turn."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Count
from mesnada.core.grid import Cell, Grid
from mesnada.engine.commands import Command, Move
from mesnada.engine.stats import Stats
from mesnada.engine.units import Side, Unit
from mesnada.modes.flight.ai import Airspace, Escort, Tactic
from mesnada.modes.flight.blows import Blow
from mesnada.modes.flight.commands import STEERS, Steer
from mesnada.modes.flight.pace import times_on_turn
from mesnada.modes.flight.perks import Blink, PerkEffect, PerkSpec
from mesnada.modes.flight.pickups import Pickup
from mesnada.modes.flight.specs import (
    AIRCRAFT,
    BULLET,
    PLANE,
    SHOT,
    TRACERS,
    AircraftSpec,
    rules_of,
)

E = TypeVar("E", bound=PerkEffect)


class Aircraft(Unit, omit_defaults=True):
    since: Count = 0
    """The turn that it arrived on, from which its moves and its fire are timed."""
    blow: Blow | None = None
    """What it has announced. It holds still until that lands, and its death cancels it."""

    @classmethod
    def of(cls, spec: AircraftSpec, at: Cell, hp: int | None = None, since: int = 0) -> "Aircraft":
        side: Side = "player" if spec.id == PLANE else "enemy"
        hp = hp or spec.hp
        return cls(spec.id, side, at, hp, Stats(max(hp, spec.hp), damage=1), True, since=since)


class Plan(NamedTuple):
    """What one enemy will do this turn, unless it is stopped."""

    path: list[Cell]
    fires: bool


class Forecast(NamedTuple):
    """Each enemy's plan for this turn, in order, and the cells that are in danger."""

    plans: list[Plan]
    danger: set[Cell]
    """A plane that ends its move on any other cell cannot be hurt this turn."""
    warned: dict[Cell, int]
    """The cells of blows that land on a later turn, each with the moves left to get off it."""


@dataclass
class Sky:
    """Everything in the air. Shots are the player's, and bullets are the enemies'."""

    catalog: Catalog
    grid: Grid
    plane: Aircraft
    enemies: list[Aircraft] = field(default_factory=list)
    shots: list[Cell] = field(default_factory=list)
    bullets: list[Cell] = field(default_factory=list)
    arrival: Aircraft | None = None
    """An enemy that has been announced, and will take its cell this turn."""
    turn: int = 1
    level: int = 0
    perks: tuple[PerkSpec, ...] = ()
    ready_on: dict[str, int] = field(default_factory=dict)
    """For each perk that has had to recharge, the turn from which it works again."""
    pickups: list[Pickup] = field(default_factory=list)
    streak: int = 0
    """The close kills made in a row, up to the most that raise the bonus."""
    spread_until: int = 0
    """The last turn on which the plane fires along three rows."""

    def __post_init__(self) -> None:
        self.rules = rules_of(self.catalog)
        self._specs = self.catalog[AIRCRAFT]

    def copy(self) -> "Sky":
        return replace(
            self,
            plane=self.plane.copy(),
            enemies=[enemy.copy() for enemy in self.enemies],
            shots=list(self.shots),
            bullets=list(self.bullets),
            arrival=self.arrival.copy() if self.arrival else None,
            pickups=list(self.pickups),
            ready_on=dict(self.ready_on),
        )

    def spec(self, craft: Aircraft) -> AircraftSpec:
        return self._specs[craft.kind]

    def tactic(self, enemy: Aircraft) -> Tactic:
        tactic = self._specs[enemy.kind].tactic
        assert tactic, "only the plane has none"
        return tactic

    def pilots(self) -> list[Aircraft]:
        """The enemies that are not mines."""
        return [enemy for enemy in self.enemies if not self.spec(enemy).is_mine]

    def shielded(self) -> list[Aircraft]:
        """The enemies that an escort keeps from harm."""
        escorts = [
            (enemy.at, tactic.shields_within)
            for enemy in self.enemies
            if isinstance(tactic := self.tactic(enemy), Escort) and enemy.alive
        ]
        if not escorts:
            return []
        wards = (enemy for enemy in self.enemies if self.tactic(enemy).can_be_shielded)
        return [ward for ward in wards if any(ward.at.span(at) <= far for at, far in escorts)]

    def shots_coming(self, enemy: Aircraft) -> int:
        return sum(shot.y == enemy.at.y and shot.x < enemy.at.x for shot in self.shots)

    def turns_left(self, pickup: Pickup) -> int:
        return pickup.until - self.turn + 1

    def spread_turns(self) -> int:
        return max(0, self.spread_until - self.turn + 1)

    def tracers(self) -> list[tuple[str, Cell]]:
        """Every projectile as `(kind, cell)`: the player's shots, then the enemies' bullets."""
        return [(SHOT, cell) for cell in self.shots] + [(BULLET, cell) for cell in self.bullets]

    def steers(self) -> list[Steer]:
        return [steer for steer in STEERS if self.plane.at.step(steer.direction) in self.grid]

    def destination(self, command: Command, danger: set[Cell]) -> Cell:
        """The cell that a legal command leaves the plane on."""
        here = self.plane.at
        if not isinstance(command, Move):
            return here
        if blink := self.ready(Blink):
            for cells in range(1, blink.reach + 1):
                if (cell := here.step(command.direction, cells)) not in self.grid:
                    break
                if cell not in danger:
                    return cell
        return here.step(command.direction)

    def ready(self, kind: type[E]) -> E | None:
        """The effect of this kind, if a perk gives it and is not recharging."""
        for perk in self.perks:
            if isinstance(perk.effect, kind) and not self.turns_to_recharge(perk):
                return perk.effect
        return None

    def turns_to_recharge(self, perk: PerkSpec) -> int:
        return max(0, self.ready_on.get(perk.id, 0) - self.turn)

    def airspace(self) -> Airspace:
        taken = {enemy.at for enemy in self.enemies}
        if self.arrival:
            taken.add(self.arrival.at)
        wards = [enemy.at for enemy in self.enemies if self.tactic(enemy).can_be_shielded]
        return Airspace(self.grid, self.plane.at, taken, self.shots, wards)

    def reach(self, tracer: str) -> int:
        """How many cells every shot, or every bullet, flies this turn."""
        return times_on_turn(self.catalog[TRACERS][tracer].speed.at(self.level), self.turn)

    def forecast(self) -> Forecast:
        airspace, plans = self.airspace(), []
        danger, bullet_starts = set(self.bullets), list(self.bullets)
        if self.arrival:
            danger.add(self.arrival.at)
        for enemy in self.enemies:
            tactic, age = self.tactic(enemy), self.turn - enemy.since
            steps = times_on_turn(tactic.speed.at(self.level), age)
            path = tactic.path(enemy.at, steps, airspace) if steps and not enemy.blow else []
            plan = Plan(path, tactic.fires(age, self.level))
            plans.append(plan)
            danger.update((enemy.at, *plan.path))
            if plan.fires:
                bullet_starts.append(enemy.at)
        reach = self.reach(BULLET)
        danger.update(
            Cell(x, y) for start, y in bullet_starts for x in range(max(0, start - reach), start)
        )
        warned: dict[Cell, int] = {}
        blows = [enemy.blow for enemy in self.enemies if enemy.blow]
        for blow in sorted(blows, key=lambda each: each.turn, reverse=True):
            if blow.turn == self.turn:
                danger.update(blow.cells(self.grid))
            else:
                warned.update(dict.fromkeys(blow.cells(self.grid), blow.turn - self.turn + 1))
        return Forecast(plans, danger, warned)
