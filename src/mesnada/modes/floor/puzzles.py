"""The content entry for a puzzle: a small drawn floor with one idea."""

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Positive
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup
from mesnada.modes.floor.start import start


class PuzzleSpec(Spec, frozen=True, kw_only=True):
    """It is solved by killing every monster within some turns, without a wound."""

    board: str
    units: tuple[UnitSetup, ...]
    turns: Positive
    reserve: HeroSetup | None = None
    items: tuple[str, ...] = ()
    lock: Amount = 0

    @property
    def setup(self) -> FloorSetup:
        """Every attack hits, so that a puzzle has no luck in it."""
        return FloorSetup(
            mode="floor",
            dice="hit",
            board=self.board,
            units=self.units,
            reserve=self.reserve,
            items=self.items,
            lock=self.lock,
            puzzle_turns=self.turns,
        )

    def check(self, catalog: Catalog) -> None:
        start(catalog, 0, self.setup)


PUZZLES = Kind("puzzles", PuzzleSpec)
