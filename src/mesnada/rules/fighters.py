"""A unit that can wear gear, learn skills and suffer statuses."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import msgspec

from mesnada.catalog.specs import Count, Data, Percent, Positive
from mesnada.core.message import Noun
from mesnada.rules.effects.base import RANKS
from mesnada.rules.stats import Modifier, StatName, Stats, modified
from mesnada.rules.units import Unit

if TYPE_CHECKING:
    from mesnada.rules.effects.triggers import Trigger

ACTION = 100
"""The energy that one action takes."""

Level = Annotated[int, msgspec.Meta(ge=1, le=RANKS)]


class Affliction(Data, frozen=True, omit_defaults=True):
    severity: Annotated[int, msgspec.Meta(ge=1)]
    turns: Annotated[int, msgspec.Meta(ge=1)]
    by: str | None = None
    """The kind of whoever inflicted it, who gets the credit if it kills."""


class Mending(Data, frozen=True):
    """Healing that comes a little at a time."""

    cause: Noun
    percent: Count
    every: Positive
    rounds: Count
    elapsed: Count = 0


class Hook(NamedTuple):
    """A trigger that a fighter carries, and where it comes from."""

    key: str
    """Names its counter and its cooldown."""
    cause: Noun
    trigger: "Trigger"
    severity: int = 1


class Outfit(NamedTuple):
    """All that a fighter's nature, gear, skills and statuses come to. It is never saved."""

    modifiers: tuple[Modifier, ...]
    hooks: Mapping[str, list[Hook]]
    swapped: tuple[StatName, StatName] | None = None
    helpless: bool = False


class Fighter(Unit, kw_only=True):
    level: Level = 1
    xp: Count = 0
    """Earned towards the next level."""
    kills: Count = 0
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    statuses: dict[str, Affliction] = msgspec.field(default_factory=dict)
    shield: Count = 0
    dark: bool = False
    energy: Count = 0
    mendings: tuple[Mending, ...] = ()
    cooldowns: dict[str, Positive] = msgspec.field(default_factory=dict)
    counters: dict[str, Count] = msgspec.field(default_factory=dict)
    spent: tuple[str, ...] = ()
    """The triggers that work once, and have."""
    down: Count = 0
    """The ends of round left before a fighter with no health dies, or rises."""
    rising: tuple[Noun, Percent] | None = None
    """What will raise it then, and with how much of its health."""

    @cached_property
    def outfit(self) -> Outfit:
        return Outfit((), {})

    @cached_property
    def stats(self) -> Stats:
        stats = modified(self.base, (*self.modifiers, *self.outfit.modifiers))
        if self.outfit.swapped is None:
            return stats
        one, other = self.outfit.swapped
        figures: dict[str, int] = {one: getattr(stats, other), other: getattr(stats, one)}
        return msgspec.structs.replace(stats, **figures)

    def wear(self, outfit: Outfit) -> None:
        self.outfit = outfit
        self.set_modifiers(self.modifiers)

    def suffer(self, damage: int) -> None:
        absorbed = min(self.shield, damage)
        self.shield -= absorbed
        self.hp = max(0, self.hp - damage + absorbed)

    @property
    def can_act(self) -> bool:
        return self.hp > 0 and self.energy >= ACTION and not self.outfit.helpless

    @property
    def health_percent(self) -> int:
        return self.hp * 100 // self.stats.max_hp

    def describe(self) -> dict[str, Any]:
        statuses = {
            status: {"severity": suffered.severity, "turns": suffered.turns}
            for status, suffered in self.statuses.items()
        }
        return super().describe() | {
            "level": self.level,
            "xp": self.xp,
            "attack": self.stats.damage,
            "defence": self.stats.defence,
            "shield": self.shield,
            "gear": list(self.gear),
            "skills": list(self.skills),
            "cooldowns": dict(self.cooldowns),
            "statuses": statuses,
            "dark": self.dark,
            "down": self.down,
        }
