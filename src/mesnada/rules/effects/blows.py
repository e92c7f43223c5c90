"""Effects that go through the damage pipeline, and may carry others with them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from mesnada.catalog.content import Catalog
from mesnada.catalog.specs import Amount, Count, Data, Percent
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, Noun, message
from mesnada.rules.effects.base import Effect, Ranked, Use, at_rank, spelt
from mesnada.rules.effects.boons import FightEffect, PlainEffect
from mesnada.rules.events import Event
from mesnada.rules.fight_events import Swelled
from mesnada.rules.fighters import Fighter, Level
from mesnada.rules.stats import Modifier, Stats, modified
from mesnada.rules.units import Who

if TYPE_CHECKING:
    from mesnada.rules.arena import Arena


def check_effects(catalog: Catalog, effects: Sequence[Effect]) -> None:
    for index, effect in enumerate(effects):
        try:
            effect.check(catalog)
        except Invalid as fault:
            raise fault.under(f"effects[{index}]") from None


class Strike(FightEffect, frozen=True, tag="strike"):
    boost: Ranked = 0
    """Percent on top of the attack."""
    penetration: Percent = 0
    weapon: bool = True
    """Whether it counts as an attack with the weapon, and so sets off the attacker's triggers."""
    sure: bool = False
    effects: tuple[PlainEffect, ...] = ()
    """What follows if it lands."""

    def modifiers(self, rank: int) -> list[Modifier]:
        return [
            Modifier("power", at_rank(self.boost, rank)),
            Modifier("penetration", self.penetration),
        ]

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        attacker = cast(Fighter | None, use.source)
        if attacker is None or not target.alive:
            return []
        return arena.attack(attacker, target, self, use.cause)

    def describe(self, rank: int | None = None) -> Message:
        manner = "sure" if self.sure else "weapon" if self.weapon else "shot"
        parts = [message(f"rule.fight.strike_{manner}", boost=spelt(self.boost, rank))]
        if self.penetration:
            parts.append(message("rule.fight.penetration", percent=self.penetration))
        return message("rule.fight.all", parts=parts + [e.describe(rank) for e in self.effects])

    def check(self, catalog: Catalog) -> None:
        check_effects(catalog, self.effects)


class Burst(FightEffect, frozen=True, tag="burst"):
    """Marks the cells round its target, and later hurts the other side on them, with no roll."""

    radius: Amount
    power: Ranked
    """Percent of the attack."""
    after: Amount = 1
    effects: tuple[PlainEffect, ...] = ()

    def act(self, arena: "Arena", target: Fighter, use: Use) -> list[Event]:
        owner = use.source or target
        might = modified(owner.stats, [Modifier("power", at_rank(self.power, use.rank) - 100)])
        origin = Who(owner.kind, owner.side, target.at)
        arena.fuses.append(Fuse(origin, use.cause, use.rank, might, self, self.after))
        return [Swelled(target.who, self.radius, self.after)]

    def describe(self, rank: int | None = None) -> Message:
        figures = {"radius": self.radius, "power": spelt(self.power, rank), "after": self.after}
        parts = [message("rule.fight.burst", **figures), *(e.describe(rank) for e in self.effects)]
        return message("rule.fight.all", parts=parts)

    def check(self, catalog: Catalog) -> None:
        check_effects(catalog, self.effects)


class Fuse(Data, frozen=True):
    """A burst that has yet to go off. It outlives whoever lit it."""

    origin: Who
    cause: Noun
    rank: Level
    might: Stats
    burst: Burst
    rounds: Count
    """Ends of round that it will still let pass."""

    def catches(self, fighter: Fighter) -> bool:
        near = fighter.at.span(self.origin.at) <= self.burst.radius
        return near and fighter.alive and fighter.side != self.origin.side


AnyEffect = PlainEffect | Strike | Burst
