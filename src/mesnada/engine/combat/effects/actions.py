"""Actions: the effects of an active skill, with their target, range and cooldown."""

from typing import Literal

from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.message import Message, message
from mesnada.engine.combat.effects.attacks import AnyEffect
from mesnada.engine.combat.ranks import Ranked, ranked_message

Target = Literal["self", "ally", "allies", "downed", "all_downed", "foe", "foes", "area"]
"""An `area` affects allies and enemies alike. An `ally` may be the fighter itself."""


class Action(Data, frozen=True, omit_defaults=True):
    target: Target
    effects: tuple[AnyEffect, ...]
    cooldown: Ranked = 0
    range: Positive | None = None
    """If `None`, an enemy or an area must be within weapon reach, and an ally may be anywhere."""
    radius: Amount = 0

    @property
    def aimed(self) -> bool:
        return self.target in ("ally", "downed", "foe", "area")

    def describe(self, rank: int | None = None) -> list[Message]:
        whom = message(f"rule.target.{self.target}", side=2 * self.radius + 1)
        if self.range and self.aimed:
            whom = message("rule.target.within", whom=whom, range=self.range)
        parts = [effect.describe(rank) for effect in self.effects]
        facts = [message("rule.fight.action", whom=whom, parts=parts)]
        if self.cooldown:
            rounds = ranked_message("rule.fight.rounds", rank, rounds=self.cooldown)
            facts.append(message("rule.fight.cooldown", rounds=rounds))
        return facts
