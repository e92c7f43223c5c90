"""Cells and regions."""

import pytest

from mesnada.core.grid import AROUND, SIDES, Cell, Grid, parse_cell

GRID = Grid(4, 3)


@pytest.mark.parametrize(
    ("name", "cell"), [("A1", (0, 0)), ("Z9", (25, 8)), ("AA10", (26, 9)), ("CV100", (99, 99))]
)
def test_cells_are_named_as_in_a_spreadsheet(name, cell):
    assert parse_cell(name) == parse_cell(name.lower()) == cell
    assert str(Cell(*cell)) == name


@pytest.mark.parametrize("name", ["", "A", "4", "4D", "A0", "A-1", "A²", "Ñ1", "A1B"])
def test_what_is_no_cell(name):
    assert parse_cell(name) is None


def test_regions_agree_with_cells_and_never_wrap_round_an_edge():
    for cell in GRID:
        here = GRID.bit(cell)
        assert GRID.beside(here) == GRID.region(GRID.neighbours(cell, SIDES))
        assert GRID.diagonal_to(here) == GRID.region(GRID.neighbours(cell, AROUND[4:]))
        for way in AROUND:
            assert list(GRID.cells(GRID.shift(here, way))) == GRID.neighbours(cell, [way])


@pytest.mark.parametrize(
    ("length", "reached"), [(None, [".xx.", "x...", "x..."]), (1, [".x..", "x...", "...."])]
)
def test_a_line_ends_on_its_first_wall(length, reached):
    floor = GRID.region_of_marks(["..#.", "....", "...."], ".")
    assert GRID.lines_from(GRID.bit(Cell(0, 0)), length, floor) == GRID.region_of_marks(
        reached, "x"
    )
