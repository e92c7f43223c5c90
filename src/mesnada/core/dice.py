"""Seeded random numbers, in named streams that are cheap to save.

`random.Random` will not do here: its state is 2.5 KB to save every turn, and only its
`random()` is promised to stay the same between Python versions. A stream is SplitMix64, whose
whole state is how many numbers it has given.
"""

import os
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Protocol, TypeVar
from zlib import crc32

T = TypeVar("T")

Rolls = Literal["random", "hit", "miss", "lucky"]
"""How rolls come out. Scenarios fix them so that a script can expect exact numbers."""

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def fresh_seed() -> int:
    """A random seed, short enough to note down and type again."""
    return int.from_bytes(os.urandom(3))


def _mix(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


class Stream:
    """One sequence of numbers, independent of the streams with another seed or name."""

    def __init__(self, seed: int, name: str, drawn: int = 0) -> None:
        self._origin = _mix(_mix(seed & _MASK) ^ crc32(name.encode()))
        self.drawn = drawn

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        self.drawn += 1
        return _mix((self._origin + self.drawn * _STRIDE) & _MASK) * limit >> 64

    def below_many(self, count: int, limit: int) -> list[int]:
        """The results of calling `below` `count` times, computed faster."""
        first, self.drawn = self._origin + self.drawn * _STRIDE, self.drawn + count
        states = range(first + _STRIDE, first + (count + 1) * _STRIDE, _STRIDE)
        return [_mix(state & _MASK) * limit >> 64 for state in states]

    def skip(self, count: int) -> None:
        self.drawn += count

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]


class Dice:
    """A game's named streams. Drawing from one never changes what another will give."""

    def __init__(
        self,
        seed: int,
        rolls: Rolls = "random",
        drawn: Mapping[str, int] | None = None,
        queued: Iterable[int] = (),
    ) -> None:
        self.seed = seed
        self.rolls = rolls
        self.queued = deque(queued)
        """The next combat rolls, from 1 to 100. A roll succeeds if it is at most its chance."""
        self._streams = {name: Stream(seed, name, count) for name, count in (drawn or {}).items()}

    def stream(self, name: str) -> Stream:
        if name not in self._streams:
            self._streams[name] = Stream(self.seed, name)
        return self._streams[name]

    def drawn(self) -> dict[str, int]:
        """How many numbers each stream has given. With the seed, this is the whole state."""
        return {name: stream.drawn for name, stream in self._streams.items()}

    def roll_hit(self, percent: int) -> bool:
        """Roll whether an attack hits."""
        if self.queued:
            return self.queued.popleft() <= percent
        if self.rolls == "random":
            return self.stream("combat").below(100) < percent
        return self.rolls != "miss"

    def chance(self, percent: int, stream: str = "combat") -> bool:
        """Roll any other chance. 0% draws nothing, so an unused rule never shifts later rolls."""
        if percent <= 0:
            return False
        if self.queued and stream == "combat":
            return self.queued.popleft() <= percent
        if self.rolls == "random":
            return self.stream(stream).below(100) < percent
        return self.rolls == "lucky"


class Weighted(Protocol):
    @property
    def weight(self) -> int: ...


W = TypeVar("W", bound=Weighted)


def weighted_choice(stream: Stream, candidates: Iterable[W]) -> W | None:
    """A random candidate, chosen in proportion to its weight. `None` if all weights are 0."""
    choices = list(candidates)
    total = sum(candidate.weight for candidate in choices)
    roll = stream.below(total) if total else 0
    for candidate in choices:
        roll -= candidate.weight
        if roll < 0:
            return candidate
    return None
