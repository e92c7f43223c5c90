"""The vocabulary of things that can be done to a cell, and the areas that they can cover.

Blows, arrivals, heroes' attacks, supplies and skills are all made of these.
"""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.fields import Data, Positive
from mesnada.core.grid import Grid, Region
from mesnada.core.message import Message, Noun, message

Area = Literal["cell", "sides", "cross", "ring", "square", "wide"]
"""A cell; its four sides, without and with it; its eight neighbours, without and with it; or all
within two steps of it."""
Reach = Annotated[int, msgspec.Meta(ge=1, le=20)]


def cover(grid: Grid, area: Area, centre: Region) -> Region:
    match area:
        case "cell":
            return centre
        case "sides":
            return grid.beside(centre)
        case "cross":
            return grid.beside(centre) | centre
        case "ring":
            return grid.around(centre) & ~centre
        case "square":
            return grid.around(centre)
        case "wide":
            return grid.beside(grid.beside(centre) | centre) & ~centre


class Effect(Data, frozen=True, tag_field="kind"):
    def describe(self) -> Message:
        values = msgspec.structs.asdict(self)
        return Message(f"rule.floor_effect.{self.__struct_config__.tag}", values)


class Damage(Effect, frozen=True, tag="damage"):
    amount: Positive


class Heal(Effect, frozen=True, tag="heal"):
    amount: Positive


class Revive(Effect, frozen=True, tag="revive"):
    """Raise the fallen partner."""

    percent: Annotated[int, msgspec.Meta(ge=1, le=100)]


class Leap(Effect, frozen=True, tag="leap"):
    """Move the user to the cell."""


class Ignite(Effect, frozen=True, tag="ignite"):
    bare: bool = False
    """Whether ground that is not flammable catches fire too."""


class Burn(Effect, frozen=True, tag="burn"):
    """Set whoever is on the cell alight."""


class Web(Effect, frozen=True, tag="web"):
    pass


class Smoke(Effect, frozen=True, tag="smoke"):
    pass


class Push(Effect, frozen=True, tag="push"):
    cells: Reach = 1


class Pull(Effect, frozen=True, tag="pull"):
    cells: Reach = 1


class Stun(Effect, frozen=True, tag="stun"):
    pass


class Freeze(Effect, frozen=True, tag="freeze"):
    """Turn water to ice. Shallows freeze whole, and stun those who stand in them."""


class Shock(Effect, frozen=True, tag="shock"):
    """Damage that shallows carry to all who stand in them."""

    amount: Positive


class Cut(Effect, frozen=True, tag="cut"):
    """Clear grass and webs."""


class Fell(Effect, frozen=True, tag="fell"):
    """Clear trees and doors."""


class Steal(Effect, frozen=True, tag="steal"):
    """Take an item from the bag, or else this much gold."""

    gold: Positive


class Hex(Effect, frozen=True, tag="hex"):
    """Force a switch, with no arrival and the longer lock."""


class Bomb(Effect, frozen=True, tag="bomb"):
    """Leave a lit ground that bursts."""

    ground: str = "bomb"


class Summon(Effect, frozen=True, tag="summon"):
    foe: str
    count: Annotated[int, msgspec.Meta(ge=1, le=6)] = 1

    def describe(self) -> Message:
        return message("rule.floor_effect.summon", foe=Noun("foes", self.foe), count=self.count)


AnyEffect = (
    Damage | Heal | Revive | Leap | Ignite | Burn | Web | Smoke | Push | Pull | Stun | Freeze
    | Shock | Cut | Fell | Steal | Hex | Bomb | Summon
)  # fmt: skip
Effects = Annotated[tuple[AnyEffect, ...], msgspec.Meta(max_length=8)]
