"""A unit that can wear gear, learn skills and suffer statuses."""

from collections.abc import Iterable
from functools import cached_property
from math import prod
from typing import Annotated, Any, NamedTuple, Self

import msgspec

from mesnada.catalog.fields import Count, Data, Percent, Positive
from mesnada.core.message import Noun
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.stats import Modifier, StatName, Stats, apply_modifiers
from mesnada.engine.units import Unit

ACTION_ENERGY = 100
"""The energy that one action takes."""

Level = Annotated[int, msgspec.Meta(ge=1, le=RANKS)]


def combine(base: Stats, modifiers: Iterable[Modifier]) -> Stats:
    """Apply modifiers. Reductions of damage taken multiply, so that no mix gives immunity."""
    added, kept = [], []
    for modifier in modifiers:
        if modifier.stat == "taken":
            kept += [max(0, 100 + min(0, part)) for part in (modifier.add, modifier.percent)]
            added.append(Modifier("taken", max(0, modifier.add), max(0, modifier.percent)))
        else:
            added.append(modifier)
    stats = apply_modifiers(base, added)
    if not kept:
        return stats
    rounded_up = -(-stats.taken * prod(kept) // 100 ** len(kept))
    return msgspec.structs.replace(stats, taken=rounded_up)


class ActiveStatus(Data, frozen=True, omit_defaults=True):
    severity: Annotated[int, msgspec.Meta(ge=1)]
    turns: Annotated[int, msgspec.Meta(ge=1)]
    by: str | None = None
    """The kind of whoever inflicted it, who gets the credit if it kills."""


class Regeneration(Data, frozen=True):
    """Healing over time: `percent` of maximum health once in `every` rounds."""

    cause: Noun
    percent: Count
    every: Positive
    rounds: Count
    elapsed: Count = 0


class DerivedTraits(NamedTuple):
    """The combined effect of a fighter's creature, gear, skills and statuses. Never saved."""

    modifiers: tuple[Modifier, ...]
    swapped: tuple[StatName, StatName] | None = None
    helpless: bool = False


class Fighter(Unit, kw_only=True):
    level: Level = 1
    xp: Count = 0
    """Experience earned towards the next level."""
    kills: Count = 0
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    statuses: dict[str, ActiveStatus] = msgspec.field(default_factory=dict)
    shield: Count = 0
    dark: bool = False
    energy: Count = 0
    regenerations: tuple[Regeneration, ...] = msgspec.field(default=(), name="mendings")
    cooldowns: dict[str, Positive] = msgspec.field(default_factory=dict)
    counters: dict[str, Count] = msgspec.field(default_factory=dict)
    spent: tuple[str, ...] = ()
    """The keys of the once-only triggers that have been used."""
    down: Count = 0
    """How many more ends of round a fighter with no health lies downed before dying or reviving."""
    rising: tuple[Noun, Percent] | None = None
    """The cause of a scheduled revival, and the percentage of health that it restores."""

    @cached_property
    def traits(self) -> DerivedTraits:
        return DerivedTraits(())

    @cached_property
    def stats(self) -> Stats:
        stats = combine(self.base, (*self.modifiers, *self.traits.modifiers))
        if self.traits.swapped is None:
            return stats
        one, other = self.traits.swapped
        swapped: dict[str, int] = {one: getattr(stats, other), other: getattr(stats, one)}
        return msgspec.structs.replace(stats, **swapped)

    def copy(self) -> Self:
        fighter = super().copy()
        fighter.statuses, fighter.cooldowns = dict(self.statuses), dict(self.cooldowns)
        fighter.counters = dict(self.counters)
        return fighter

    def set_traits(self, traits: DerivedTraits) -> None:
        self.traits = traits
        self.set_modifiers(self.modifiers)

    def take_damage(self, damage: int) -> None:
        absorbed = min(self.shield, damage)
        self.shield -= absorbed
        self.hp = max(0, self.hp - damage + absorbed)

    @property
    def can_act(self) -> bool:
        return self.hp > 0 and self.energy >= ACTION_ENERGY and not self.traits.helpless

    @property
    def health_percent(self) -> int:
        return self.hp * 100 // self.stats.max_hp

    def describe(self) -> dict[str, Any]:
        statuses = {
            status: {"severity": active.severity, "turns": active.turns}
            for status, active in self.statuses.items()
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
