"""Units as the planner sees them: where they reach, and where an enemy is likely to go.

A search asks the same few questions thousands of times, so each fighter remembers its answers.
A cell here is a region of one bit, which makes testing it against others a single `&`.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mesnada.core.grid import SIDES, Region
from mesnada.modes.battle.bots import routes
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.specs import EnemySpec
from mesnada.rules import damage
from mesnada.rules.shapes import Beam, Bolt, Sweep
from mesnada.rules.units import Unit

_FARTHEST_CHASE = 12
"""An enemy more turns away than this is taken to stand still: it cannot matter yet."""


class Fighter:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.unit = unit
        self.shape = battle.spec(unit).attack
        self._grid = battle.field.grid
        self._reaches: dict[tuple[Region, Region], Region] = {}
        self._lines: dict[tuple[Region, int | None], list[list[Region]]] = {}

    def blow_at(self, target: "Fighter") -> tuple[int, float]:
        """The damage of a blow, and its chance of landing, from 0 to 1."""
        mine, theirs = self.unit.stats, target.unit.stats
        return damage.blow(mine, theirs), damage.hit_chance(mine, theirs) / 100

    def reach(self, at: Region, trees: Region) -> Region:
        """The cells that it can strike from a cell, and so those from which it can strike it."""
        reach = self._reaches.get((at, trees))
        if reach is None:
            reach = self._reaches[at, trees] = self.shape.reach(self._grid, at, trees)
        return reach

    def lines(self, at: Region, length: int | None) -> list[list[Region]]:
        """The cells in each of the four lines from a cell, nearest first."""
        lines = self._lines.get((at, length))
        if lines is None:
            lines = self._lines[at, length] = []
            for direction in SIDES:
                line, cell = [], at
                while len(line) != length and (cell := self._grid.shift(cell, direction)):
                    line.append(cell)
                lines.append(line)
        return lines


class Hero(Fighter):
    def stops(self, at: Region, blocked: Region) -> Iterator[Region]:
        for line in self.lines(at, self.unit.stats.move):
            for cell in line:
                if cell & blocked:
                    break
                yield cell

    def covers(self, at: Region, target: Region, trees: Region, foes: Region) -> Region:
        """The cells struck by an attack aimed at a target within reach."""
        match self.shape:
            case Sweep():
                return self.reach(at, trees)
            case Beam(range=length):
                return sum(next(line for line in self.lines(at, length) if target in line))
            case Bolt(range=length):
                line = next(line for line in self.lines(at, length) if target in line)
                return next(cell for cell in line if cell & foes)
            case _:
                return target


class Foe(Fighter):
    """An enemy. It follows `enemies.next_target`, but picks its way as if it were alone."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        super().__init__(battle, unit)
        spec, terrain = battle.spec(unit), battle.field.terrain
        self.devours = isinstance(spec, EnemySpec) and spec.devours
        self._mover = routes.mover_for(battle, unit)
        if unit.flies:
            self._mover = replace(self._mover, stops=terrain.land | self._grid.beside(terrain.land))
        self._chases: dict[Region, tuple[list[Region], Iterator[tuple[int, Region]]]] = {}
        self._strides: dict[tuple[Region, Region], tuple[Region, list[Region]]] = {}

    def next_stop(self, at: Region, prey: Region, trees: Region, others: Region) -> Region:
        """Where it heads when it cannot strike: a free cell, a tree to cut, or where it is."""
        stops, by_line = self._first_stops(at, 0 if self.unit.flies else trees, others)
        if not stops:
            return at
        posts = self.reach(prey, trees)
        best = self._nearest_to_posts(stops, prey, posts)
        for line, cells in zip(by_line, self.lines(at, self.unit.stats.move), strict=True):
            if tied := line & best:
                if not tied & (tied - 1):
                    return tied
                choices = [cell for cell in cells if cell & tied]
                return (
                    choices[0] if tied & posts else min(choices, key=lambda c: self._gap(c, prey))
                )
        return at

    def _first_stops(
        self, at: Region, trees: Region, others: Region
    ) -> tuple[Region, list[Region]]:
        """All the cells that it can make for in one turn, and the same cells line by line."""
        known = self._strides.get((at, 0))
        if known is None:
            by_line = [sum(line) for line in self.lines(at, self.unit.stats.move)]
            known = self._strides[at, 0] = sum(by_line), by_line
        mover = self._mover
        open_ground = mover.crosses | mover.stops
        in_the_way = known[0] & (trees | others | ~open_ground)
        if in_the_way:
            known = self._strides.get((at, in_the_way))
        if known is None:
            by_line = []
            for line in self.lines(at, self.unit.stats.move):
                region = 0
                for cell in line:
                    region |= cell
                    if cell & in_the_way:
                        break
                by_line.append(region)
            known = self._strides[at, in_the_way] = sum(by_line), by_line
        return known[0] & mover.stops & ~others, known[1]

    def _nearest_to_posts(self, stops: Region, prey: Region, posts: Region) -> Region:
        if prey not in self._chases:
            mover = self._mover
            mover = type(mover)(
                mover.grid, mover.stride, mover.crosses & ~prey, mover.stops & ~prey, mover.tolls
            )
            self._chases[prey] = [], islice(routes.waves(mover, posts), _FARTHEST_CHASE)
        spread, unspread = self._chases[prey]
        for wave in spread:
            if wave & stops:
                return wave & stops
        for _, wave in unspread:
            spread.append(wave)
            if wave & stops:
                return wave & stops
        return 0

    def _gap(self, one: Region, other: Region) -> int:
        return next(self._grid.cells(one)).distance(next(self._grid.cells(other)))
