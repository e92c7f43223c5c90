"""What can happen only in a siege."""

from typing import Literal

from mesnada.core.grid import Cell
from mesnada.engine import events
from mesnada.engine.combat.events import FightEvent
from mesnada.engine.events import Event
from mesnada.engine.units import UnitRef
from mesnada.modes.siege.survivors import Duty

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
    unit: UnitRef
    skill: str


class Forgot(Event, frozen=True, tag="forget"):
    unit: UnitRef
    skill: str


class Selected(Event, frozen=True, tag="select"):
    unit: UnitRef


class Ordered(Event, frozen=True, tag="order"):
    unit: UnitRef
    duty: Duty
    casts: bool


class Gathered(Event, frozen=True, tag="gather"):
    unit: UnitRef
    at: Cell
    wares: dict[str, int]
    left: int


class PickedUp(Event, frozen=True, tag="pick_up"):
    unit: UnitRef
    wares: dict[str, int]


class Crafted(Event, frozen=True, tag="craft"):
    ware: str
    count: int


class Equipped(Event, frozen=True, tag="equip"):
    unit: UnitRef
    gear: str


class Unequipped(Event, frozen=True, tag="unequip"):
    unit: UnitRef
    gear: str


class Built(Event, frozen=True, tag="build"):
    unit: UnitRef
    structure: str
    at: Cell


class Dismantled(Event, frozen=True, tag="dismantle"):
    unit: UnitRef
    structure: str
    at: Cell
    kept: bool


class Hastened(Event, frozen=True, tag="extra_action"):
    unit: UnitRef


class Halted(Event, frozen=True, tag="halt"):
    """Why `advance` goes no further."""

    reason: Reason
    unit: UnitRef | None = None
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
