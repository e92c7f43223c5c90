"""A game's message log, which sends each event to the front end and keeps it for the view."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mesnada.core.grid import Cell
from mesnada.engine.events import Event, Fell, Hit, Missed, Moved
from mesnada.engine.units import UnitRef
from mesnada.ui.base import Ui
from mesnada.ui.narration import Narrator, Urgency
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Line, Span, joined, line
from mesnada.ui.views import Cue

_ENTRIES_KEPT = 1000
_ENTRIES_A_TURN = 200


class Entry(NamedTuple):
    turn: int
    event: Event
    text: Line
    urgency: Urgency
    actor: UnitRef | None
    """Who did it. Sentences with the same actor share a line."""


class MessageLog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._entries: deque[Entry] = deque(maxlen=_ENTRIES_KEPT)
        self._this_turn: deque[Entry] = deque(maxlen=_ENTRIES_A_TURN)
        self._last_turn: list[Entry] = []
        self._last_lines: list[Line] = []
        self.noise = 0
        """How many of the latest lines, at their end, are only enemies moving about."""
        self.older: list[Line] = []
        """The lines of the turn before the last."""
        self.deeds: dict[Cell, Span] = {}
        """What each enemy did on the last turn, by the cell that it ended on."""
        self._deeds: dict[Cell, Span] = {}

    def add(self, narrator: Narrator, turn: int, events: Iterable[Event]) -> None:
        frontend, events = self._ui.frontend, list(events)
        for index, event in enumerate(events, 1):
            if text := narrator.narrate(event):
                entry = Entry(turn, event, text, narrator.urgency(event), narrator.actor(event))
                self._entries.append(entry)
                self._this_turn.append(entry)
                if frontend.full_screen:
                    self._note_deed(narrator, entry)
                    cues = [_following(cue, events[index:]) for cue in narrator.cues(event)]
                    alarming = narrator.is_alarming(event)
                    frontend.notify(
                        Notice(event.kind, [text], logged=True, cues=cues, alarming=alarming)
                    )
                else:
                    data = {"turn": turn, **event.describe()}
                    frontend.notify(Notice(event.kind, [text], data, logged=True))

    def end_turn(self) -> None:
        self.older = self._last_lines[: len(self._last_lines) - self.noise]
        self._last_turn = list(self._this_turn)
        self._last_lines, self.noise = fold(self._last_turn)
        self.deeds, self._deeds = self._deeds, {}
        self._this_turn.clear()

    def latest(self) -> list[Line]:
        """The turn in play, and then the last one."""
        if not self._this_turn:
            return self._last_lines
        return [*fold(self._this_turn)[0], *self._last_lines]

    def decisive(self) -> list[Line]:
        """The last death of the last turn, after the blow that caused it."""
        deaths = [n for n, entry in enumerate(self._last_turn) if isinstance(entry.event, Fell)]
        if not deaths:
            return []
        return [entry.text for entry in self._last_turn[max(0, deaths[-1] - 1) : deaths[-1] + 1]]

    def history(self, now: int | None) -> list[Line]:
        """Every line kept, oldest first, under its turn. `now` is the turn about to be played."""
        tr, lines, turn = self._ui.tr, [], None
        for entry in self._entries:
            if entry.turn != turn:
                turn = entry.turn
                lines.append(
                    line(tr("game.turn_now" if turn == now else "game.turn", turn=turn), "bold")
                )
            lines.append(entry.text)
        if not lines:
            return [line(tr("game.nothing_yet"))]
        if now is not None and turn != now:
            lines.append(line(tr("game.turn_now", turn=now), "bold"))
        return lines

    def _note_deed(self, narrator: Narrator, entry: Entry) -> None:
        event, actor = entry.event, entry.actor
        if actor and actor.side == "enemy" and (deed := narrator.deed(event)):
            if isinstance(event, Moved):
                self._deeds[event.to] = self._deeds.pop(actor.at, deed)
            elif actor.at not in self._deeds or isinstance(event, Hit):
                self._deeds[actor.at] = deed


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


def fold(entries: Sequence[Entry]) -> tuple[list[Line], int]:
    """A line for each actor, with repeats counted, most urgent first; and how many are noise.

    An enemy's death follows the blow that caused it. One of the player's gets its own line.
    """
    groups: dict[object, list[Entry]] = {}
    key: object = None
    for index, entry in enumerate(entries):
        if entry.urgency == Urgency.LOSS or not (entry.actor or isinstance(entry.event, Fell)):
            key = index
        elif not isinstance(entry.event, Fell) or key is None:
            key = entry.actor
        groups.setdefault(key, []).append(entry)
    ordered = sorted(groups.values(), key=lambda group: min(entry.urgency for entry in group))
    noise = sum(all(entry.urgency == Urgency.NOISE for entry in group) for group in ordered)
    return [_one_line(group) for group in ordered], noise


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
