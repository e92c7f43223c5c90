"""Units as the planner sees them: where they reach, and where an enemy is likely to go.

A search asks the same few questions thousands of times, so each fighter remembers its answers.
A cell here is a region of one bit, which makes testing it against others a single `&`.
"""

from collections.abc import Iterator
from itertools import islice

from mesnada.core import paths
from mesnada.core.grid import SIDES, Region
from mesnada.engine.combat import damage
from mesnada.engine.shapes import Beam, Bolt, Sweep
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import routes
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.specs import ENEMIES

_FARTHEST_CHASE = 12
"""An enemy more turns away than this is taken to stand still: it cannot matter yet."""


class Fighter:
    """What heroes and enemies have in common."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.unit = unit
        self.shape = battle.spec(unit).attack
        self._grid = battle.board.grid
        self._reaches: dict[tuple[Region, Region], Region] = {}
        self._lines: dict[tuple[Region, int | None], list[list[Region]]] = {}

    def blow_at(self, target: "Fighter") -> tuple[int, float]:
        """The damage of a blow, and its chance of landing, from 0 to 1."""
        mine, theirs = self.unit.stats, target.unit.stats
        return damage.calculate(mine, theirs), damage.hit_chance(mine, theirs) / 100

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
                line: list[Region] = []
                cell = at
                while len(line) != length and (cell := self._grid.shift(cell, direction)):
                    line.append(cell)
                lines.append(line)
        return lines


class Hero(Fighter):
    def stops(self, at: Region, blocked: Region) -> Iterator[Region]:
        """The cells that it can move to."""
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
    """An enemy. It hunts as `enemies.next_target` does, but plans more roughly.

    Beyond its first step it ignores other enemies and felled trees, so one survey of the ways to a
    cell serves every position in which the hero stands there.
    """

    def __init__(self, battle: Battle, unit: Unit) -> None:
        super().__init__(battle, unit)
        terrain = battle.board.terrain
        self.devours = battle.catalog[ENEMIES][unit.kind].devours
        self._mover = routes.mover_for(battle, unit)
        if unit.flies:
            perches = terrain.land | self._grid.beside(terrain.land)
            self._mover = self._mover._replace(stops=perches)
        self._water = 0 if unit.flies else self._grid.everywhere & ~terrain.land
        self._strides: dict[tuple[Region, Region], Region] = {}
        self._surveys: dict[Region, _Survey] = {}

    def next_stop(self, at: Region, prey: Region, trees: Region, units: Region) -> Region:
        """Where it heads when it cannot strike: a free cell, a tree to cut, or where it is."""
        obstacles = units if self.unit.flies else units | trees | self._water
        # Leaving out the obstacles that are not in its lines makes the question a familiar one.
        stops = self._stride(at, obstacles & self._stride(at, 0)) & self._mover.stops & ~units
        posts = self.reach(prey, trees)
        best = stops & posts & ~obstacles or self._survey(prey, posts).nearest(stops)
        if best.bit_count() < 2:
            return best or at
        line = next(line for line in self.lines(at, self.unit.stats.move) if sum(line) & best)
        if not best & posts:
            best = paths.nearest(self._grid, prey, sum(line) & best)
        return next(cell for cell in line if cell & best)

    def _stride(self, at: Region, obstacles: Region) -> Region:
        """Its four lines of travel, each as far as the first obstacle."""
        stride = self._strides.get((at, obstacles))
        if stride is None:
            stride = self._grid.lines_from(at, self.unit.stats.move, ~obstacles)
            self._strides[at, obstacles] = stride
        return stride

    def _survey(self, prey: Region, posts: Region) -> "_Survey":
        if prey not in self._surveys:
            crosses, stops = self._mover.crosses & ~prey, self._mover.stops & ~prey
            self._surveys[prey] = _Survey(self._mover._replace(crosses=crosses, stops=stops), posts)
        return self._surveys[prey]


class _Survey:
    """The ways to some goals, explored only as far out as anyone has asked."""

    def __init__(self, mover: paths.Mover, goals: Region) -> None:
        self._explored: list[Region] = []
        self._unexplored = islice(mover.waves(goals), _FARTHEST_CHASE)

    def nearest(self, stops: Region) -> Region:
        """Those of the stops that are fewest turns from a goal."""
        for wave in self._explored:
            if wave & stops:
                return wave & stops
        for _, wave in self._unexplored:
            self._explored.append(wave)
            if wave & stops:
                return wave & stops
        return 0
