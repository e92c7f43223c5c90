"""The events that only a siege has, and the union of all that it can emit."""

from typing import Literal

from mesnada.core.grid import Cell
from mesnada.engine import events
from mesnada.engine.combat.events import CombatEvent
from mesnada.engine.events import Event
from mesnada.engine.units import UnitRef
from mesnada.modes.siege.specs import Edge, Shape
from mesnada.modes.siege.survivors import Duty

Reason = Literal[
    "wave", "contact", "burst", "hurt", "down", "cleared", "recipe", "done", "spent", "store"
]


class MapBegan(Event, frozen=True, tag="begin"):
    land: str
    waves: int
    rounds: int


class MapWon(Event, frozen=True, tag="map_won"):
    land: str


class WaveAnnounced(Event, frozen=True, tag="wave_near"):
    wave: int
    rounds: int
    zombies: dict[str, int]
    edge: Edge = "right"
    assault: str | None = None


class WaveBegan(Event, frozen=True, tag="wave"):
    wave: int
    waves: int
    zombies: dict[str, int]
    edge: Edge = "right"
    assault: str | None = None


class WoundUp(Event, frozen=True, tag="wind_up"):
    """A zombie marks the cells of a blow that lands some rounds later."""

    unit: UnitRef
    shape: Shape
    rounds: int


class Sacked(Event, frozen=True, tag="sack"):
    unit: UnitRef
    wares: dict[str, int]
    stronger: int
    """The points of strength that the map's later zombies gain."""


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


class ExtraAction(Event, frozen=True, tag="extra_action"):
    unit: UnitRef


class Halted(Event, frozen=True, tag="halt"):
    """Something needs attention, so `advance` stops."""

    reason: Reason
    unit: UnitRef | None = None
    wares: tuple[str, ...] = ()


class StopChanged(Event, frozen=True, tag="stop_set"):
    reason: Reason
    on: bool


SiegeEvent = (
    events.Moved
    | events.Waited
    | events.Hit
    | events.Missed
    | events.Hurt
    | events.Fell
    | events.ItemUsed
    | events.Ended
    | CombatEvent
    | MapBegan
    | MapWon
    | WaveAnnounced
    | WaveBegan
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
    | ExtraAction
    | Halted
    | StopChanged
    | WoundUp
    | Sacked
)
