"""A siege's state as it is stored in a save file."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.grid import Cell
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.game import Snapshot
from mesnada.modes.siege.specs import WaveCount
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Arrival


class Campaign(Data, frozen=True):
    """The maps to hold, and how many have been won."""

    lands: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    waves: WaveCount | None = None
    """Overrides every map's number of waves."""
    interval: Positive | None = None
    won: Count = 0
    waves_held: Count = 0
    """The total on the maps already won."""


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
    zombies: tuple[Fighter, ...]
    fuses: tuple[PendingAttack, ...]
    loot: tuple[tuple[Cell, dict[str, Positive]], ...]
    stock: dict[str, Count]
    slain: Count
