"""Pairing a blow with the event after it, which says how much of it a shield took."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mesnada.engine.combat.events import Absorbed
from mesnada.engine.events import Event, Hit, Hurt


class ShieldWatch:
    """Events are told one at a time, so without this a blow on a shield would read as a wound."""

    def __init__(self, recent: Callable[[], Sequence[Event]]) -> None:
        self._recent = recent

    def absorbed(self, blow: Hit | Hurt) -> int:
        return next((shield.amount for each, shield in self._pairs() if each is blow), 0)

    def wound(self, blow: Hit | Hurt) -> int:
        """The damage that got past any shield."""
        return blow.damage - self.absorbed(blow)

    def blow_before(self, absorbed: Absorbed) -> Event | None:
        return next((blow for blow, shield in self._pairs() if shield is absorbed), None)

    def _pairs(self) -> list[tuple[Event, Absorbed]]:
        """Matched by identity, since two blows of one round can be equal."""
        events = pairwise(self._recent())
        return [(blow, after) for blow, after in events if isinstance(after, Absorbed)]
