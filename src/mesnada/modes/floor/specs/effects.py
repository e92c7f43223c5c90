"""The vocabulary of things that can be done to a cell, and the areas that they can cover.

Blows, arrivals, heroes' attacks, supplies, skills, relics and talents are all made of these.
"""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.fields import Data, Positive
from mesnada.core.grid import Grid, Region
from mesnada.core.message import Message, Noun

Area = Literal["cell", "sides", "cross", "ring", "square", "wide"]
"""A cell; its four sides, without and with it; its eight neighbours, without and with it; or all
within two steps of it."""
Reach = Annotated[int, msgspec.Meta(ge=1, le=20)]
Boost = Annotated[int, msgspec.Meta(ge=1, le=1000)]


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
    @property
    def kind_name(self) -> str:
        return str(self.__struct_config__.tag)

    def values(self) -> dict[str, object]:
        """What its sentences may mention."""
        return msgspec.structs.asdict(self)

    def describe(self) -> Message:
        return Message(f"rule.floor_effect.{self.kind_name}", self.values())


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

    def values(self) -> dict[str, object]:
        return {"foe": Noun("foes", self.foe), "count": self.count}


class ExtraHit(Effect, frozen=True, tag="strike"):
    """A percentage of the source's own damage, with no roll."""

    percent: Boost


class Pour(Effect, frozen=True, tag="pour"):
    """Turn bare floor into another ground."""

    ground: str

    def values(self) -> dict[str, object]:
        return {"ground": Noun("terrains", self.ground)}


class Sleep(Effect, frozen=True, tag="sleep"):
    """Put a monster to sleep. For these turns only a wound wakes it. A boss is immune."""

    turns: Reach


class Slay(Effect, frozen=True, tag="slay"):
    """Kill a monster. A boss is immune."""


class Cancel(Effect, frozen=True, tag="cancel"):
    """Cancel a monster's announced blow."""


class Unlock(Effect, frozen=True, tag="unlock"):
    """End the switch's lock."""


class Empower(Effect, frozen=True, tag="empower"):
    """The heroes' next attack cannot miss, and deals this percentage more."""

    percent: Boost


class RaiseGuard(Effect, frozen=True, tag="guard"):
    """Guard against the next blows to land, as the Knight does on arriving."""


class GiveItem(Effect, frozen=True, tag="supply"):
    item: str

    def values(self) -> dict[str, object]:
        return {"item": Noun("supplies", self.item)}


HeroEffect = Revive | Unlock | Empower | RaiseGuard | GiveItem
"""These act on the heroes, whatever cell they are applied to."""
PerkEffect = (
    HeroEffect | Damage | Heal | Ignite | Burn | Web | Smoke | Push | Pull | Stun | Freeze | Shock
    | Bomb | ExtraHit | Pour | Sleep | Slay | Cancel
)  # fmt: skip
AnyEffect = PerkEffect | Leap | Cut | Fell | Steal | Hex | Summon
Effects = Annotated[tuple[AnyEffect, ...], msgspec.Meta(max_length=8)]
