"""The set-up that a flight starts from, which a scenario file can fill in."""

from collections.abc import Sequence

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.engine.game import Setup, SimulationCase


class UnitSetup(Data, frozen=True, omit_defaults=True):
    kind: str
    at: str
    hp: Positive | None = None


class PickupSetup(Data, frozen=True):
    kind: str
    at: str


class FlightSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    """Rows of dots, for a sky of another size."""
    units: tuple[UnitSetup, ...] | None = None
    shots: tuple[str, ...] = ()
    bullets: tuple[str, ...] = ()
    pickups: tuple[PickupSetup, ...] = ()
    kills: Amount = 0
    phase: Positive | None = None
    """Defaults to the phase that `kills` has earned."""
    survive: Positive | None = None
    """A flight that lasts this many turns is won."""
    perks: Sequence[str] = ()
    """Ids of `perks` entries, each of which changes a rule for the plane."""


def simulation_setup(catalog: Catalog, case: SimulationCase) -> FlightSetup:
    for option, given in (("--difficulty", case.difficulty), ("--heroes", case.heroes)):
        if given:
            raise Invalid(option, message("fault.flight.no_such_choice"))
    return FlightSetup(mode="flight")
