"""Effects that attack, and that can apply further effects to whoever they hit."""

from mesnada.catalog.content import Catalog, check_each
from mesnada.catalog.fields import Amount, Count, Data, Percent
from mesnada.core.grid import Cell, Grid, Region
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.effects.base import AttackOptions, Effect, EffectArena, EffectContext
from mesnada.engine.combat.effects.buffs import SimpleEffect
from mesnada.engine.combat.events import BurstMarked
from mesnada.engine.combat.fighters import Fighter, Level
from mesnada.engine.combat.ranks import Ranked, at_rank, ranked_message
from mesnada.engine.events import Event
from mesnada.engine.stats import Modifier, Stats, apply_modifiers
from mesnada.engine.units import UnitRef


class Strike(Effect, frozen=True, tag="strike"):
    boost: Ranked = 0
    """Extra damage, as a percentage of the attack."""
    penetration: Percent = 0
    weapon: bool = True
    """Whether it counts as an attack with the weapon, and so sets off the attacker's triggers."""
    sure: bool = False
    effects: tuple[SimpleEffect, ...] = ()
    """Applied to the target on a hit."""

    def modifiers(self, rank: int) -> list[Modifier]:
        return [
            Modifier("power", at_rank(self.boost, rank)),
            Modifier("penetration", self.penetration),
        ]

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        attacker, target = context.source, context.target
        if attacker is None or not target.alive:
            return []
        modifiers = self.modifiers(attacker.level)
        options = AttackOptions(context.cause, modifiers, self.weapon, self.sure, self.effects)
        return arena.attack(attacker, target, options)

    def describe(self, rank: int | None = None) -> Message:
        manner = "sure" if self.sure else "weapon" if self.weapon else "shot"
        parts = [ranked_message(f"rule.fight.strike_{manner}", rank, boost=self.boost)]
        if self.penetration:
            parts.append(message("rule.fight.penetration", percent=self.penetration))
        return message("rule.fight.all", parts=parts + [e.describe(rank) for e in self.effects])

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "effects", self.effects)


class Burst(Effect, frozen=True, tag="burst"):
    """Marks the cells around its target, then later damages the enemies on them with no roll."""

    radius: Amount
    power: Ranked
    """Percent of the attack."""
    after: Amount = 1
    effects: tuple[SimpleEffect, ...] = ()

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        target = context.target
        owner = context.source or target
        stats = apply_modifiers(
            owner.stats, [Modifier("power", at_rank(self.power, context.rank) - 100)]
        )
        origin = UnitRef(owner.kind, owner.side, target.at)
        attack = PendingAttack(origin, context.cause, context.rank, stats, self, self.after)
        arena.pending_attacks.append(attack)
        return [BurstMarked(target.ref, self.radius, self.after)]

    def describe(self, rank: int | None = None) -> Message:
        figures = {"radius": self.radius, "percent": self.power, "after": self.after}
        parts = [ranked_message("rule.fight.burst", rank, **figures)]
        return message("rule.fight.all", parts=parts + [e.describe(rank) for e in self.effects])

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "effects", self.effects)


class PendingAttack(Data, frozen=True, omit_defaults=True):
    """A burst or an announced blow that has not landed yet. A burst outlives its owner."""

    origin: UnitRef
    cause: Noun
    rank: Level
    might: Stats
    """The owner's stats when the burst was marked."""
    burst: Burst
    rounds: Count
    """How many more ends of round pass before it explodes."""
    cells: tuple[Cell, ...] = ()
    """Where an announced blow lands. A burst has none, and covers its radius."""

    def region(self, grid: Grid) -> Region:
        return grid.region(self.cells) or grid.around(grid.bit(self.origin.at), self.burst.radius)

    def will_hit(self, fighter: Fighter) -> bool:
        if self.cells:
            near = fighter.at in self.cells
        else:
            near = fighter.at.span(self.origin.at) <= self.burst.radius
        return near and fighter.alive and fighter.side != self.origin.side


AnyEffect = SimpleEffect | Strike | Burst
