"""The wave clock: what each wave holds, when it is due, and its coming in."""

from collections import Counter

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.paths import flood
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event
from mesnada.modes.siege.events import Announced, WaveCame
from mesnada.modes.siege.specs import MOST_ZOMBIES, ZOMBIES, LandSpec
from mesnada.modes.siege.state import Camp


class Arrival(Data, frozen=True, array_like=True):
    kind: str
    wave: Positive
    rounds: Count
    """Until it comes in."""


class Waves:
    def __init__(self, camp: Camp, land: LandSpec, total: int, interval: int) -> None:
        self._camp = camp
        self._land = land
        self.total = total
        self.interval = interval
        self.number = 0
        """The last wave that began."""
        self.met: int | None = None
        """The last wave whose coming to grips `advance` has seen."""
        self.clock = interval
        """Rounds until the next."""
        self.arrivals: list[Arrival] = []

    @property
    def more(self) -> bool:
        return self.number < self.total

    @property
    def beaten(self) -> bool:
        """Whether nothing is left of the waves so far."""
        return not (self.arrivals or self._camp.zombies or self._camp.pending_attacks)

    def roster(self, wave: int) -> list[str]:
        """A wave's zombies in order. Asking takes nothing from the game's dice."""
        land = self._land
        stream = Stream(self._camp.dice.seed, f"wave {land.id} {wave}")
        shares = {kind: s.weight for kind, s in land.horde.items() if s.first_wave <= wave}
        size = min(MOST_ZOMBIES, land.size + land.growth * (wave - 1) // 10)
        return [_weighted(shares, stream) for _ in range(size)]

    def coming(self) -> dict[str, int]:
        return dict(Counter(self.roster(self.number + 1)).most_common())

    def call(self) -> list[Event]:
        """Begin the next wave, whether or not it is due."""
        event = WaveCame(self.number + 1, self.total, self.coming())
        self.number, self.clock = self.number + 1, self.interval
        roster = self.roster(self.number)
        spread = min(self._camp.rules.arrival, len(roster))
        self.arrivals += (
            Arrival(kind, self.number, index * spread // len(roster))
            for index, kind in enumerate(roster)
        )
        return [event, *self._let_in()]

    def tick(self) -> list[Event]:
        self.arrivals = [Arrival(a.kind, a.wave, max(0, a.rounds - 1)) for a in self.arrivals]
        events = self._let_in()
        if not self.more:
            return events
        self.clock -= 1
        if self.clock <= 0:
            return events + self.call()
        if self.clock == self._camp.rules.warning:
            events.append(Announced(self.number + 1, self.clock, self.coming()))
        return events

    def gates(self) -> list[Cell]:
        """The rightmost open cells; of those, the ones that lead to the survivors, if any do."""
        camp, walkable = self._camp, self._camp.terrain.walkable
        party = camp.grid.region(survivor.at for survivor in camp.survivors)
        for x in reversed(range(camp.grid.width)):
            if edge := camp.grid.region(Cell(x, y) for y in range(camp.grid.height)) & walkable:
                return list(camp.grid.cells(edge & flood(camp.grid, party, walkable) or edge))
        return []

    def _let_in(self) -> list[Event]:
        """Those whose time has come. With no room at the edge they wait, or break a wall there."""
        camp = self._camp
        if all(arrival.rounds for arrival in self.arrivals):
            return []
        gates = self.gates()
        free = [cell for cell in gates if not camp.board.unit_at(cell)]
        events: list[Event] = []
        if not free:
            walls = [each for each in camp.structures if each.at in gates]
            events += camp.kill(walls[0], None) if walls else []
            free = [wall.at for wall in walls[:1]]
        waiting = []
        for arrival in self.arrivals:
            if arrival.rounds or not free:
                waiting.append(arrival)
            else:
                cell = free.pop(camp.dice.stream("board").below(len(free)))
                events += self._spawn(arrival, cell)
        self.arrivals = waiting
        return events

    def _spawn(self, arrival: Arrival, cell: Cell) -> list[Event]:
        camp = self._camp
        strength = self._land.strength + camp.rules.stronger * (arrival.wave - 1)
        born = camp.catalog[ZOMBIES][arrival.kind].stats_at()
        hp, attack = max(1, born.max_hp * strength // 100), born.damage * strength // 100
        base = msgspec.structs.replace(born, max_hp=hp, damage=attack)
        zombie = Fighter(arrival.kind, "enemy", cell, hp, base)
        camp.add(zombie)
        return camp.enter(zombie)


def _weighted(shares: dict[str, int], stream: Stream) -> str:
    roll = stream.below(sum(shares.values()))
    for kind, weight in shares.items():
        if (roll := roll - weight) < 0:
            return kind
    raise AssertionError("the roll is below the sum of the weights")
