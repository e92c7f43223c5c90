"""What heroes are and can use on a floor: their roles, supplies and skills."""

from typing import Annotated

import msgspec

from mesnada.catalog.content import Catalog, DrawnSpec, Kind, Spec
from mesnada.catalog.fields import Amount, Data, Percent, Positive
from mesnada.core.message import Message, message
from mesnada.engine.shapes import AnyShape
from mesnada.modes.floor.specs.effects import Area, Effects
from mesnada.modes.floor.specs.foes import check_effects


class Arrival(Data, frozen=True, tag_field="kind"):
    """What a hero does on switching in."""

    def describe(self) -> list[Message]:
        return [message(f"rule.arrival.{self.__struct_config__.tag}")]


class NoArrival(Arrival, frozen=True, tag="none"):
    pass


class Guard(Arrival, frozen=True, tag="guard"):
    """Take the first blow on the cell this turn unharmed, and stun its owner."""


class Roll(Arrival, frozen=True, tag="roll"):
    """Move one cell, to a side that the player picks."""


class Trade(Arrival, frozen=True, tag="trade"):
    """Trade places with the first monster on a side that the player picks."""


class Burst(Arrival, frozen=True, tag="burst"):
    area: Area
    effects: Effects

    def describe(self) -> list[Message]:
        where = message("rule.arrival.burst", area=message(f"rule.area.{self.area}"))
        return [where, *(effect.describe() for effect in self.effects)]


AnyArrival = NoArrival | Guard | Roll | Trade | Burst


class RoleSpec(DrawnSpec, frozen=True, kw_only=True):
    """A hero on a floor."""

    hp: Positive
    damage: Positive
    accuracy: Percent = 75
    attack: AnyShape
    flies: bool = False
    fireproof: bool = False
    arrival: AnyArrival
    on_cells: Effects = ()
    """What its attack does to every cell that it covers."""
    on_hit: Effects = ()
    """What its attack does to a monster that it hits."""

    @property
    def aims_arrival(self) -> bool:
        return isinstance(self.arrival, Roll | Trade)

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        check_effects(catalog, "on_cells", self.on_cells)
        check_effects(catalog, "on_hit", self.on_hit)
        if isinstance(self.arrival, Burst):
            check_effects(catalog, "arrival.effects", self.arrival.effects)

    def describe(self) -> list[Message]:
        figures = {"hp": self.hp, "damage": self.damage, "accuracy": self.accuracy}
        return [
            Message("rule.fighter.figures", figures),
            *(
                message(f"rule.foe.{name}")
                for name in ("flies", "fireproof")
                if getattr(self, name)
            ),
            *self.arrival.describe(),
            self.attack.describe(),
            *(effect.describe() for effect in (*self.on_cells, *self.on_hit)),
        ]


class Action(Data, frozen=True):
    """Effects on an area round a cell in sight."""

    effects: Effects
    range: Annotated[int, msgspec.Meta(ge=0, le=20)] = 0
    """How far away the cell may be. With 0 it is the hero's own, and needs no aim."""
    area: Area = "cell"

    def describe(self) -> list[Message]:
        facts = [message("rule.action.range", range=self.range)] if self.range else []
        if self.area != "cell":
            facts.append(message("rule.action.area", area=message(f"rule.area.{self.area}")))
        return [*facts, *(effect.describe() for effect in self.effects)]


class SupplySpec(DrawnSpec, frozen=True, kw_only=True):
    """Something to throw or drink. One a turn is free."""

    action: Action
    weight: Amount = 0
    """How often it is found."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        check_effects(catalog, "action.effects", self.action.effects)

    def describe(self) -> list[Message]:
        return self.action.describe()


class FeatSpec(Spec, frozen=True, kw_only=True):
    """A skill, as it works on a floor. It takes the turn's action."""

    action: Action
    cooldown: Annotated[int, msgspec.Meta(ge=1, le=999)]

    def check(self, catalog: Catalog) -> None:
        check_effects(catalog, "action.effects", self.action.effects)

    def describe(self) -> list[Message]:
        return [*self.action.describe(), message("rule.action.cooldown", turns=self.cooldown)]


ROLES = Kind("roles", RoleSpec)
SUPPLIES = Kind("supplies", SupplySpec)
FEATS = Kind("feats", FeatSpec)
