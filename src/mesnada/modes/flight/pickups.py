"""Pickups: prizes that hang in the sky for a while, for the plane to fly onto."""

from mesnada.catalog.content import DrawnSpec, Kind
from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message


class Prize(Data, frozen=True, tag_field="kind"):
    def describe(self) -> Message:
        figures = {name: getattr(self, name) for name in self.__struct_fields__}
        return message(f"rule.flight.pickup.{self.__struct_config__.tag}", **figures)


class Points(Prize, frozen=True, tag="points"):
    points: Positive


class Repair(Prize, frozen=True, tag="repair"):
    """Gives back a heart. It appears only while the plane lacks one."""


class Spread(Prize, frozen=True, tag="spread"):
    """For some turns, firing also sends a shot along the rows above and below."""

    turns: Positive


class Shockwave(Prize, frozen=True, tag="shockwave"):
    """Destroys every bullet and harms every enemy, shielded or not."""

    damage: Positive


class PickupSpec(DrawnSpec, frozen=True, kw_only=True):
    prize: Points | Repair | Spread | Shockwave
    weight: Positive = 1
    """How often it appears, compared with the others."""

    def describe(self) -> list[Message]:
        return [self.prize.describe()]


class Pickup(Data, frozen=True):
    kind: str
    at: Cell
    until: Count
    """The last turn on which it can be taken."""


PICKUPS = Kind("pickups", PickupSpec)
