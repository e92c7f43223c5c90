"""The events that only a flight has."""

from mesnada.rules.events import Event, SharedEvent
from mesnada.rules.units import Who


class Fired(Event, frozen=True, tag="fire"):
    unit: Who


class ShotDown(Event, frozen=True, tag="shot_down"):
    unit: Who
    points: int


class Wrecked(Event, frozen=True, tag="wreck"):
    """An enemy that broke up against the plane. It is no kill, and earns nothing."""

    unit: Who


class Arrived(Event, frozen=True, tag="arrive"):
    unit: Who


class CameRound(Event, frozen=True, tag="come_round"):
    unit: Who


class PhaseBegan(Event, frozen=True, tag="phase"):
    phase: int


FlightEvent = SharedEvent | Fired | ShotDown | Wrecked | Arrived | CameRound | PhaseBegan
