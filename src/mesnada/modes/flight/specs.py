"""The flight's content entries: aircraft, tracers (shots and bullets), scenery and rules."""

from typing import Annotated, ClassVar

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import BaseRulesSpec, Catalog, DrawnSpec, Kind
from mesnada.catalog.fields import Amount, Color, Data, Percent, Positive, Texture
from mesnada.core.errors import Invalid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Message, message
from mesnada.modes.flight.ai import AnyTactic, Drift, Lay
from mesnada.modes.flight.blows import shape_noun
from mesnada.modes.flight.pace import PERIOD, Ramp

PLANE, SHOT, BULLET = "plane", "shot", "bullet"
MOST_ENEMIES = 50

SkySide = Annotated[int, msgspec.Meta(ge=SMALLEST_BOARD, le=LARGEST_BOARD)]
Wave = Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]

# A bullet must leave its gun at once, and a shot must outrun the plane that fired it.
_LEAST_SPEEDS = {BULLET: PERIOD, SHOT: 2 * PERIOD}


class AircraftSpec(DrawnSpec, frozen=True, kw_only=True):
    hp: Positive
    points: Amount = 0
    most: Positive = MOST_ENEMIES
    """No more arrive at random while this many are up."""
    tactic: AnyTactic | None = None
    """Required for enemies, and forbidden for the player's plane."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.id == PLANE and self.tactic:
            raise Invalid("tactic", message("fault.flight.piloted"))
        if self.id != PLANE and not self.tactic:
            raise Invalid("tactic", message("fault.missing_key"))
        if isinstance(self.tactic, Lay):
            mines = [spec.id for spec in catalog[AIRCRAFT].values() if spec.is_mine]
            if self.tactic.mine not in mines:
                raise Invalid("tactic.mine", schema.unknown_value(self.tactic.mine, mines))

    @property
    def is_mine(self) -> bool:
        """A mine has no pilot, so it counts neither as a kill nor among the crowd."""
        return isinstance(self.tactic, Drift)

    def describe(self) -> list[Message]:
        if self.tactic is None:
            return [message("rule.flight.plane", hp=self.hp)]
        numbers = message("rule.flight.enemy", hp=self.hp, points=self.points)
        return [numbers, *self.describe_tactic(level=0)]

    def describe_tactic(self, level: int) -> list[Message]:
        if self.tactic is None:
            return []
        sentences = [self.tactic.describe(level)]
        if blows := self.tactic.blows:
            shapes = list(map(shape_noun, blows.shapes))
            sentences.append(message("rule.flight.blows", shapes=shapes, every=blows.every))
        return sentences


class TracerSpec(DrawnSpec, frozen=True, kw_only=True):
    speed: Ramp

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.id not in _LEAST_SPEEDS:
            raise Invalid("", schema.unknown_value(self.id, list(_LEAST_SPEEDS)))
        if self.speed.start < (least := _LEAST_SPEEDS[self.id]):
            reason = message("fault.too_low", bound=least, got=self.speed.start)
            raise Invalid("speed.start", reason)

    def describe(self) -> list[Message]:
        return [self.describe_at(level=0)]

    def describe_at(self, level: int) -> Message:
        return message("rule.flight.tracer", speed=self.speed.at(level))


class ScenerySpec(DrawnSpec, frozen=True, kw_only=True):
    speed: Amount
    cover: Percent
    length: Positive
    background: Color | None = None
    """Left out, what is behind the layer shows through."""
    texture: Texture = "single"
    land: ClassVar[bool] = False


class LandscapeSpec(ScenerySpec, frozen=True, kw_only=True):
    """A layer of the land below the sky."""

    land: ClassVar[bool] = True


class Newcomer(Data, frozen=True):
    phase: Positive
    kind: str


class Aces(Data, frozen=True):
    every: Positive
    kinds: tuple[str, ...]


class CloseKills(Data, frozen=True):
    within: Positive
    longest_streak: Amount


class PickupRules(Data, frozen=True):
    every: Positive
    lasts: Positive


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    width: SkySide
    height: SkySide
    start_column: Positive
    first_enemies: Annotated[int, msgspec.Meta(ge=0, le=MOST_ENEMIES)]
    waves: Annotated[tuple[Wave, ...], msgspec.Meta(min_length=1)]
    newcomers: tuple[Newcomer, ...]
    aces: Aces
    phase_kills: Positive
    phase_turns: Positive
    arrivals: Ramp
    crowd: Ramp
    close_kills: CloseKills
    pickups: PickupRules
    sky: Annotated[tuple[Color, ...], msgspec.Meta(min_length=1)] = ("#16305c",)
    """The shades of the sky, from the top down."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.start_column > self.width:
            reason = message("fault.too_high", bound=self.width, got=self.start_column)
            raise Invalid("start_column", reason)
        for wave in self.waves:
            for kind in wave:
                require_enemy(catalog, kind, "waves")
        for newcomer in self.newcomers:
            require_enemy(catalog, newcomer.kind, "newcomers")
        for kind in self.aces.kinds:
            require_enemy(catalog, kind, "aces.kinds")

    def wave(self, phase: int) -> Wave:
        """The kinds that arrive at random in a phase."""
        joined = (newcomer.kind for newcomer in self.newcomers if newcomer.phase <= phase)
        return (*self.waves[min(phase, len(self.waves)) - 1], *joined)

    def debuts(self, phase: int) -> tuple[str, ...]:
        """The kinds that open a phase: its newcomer, and then its ace."""
        kinds = [newcomer.kind for newcomer in self.newcomers if newcomer.phase == phase]
        if self.aces.kinds and phase % self.aces.every == 0:
            kinds.append(self.aces.kinds[(phase // self.aces.every - 1) % len(self.aces.kinds)])
        return tuple(kinds)

    def level(self, phase: int) -> int:
        return max(0, phase - len(self.waves))

    def arrival_gap(self, phase: int) -> int:
        return max(1, round(PERIOD / self.arrivals.at(self.level(phase))))

    def max_enemies(self, phase: int) -> int:
        return min(MOST_ENEMIES, self.crowd.at(self.level(phase)))


AIRCRAFT = Kind("aircraft", AircraftSpec)
TRACERS = Kind("tracers", TracerSpec)
SCENERY = Kind("scenery", ScenerySpec)
LANDSCAPE = Kind("landscape", LandscapeSpec, cosmetic=True)
RULES = Kind("flight", RulesSpec)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]


def enemy_kinds(catalog: Catalog) -> list[str]:
    return [kind for kind in catalog[AIRCRAFT] if kind != PLANE]


def scoring_kinds(catalog: Catalog) -> list[str]:
    return [kind for kind in enemy_kinds(catalog) if not catalog[AIRCRAFT][kind].is_mine]


def require_enemy(catalog: Catalog, kind: str, key: str) -> None:
    if kind not in (known := enemy_kinds(catalog)):
        raise Invalid(key, schema.unknown_value(kind, known))
