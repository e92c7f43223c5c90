"""The saved form of a flight."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Count, Positive
from mesnada.core.grid import Cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.engine.game import Snapshot
from mesnada.modes.flight.pickups import Pickup
from mesnada.modes.flight.state import Aircraft

Ordinal = Annotated[int, msgspec.Meta(ge=1)]
Length = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_BOARD)]


class Progress(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """The counters of a flight: its phase, its kills, its bonuses and its next arrivals."""

    phase: Ordinal
    phase_since: Count = 0
    """The turn that the last phase ended on."""
    kills: Count
    downed: dict[str, Count] = {}
    """The kills that scored, by kind. A scenario's starting kills are not among them."""
    next_arrival: Count
    """The first turn that another enemy may arrive on."""
    survive: Positive | None
    """The turn that wins the flight, if any does."""
    due: tuple[str, ...] = ()
    """The newcomers and aces that arrive next, in order."""
    close_points: Count = 0
    pickup_points: Count = 0


class FlightSnapshot(Snapshot, frozen=True, kw_only=True):
    size: tuple[Length, Length]
    plane: Aircraft
    enemies: tuple[Aircraft, ...]
    shots: tuple[Cell, ...]
    bullets: tuple[Cell, ...]
    arrival: Aircraft | None
    progress: Progress
    perks: tuple[str, ...] = ()
    ready_on: dict[str, Count] = msgspec.field(default_factory=dict)
    pickups: tuple[Pickup, ...] = ()
    streak: Count = 0
    spread_until: Count = 0
