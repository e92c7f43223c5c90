"""Triggers: effects that follow a moment of play. Relics, talents and conditions have them."""

from typing import Annotated, Literal, get_args

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.modes.floor.specs.effects import Area, GiveItem, Heal, HeroEffect, PerkEffect
from mesnada.modes.floor.specs.foes import check_effects
from mesnada.modes.floor.specs.heroes import SUPPLIES

HeroMoment = Literal["start", "arrive", "leave", "sidestep", "wait", "use", "fall"]
MonsterMoment = Literal[
    "dodge", "guard", "trade", "hit", "miss", "hurt", "kill", "push", "collide", "stun", "ignite",
    "crossfire",
]  # fmt: skip
"""The moments that involve one monster, which a trigger can test and aim at."""
Moment = Literal[HeroMoment, MonsterMoment]

HeroTest = Literal["fresh", "fighting"]
"""The hero arrived this turn; or a monster in sight is after the hero."""
MonsterTest = Literal[
    "asleep", "exposed", "stunned", "burning", "announcing", "weak", "beside", "far", "wet"
]
Target = Literal["monster", "behind", "nearest", "hero", "origin"]
"""The moment's monster, or the cell behind it; the nearest monster; the hero's cell; or the cell
that the hero was on when the action began."""


class Trigger(Data, frozen=True):
    on: Moment
    effects: Annotated[tuple[PerkEffect, ...], msgspec.Meta(min_length=1, max_length=4)]
    when: Literal[HeroTest, MonsterTest] | None = None
    at: Target = "monster"
    area: Area = "cell"

    def check(self, catalog: Catalog) -> None:
        gifts = [effect.item for effect in self.effects if isinstance(effect, GiveItem)]
        catalog.require(SUPPLIES, "effects", *gifts)
        check_effects(catalog, "effects", [e for e in self.effects if not isinstance(e, GiveItem)])
        if self.on not in get_args(MonsterMoment):
            if self.when in get_args(MonsterTest):
                raise Invalid("when", message("fault.floor.no_monster", moment=self.on))
            if self.at in ("monster", "behind") and not self.is_for_heroes:
                raise Invalid("at", message("fault.floor.no_monster", moment=self.on))

    @property
    def is_for_heroes(self) -> bool:
        """Whether it only acts on the heroes, and so needs no target."""
        return all(isinstance(effect, HeroEffect | Heal) for effect in self.effects)

    def describe(self) -> Message:
        kind = self.when if self.when in get_args(MonsterTest) else "any"
        moment = message(
            f"rule.perk.moment.{self.on}", monster=message(f"rule.perk.monster.{kind}")
        )
        if self.when in get_args(HeroTest):
            moment = message(f"rule.perk.test.{self.when}", moment=moment)
        where, who = message(f"rule.perk.where.{self.at}"), message(f"rule.perk.who.{self.at}")
        if self.area != "cell":
            where = message(
                f"rule.perk.near.{self.area}", anchor=message(f"rule.perk.anchor.{self.at}")
            )
            who = message("rule.perk.who.area", where=where)
        clauses = [
            message(f"rule.perk.then.{effect.kind_name}", who=who, where=where, **effect.values())
            for effect in self.effects
        ]
        return message("rule.perk.trigger", moment=moment, effects=clauses)
