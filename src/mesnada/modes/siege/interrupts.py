"""Decides when `advance` stops to ask for the player's attention."""

from collections.abc import Iterator, Sequence
from typing import get_args

from mesnada.engine.combat.events import BurstMarked, Downed, RevivalScheduled
from mesnada.engine.events import Event, Hit
from mesnada.modes.siege import blows, upgrades
from mesnada.modes.siege.events import Halted, Reason, WaveAnnounced, WaveBegan, WoundUp
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Waves

MAX_ROUNDS = 100
"""`advance` stops after this many rounds even if nothing has happened."""

REASONS: tuple[Reason, ...] = get_args(Reason)
OFF_AT_FIRST: tuple[Reason, ...] = ("contact", "cleared", "spent")
"""These are news rather than decisions: the standing orders see to them."""


class Interrupts:
    """Made before a round, so that `check` can tell what the round changed."""

    def __init__(self, arena: SiegeState, waves: Waves, known: set[str]) -> None:
        """`known` holds the upgrades that the player has been told of, and is updated in place."""
        self._arena = arena
        self._waves = waves
        self._known = known
        self._announced = waves.announced
        self._was_beaten = waves.beaten
        self._was_fighting = bool(arena.threats())
        self._store_was_whole = bool(arena.store and arena.store.health_percent == 100)
        self._already_hurt = {
            survivor.kind for survivor in arena.party if self._badly_hurt(survivor)
        }

    def check(self, events: Sequence[Event]) -> list[Halted]:
        """Every reason to stop after the round that had these events."""
        halts = [*self._wave_halts(events), *self._party_halts(events), *self._store_halts(events)]
        if halts or not self._arena.threats():  # Better gear can wait until the fight is over.
            best = upgrades.best(self._arena)
            if best and best.piece.id not in self._known:
                self._known.add(best.piece.id)
                halts.append(Halted("recipe", wares=(best.piece.id,)))
        return halts

    def _wave_halts(self, events: Sequence[Event]) -> Iterator[Halted]:
        waves = self._waves
        for event in events:
            if isinstance(event, WaveAnnounced | WaveBegan) and event.wave > self._announced:
                yield Halted("wave")
        if waves.met != waves.number and self._arena.threats():
            waves.met = waves.number  # Stop once a wave, not for every straggler.
            if not self._was_fighting:
                yield Halted("contact")
        if waves.beaten and not self._was_beaten:
            yield Halted("cleared")

    def _party_halts(self, events: Sequence[Event]) -> Iterator[Halted]:
        rising = [event.unit for event in events if isinstance(event, RevivalScheduled)]
        for event in events:
            if (
                isinstance(event, Downed)
                and event.unit.side == "player"
                and event.unit not in rising
            ):
                yield Halted("down", event.unit)
        if any(isinstance(event, BurstMarked | WoundUp) for event in events):
            yield from (Halted("burst", each.ref) for each in blows.should_dodge(self._arena))
        for survivor in self._arena.standing:
            if self._badly_hurt(survivor) and survivor.kind not in self._already_hurt:
                yield Halted("hurt", survivor.ref)

    def _store_halts(self, events: Sequence[Event]) -> Iterator[Halted]:
        """The first blow on the store in a wave, if nobody has orders to defend it."""
        store = self._arena.store
        if not (store and self._store_was_whole):
            return
        defended = any(each.duty.task in ("defend", "wall") for each in self._arena.standing)
        if not defended and any(isinstance(e, Hit) and e.target == store.ref for e in events):
            yield Halted("store", store.ref)

    def _badly_hurt(self, survivor: Survivor) -> bool:
        return survivor.health_percent < self._arena.rules.low_health
