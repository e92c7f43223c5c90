"""Actions: effects that run on demand, on whoever they are aimed at."""

from typing import Literal

from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.message import Message, message
from mesnada.engine.combat.effects.attacks import AnyEffect
from mesnada.engine.combat.ranks import Ranked, format_ranked

Target = Literal["self", "ally", "allies", "downed", "all_downed", "foe", "foes", "area"]
"""An `area` takes in friend and foe alike. An `ally` may be the fighter itself."""


class Action(Data, frozen=True, omit_defaults=True):
    target: Target
    effects: tuple[AnyEffect, ...]
    cooldown: Ranked = 0
    range: Positive | None = None
    """Left out, a foe or an area must be within the weapon's reach, and an ally anywhere."""
    radius: Amount = 0

    @property
    def aimed(self) -> bool:
        return self.target in ("ally", "downed", "foe", "area")

    def describe(self, rank: int | None = None) -> list[Message]:
        side = 2 * self.radius + 1
        whom = message(f"rule.target.{self.target}", side=side)
        if self.range and self.aimed:
            whom = message("rule.target.within", whom=whom, range=self.range)
        parts = [effect.describe(rank) for effect in self.effects]
        cooling = [message("rule.fight.cooldown", rounds=format_ranked(self.cooldown, rank))]
        return [
            message("rule.fight.action", whom=whom, parts=parts),
            *cooling * bool(self.cooldown),
        ]
