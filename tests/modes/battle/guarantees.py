"""What every generated board must be, checked cell by cell with none of the generator's code."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Grid
from mesnada.modes.battle.generator import generate
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import check_mix

SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
LINE_RANGES = {"gargoyle": 2, "flower": 3, "witch": 100}


class BoardCase(NamedTuple):
    """The arguments of `generate`."""

    seed: int
    grid: Grid
    mix: Mix
    hero: Cell
    enemies: int

    def __str__(self):
        size = f"{self.grid.width}x{self.grid.height}"
        return (
            f"mesnada board --size {size} --mix {self.mix} --enemies {self.enemies}"
            f" --hero {self.hero} --seed {self.seed}"
        )


def board_cases(catalog, count, largest):
    """Cases that the game accepts, leaning towards small boards, corners and extreme mixes."""
    stream = Stream(largest, "orders")
    while count:
        grid = Grid(*(stream.pick([8, 8 + stream.below(largest - 7)]) for _ in "xy"))
        water = stream.pick([0, 70, stream.below(71), stream.below(71)])
        plains = stream.pick([1 + stream.below(12), 1 + stream.below(100 - water)])
        rest = 100 - water - plains
        trees = stream.pick([0, rest, stream.below(rest + 1)])
        anywhere = Cell(stream.below(grid.width), stream.below(grid.height))
        hero = stream.pick([Cell(0, 0), grid.last, anywhere, anywhere])
        mix, enemies = Mix(plains, trees, water, rest - trees), 2 + stream.below(4)
        try:
            check_mix(catalog, grid, mix, enemies)
        except Refusal:
            continue
        count -= 1
        yield BoardCase(count, grid, mix, hero, enemies)


def broken_guarantees(catalog, case):
    """The names of the guarantees that the case's board breaks."""
    board = generate(catalog, *case)
    ground = {(x, y): mark for y, row in enumerate(board.rows) for x, mark in enumerate(row)}
    hero, enemies = case.hero, {cell: kind.id for kind, cell in board.enemies}
    water = {cell for cell, mark in ground.items() if mark == "~"}
    land = ground.keys() - water
    coast = {cell for cell in water if not _around(cell) <= ground.keys()}
    deadly = {near for cell, kind in enemies.items() if kind == "flower" for near in _around(cell)}
    safe = _flood({hero}, land - deadly - enemies.keys())
    tally = Counter(ground.values())
    holds = {
        "size": ground.keys() == set(case.grid),
        "counts": [tally[mark] for mark in ".&~^"] == _cell_counts(case.mix, len(ground)),
        "water joins the edge": _flood(coast, water) == water,
        "land is one piece": _flood({hero}, land) == land,
        "units on plains": all(ground[cell] == "." for cell in [hero, *enemies]),
        "a way out": any(ground.get(cell) in (".", "^") for cell in _around(hero)),
        "enemies": len(enemies) == case.enemies,
        "distance": all(abs(x - hero.x) + abs(y - hero.y) >= 3 for x, y in enemies),
        "no first strike": not any(_in_line(*enemy, hero) for enemy in enemies.items()),
        "approachable": all(
            safe & _around(cell, CORNERS if kind == "flower" else SIDES)
            for cell, kind in enemies.items()
        ),
    }
    return [name for name, held in holds.items() if not held]


def _cell_counts(mix, area):
    exact = [Fraction(area * share, 100) for share in mix]
    counts = [int(cells) for cells in exact]
    while sum(counts) < area:
        counts[max(range(4), key=lambda index: exact[index] - counts[index])] += 1
    return counts


def _around(cell, steps=SIDES):
    return {(cell[0] + dx, cell[1] + dy) for dx, dy in steps}


def _flood(start, within):
    reached, pending = set(start), list(start)
    while pending:
        fresh = (_around(pending.pop()) & within) - reached
        reached |= fresh
        pending += fresh
    return reached


def _in_line(cell, kind, hero):
    across, down = abs(cell.x - hero.x), abs(cell.y - hero.y)
    return 0 in (across, down) and across + down <= LINE_RANGES.get(kind, 1)
