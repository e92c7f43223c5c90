"""The saved form of a battle."""

from mesnada.catalog.fields import Count, Positive
from mesnada.core.grid import Cell
from mesnada.engine.game import Snapshot
from mesnada.engine.units import Unit


class BattleSnapshot(Snapshot, frozen=True, kw_only=True):
    map: str | None
    difficulty: str | None
    prize: Count | None = None
    board: tuple[str, ...]
    trees: tuple[tuple[Cell, Positive], ...]
    hero: Unit
    partner: Unit | None
    enemies: tuple[Unit, ...]
    items: tuple[str, ...]
    item_used: bool
    switched: bool
