"""Cells, directions, and regions: sets of cells stored as the bits of an integer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

Region = int
"""A set of cells, one bit each. `&`, `|` and `~` then work on a whole board at once."""


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    UP_LEFT = "up-left"
    UP_RIGHT = "up-right"
    DOWN_LEFT = "down-left"
    DOWN_RIGHT = "down-right"


STEPS = {
    Direction.UP: (0, -1),
    Direction.DOWN: (0, 1),
    Direction.LEFT: (-1, 0),
    Direction.RIGHT: (1, 0),
    Direction.UP_LEFT: (-1, -1),
    Direction.UP_RIGHT: (1, -1),
    Direction.DOWN_LEFT: (-1, 1),
    Direction.DOWN_RIGHT: (1, 1),
}
AROUND = tuple(STEPS)
SIDES = AROUND[:4]  # In the order that breaks ties.

_DIRECTIONS = {step: direction for direction, step in STEPS.items()}
_CELL_NAME = re.compile(r"([A-Za-z]{1,3})([0-9]{1,4})")


class Cell(NamedTuple):
    """A column and a row, counted from 0. People call the top left cell `A1`."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"

    def step(self, direction: Direction, count: int = 1) -> "Cell":
        dx, dy = STEPS[direction]
        return Cell(self.x + dx * count, self.y + dy * count)

    def distance(self, other: "Cell") -> int:
        """The Manhattan distance: steps between two cells, with no diagonals."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def span(self, other: "Cell") -> int:
        """The Chebyshev distance: steps between two cells when a diagonal counts as one."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def towards(self, other: "Cell") -> Direction:
        """The direction of another cell, which must not be this one."""
        dx = (other.x > self.x) - (other.x < self.x)
        dy = (other.y > self.y) - (other.y < self.y)
        return _DIRECTIONS[dx, dy]


@lru_cache(maxsize=256)
def column_name(x: int) -> str:
    """A to Z, then AA, AB and so on, as in a spreadsheet."""
    if x < 0:
        return "?"  # Only a damaged file has such a column, and its error message must print.
    before, last = divmod(x, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def parse_cell(name: str) -> Cell | None:
    match = _CELL_NAME.fullmatch(name)
    if not match or int(match[2]) == 0:
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return Cell(column - 1, int(match[2]) - 1)


@lru_cache(maxsize=8)
def _grid_tables(
    width: int, height: int
) -> tuple[list[Cell], dict[int, Cell], dict[Direction, int], Region]:
    """Lookup tables shared by all grids of one size. Making a cell is slower than a lookup."""
    stride = width + 1
    cells = [Cell(x, y) for y in range(height) for x in range(width)]
    return (
        cells,
        {cell.y * stride + cell.x: cell for cell in cells},
        {direction: dy * stride + dx for direction, (dx, dy) in STEPS.items()},
        sum((2**width - 1) << y * stride for y in range(height)),
    )


@lru_cache(maxsize=4096)
def _ray(width: int, height: int, start: Cell, step: Direction, length: int) -> tuple[Cell, ...]:
    line = (start.step(step, count) for count in range(1, length + 1))
    inside = takewhile(lambda cell: 0 <= cell.x < width and 0 <= cell.y < height, line)
    shared = _grid_tables(width, height)[0]  # So that long lines take little memory to keep.
    return tuple(shared[y * width + x] for x, y in inside)


@lru_cache(maxsize=4096)
def _neighbours(width: int, height: int, cell: Cell, steps: tuple[Direction, ...]) -> list[Cell]:
    return [near for step in steps for near in _ray(width, height, cell, step, 1)]


class Grid:
    """A rectangle of cells, with the operations on its regions."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        # A spare bit ends each row, so that a shift cannot wrap round to the next one.
        self._stride = width + 1
        self._cells, self._by_bit, self._offsets, self.everywhere = _grid_tables(width, height)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    @property
    def last(self) -> Cell:
        return Cell(self.width - 1, self.height - 1)

    def distance_to_edge(self, cell: Cell) -> int:
        return min(cell.x, cell.y, self.width - 1 - cell.x, self.height - 1 - cell.y)

    def neighbours(self, cell: Cell, directions: Iterable[Direction] = SIDES) -> list[Cell]:
        return [*_neighbours(self.width, self.height, cell, tuple(directions))]

    def ray(self, start: Cell, direction: Direction, length: int | None = None) -> Sequence[Cell]:
        """The cells in a line from `start`, without it, as far as the length or the edge."""
        length = self.width + self.height if length is None else length
        return _ray(self.width, self.height, start, direction, length)

    def bit(self, cell: Cell) -> Region:
        return 1 << cell.y * self._stride + cell.x

    def region(self, cells: Iterable[Cell]) -> Region:
        region, stride = 0, self._stride
        for x, y in cells:
            region |= 1 << y * stride + x
        return region

    def region_of_marks(self, rows: Iterable[str], marks: str) -> Region:
        """The cells whose character in `rows` is one of `marks`."""
        text = "\n".join(rows)
        digits = {ord(char): "1" if char in marks else "0" for char in set(text)}
        return int(text.translate(digits)[::-1], 2)

    def cells(self, region: Region) -> Iterator[Cell]:
        """A region's cells in reading order."""
        digits = f"{region:b}"[::-1]
        index = digits.find("1")
        while index >= 0:
            yield self._by_bit[index]
            index = digits.find("1", index + 1)

    def first(self, region: Region) -> Cell | None:
        """The first of a region's cells in reading order."""
        return self._by_bit.get((region & -region).bit_length() - 1)

    def row(self, region: Region, y: int) -> int:
        """One row of a region, with the first column in the lowest bit."""
        return region >> y * self._stride & (1 << self.width) - 1

    def shift(self, region: Region, direction: Direction) -> Region:
        offset = self._offsets[direction]
        return (region << offset if offset > 0 else region >> -offset) & self.everywhere

    def beside(self, region: Region) -> Region:
        """Every cell that shares a side with a cell of the region."""
        stride = self._stride
        return (region << 1 | region >> 1 | region << stride | region >> stride) & self.everywhere

    def diagonal_to(self, region: Region) -> Region:
        across = (region << 1 | region >> 1) & self.everywhere
        return (across << self._stride | across >> self._stride) & self.everywhere

    def around(self, region: Region, reach: int = 1) -> Region:
        """A region and every cell within some steps of it. A diagonal step counts as one."""
        stride = self._stride
        for _ in range(min(reach, self.width + self.height)):
            wide = (region | region << 1 | region >> 1) & self.everywhere
            region = (wide | wide << stride | wide >> stride) & self.everywhere
        return region

    def lines_from(self, region: Region, length: int | None, through: Region) -> Region:
        """The cells in four lines from a region. A line ends on its first cell not in `through`."""
        if length == 1:
            return self.beside(region)
        through &= self.everywhere
        stride, reached = self._stride, 0
        up = down = left = right = region
        for _ in range(self.width + self.height if length is None else length):
            up >>= stride
            down <<= stride
            left >>= 1
            right <<= 1
            reached |= up | down | left | right
            up &= through
            down &= through
            left &= through
            right &= through
            if not (up or down or left or right):
                break
        return reached & self.everywhere
