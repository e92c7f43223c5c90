"""What can happen only in a siege."""

from typing import Literal

from mesnada.core.grid import Cell
from mesnada.modes.siege.survivors import Duty
from mesnada.rules import events
from mesnada.rules.events import Event
from mesnada.rules.fight_events import FightEvent
from mesnada.rules.units import Who

Reason = Literal["wave", "contact", "burst", "hurt", "down", "cleared", "recipe", "done", "spent"]


class Began(Event, frozen=True, tag="begin"):
    land: str
    waves: int
    rounds: int


class Held(Event, frozen=True, tag="map_won"):
    land: str


class Announced(Event, frozen=True, tag="wave_near"):
    wave: int
    rounds: int
    zombies: dict[str, int]


class WaveCame(Event, frozen=True, tag="wave"):
    wave: int
    waves: int
    zombies: dict[str, int]


class Learnt(Event, frozen=True, tag="learn"):
    unit: Who
    skill: str


class Forgot(Event, frozen=True, tag="forget"):
    unit: Who
    skill: str


class Selected(Event, frozen=True, tag="select"):
    unit: Who


class Ordered(Event, frozen=True, tag="order"):
    unit: Who
    duty: Duty
    casts: bool


class Gathered(Event, frozen=True, tag="gather"):
    unit: Who
    at: Cell
    wares: dict[str, int]
    left: int


class PickedUp(Event, frozen=True, tag="pick_up"):
    unit: Who
    wares: dict[str, int]


class Crafted(Event, frozen=True, tag="craft"):
    ware: str
    count: int


class Equipped(Event, frozen=True, tag="equip"):
    unit: Who
    gear: str


class Unequipped(Event, frozen=True, tag="unequip"):
    unit: Who
    gear: str


class Built(Event, frozen=True, tag="build"):
    unit: Who
    structure: str
    at: Cell


class Dismantled(Event, frozen=True, tag="dismantle"):
    unit: Who
    structure: str
    at: Cell
    kept: bool


class Hastened(Event, frozen=True, tag="extra_action"):
    unit: Who


class Halted(Event, frozen=True, tag="halt"):
    """Why `advance` goes no further."""

    reason: Reason
    unit: Who | None = None
    wares: tuple[str, ...] = ()


SiegeEvent = (
    events.Moved
    | events.Waited
    | events.Hit
    | events.Missed
    | events.Hurt
    | events.Fell
    | events.ItemUsed
    | events.Ended
    | FightEvent
    | Began
    | Held
    | Announced
    | WaveCame
    | Learnt
    | Forgot
    | Selected
    | Ordered
    | Gathered
    | PickedUp
    | Crafted
    | Equipped
    | Unequipped
    | Built
    | Dismantled
    | Hastened
    | Halted
)
