"""The saved form of a run."""

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Outcome
from mesnada.modes.expedition.choices import AnyPendingChoice
from mesnada.modes.expedition.fights.skirmish import SkirmishSnapshot
from mesnada.modes.expedition.routes import SavedRoute
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import NonEmpty
from mesnada.modes.expedition.state import ActiveOmen
from mesnada.modes.expedition.warband import RunFighter
from mesnada.modes.flight.snapshot import FlightSnapshot
from mesnada.modes.floor.snapshot import FloorSnapshot
from mesnada.modes.siege.snapshot import SiegeSnapshot


class RunSnapshot(Data, frozen=True, kw_only=True, omit_defaults=True):
    """`sways` are the active omens, `agenda` the queued choices, and `bane` the cause of death."""

    seed: int
    setup: RunSetup
    turn: Count
    outcome: Outcome | None
    trail: NonEmpty[tuple[Cell, ...]]
    heroes: NonEmpty[RunFighter]
    gold: Count
    items: tuple[str, ...]
    stock: dict[str, Count]
    sways: tuple[ActiveOmen, ...]
    agenda: tuple[AnyPendingChoice, ...]
    bane: Noun | None = None
    routes: tuple[SavedRoute, ...] = ()
    """Format 1 has none."""
    classic: bool = False
    relics: tuple[str, ...] = ()
    floor: FloorSnapshot | None = None
    battle: SkirmishSnapshot | None = None
    siege: SiegeSnapshot | None = None
    flight: FlightSnapshot | None = None
