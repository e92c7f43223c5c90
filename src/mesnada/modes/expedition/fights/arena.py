"""The arena of a run's battles, which gives classic units gear, skills and statuses."""

from typing import Self

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.engine.board import Board
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.creatures import Creature
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event
from mesnada.modes.expedition.warband import creature_of


class RunArena(Arena):
    def __init__(self, catalog: Catalog, board: Board[Fighter], dice: Dice) -> None:
        super().__init__(catalog, board, dice)
        self.slain: list[Fighter] = []
        """The enemies killed since the battle last checked whether the rest flee."""

    def copy(self, dice: Dice) -> Self:
        arena = super().copy(dice)
        arena.slain = list(self.slain)
        return arena

    def creature(self, fighter: Fighter) -> Creature:
        return creature_of(self.catalog, fighter)

    def kill(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        if fighter.side == "enemy":
            self.slain.append(fighter)
        return super().kill(fighter, killer)

    def next_level(self, fighter: Fighter) -> int | None:
        """Always out of reach: a level brings a choice, so it is gained only after the battle."""
        return fighter.xp + 1

    def gain_experience(self, fighter: Fighter, experience: int) -> list[Event]:
        fighter.xp += experience
        return []
