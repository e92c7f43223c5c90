"""The chronicle of a reign: what happened, who stood out, and how gold and strength went."""

from typing import Literal

import msgspec

from mesnada.catalog.fields import Count, Data, Positive
from mesnada.core.message import Noun
from mesnada.engine.events import Event
from mesnada.modes.realm import events

HEROES_KEPT = 5
_ENTRIES_KEPT = 200
_SAMPLES_KEPT = 128

Fate = Literal["serves", "died", "left", "betrayed"]


class Entry(Data, frozen=True, omit_defaults=True):
    turn: Count
    kind: Literal["fortune", "answered", "found", "razed", "horde"]
    subject: Noun | None = None


class Hero(Data, frozen=True):
    name: str
    kind: Noun
    level: Count
    kills: Count
    fate: Fate
    turn: Count
    """When it met its fate."""


class Sample(Data, frozen=True, array_like=True):
    turn: Count
    gold: Count
    strength: Count


def greatest(heroes: list[Hero]) -> list[Hero]:
    return sorted(heroes, key=lambda hero: (-hero.kills, -hero.level))[:HEROES_KEPT]


class Chronicle(msgspec.Struct, forbid_unknown_fields=True):
    """Every list is bounded, because a board with no lair can be played for ever."""

    entries: list[Entry] = []
    departed: list[Hero] = []
    """The greatest of those who are gone."""
    samples: list[Sample] = []
    every: Positive = 5
    """Turns from one sample to the next."""

    def note(self, turn: int, event: Event) -> None:
        match event:
            case events.EventStarted(event_id):
                entry = Entry(turn, "fortune", Noun("events", event_id))
            case events.Answered(answer=answer):
                entry = Entry(turn, "answered", answer)
            case events.LairFound(lair):
                entry = Entry(turn, "found", lair)
            case events.LairRazed(lair):
                entry = Entry(turn, "razed", lair)
            case events.HordeMustered():
                entry = Entry(turn, "horde")
            case _:
                return
        self.entries = [*self.entries, entry][-_ENTRIES_KEPT:]

    def remember(self, hero: Hero) -> None:
        self.departed = greatest([*self.departed, hero])

    def measure(self, sample: Sample) -> None:
        """Keep the sample if one is due. When there are too many, drop every other."""
        if not self.samples or sample.turn >= self.samples[-1].turn + self.every:
            self.samples.append(sample)
        if len(self.samples) > _SAMPLES_KEPT:
            self.samples, self.every = self.samples[::2], self.every * 2
