"""A game's message log, which sends each event to the front end and keeps it for the view."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.events import Event, Fell, Hit, Hurt, Missed, Moved
from mesnada.engine.units import UnitRef
from mesnada.ui.base import Ui
from mesnada.ui.narration import Narrator, Urgency
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Line, Span, joined, line
from mesnada.ui.views import Cue

_ENTRIES_KEPT = 1000
_ENTRIES_A_TURN = 200


class Turn(NamedTuple):
    number: int
    """Counted over the whole game."""
    name: Message
    """As the header counts it, which in an expedition is from the start of the fight."""


class Entry(NamedTuple):
    turn: Turn
    event: Event
    text: Line
    urgency: Urgency
    actor: UnitRef | None
    """Who did it. Sentences with the same actor share a line."""
    keeps_order: bool
    """Whether it shares a line only with the sentences just before it."""


class Folded(NamedTuple):
    """A turn as the screen shows it."""

    lines: Sequence[Line] = ()
    noise: int = 0
    """How many of the lines, at their end, are only enemies moving about."""
    urgent: frozenset[int] = frozenset()
    """The indexes of the lines to keep when there is no room for all."""


class MessageLog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._entries: deque[Entry] = deque(maxlen=_ENTRIES_KEPT)
        self._this_turn: deque[Entry] = deque(maxlen=_ENTRIES_A_TURN)
        self._last_turn: list[Entry] = []
        self._last = Folded()
        self._older: Sequence[Line] = ()
        self.deeds: dict[Cell, Span] = {}
        """What each enemy did on the last turn, by the cell that it ended on."""
        self._deeds: dict[Cell, Span] = {}

    def add(self, narrator: Narrator, turn: Turn, events: Iterable[Event]) -> None:
        frontend, events = self._ui.frontend, list(events)
        for index, event in enumerate(events, 1):
            if text := narrator.narrate(event):
                urgency, actor = narrator.urgency(event), narrator.actor(event)
                entry = Entry(turn, event, text, urgency, actor, narrator.keeps_order(event))
                self._entries.append(entry)
                self._this_turn.append(entry)
                data = {"turn": turn.number, **event.describe()}
                if frontend.full_screen:
                    self._note_deed(narrator, entry)
                    cues = [_following(cue, events[index:]) for cue in narrator.cues(event)]
                    alarming = narrator.is_alarming(event)
                    frontend.notify(
                        Notice(event.kind, [text], data, logged=True, cues=cues, alarming=alarming)
                    )
                else:
                    frontend.notify(Notice(event.kind, [text], data, logged=True))

    def end_turn(self) -> None:
        self._older = self._last.lines[: len(self._last.lines) - self._last.noise]
        self._last_turn = list(self._this_turn)
        self._last = fold(self._last_turn)
        self.deeds, self._deeds = self._deeds, {}
        self._this_turn.clear()

    @property
    def older(self) -> Sequence[Line]:
        """The lines of the turn before those of `latest`."""
        in_order = self._this_turn and self._this_turn[0].keeps_order
        return self._last.lines if in_order else self._older

    def latest(self) -> Folded:
        """The turn in play and then the last one, which a log in order leaves to `older`."""
        if not self._this_turn:
            return self._last
        current = fold(self._this_turn)
        if self._this_turn[0].keeps_order:
            return current
        return Folded([*current.lines, *self._last.lines], self._last.noise)

    def decisive(self, *, won: bool) -> list[Line]:
        """The last turn's last death on the losing side, after the blow that caused it.

        Other events can come between the two, such as the damage that the victim reflects.
        """
        losers = "enemy" if won else "player"
        blows: dict[UnitRef, Line] = {}
        told: list[Line] = []
        for entry in self._last_turn:
            match entry.event:
                case Fell(unit) if unit.side == losers:
                    told = [blows[unit], entry.text] if unit in blows else [entry.text]
                case event if victim := _victim(event):
                    blows[victim] = entry.text
        return told

    def history(self, now: Message | None) -> list[Line]:
        """Every line kept, oldest first, under its turn. `now` is the turn about to be played."""
        if not self._entries:
            return [line(self._ui.tr("game.nothing_yet"))]
        turns = [
            (name, [entry.text for entry in entries])
            for name, entries in groupby(self._entries, lambda entry: entry.turn.name)
        ]
        if now:
            texts = turns.pop()[1] if turns[-1][0] == now else []
            turns.append((message("game.turn_now", turn=now), texts))
        tr = self._ui.tr
        return [row for name, texts in turns for row in (line(tr.format(name), "bold"), *texts)]

    def _note_deed(self, narrator: Narrator, entry: Entry) -> None:
        event, actor = entry.event, entry.actor
        if actor and actor.side == "enemy" and (deed := narrator.deed(event)):
            if isinstance(event, Moved):
                self._deeds[event.to] = self._deeds.pop(actor.at, deed)
            elif actor.at not in self._deeds or self._matters_most(event, actor):
                self._deeds[actor.at] = deed

    def _matters_most(self, event: Event, actor: UnitRef) -> bool:
        """Of one enemy's deeds in a turn, a hit comes first, then a miss, then any other."""
        if isinstance(event, Missed):
            return not any(isinstance(e.event, Hit) and e.actor == actor for e in self._this_turn)
        return isinstance(event, Hit)


