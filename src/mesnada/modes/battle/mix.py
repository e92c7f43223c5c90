"""Parsing and checking a board's size and its mix of terrains."""

import re
from typing import NamedTuple

from mesnada.core.errors import Refusal
from mesnada.core.grid import Grid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.text import excerpt, parse_int

_SIZE = re.compile(r"\s*([0-9]{1,9})(?:\s*[x×*,]\s*|\s+)([0-9]{1,9})\s*", re.IGNORECASE)


class Mix(NamedTuple):
    """Each terrain's share of a board, in percent. `counts` converts the shares to cells."""

    plains: int
    trees: int
    water: int
    lava: int

    def __str__(self) -> str:
        return "/".join(map(str, self))

    def counts(self, grid: Grid) -> "Mix":
        """Cells of each terrain, rounded by largest remainder. Ties go to the earlier one."""
        area = grid.width * grid.height
        counts = [area * share // 100 for share in self]
        by_remainder = sorted(range(len(self)), key=lambda index: -(area * self[index] % 100))
        for index in by_remainder[: area - sum(counts)]:
            counts[index] += 1
        return Mix(*counts)

    def check(self, grid: Grid, enemies: int, most_water: int) -> None:
        if sum(self) != 100:
            raise Refusal("mix_sum", total=sum(self))
        if self.water > most_water:
            raise Refusal("too_much_water", most=most_water)
        counts = self.counts(grid)
        # One cell for each unit, and one for the hero to step to unless lava can serve.
        needed = enemies + (1 if counts.lava else 2)
        if counts.plains < needed:
            raise Refusal("too_few_plains", plains=counts.plains, needed=needed, enemies=enemies)


def read_size(typed: str) -> Grid:
    """Parse a size such as `12x10`: columns, then rows."""
    match = _SIZE.fullmatch(typed)
    if not match:
        raise Refusal("bad_size", typed=excerpt(typed))
    width, height = int(match[1]), int(match[2])
    if not (min(width, height) >= SMALLEST_BOARD and max(width, height) <= LARGEST_BOARD):
        raise Refusal("size_limit", least=SMALLEST_BOARD, most=LARGEST_BOARD)
    return Grid(width, height)


def read_mix(typed: str) -> Mix:
    """Parse a mix such as `60/25/10/5`. Commas, spaces and % signs also separate the shares."""
    numbers = [parse_int(part) for part in re.split(r"[\s/,;%]+", typed) if part]
    shares = [number for number in numbers if number is not None and 0 <= number <= 100]
    if not len(numbers) == len(shares) == len(Mix._fields):
        raise Refusal("bad_mix", typed=excerpt(typed))
    return Mix(*shares)
