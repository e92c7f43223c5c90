from random import Random

import pytest

from mesnada.core.fov import disc, field_of_view
from mesnada.core.grid import Cell, Grid


def view(picture, radius=7):
    """The picture as `@` sees it, with a `?` for each hidden cell."""
    rows = picture.split()
    grid = Grid(len(rows[0]), len(rows))
    origin = grid.first(grid.region_of_marks(rows, "@"))
    seen = field_of_view(grid, origin, radius, grid.region_of_marks(rows, "#"))
    return " ".join(
        "".join(mark if grid.bit(Cell(x, y)) & seen else "?" for x, mark in enumerate(row))
        for y, row in enumerate(rows)
    )


@pytest.mark.parametrize(
    ("picture", "seen"),
    [
        ("@", "@"),
        ("@.#..", "@.#??"),
        ("@ . # .", "@ . # ?"),
        ("..... .###. .#@#. .###. .....", "????? ?###? ?#@#? ?###? ?????"),
        ("..... @#... .....", "...?? @#??? ...??"),
    ],
)
def test_an_opaque_cell_is_seen_and_hides_what_is_behind_it(picture, seen):
    assert view(picture) == seen


def test_sight_is_round_and_does_not_wrap_to_the_next_row():
    assert view("...@ .... .... ....", radius=2) == "?..@ ?... ??.. ????"


@pytest.mark.parametrize("size", [(1, 12), (12, 1), (2, 9), (3, 3), (13, 11), (20, 4)])
@pytest.mark.parametrize("radius", [2, 7, 12])
def test_sight_is_symmetric(size, radius):
    grid, random = Grid(*size), Random(radius)
    for density in (0.1, 0.35):
        opaque = grid.region(cell for cell in grid if random.random() < density)
        views = {cell: field_of_view(grid, cell, radius, opaque) for cell in grid}
        pairs = {(cell, other) for cell, seen in views.items() for other in grid.cells(seen)}
        assert pairs == {(other, cell) for cell, other in pairs}
        for cell, seen in views.items():
            assert not grid.around(grid.bit(cell)) & ~seen
            assert not seen & ~disc(grid, cell, radius)
