"""Flood fill and pathfinding on a grid. Each step handles a whole region of cells at once."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mesnada.core.grid import Grid, Region


def flood(grid: Grid, start: Region, within: Region) -> Region:
    """The cells that side steps can reach from `start` without leaving `within`."""
    reached = start
    while fresh := grid.beside(reached) & within & ~reached:
        reached |= fresh
    return reached


def nearest(grid: Grid, centre: Region, candidates: Region) -> Region:
    """The candidates fewest side steps from the centre, whatever lies between."""
    while candidates and not centre & candidates:
        centre |= grid.beside(centre)
    return centre & candidates


class Mover(NamedTuple):
    """A unit's movement rules: straight lines of up to `stride` cells a turn."""

    grid: Grid
    stride: int | None
    crosses: Region
    """The cells that it can pass through."""
    stops: Region
    """The cells that it can end a turn on."""
    tolls: Mapping[int, Region] = {}
    """Cells that take extra turns to enter, keyed by the number of extra turns."""

    def one_turn_from(self, region: Region) -> Region:
        return self.grid.lines_from(region, self.stride, self.crosses) & self.stops

    def reachable_from(self, start: Region) -> Region:
        reached = fresh = start
        while fresh := self.one_turn_from(fresh) & ~reached:
            reached |= fresh
        return reached

    def best_first_stops(self, start: Region, goals: Region) -> Region:
        """Where the quickest paths to a goal end their first turn. Empty if there is no path."""
        first_stops = self.one_turn_from(start)
        arrivals = first_stops & goals
        if not first_stops:
            return 0
        if arrivals and not any(arrivals & slow for slow in self.tolls.values()):
            return arrivals
        for _, wave in self.waves(goals):
            if best := wave & first_stops:
                return best
        return 0

    def waves(self, goals: Region) -> Iterator[tuple[int, Region]]:
        """Yield `(turns, stops)`: the stops grouped by path cost to a goal, cheapest first.

        This is Dijkstra's algorithm run backwards from the goals, with all the cells that are
        equally far handled as one region.
        """
        pending: dict[int, Region] = {}
        turns = 0
        seen = fresh = goals & self.stops
        while True:
            for toll, region in self.tolls.items():
                if slow := fresh & region:
                    pending[turns + 1 + toll] = pending.get(turns + 1 + toll, 0) | slow
                    fresh ^= slow
            if fresh:
                pending[turns + 1] = pending.get(turns + 1, 0) | fresh
            if not pending:
                return
            turns = min(pending)
            wave = pending.pop(turns)
            yield turns, wave
            fresh = self.one_turn_from(wave) & ~seen
            seen |= fresh
