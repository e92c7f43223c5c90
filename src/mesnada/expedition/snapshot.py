"""A run as a save file holds it."""

from mesnada.catalog.specs import Count, Data
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.expedition.agenda import AnyMatter
from mesnada.expedition.fights.skirmish import SkirmishSnapshot
from mesnada.expedition.journey import Sway
from mesnada.expedition.setups import RunSetup
from mesnada.expedition.specs import Some
from mesnada.expedition.warband import Champion
from mesnada.modes.flight.snapshot import FlightSnapshot
from mesnada.modes.siege.snapshot import SiegeSnapshot
from mesnada.rules.events import Outcome


class RunSnapshot(Data, frozen=True, kw_only=True, omit_defaults=True):
    seed: int
    setup: RunSetup
    turn: Count
    outcome: Outcome | None
    trail: Some[tuple[Cell, ...]]
    heroes: Some[Champion]
    gold: Count
    items: tuple[str, ...]
    stock: dict[str, Count]
    sways: tuple[Sway, ...]
    agenda: tuple[AnyMatter, ...]
    bane: Noun | None = None
    battle: SkirmishSnapshot | None = None
    siege: SiegeSnapshot | None = None
    flight: FlightSnapshot | None = None
