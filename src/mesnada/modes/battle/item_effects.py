"""The effects of items: heal, revive, leap, and an action made of the effects that modes share."""

from typing import Annotated, ClassVar, Literal, Protocol

import msgspec

from mesnada.catalog.fields import Data, Positive
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Direction
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import Board
from mesnada.engine.combat import damage
from mesnada.engine.combat.base import Combat
from mesnada.engine.combat.effects import health
from mesnada.engine.events import Event, Moved
from mesnada.engine.stats import Modifier
from mesnada.engine.units import Unit
from mesnada.modes.battle.events import Modified, Revived


class ItemUser(Protocol):
    """The part of `Battle` that items need. Importing `Battle` here would make a cycle."""

    board: Board[Unit]
    combat: Combat[Unit]
    hero: Unit
    partner: Unit | None

    def noun(self, unit: Unit) -> Noun: ...


class ItemEffect(Data, frozen=True, tag_field="kind"):
    """What an item does. `check` raises `Refusal` if using it would have no effect."""

    aimed: ClassVar[bool] = False

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        raise NotImplementedError

    def apply(self, battle: ItemUser, direction: Direction | None, item: Noun) -> list[Event]:
        raise NotImplementedError

    def describe(self) -> Message:
        return message(f"rule.item.{self.__struct_config__.tag}", **msgspec.structs.asdict(self))


class Heal(ItemEffect, frozen=True, tag="heal"):
    amount: Positive

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if battle.hero.hp == battle.hero.stats.max_hp:
            raise Refusal("full_health", hero=battle.noun(battle.hero))

    def apply(self, battle: ItemUser, direction: Direction | None, item: Noun) -> list[Event]:
        return [damage.heal(battle.hero, self.amount)]


class Revive(ItemEffect, frozen=True, tag="revive"):
    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if battle.partner is None or battle.partner.alive:
            raise Refusal("nobody_fallen")

    def apply(self, battle: ItemUser, direction: Direction | None, item: Noun) -> list[Event]:
        partner = battle.partner
        assert partner, "checked above"
        partner.hp = damage.percent_of(partner.stats.max_hp, self.percent)
        return [Revived(partner.kind, partner.hp)]


class Leap(ItemEffect, frozen=True, tag="leap"):
    aimed: ClassVar[bool] = True

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if direction is None:
            raise MissingArgument("direction")
        battle.board.require_room(battle.hero, battle.hero.at.step(direction))

    def apply(self, battle: ItemUser, direction: Direction | None, item: Noun) -> list[Event]:
        assert direction, "checked above"
        event = Moved(battle.hero.ref, battle.hero.at.step(direction), direction, 1)
        battle.board.move_to(battle.hero, event.to)
        return [event]


class Action(ItemEffect, frozen=True, tag="action"):
    """Shared effects and modifiers, on the hero or on the enemies around it."""

    target: Literal["self", "foes"]
    range: Positive | None = None
    """How far from the hero, in any direction, an enemy may be. Left out, anywhere."""
    effects: Annotated[tuple[health.Heal | health.Harm, ...], msgspec.Meta(max_length=10)] = ()
    modifiers: Annotated[tuple[Modifier, ...], msgspec.Meta(max_length=10)] = ()
    """They last until the battle ends."""

    def targets(self, battle: ItemUser) -> list[Unit]:
        if self.target == "self":
            return [battle.hero]
        here, enemies = battle.hero.at, battle.board.sides["enemy"]
        return [enemy for enemy in enemies if not self.range or here.span(enemy.at) <= self.range]

    def check(self, battle: ItemUser, direction: Direction | None) -> None:
        if not self.targets(battle):
            raise Refusal("nobody_in_range")
        only_heals = not self.modifiers and all(isinstance(e, health.Heal) for e in self.effects)
        if self.target == "self" and only_heals and battle.hero.hp == battle.hero.stats.max_hp:
            raise Refusal("full_health", hero=battle.noun(battle.hero))

    def apply(self, battle: ItemUser, direction: Direction | None, item: Noun) -> list[Event]:
        events: list[Event] = []
        for unit in self.targets(battle):
            if self.modifiers:
                unit.set_modifiers((*unit.modifiers, *self.modifiers))
                events.append(Modified(unit.ref, self.modifiers))
            for effect in self.effects:
                events += effect.apply_to(unit, item)
            events += battle.combat.remove_if_dead(unit)
        return events + battle.combat.resolve()

    def describe(self) -> Message:
        whom = message(f"rule.target.{self.target}")
        if self.range and self.target == "foes":
            whom = message("rule.target.within", whom=whom, range=self.range)
        parts = [effect.describe(rank=1) for effect in self.effects]
        if changes := [modifier.describe() for modifier in self.modifiers]:
            parts.append(message("rule.item.lasting", changes=changes))
        return message("rule.item.action", whom=whom, parts=parts)


AnyItemEffect = Heal | Revive | Leap | Action
