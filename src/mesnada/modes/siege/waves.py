"""Schedules the waves: what each holds, when it starts, and where its zombies spawn."""

from bisect import bisect
from collections import Counter
from itertools import accumulate

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.paths import flood
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event
from mesnada.modes.siege.events import WaveAnnounced, WaveBegan
from mesnada.modes.siege.specs import MAX_ZOMBIES, ZOMBIES, LandSpec
from mesnada.modes.siege.state import SiegeState


class Arrival(Data, frozen=True, array_like=True):
    kind: str
    wave: Positive
    rounds: Count
    """Rounds left until it spawns."""


class Waves:
    """One map's wave timer, and the zombies that are waiting to spawn."""

    def __init__(self, arena: SiegeState, land: LandSpec, total: int, interval: int) -> None:
        self._arena = arena
        self._land = land
        self.total = total
        self.interval = interval
        self.number = 0
        """The last wave that began."""
        self.met: int | None = None
        """The last wave that stopped the `advance` command by coming near the party."""
        self.clock = interval
        """Rounds until the next wave."""
        self.arrivals: list[Arrival] = []

    @property
    def has_next(self) -> bool:
        return self.number < self.total

    @property
    def beaten(self) -> bool:
        """Whether nothing is left of the waves so far."""
        return not (self.arrivals or self._arena.zombies or self._arena.pending_attacks)

    def roster(self, wave: int) -> list[str]:
        """A wave's zombies in order. It uses its own stream, so a preview changes nothing."""
        land = self._land
        stream = Stream(self._arena.dice.seed, f"wave {land.id} {wave}")
        kinds = [kind for kind, share in land.horde.items() if share.first_wave <= wave]
        totals = list(accumulate(land.horde[kind].weight for kind in kinds))
        size = min(MAX_ZOMBIES, land.size + land.growth * (wave - 1) // 10)
        return [kinds[bisect(totals, stream.below(totals[-1]))] for _ in range(size)]

    def next_wave_counts(self) -> dict[str, int]:
        return dict(Counter(self.roster(self.number + 1)).most_common())

    def start_next(self) -> list[Event]:
        """Begin the next wave, whether or not it is due."""
        event = WaveBegan(self.number + 1, self.total, self.next_wave_counts())
        self.number, self.clock = self.number + 1, self.interval
        roster = self.roster(self.number)
        spread = min(self._arena.rules.arrival, len(roster))
        self.arrivals += (
            Arrival(kind, self.number, index * spread // len(roster))
            for index, kind in enumerate(roster)
        )
        return [event, *self._spawn_due()]

    def tick(self) -> list[Event]:
        self.arrivals = [Arrival(a.kind, a.wave, max(0, a.rounds - 1)) for a in self.arrivals]
        events = self._spawn_due()
        if not self.has_next:
            return events
        self.clock -= 1
        if self.clock <= 0:
            return events + self.start_next()
        if self.clock == self._arena.rules.warning:
            events.append(WaveAnnounced(self.number + 1, self.clock, self.next_wave_counts()))
        return events

    def _spawn_cells(self) -> list[Cell]:
        """The rightmost open cells, preferring those connected to the survivors."""
        arena, walkable = self._arena, self._arena.terrain.walkable
        party = arena.grid.region(survivor.at for survivor in arena.survivors)
        for x in reversed(range(arena.grid.width)):
            if edge := arena.grid.region(Cell(x, y) for y in range(arena.grid.height)) & walkable:
                return list(arena.grid.cells(edge & flood(arena.grid, party, walkable) or edge))
        return []

    def _spawn_due(self) -> list[Event]:
        """Spawn the zombies that are due. If the edge is full they wait, or break a wall on it."""
        arena = self._arena
        if all(arrival.rounds for arrival in self.arrivals):
            return []
        edge = self._spawn_cells()
        free = [cell for cell in edge if not arena.board.unit_at(cell)]
        events: list[Event] = []
        if not free:
            walls = [each for each in arena.structures if each.at in edge]
            if walls:
                events += arena.kill(walls[0], None)
                free = [walls[0].at]
        waiting = []
        for arrival in self.arrivals:
            if arrival.rounds or not free:
                waiting.append(arrival)
            else:
                cell = free.pop(arena.dice.stream("board").below(len(free)))
                events += self._spawn(arrival, cell)
        self.arrivals = waiting
        return events

    def _spawn(self, arrival: Arrival, cell: Cell) -> list[Event]:
        arena = self._arena
        strength = self._land.strength + arena.rules.stronger * (arrival.wave - 1)
        natural = arena.catalog[ZOMBIES][arrival.kind].stats_at()
        hp, attack = max(1, natural.max_hp * strength // 100), natural.damage * strength // 100
        base = msgspec.structs.replace(natural, max_hp=hp, damage=attack)
        zombie = Fighter(arrival.kind, "enemy", cell, hp, base)
        arena.add(zombie)
        return arena.enter(zombie)
