"""What items do. Each effect refuses when it would do nothing, applies, and describes itself."""

from typing import TYPE_CHECKING, Annotated, ClassVar

import msgspec

from mesnada.catalog.specs import Data, Positive
from mesnada.core.errors import Missing, Refusal
from mesnada.core.grid import Direction
from mesnada.core.message import Message, message
from mesnada.modes.battle.events import Revived
from mesnada.rules import damage
from mesnada.rules.events import Event, Moved

if TYPE_CHECKING:
    from mesnada.modes.battle.game import Battle


class ItemEffect(Data, frozen=True, tag_field="kind"):
    aimed: ClassVar[bool] = False

    def check(self, battle: "Battle", direction: Direction | None) -> None:
        raise NotImplementedError

    def apply(self, battle: "Battle", direction: Direction | None) -> Event:
        raise NotImplementedError

    def describe(self) -> Message:
        return message(f"rule.item.{self.__struct_config__.tag}", **msgspec.structs.asdict(self))


class Heal(ItemEffect, frozen=True, tag="heal"):
    amount: Positive

    def check(self, battle: "Battle", direction: Direction | None) -> None:
        if battle.hero.hp == battle.hero.stats.max_hp:
            raise Refusal("full_health", hero=battle.noun(battle.hero))

    def apply(self, battle: "Battle", direction: Direction | None) -> Event:
        return damage.heal(battle.hero, self.amount)


class Revive(ItemEffect, frozen=True, tag="revive"):
    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]

    def check(self, battle: "Battle", direction: Direction | None) -> None:
        if battle.partner is None or battle.partner.alive:
            raise Refusal("nobody_fallen")

    def apply(self, battle: "Battle", direction: Direction | None) -> Event:
        partner = battle.partner
        assert partner, "checked above"
        partner.hp = damage.percent_of(partner.stats.max_hp, self.percent)
        return Revived(partner.kind, partner.hp)


class Leap(ItemEffect, frozen=True, tag="leap"):
    aimed: ClassVar[bool] = True

    def check(self, battle: "Battle", direction: Direction | None) -> None:
        if direction is None:
            raise Missing("direction")
        battle.field.require_room(battle.hero, battle.hero.at.step(direction))

    def apply(self, battle: "Battle", direction: Direction | None) -> Event:
        assert direction, "checked above"
        event = Moved(battle.hero.who, battle.hero.at.step(direction), direction, 1)
        battle.hero.at = event.to
        return event


AnyItemEffect = Heal | Revive | Leap
