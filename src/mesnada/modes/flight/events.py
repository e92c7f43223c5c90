"""The flight's own events. Those that all modes share are in `engine.events`."""

from mesnada.core.grid import Cell
from mesnada.engine.events import Event, SharedEvent
from mesnada.engine.units import UnitRef
from mesnada.modes.flight.blows import Shape


class Fired(Event, frozen=True, tag="fire"):
    unit: UnitRef


class ShotDown(Event, frozen=True, tag="shot_down"):
    unit: UnitRef
    points: int
    bonus: int = 0
    """More points, for a close kill."""


class Wrecked(Event, frozen=True, tag="wreck"):
    """An enemy crashed into the plane. It does not count as a kill, and scores nothing."""

    unit: UnitRef


class Arrived(Event, frozen=True, tag="arrive"):
    unit: UnitRef


class CameRound(Event, frozen=True, tag="come_round"):
    unit: UnitRef


class PhaseBegan(Event, frozen=True, tag="phase"):
    phase: int


class PerkUsed(Event, frozen=True, tag="perk"):
    unit: UnitRef
    perk: str


class Shielded(Event, frozen=True, tag="shielded"):
    """An escort's shield kept an enemy from harm."""

    unit: UnitRef


class MineLaid(Event, frozen=True, tag="mine_laid"):
    unit: UnitRef


class BlowAnnounced(Event, frozen=True, tag="blow_announced"):
    unit: UnitRef
    shape: Shape


class BlowLanded(Event, frozen=True, tag="blow_landed"):
    unit: UnitRef
    shape: Shape
    at: Cell


class PickupAppeared(Event, frozen=True, tag="pickup_appeared"):
    pickup: str
    at: Cell


class PickedUp(Event, frozen=True, tag="pickup_taken"):
    unit: UnitRef
    pickup: str
    points: int


FlightEvent = (
    SharedEvent
    | Fired
    | ShotDown
    | Wrecked
    | Arrived
    | CameRound
    | PhaseBegan
    | PerkUsed
    | Shielded
    | MineLaid
    | BlowAnnounced
    | BlowLanded
    | PickupAppeared
    | PickedUp
)
