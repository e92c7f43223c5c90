"""The planner's models of units: what they can hit, and where an enemy is likely to move.

A search asks the same few questions thousands of times, so each model caches its answers. A cell
here is a `Region` of one bit, so testing it against other cells is a single `&`.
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

_MAX_CHASE_TURNS = 12
"""An enemy more turns away than this is assumed to stand still, as it cannot matter yet."""


class FighterModel:
    """A unit's attack range and odds."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.unit = unit
        self.shape = battle.spec(unit).attack
        self._grid = battle.board.grid
        self._walls = battle.board.terrain.walls
        self._reaches: dict[tuple[Region, Region], Region] = {}
        self._lines: dict[tuple[Region, int | None], list[list[Region]]] = {}

    def attack_odds(self, target: "FighterModel") -> tuple[int, float]:
        """The damage of an attack on the target, and its chance to hit, from 0 to 1."""
        mine, theirs = self.unit.stats, target.unit.stats
        return damage.calculate(mine, theirs), damage.hit_chance(mine, theirs) / 100

    def reach(self, at: Region, trees: Region) -> Region:
        """The cells that it can hit from `at`, which are also those from which it can hit `at`."""
        reach = self._reaches.get((at, trees))
        if reach is None:
            reach = self._reaches[at, trees] = self.shape.reach(self._grid, at, trees, self._walls)
        return reach

    def lines(self, at: Region, length: int | None) -> list[list[Region]]:
        """The cells in each of the four lines from a cell, nearest first, up to a wall."""
        lines = self._lines.get((at, length))
        if lines is None:
            lines = self._lines[at, length] = []
            for direction in SIDES:
                line: list[Region] = []
                cell = at
                while len(line) != length and (
                    cell := self._grid.shift(cell, direction) & ~self._walls
                ):
                    line.append(cell)
                lines.append(line)
        return lines


class HeroModel(FighterModel):
    def stops(self, at: Region, blocked: Region) -> Iterator[Region]:
        """The cells that it can move to."""
        for line in self.lines(at, self.unit.stats.move):
            for cell in line:
                if cell & blocked:
                    break
                yield cell

    def covers(self, at: Region, target: Region, trees: Region, enemies: Region) -> Region:
        """The cells hit by an attack on a target that is in range."""
        match self.shape:
            case Sweep():
                return self.reach(at, trees)
            case Beam(range=length):
                return sum(next(line for line in self.lines(at, length) if target in line))
            case Bolt(range=length):
                line = next(line for line in self.lines(at, length) if target in line)
                return next(cell for cell in line if cell & enemies)
            case _:
                return target


class EnemyModel(FighterModel):
    """A faster, rougher version of `ai.next_target`.

    After the first step it ignores other enemies and felled trees, so one distance map serves every
    position that has the hero on the same cell.
    """

    def __init__(self, battle: Battle, unit: Unit) -> None:
        super().__init__(battle, unit)
        terrain = battle.board.terrain
        self.devours = battle.catalog[ENEMIES][unit.kind].devours
        self._mover = routes.mover_for(battle, unit)
        if unit.flies:
            near_land = terrain.land | self._grid.beside(terrain.land)
            self._mover = self._mover._replace(stops=near_land & ~self._walls)
        self._water = 0 if unit.flies else self._grid.everywhere & ~terrain.land
        self._move_ranges: dict[tuple[Region, Region], Region] = {}
        self._distance_maps: dict[Region, _DistanceMap] = {}

    def next_stop(self, at: Region, hero: Region, trees: Region, units: Region) -> Region:
        """Where it goes when it cannot attack: a free cell, a tree to cut, or its own cell."""
        obstacles = units | (self._walls if self.unit.flies else trees | self._water)
        # Dropping the obstacles outside its lines makes a cache hit much more likely.
        in_lines = obstacles & self._move_range(at, 0)
        stops = self._move_range(at, in_lines) & self._mover.stops & ~units
        goals = self.reach(hero, trees)
        best = (stops & goals & ~obstacles) or self._distance_map(hero, goals).nearest(stops)
        if best.bit_count() < 2:
            return best or at
        line = next(line for line in self.lines(at, self.unit.stats.move) if sum(line) & best)
        if not best & goals:
            best = paths.nearest(self._grid, hero, sum(line) & best)
        return next(cell for cell in line if cell & best)

    def _move_range(self, at: Region, obstacles: Region) -> Region:
        """The cells in its four lines of movement, each up to the first obstacle."""
        cells = self._move_ranges.get((at, obstacles))
        if cells is None:
            cells = self._grid.lines_from(at, self.unit.stats.move, ~obstacles)
            self._move_ranges[at, obstacles] = cells
        return cells

    def _distance_map(self, hero: Region, goals: Region) -> "_DistanceMap":
        if hero not in self._distance_maps:
            crosses, stops = self._mover.crosses & ~hero, self._mover.stops & ~hero
            mover = self._mover._replace(crosses=crosses, stops=stops)
            self._distance_maps[hero] = _DistanceMap(mover, goals)
        return self._distance_maps[hero]


class _DistanceMap:
    """The cells at each number of turns from some goals, computed only as far as needed."""

    def __init__(self, mover: paths.Mover, goals: Region) -> None:
        self._explored: list[Region] = []
        self._unexplored = islice(mover.waves(goals), _MAX_CHASE_TURNS)

    def nearest(self, stops: Region) -> Region:
        """The stops that are fewest turns from a goal."""
        for wave in self._explored:
            if wave & stops:
                return wave & stops
        for _, wave in self._unexplored:
            self._explored.append(wave)
            if wave & stops:
                return wave & stops
        return 0