def _victim(event: Event) -> UnitRef | None:
    """Who took the damage of any mode's blow."""
    if isinstance(event, Hurt):
        return event.unit
    target = getattr(event, "target", None)
    return target if isinstance(target, UnitRef) and hasattr(event, "damage") else None


def _following(cue: Cue, later: Sequence[Event]) -> Cue:
    """The cue on the cell where its unit ends up, since the board shows the end of the turn."""
    if cue.kind == "fall":
        return cue
    for event in later:
        if isinstance(event, Fell) and event.unit.at == cue.at:
            break
        if isinstance(event, Moved) and event.unit.at == cue.at:
            cue = cue._replace(at=event.to)
    return cue


def fold(entries: Sequence[Entry]) -> Folded:
    """A line for each actor, with repeats counted, most urgent first unless they keep their order.

    An enemy's death follows the blow that caused it. One of the player's gets its own line.
    """
    groups: dict[object, list[Entry]] = {}
    key: object = None
    for index, entry in enumerate(entries):
        if entry.urgency == Urgency.LOSS or not (entry.actor or isinstance(entry.event, Fell)):
            key = index
        elif key is None or not (isinstance(entry.event, Fell) or entry.keeps_order):
            key = entry.actor
        elif not isinstance(entry.event, Fell) and entry.actor != entries[index - 1].actor:
            key = index
        groups.setdefault(key, []).append(entry)
    lines = [(min(e.urgency for e in group), _one_line(group)) for group in groups.values()]
    in_order = any(entry.keeps_order for entry in entries)
    lines.sort(key=lambda each: each[0] == Urgency.NOISE if in_order else each[0])
    return Folded(
        lines=[text for _, text in lines],
        noise=sum(urgency == Urgency.NOISE for urgency, _ in lines),
        urgent=frozenset(i for i, (urgency, _) in enumerate(lines) if urgency <= Urgency.ALARM),
    )


def _one_line(entries: list[Entry]) -> Line:
    if len(entries) == 1:
        return entries[0].text
    repeats: dict[object, list[Line]] = {}
    for entry in entries:
        event = entry.event
        if isinstance(event, Hit):  # Only what is left differs, and the last blow tells that.
            same: object = (event.target, event.damage, event.critical, event.blocked)
        else:
            same = event.target if isinstance(event, Missed) else tuple(entry.text)
        repeats.setdefault(same, []).append(entry.text)
    sentences = (
        [*texts[-1], Span(f" x{len(texts)}", "bold")] if len(texts) > 1 else texts[0]
        for texts in repeats.values()
    )
    return joined(sentences, " ")
