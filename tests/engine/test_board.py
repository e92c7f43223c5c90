"""The board keeps its indexes true, however its units are moved."""

import pytest

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.engine.board import Board
from mesnada.engine.stats import Stats
from mesnada.engine.terrain import TILES, Terrain
from mesnada.engine.units import Unit


@pytest.fixture
def board(catalog):
    return Board(Terrain(["....", ".&..", "...."], catalog[TILES]))


def unit(side, cell):
    return Unit("ogre", side, cell, 10, Stats(10))


def test_the_players_units_come_first(board):
    enemy, hero = unit("enemy", Cell(0, 0)), unit("player", Cell(1, 0))
    board.add(enemy)
    board.add(hero)
    assert board.units == [hero, enemy]


def test_moving_onto_a_unit_swaps_the_two(board):
    enemy, hero = unit("enemy", Cell(0, 0)), unit("player", Cell(3, 2))
    board.add(enemy)
    board.add(hero)
    board.move_to(hero, enemy.at)
    assert (hero.at, enemy.at) == (Cell(0, 0), Cell(3, 2))


def test_the_indexes_follow_any_adding_moving_and_removing(board):
    stream, cells = Stream(1, "test"), list(board.grid)
    for _ in range(500):
        cell, there = stream.pick(cells), board.units
        if there and stream.below(2):
            board.move_to(stream.pick(there), cell)
        elif other := board.unit_at(cell):
            board.remove(other)
        else:
            board.add(unit(stream.pick(["player", "enemy"]), cell))
        by_cell = {each.at: each for each in board.units}
        assert len(by_cell) == len(board.units)
        assert [board.unit_at(cell) for cell in cells] == [by_cell.get(cell) for cell in cells]
        assert board.occupied == board.grid.region(by_cell)
        assert board.enemy_cells == board.grid.region(each.at for each in board.sides["enemy"])
