"""The wavefront search, against a plain cell-by-cell one."""

import heapq

import pytest

from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.core.grid import SIDES, Cell, Grid

GRID = Grid(7, 6)
TOLL = 2


def turns_through(ground, stride, goal):
    """For each stop, the turns to enter it and go on to the goal."""

    def cost_to_enter(cell):
        return 1 + TOLL if ground[cell] == "&" else 1

    turns, pending = {}, [(cost_to_enter(goal), goal)]
    while pending:
        cost, cell = heapq.heappop(pending)
        if cell in turns or ground[cell] == "~":
            continue
        turns[cell] = cost
        for way in SIDES:
            for near in GRID.ray(cell, way, stride):
                heapq.heappush(pending, (cost + cost_to_enter(near), near))
                if ground[near] != ".":
                    break
    return turns


@pytest.mark.parametrize("stride", [1, 3, None])
def test_waves_give_every_stop_its_fewest_turns(stride):
    stream = Stream(1, "test")
    for _ in range(30):
        ground = {cell: stream.pick("...&~") for cell in GRID}
        plains, trees = (GRID.region(c for c in GRID if ground[c] == mark) for mark in ".&")
        mover = paths.Mover(GRID, stride, plains, plains | trees, {TOLL: trees})
        goal = stream.pick(list(GRID))
        found = {c: turns for turns, wave in mover.waves(GRID.bit(goal)) for c in GRID.cells(wave)}
        assert found == turns_through(ground, stride, goal)


def test_a_flood_goes_by_sides_alone():
    grid, rows = Grid(3, 3), ["xx#", "x#.", "#.."]
    flooded = paths.flood(grid, grid.bit(Cell(0, 0)), grid.region_of_marks(rows, "x."))
    assert flooded == grid.region_of_marks(rows, "x")


def test_the_nearest_are_all_those_equally_near():
    grid, rows = Grid(3, 3), ["..x", "...", "x.#"]
    nearest = paths.nearest(grid, grid.bit(Cell(0, 0)), grid.region_of_marks(rows, "x#"))
    assert nearest == grid.region_of_marks(rows, "x")
