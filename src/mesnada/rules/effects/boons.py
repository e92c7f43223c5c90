"""Effects that change the state of one fighter."""

from typing import TYPE_CHECKING, cast

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.specs import Amount, Kind, Positive, Spec
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.rules import damage
from mesnada.rules.effects.base import Effect, Ranked, Scene, Use, at_rank, spelt
from mesnada.rules.effects.health import Harm, Heal
from mesnada.rules.events import Event
from mesnada.rules.fight_events import Clung, Shielded, Shifted, Trained
from mesnada.rules.fighters import Fighter, Mending

if TYPE_CHECKING:
    from mesnada.rules.arena import Arena

# Statuses are made of effects, so effects know them by their ids alone.
_STATUSES = Kind("statuses", Spec)


def require_status(catalog: Catalog, status: str, key: str) -> None:
    if status not in (known := catalog.layers(_STATUSES)):
        raise Invalid(key, schema.unknown(status, list(known)))


class FightEffect(Effect, frozen=True):
    """An effect that only an arena applies, and only to fighters."""

    def apply(self, scene: Scene, use: Use) -> list[Event]:
        return self.act(cast("Arena", scene), cast(Fighter, use.target), use)

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        raise NotImplementedError


class Inflict(FightEffect, frozen=True, tag="inflict"):
    status: str
    severity: Ranked = 1

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        severity = at_rank(self.severity, use.rank)
        return arena.inflict(target, self.status, severity, use.cause, use.source)

    def describe(self, rank: int | None = None) -> Message:
        status = _STATUSES.noun(self.status)
        return message("rule.fight.inflict", status=status, severity=spelt(self.severity, rank))

    def check(self, catalog: Catalog) -> None:
        require_status(catalog, self.status, "status")


class Shield(FightEffect, frozen=True, tag="shield"):
    """Tops up a shield, which takes any damage before health does."""

    percent: Ranked

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        full = damage.percent_of(target.stats.max_hp, at_rank(self.percent, use.rank))
        if not target.alive or target.shield >= full:
            return []
        target.shield = full
        return [Shielded(target.who, full)]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.shield", percent=spelt(self.percent, rank))


class Regenerate(FightEffect, frozen=True, tag="regenerate"):
    percent: Ranked
    every: Positive
    rounds: Ranked

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        percent, rounds = (max(0, at_rank(each, use.rank)) for each in (self.percent, self.rounds))
        if target.alive:
            others = (mending for mending in target.mendings if mending.cause != use.cause)
            target.mendings = (*others, Mending(use.cause, percent, self.every, rounds))
        return []

    def describe(self, rank: int | None = None) -> Message:
        figures = {"percent": spelt(self.percent, rank), "rounds": spelt(self.rounds, rank)}
        return message("rule.fight.regenerate", every=self.every, **figures)


class Revive(FightEffect, frozen=True, tag="revive"):
    percent: Ranked
    after: Amount = 0
    """Rounds spent down first."""

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        percent = max(0, min(100, at_rank(self.percent, use.rank)))
        if target.alive or (self.after and target.rising):
            return []
        if not self.after:
            return arena.raise_up(target, use.cause, percent)
        target.rising = use.cause, percent
        target.down = self.after + 1  # The round in play is not one of them.
        return [Clung(target.who, use.cause)]

    def describe(self, rank: int | None = None) -> Message:
        told = "rule.fight.revive_later" if self.after else "rule.fight.revive"
        return message(told, percent=spelt(self.percent, rank), after=self.after)


class Experience(FightEffect, frozen=True, tag="experience"):
    """It goes to whoever is behind the effect, wherever that was aimed."""

    amount: Ranked

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        learner, amount = cast(Fighter, use.source or target), at_rank(self.amount, use.rank)
        if amount <= 0 or arena.next_level(learner) is None:
            return []
        return [Trained(learner.who, use.cause, amount), *arena.train(learner, amount)]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.experience", amount=spelt(self.amount, rank))


class Shift(FightEffect, frozen=True, tag="shift"):
    """Into dark mode, or out of it."""

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        target.dark = not target.dark
        arena.dress(target)
        return [Shifted(target.who, target.dark)]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.shift")


class Drain(FightEffect, frozen=True, tag="drain"):
    """Heals a share of the damage that set the trigger off."""

    percent: Ranked

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        amount = damage.percent_of(use.amount, at_rank(self.percent, use.rank))
        wounded = 0 < target.hp < target.stats.max_hp
        return [damage.heal(target, amount)] if wounded and amount > 0 else []

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.drain", percent=spelt(self.percent, rank))


class Reflect(FightEffect, frozen=True, tag="reflect"):
    """Returns a share of the damage that set the trigger off. It is no blow, so none answers it."""

    percent: Ranked

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        amount = damage.percent_of(use.amount, at_rank(self.percent, use.rank))
        return [damage.hurt(target, amount, use.cause)] if target.alive and amount > 0 else []

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.fight.reflect", percent=spelt(self.percent, rank))


PlainEffect = (
    Heal | Harm | Inflict | Shield | Regenerate | Revive | Experience | Shift | Drain | Reflect
)
"""The effects that hold no others."""
