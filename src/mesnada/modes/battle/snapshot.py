"""A battle as a save file holds it."""

from typing import Annotated

import msgspec

from mesnada.catalog.specs import Count, Data, Positive
from mesnada.core.dice import Rolls
from mesnada.core.grid import Cell
from mesnada.rules.events import Outcome
from mesnada.rules.units import Unit


class BattleSnapshot(Data, frozen=True, kw_only=True):
    seed: int
    rolls: Rolls
    drawn: dict[str, Count]
    turn: Annotated[int, msgspec.Meta(ge=1)]
    outcome: Outcome | None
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
