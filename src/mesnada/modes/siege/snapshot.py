"""A siege's state as it is stored in a save file."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.grid import Cell
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.game import Snapshot
from mesnada.modes.siege.events import Reason
from mesnada.modes.siege.interrupts import OFF_AT_FIRST
from mesnada.modes.siege.specs import LandSpec, WaveCount
from mesnada.modes.siege.state import Depot
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Arrival
from mesnada.modes.siege.zombies import Zombie


class Campaign(Data, frozen=True):
    """The maps to hold, and how many have been won."""

    lands: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    waves: WaveCount | None = None
    """Overrides every map's number of waves."""
    interval: Positive | None = None
    won: Count = 0
    waves_held: Count = 0
    """The total on the maps already won."""
    paced: bool = False
    """Whether each map limits the party's level. A scenario's own party has no such limit."""

    def top_level(self, land: LandSpec) -> int:
        return land.top_level if self.paced else RANKS


class SiegeSnapshot(Snapshot, frozen=True, kw_only=True):
    campaign: Campaign
    preparing: bool
    selected: str
    known: tuple[str, ...]
    wave: Count
    met: Count | None
    clock: Positive
    arrivals: tuple[Arrival, ...]
    board: tuple[str, ...]
    nodes: tuple[tuple[Cell, Positive], ...]
    party: tuple[Survivor, ...]
    structures: tuple[Fighter, ...]
    zombies: tuple[Zombie, ...]
    fuses: tuple[PendingAttack, ...]
    loot: tuple[tuple[Cell, dict[str, Positive]], ...]
    stock: dict[str, Count]
    slain: Count
    announced: Count = 0
    depot: Depot | None = None
    stops_off: tuple[Reason, ...] = OFF_AT_FIRST
