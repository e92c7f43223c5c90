"""Runs the waves: announces each, starts it, and spawns its zombies on its edge."""

from collections.abc import Iterator

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.grid import Cell
from mesnada.core.paths import flood
from mesnada.engine.events import Event
from mesnada.modes.siege.events import WaveAnnounced, WaveBegan
from mesnada.modes.siege.schedule import Schedule, Wave
from mesnada.modes.siege.specs import ZOMBIES, LandSpec
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.zombies import Zombie

_RAID_SPREAD = 1
"""How many columns to either side of the store raiders may enter."""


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
        self.schedule = Schedule(arena.catalog, land, arena.dice.seed, total)
        self.total = total
        self.interval = interval
        self.number = 0
        """The last wave that began."""
        self.announced = 0
        """The last wave that was announced."""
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

    @property
    def facing(self) -> Wave:
        """The wave to be ready for: the last one that began or was announced."""
        return self.schedule[max(1, self.number, self.announced)]

    @property
    def imminent(self) -> bool:
        return self.has_next and self.clock <= self._arena.rules.warning

    def start_next(self) -> list[Event]:
        """Begin the next wave, whether or not it is due."""
        self.number, self.clock = self.number + 1, self.interval
        wave = self.schedule[self.number]
        spread = min(self._arena.rules.arrival, len(wave.roster))
        self.arrivals += (
            Arrival(kind, self.number, index * spread // len(wave.roster))
            for index, kind in enumerate(wave.roster)
        )
        began = WaveBegan(self.number, self.total, wave.counts, wave.edge, wave.assault_id)
        return [began, *self._arena.mend_store(), *self._spawn_due()]

    def tick(self) -> list[Event]:
        self.arrivals = [Arrival(a.kind, a.wave, max(0, a.rounds - 1)) for a in self.arrivals]
        events = self._spawn_due()
        if not self.has_next:
            return events
        self.clock -= 1
        if self.clock <= 0:
            return events + self.start_next()
        if self.announced <= self.number and (self.imminent or (self.number and self.beaten)):
            self.announced = self.number + 1
            wave = self.facing
            events.append(
                WaveAnnounced(wave.number, self.clock, wave.counts, wave.edge, wave.assault_id)
            )
        return events

    def entry_cells(self, wave: Wave) -> list[Cell]:
        """The open cells of the wave's edge, preferring those connected to the survivors."""
        arena, walkable = self._arena, self._arena.terrain.walkable
        grid = arena.grid
        party = grid.region(survivor.at for survivor in arena.survivors)
        for line in self._lines_inwards(wave):
            if edge := grid.region(line) & walkable:
                return list(grid.cells(edge & flood(grid, party, walkable) or edge))
        return []

    def _lines_inwards(self, wave: Wave) -> Iterator[list[Cell]]:
        """The wave's edge, and then where to enter if none of that is open."""
        grid, depot = self._arena.grid, self._arena.depot
        if wave.edge != "right":
            y = 0 if wave.edge == "top" else grid.height - 1
            if depot and wave.assault and wave.assault.plunder:
                first, last = depot.at.x - _RAID_SPREAD, depot.at.x + _RAID_SPREAD
                yield [Cell(x, y) for x in range(first, last + 1) if Cell(x, y) in grid]
            yield [Cell(x, y) for x in range(grid.width // 5, grid.width * 4 // 5)]
        for x in reversed(range(grid.width)):
            yield [Cell(x, y) for y in range(grid.height)]

    def _spawn_due(self) -> list[Event]:
        due = dict.fromkeys(arrival.wave for arrival in self.arrivals if not arrival.rounds)
        return [event for number in due for event in self._spawn_wave(self.schedule[number])]

    def _spawn_wave(self, wave: Wave) -> list[Event]:
        """Spawn the zombies that are due. If the edge is full they wait, or break a wall on it."""
        arena, edge = self._arena, self.entry_cells(wave)
        free = [cell for cell in edge if not arena.board.unit_at(cell)]
        events: list[Event] = []
        if not free:
            walls = [each for each in arena.structures if each.at in edge]
            if walls:
                events += arena.kill(walls[0], None)
                free = [walls[0].at]
        waiting = []
        for arrival in self.arrivals:
            if arrival.rounds or arrival.wave != wave.number or not free:
                waiting.append(arrival)
            else:
                cell = free.pop(arena.dice.stream("board").below(len(free)))
                events += self._spawn(arrival.kind, wave, cell)
        self.arrivals = waiting
        return events

    def _spawn(self, kind: str, wave: Wave, cell: Cell) -> list[Event]:
        arena = self._arena
        strength = self._land.strength + arena.rules.stronger * (wave.number - 1)
        strength += arena.rules.fed * arena.depot.sackings if arena.depot else 0
        natural = arena.catalog[ZOMBIES][kind].stats_at()
        hp, attack = max(1, natural.max_hp * strength // 100), natural.damage * strength // 100
        base = msgspec.structs.replace(natural, max_hp=hp, damage=attack)
        zombie = Zombie(kind, "enemy", cell, hp, base, assault=wave.assault_id)
        arena.add(zombie)
        return arena.enter(zombie)
