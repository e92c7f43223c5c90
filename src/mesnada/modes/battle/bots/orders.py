"""What a hero could be ordered to do, whether or not it is the one on the board."""

from copy import copy

from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle
from mesnada.rules.commands import Move
from mesnada.rules.shapes import Aim
from mesnada.rules.units import Unit


def imagined_at(hero: Unit, cell: Cell) -> Unit:
    """A copy of the hero on a cell, so that the battle itself is never touched."""
    double = copy(hero)
    double.at = cell
    return double


def moves(battle: Battle, hero: Unit) -> dict[Cell, Move]:
    """Each cell that the hero can move to, and the move that takes it there."""
    return {
        cell: Move(direction, length)
        for direction in SIDES
        for length, cell in enumerate(battle.field.path(hero, direction), 1)
    }


def attacks(battle: Battle, hero: Unit) -> dict[Attack, list[Cell]]:
    """Each attack that the hero can make, and the cells that it covers."""
    shape, field = battle.spec(hero).attack, battle.field
    if not shape.directions:
        return {Attack(): shape.cells(field, hero, Aim(Direction.UP))}
    return {Attack(*aim): shape.cells(field, hero, aim) for aim in shape.aims(field.grid, hero.at)}


def enemies_on(battle: Battle, cells: list[Cell]) -> list[Unit]:
    return [enemy for enemy in battle.enemies if enemy.at in cells]
