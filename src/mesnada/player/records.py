"""A player's wins, losses and best games. Their size is bounded, so saving never slows down."""

from typing import Literal, get_args

import msgspec

from mesnada.catalog.fields import Count, Data
from mesnada.core.message import Noun
from mesnada.engine.events import Outcome

BEST_KEPT = 10

Mark = Literal["auto", "pack", "scenario"]
"""Why a game is no fair test of the player. A marked game is ranked apart and unlocks nothing."""
MARKS: tuple[Mark, ...] = get_args(Mark)


class Record(Data, frozen=True):
    outcome: Outcome
    turns: Count
    seed: int
    score: Count | None = None
    lineup: tuple[Noun, ...] = ()
    setting: tuple[Noun, ...] = ()
    """The map and the difficulty, or whatever the mode has in their place."""
    marks: tuple[Mark, ...] = ()

    @property
    def rank(self) -> tuple[int, int]:
        """The sort key: highest score first, then fewest turns."""
        return -(self.score or 0), self.turns


class ModeRecords(msgspec.Struct, forbid_unknown_fields=True):
    """One mode's records, either of marked games or of unmarked ones."""

    won: Count = 0
    lost: Count = 0
    abandoned: Count = 0
    best: tuple[Record, ...] = ()

    def add(self, record: Record) -> int | None:
        """Count a finished game. Returns its place among the best, from 1, if it has one."""
        setattr(self, record.outcome, getattr(self, record.outcome) + 1)
        if not (record.score or record.outcome == "won"):
            return None
        place = sum(other.rank <= record.rank for other in self.best)
        self.best = (*self.best[:place], record, *self.best[place:])[:BEST_KEPT]
        return place + 1 if place < BEST_KEPT else None
