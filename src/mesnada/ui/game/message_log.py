"""A game's message log, which sends each event to the front end and keeps it for the view."""

from collections import deque
from collections.abc import Iterable
from itertools import islice

from mesnada.engine.events import Event
from mesnada.ui.base import Ui
from mesnada.ui.narration import Narrator
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Line, line

_LINES_KEPT = 1000
_LINES_SHOWN = 120


class MessageLog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._lines: deque[tuple[int, Line]] = deque(maxlen=_LINES_KEPT)
        self._last_turn = 0
        self._this_turn = 0

    @property
    def fresh(self) -> int:
        """How many lines are about the last turn and the current one."""
        return min(_LINES_SHOWN, self._last_turn + self._this_turn)

    def add(self, narrator: Narrator, turn: int, events: Iterable[Event]) -> None:
        for event in events:
            if text := narrator.narrate(event):
                self._lines.append((turn, text))
                self._this_turn += 1
                flash = narrator.flashed_cells(event)
                data = {} if self._ui.frontend.full_screen else {"turn": turn, **event.describe()}
                self._ui.frontend.notify(Notice(event.kind, [text], data, logged=True, flash=flash))

    def end_turn(self) -> None:
        self._last_turn, self._this_turn = self._this_turn, 0

    def latest(self) -> list[Line]:
        return [text for _, text in islice(reversed(self._lines), _LINES_SHOWN)][::-1]

    def history(self) -> list[Line]:
        """Every line kept, under the heading of its turn, the latest turn first."""
        turns: dict[int, list[Line]] = {}
        for turn, text in self._lines:
            heading = line(self._ui.tr("game.turn", turn=turn), "bold")
            turns.setdefault(turn, [heading]).append(text)
        lines = [text for block in reversed(turns.values()) for text in block]
        return lines or [line(self._ui.tr("game.nothing_yet"))]
