"""What each of a map's waves holds, and where it comes from. A preview changes no dice."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.siege.specs import ASSAULTS, MAX_ZOMBIES, AssaultSpec, Edge, LandSpec

_OPENING_WAVES = 2
"""These come from the map's first edge, while the party still has nothing."""


class Wave(NamedTuple):
    number: int
    edge: Edge
    assault: AssaultSpec | None
    boss: str | None
    roster: list[str]
    """Its zombies, in the order in which they come."""

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(self.roster).most_common())

    @property
    def assault_id(self) -> str | None:
        return self.assault.id if self.assault else None


class Schedule:
    def __init__(self, catalog: Catalog, land: LandSpec, seed: int, total: int) -> None:
        self._catalog = catalog
        self._land = land
        self._seed = seed
        self._total = total
        self._assaults: list[str | None] = []
        self._waves: dict[int, Wave] = {}

    def __getitem__(self, number: int) -> Wave:
        if number not in self._waves:
            self._waves[number] = self._draw(number)
        return self._waves[number]

    def _draw(self, number: int) -> Wave:
        land, stream = self._land, Stream(self._seed, f"wave {self._land.id} {number}")
        # A map that a scenario cuts short never gets as far as its boss.
        boss = land.boss if number == self._total >= land.waves else None
        assault_id = None if boss else self._assault_on(number)
        assault = self._catalog[ASSAULTS][assault_id] if assault_id else None
        size = land.size + land.growth * (number - 1) // 10
        weights = {k: each.weight for k, each in land.horde.items() if each.first_wave <= number}
        if assault:
            size, weights = max(1, size * assault.size // 100), assault.horde
        kinds, totals = list(weights), list(accumulate(weights.values()))
        roster = [
            kinds[bisect(totals, stream.below(totals[-1]))] for _ in range(min(MAX_ZOMBIES, size))
        ]
        if boss:
            roster[len(roster) // 2 :] = [boss]  # It takes the place of half of the wave.
        edges = land.edges if number > _OPENING_WAVES and not boss else land.edges[:1]
        edge = stream.pick(assault.edges if assault and assault.edges else edges)
        return Wave(number, edge, assault, boss, roster)

    def _assault_on(self, number: int) -> str | None:
        """Assaults and ordinary waves take turns: the one seen least comes next, but not twice."""
        past = self._assaults
        while len(past) < min(number, self._total):
            wave, seen = len(past) + 1, Counter(past)
            due = [each for each, first in self._land.assaults.items() if first <= wave]
            fresh = [each for each in (None, *due) if [each] != past[-1:]] or [None]
            least = min(seen[each] for each in fresh)
            stream = Stream(self._seed, f"assault {self._land.id} {wave}")
            past.append(stream.pick([each for each in fresh if seen[each] == least]))
        return past[number - 1] if number <= self._total else None
