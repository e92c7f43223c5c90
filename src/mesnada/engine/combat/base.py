"""Attacking, hurting and killing the units of a board.

`PlainCombat` has the classic rules. `Arena`, in `arena.py`, adds gear, skills and statuses.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from typing import Generic, Self

from mesnada.core.dice import Dice
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.board import Board, U
from mesnada.engine.combat import damage
from mesnada.engine.events import AttackedNothing, Event, Fell, TileHit
from mesnada.engine.units import Unit


class Combat(ABC, Generic[U]):
    """The rules by which units on a board lose health and die."""

    def __init__(self, board: Board[U], dice: Dice) -> None:
        self.board = board
        self.dice = dice

    def copy(self, dice: Dice) -> Self:
        """The same fight on a copy of the board. Its own dice keep it from foreseeing rolls."""
        combat = copy(self)
        combat.board, combat.dice = self.board.copy(), dice
        return combat

    @abstractmethod
    def attack(self, attacker: U, target: U) -> list[Event]:
        """Roll one attack. Call `resolve` when the whole action is over."""

    @abstractmethod
    def remove_if_dead(self, unit: U) -> list[Event]:
        """Deal with the death of a unit that has no health left."""

    def resolve(self) -> list[Event]:
        """Finish an action: run any reactions and deaths that were deferred until its end."""
        return []

    def hurt(self, unit: U, amount: int, cause: Noun) -> list[Event]:
        """Deal damage that takes no roll and ignores defence, such as lava's."""
        return [damage.hurt(unit, amount, cause), *self.remove_if_dead(unit)]

    def attack_cells(
        self, attacker: U, cells: Iterable[Cell], *, spare_tiles: bool = False
    ) -> list[Event]:
        """One whole action: attack each enemy on the cells, and each breakable tile without one."""
        terrain = self.board.terrain
        events: list[Event] = []
        for cell in cells:
            if enemy := self.board.opponent_at(cell, attacker):
                events += self.attack(attacker, enemy)
            elif (tile := terrain[cell]).hp and not spare_tiles:
                left = terrain.strike(cell, attacker.stats.damage)
                events.append(TileHit(attacker.ref, tile.id, cell, attacker.stats.damage, left))
        return (events or [AttackedNothing(attacker.ref)]) + self.resolve()


class PlainCombat(Combat[Unit]):
    """The classic rules: nothing reacts to an attack, and a unit dies as soon as it is hit."""

    def attack(self, attacker: Unit, target: Unit) -> list[Event]:
        return [damage.roll_attack(attacker, target, self.dice), *self.remove_if_dead(target)]

    def remove_if_dead(self, unit: Unit) -> list[Event]:
        if unit.alive:
            return []
        self.board.remove(unit)
        return [Fell(unit.ref)]
