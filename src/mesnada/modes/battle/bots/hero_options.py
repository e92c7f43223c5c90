"""The moves and attacks open to a hero, who need not be the one on the board."""

from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.engine.commands import Move
from mesnada.engine.shapes import Aim
from mesnada.engine.units import Unit
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle


def copy_at(hero: Unit, cell: Cell) -> Unit:
    copy = hero.copy()
    copy.at = cell
    return copy


def moves(battle: Battle, hero: Unit) -> dict[Cell, Move]:
    """Each cell that the hero can move to, and the move that takes it there."""
    return {
        cell: Move(direction, length)
        for direction in SIDES
        for length, cell in enumerate(battle.board.path(hero, direction), 1)
    }


def attacks(battle: Battle, hero: Unit) -> dict[Attack, list[Cell]]:
    """Each attack that the hero can make, and the cells that it covers."""
    shape, board = battle.spec(hero).attack, battle.board
    if not shape.directions:
        return {Attack(): shape.cells(board, hero, Aim(Direction.UP))}
    return {Attack(*aim): shape.cells(board, hero, aim) for aim in shape.aims(board.grid, hero.at)}


def enemies_on(battle: Battle, cells: list[Cell]) -> list[Unit]:
    return [enemy for enemy in battle.enemies if enemy.at in cells]
