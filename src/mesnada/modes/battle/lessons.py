"""The content entry for a tutorial lesson: a small battle on a fixed board."""

from mesnada.catalog.content import Kind, Spec
from mesnada.modes.battle.setup import BattleSetup, FighterSetup, UnitSetup


class LessonSpec(Spec, frozen=True, kw_only=True):
    board: str
    units: tuple[UnitSetup, ...]
    reserve: FighterSetup | None = None
    items: tuple[str, ...] = ()

    @property
    def setup(self) -> BattleSetup:
        """The lesson's battle. Every attack hits, so that it turns out as the text says."""
        return BattleSetup(
            mode="battle",
            dice="hit",
            prize=0,
            board=self.board,
            units=self.units,
            reserve=self.reserve,
            items=self.items,
        )


LESSONS = Kind("lessons", LessonSpec)
