"""Decides when `advance` stops to ask for the player's attention."""

from collections.abc import Iterator, Sequence

from mesnada.engine.combat import damage
from mesnada.engine.combat.events import Downed
from mesnada.engine.events import Event
from mesnada.modes.siege.events import Halted, WaveBegan
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Waves

MAX_ROUNDS = 100
"""`advance` stops after this many rounds even if nothing has happened."""


class Interrupts:
    """Made before a round, so that `check` can tell what the round changed."""

    def __init__(self, arena: SiegeState, waves: Waves, known: set[str]) -> None:
        """`known` holds the recipes that the player has been told of, and is updated in place."""
        self._arena = arena
        self._waves = waves
        self._known = known
        known.update(arena.craftable(skip=known))  # The recipe book already shows these.
        self._was_beaten = waves.beaten
        self._was_fighting = bool(arena.threats())
        self._already_hurt = {
            survivor.kind for survivor in arena.party if self._badly_hurt(survivor)
        }

    def check(self, events: Sequence[Event]) -> list[Halted]:
        """Every reason to stop after the round that had these events."""
        halts = [*self._wave_halts(events), *self._party_halts(events)]
        if new_recipes := self._arena.craftable(skip=self._known):
            self._known.update(new_recipes)
            halts.append(Halted("recipe", wares=tuple(new_recipes)))
        return halts

    def _wave_halts(self, events: Sequence[Event]) -> Iterator[Halted]:
        waves = self._waves
        if any(isinstance(event, WaveBegan) for event in events):
            yield Halted("wave")
        if waves.met != waves.number and self._arena.threats():
            waves.met = waves.number  # Stop once a wave, not for every straggler.
            if not self._was_fighting:
                yield Halted("contact")
        if waves.beaten and not self._was_beaten:
            yield Halted("cleared")

    def _party_halts(self, events: Sequence[Event]) -> Iterator[Halted]:
        for event in events:
            if isinstance(event, Downed) and event.unit.side == "player":
                yield Halted("down", event.unit)
        for survivor in self._arena.standing:
            if self._burst_would_down(survivor):
                yield Halted("burst", survivor.ref)
            elif self._badly_hurt(survivor) and survivor.kind not in self._already_hurt:
                yield Halted("hurt", survivor.ref)

    def _badly_hurt(self, survivor: Survivor) -> bool:
        return survivor.health_percent < self._arena.rules.low_health

    def _burst_would_down(self, survivor: Survivor) -> bool:
        bursts = (burst for burst in self._arena.pending_attacks if burst.will_hit(survivor))
        total = sum(damage.calculate(burst.might, survivor.stats) for burst in bursts)
        return total >= survivor.hp + survivor.shield
