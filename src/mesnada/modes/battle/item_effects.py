"""The effects of items: heal, revive and leap."""

from typing import Annotated, ClassVar, Protocol

import msgspec

from mesnada.catalog.fields import Data, Positive
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Direction
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import Board
from mesnada.engine.combat import damage
from mesnada.engine.events import Event, Moved
from mesnada.engine.units import Unit
from mesnada.modes.battle.events import Revived


class ItemUser(Protocol):
    """The part of `Battle` that items need. Importing `Battle` here would make a cycle."""

    board: Board[Unit]
    hero: Unit
    partner: Unit | None

    def noun(self, unit: Unit) -> Noun: ...


class ItemEffect(Data, frozen=True, tag_field="kind"):
    """What an item does. `check` raises `Refusal` if using it would have no effect."""

    aimed: ClassVar[bool] = False

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        raise NotImplementedError

    def apply(self, battle: ItemUser, direction: Direction | None) -> Event:
        raise NotImplementedError

    def describe(self) -> Message:
        return message(f"rule.item.{self.__struct_config__.tag}", **msgspec.structs.asdict(self))


class Heal(ItemEffect, frozen=True, tag="heal"):
    amount: Positive

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if battle.hero.hp == battle.hero.stats.max_hp:
            raise Refusal("full_health", hero=battle.noun(battle.hero))

    def apply(self, battle: ItemUser, direction: Direction | None) -> Event:
        return damage.heal(battle.hero, self.amount)


class Revive(ItemEffect, frozen=True, tag="revive"):
    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if battle.partner is None or battle.partner.alive:
            raise Refusal("nobody_fallen")

    def apply(self, battle: ItemUser, direction: Direction | None) -> Event:
        partner = battle.partner
        assert partner, "checked above"
        partner.hp = damage.percent_of(partner.stats.max_hp, self.percent)
        return Revived(partner.kind, partner.hp)


class Leap(ItemEffect, frozen=True, tag="leap"):
    aimed: ClassVar[bool] = True

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if direction is None:
            raise MissingArgument("direction")
        battle.board.require_room(battle.hero, battle.hero.at.step(direction))

    def apply(self, battle: ItemUser, direction: Direction | None) -> Event:
        assert direction, "checked above"
        event = Moved(battle.hero.ref, battle.hero.at.step(direction), direction, 1)
        battle.board.move_to(battle.hero, event.to)
        return event


AnyItemEffect = Heal | Revive | Leap
