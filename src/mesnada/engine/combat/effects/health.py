"""Effects that give or take a share of maximum health. They work on any unit, in any mode."""

from mesnada.core.message import Message, Noun
from mesnada.engine.combat import damage
from mesnada.engine.combat.effects.base import Effect, EffectArena, EffectContext
from mesnada.engine.combat.ranks import Ranked, at_rank, ranked_message
from mesnada.engine.events import Event
from mesnada.engine.units import Unit


class _HealthEffect(Effect, frozen=True):
    percent: Ranked

    def apply(self, arena: EffectArena, context: EffectContext) -> list[Event]:
        return self.apply_to(context.target, context.cause, context.rank, context.severity)

    def apply_to(self, unit: Unit, cause: Noun, rank: int = 1, severity: int = 1) -> list[Event]:
        """Apply the effect without an arena. The caller removes a unit that it kills."""
        percent = max(0, at_rank(self.percent, rank)) * severity
        return self._change(unit, damage.percent_of(unit.stats.max_hp, percent), cause)

    def describe(self, rank: int | None = None) -> Message:
        text_id = f"rule.effect.{self.__struct_config__.tag}"
        return ranked_message(text_id, rank, percent=self.percent)

    def _change(self, unit: Unit, amount: int, cause: Noun) -> list[Event]:
        raise NotImplementedError


class Heal(_HealthEffect, frozen=True, tag="heal"):
    def _change(self, unit: Unit, amount: int, cause: Noun) -> list[Event]:
        return [damage.heal(unit, amount)] if 0 < unit.hp < unit.stats.max_hp else []


class Harm(_HealthEffect, frozen=True, tag="harm"):
    """Damage that takes no roll and ignores defence."""

    def _change(self, unit: Unit, amount: int, cause: Noun) -> list[Event]:
        return [damage.hurt(unit, amount, cause)] if unit.alive else []
