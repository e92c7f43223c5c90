"""The log of a game: each event told once to the front end, and kept for the view."""

from collections import deque
from collections.abc import Iterable
from itertools import islice

from mesnada.rules.events import Event
from mesnada.screens.narration import Narrator
from mesnada.screens.prompts import Notice
from mesnada.screens.stage import Stage
from mesnada.screens.text import Line, line

_LINES_KEPT = 1000
_LINES_SHOWN = 120


class Chronicle:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._lines: deque[tuple[int, Line]] = deque(maxlen=_LINES_KEPT)
        self._last_turn = 0
        self._this_turn = 0

    @property
    def fresh(self) -> int:
        """How many lines tell of the last turn and of the one in play."""
        return min(_LINES_SHOWN, self._last_turn + self._this_turn)

    def add(self, narrator: Narrator, turn: int, events: Iterable[Event]) -> None:
        for event in events:
            if told := narrator.narrate(event):
                self._lines.append((turn, told))
                self._this_turn += 1
                flash = narrator.struck(event)
                for_programs = not self._stage.frontend.full_screen
                data = {"turn": turn, **event.describe()} if for_programs else {}
                self._stage.frontend.tell(
                    Notice(event.kind, [told], data, logged=True, flash=flash)
                )

    def end_turn(self) -> None:
        self._last_turn, self._this_turn = self._this_turn, 0

    def latest(self) -> list[Line]:
        return [told for _, told in islice(reversed(self._lines), _LINES_SHOWN)][::-1]

    def history(self) -> list[Line]:
        """Every line kept, under the heading of its turn, the latest turn first."""
        turns: dict[int, list[Line]] = {}
        for turn, told in self._lines:
            heading = line(self._stage.voice("game.turn", turn=turn), "bold")
            turns.setdefault(turn, [heading]).append(told)
        lines = [told for block in reversed(turns.values()) for told in block]
        return lines or [line(self._stage.voice("game.nothing_yet"))]
