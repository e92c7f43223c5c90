"""Simple effects, good or bad (statuses, shields, revival and more), and the union of them all."""

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.engine.combat import damage
from mesnada.engine.combat.effects.base import Effect, EffectArena, EffectContext
from mesnada.engine.combat.effects.health import Harm, Heal
from mesnada.engine.combat.events import (
    DarkModeToggled,
    ExperienceGained,
    RevivalScheduled,
    Shielded,
)
from mesnada.engine.combat.fighters import Regeneration
from mesnada.engine.combat.ranks import Ranked, at_rank, ranked_message
from mesnada.engine.events import Event

# `statuses.py` imports this module, so the real `STATUSES` cannot be imported here.
_STATUSES = Kind("statuses", Spec)


def require_status(catalog: Catalog, status: str, key: str) -> None:
    if status not in (known := catalog.layers(_STATUSES)):
        raise Invalid(key, schema.unknown_value(status, list(known)))


class Inflict(Effect, frozen=True, tag="inflict"):
    status: str
    severity: Ranked = 1

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        severity = at_rank(self.severity, context.rank)
        return arena.inflict(context.target, self.status, severity, context.cause, context.source)

    def describe(self, rank: int | None = None) -> Message:
        severity = ranked_message("rule.fight.severity", rank, severity=self.severity)
        return message("rule.fight.inflict", status=_STATUSES.noun(self.status), severity=severity)

    def check(self, catalog: Catalog) -> None:
        require_status(catalog, self.status, "status")


class Shield(Effect, frozen=True, tag="shield"):
    """Tops up a shield, which takes any damage before health does."""

    percent: Ranked

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        full = damage.percent_of(target.stats.max_hp, at_rank(self.percent, context.rank))
        if not target.alive or target.shield >= full:
            return []
        target.shield = full
        return [Shielded(target.ref, full)]

    def describe(self, rank: int | None = None) -> Message:
        return ranked_message("rule.fight.shield", rank, percent=self.percent)


class Regenerate(Effect, frozen=True, tag="regenerate"):
    percent: Ranked
    every: Positive
    rounds: Ranked

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        percent = max(0, at_rank(self.percent, context.rank))
        rounds = max(0, at_rank(self.rounds, context.rank))
        if target.alive:
            others = [old for old in target.regenerations if old.cause != context.cause]
            new = Regeneration(context.cause, percent, self.every, rounds)
            target.regenerations = (*others, new)
        return []

    def describe(self, rank: int | None = None) -> Message:
        figures = {"percent": self.percent, "every": self.every, "rounds": self.rounds}
        return ranked_message("rule.fight.regenerate", rank, **figures)


class Revive(Effect, frozen=True, tag="revive"):
    percent: Ranked
    after: Amount = 0
    """How many rounds the target stays downed first."""

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        percent = max(0, min(100, at_rank(self.percent, context.rank)))
        if target.alive or (self.after and target.rising):
            return []
        if not self.after:
            return arena.revive(target, context.cause, percent)
        target.rising = context.cause, percent
        target.down = self.after + 1  # The current round does not count.
        return [RevivalScheduled(target.ref, context.cause)]

    def describe(self, rank: int | None = None) -> Message:
        text_id = "rule.fight.revive_later" if self.after else "rule.fight.revive"
        return ranked_message(text_id, rank, percent=self.percent, after=self.after)


class Experience(Effect, frozen=True, tag="experience"):
    """Gives experience to the effect's source, whatever its target."""

    amount: Ranked

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        learner, amount = context.source or context.target, at_rank(self.amount, context.rank)
        if amount <= 0 or arena.next_level(learner) is None:
            return []
        event = ExperienceGained(learner.ref, context.cause, amount)
        return [event, *arena.gain_experience(learner, amount)]

    def describe(self, rank: int | None = None) -> Message:
        return ranked_message("rule.fight.experience", rank, amount=self.amount)


class Shift(Effect, frozen=True, tag="shift"):
    """Toggles the target's dark mode, which decides its `dark` and `light` modifiers."""

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        target.dark = not target.dark
        arena.recompute_stats(target)
        return [DarkModeToggled(target.ref, target.dark)]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.shift")


class Drain(Effect, frozen=True, tag="drain"):
    """Heals the target by a share of the damage that fired the trigger."""

    percent: Ranked

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        amount = damage.percent_of(context.amount, at_rank(self.percent, context.rank))
        wounded = 0 < target.hp < target.stats.max_hp
        return [damage.heal(target, amount)] if wounded and amount > 0 else []

    def describe(self, rank: int | None = None) -> Message:
        return ranked_message("rule.fight.drain", rank, percent=self.percent)


class Reflect(Effect, frozen=True, tag="reflect"):
    """Hurts the target by a share of the damage that fired the trigger. It is not an attack."""

    percent: Ranked
    melee: bool = False
    """Whether it spares a target who has a ranged weapon."""

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        if self.melee and target.stats.reach > 1:
            return []
        amount = damage.percent_of(context.amount, at_rank(self.percent, context.rank))
        return [damage.hurt(target, amount, context.cause)] if target.alive and amount > 0 else []

    def describe(self, rank: int | None = None) -> Message:
        key = "rule.fight.reflect_melee" if self.melee else "rule.fight.reflect"
        return ranked_message(key, rank, percent=self.percent)


SimpleEffect = (
    Heal | Harm | Inflict | Shield | Regenerate | Revive | Experience | Shift | Drain | Reflect
)
"""The effects that contain no other effects."""
