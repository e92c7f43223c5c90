"""The flight's own events. Those that all modes share are in `engine.events`."""

from mesnada.engine.events import Event, SharedEvent
from mesnada.engine.units import UnitRef


class Fired(Event, frozen=True, tag="fire"):
    unit: UnitRef


class ShotDown(Event, frozen=True, tag="shot_down"):
    unit: UnitRef
    points: int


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


FlightEvent = SharedEvent | Fired | ShotDown | Wrecked | Arrived | CameRound | PhaseBegan | PerkUsed
