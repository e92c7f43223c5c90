"""Effects that give or take a share of a unit's maximum health."""

from mesnada.core.message import Message, message
from mesnada.rules import damage
from mesnada.rules.effects.base import Effect, Ranked, Scene, Use, at_rank, spelt
from mesnada.rules.events import Event


class Heal(Effect, frozen=True, tag="heal"):
    percent: Ranked

    def apply(self, scene: Scene, use: Use) -> list[Event]:
        unit = use.target
        if not 0 < unit.hp < unit.stats.max_hp:
            return []
        share = max(0, at_rank(self.percent, use.rank)) * use.severity
        return [damage.heal(unit, damage.percent_of(unit.stats.max_hp, share))]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.effect.heal", percent=spelt(self.percent, rank))


class Harm(Effect, frozen=True, tag="harm"):
    """It takes no roll and meets no defence."""

    percent: Ranked

    def apply(self, scene: Scene, use: Use) -> list[Event]:
        unit, share = use.target, max(0, at_rank(self.percent, use.rank)) * use.severity
        if not unit.alive:
            return []
        return [damage.hurt(unit, damage.percent_of(unit.stats.max_hp, share), use.cause)]

    def describe(self, rank: int | None = None) -> Message:
        return message("rule.effect.harm", percent=spelt(self.percent, rank))
