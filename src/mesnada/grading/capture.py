"""A writer for the line front end that remembers what a player was told, and saw."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from mesnada.core.grid import Cell
from mesnada.frontends.lines.writers import as_text
from mesnada.frontends.terminal.canvas import fit
from mesnada.frontends.terminal.device import Size
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import Lines

JsonObject = dict[str, Any]

_NOTE_FIELDS = {
    "map": ("width", "height", "plains", "tree", "water", "lava"),
    "difficulty": ("enemies",),
}
"""What the numbers beside each choice of these menus stand for."""


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


class Frame(NamedTuple):
    """What the full screen had drawn when it waited for a key."""

    lines: Lines
    window: Size
    cell_at: Callable[[int, int], Cell | None]
    """Valid until the next frame is drawn."""

    def visible(self) -> Lines:
        return [fit(row, self.window.columns) for row in self.lines[: self.window.rows]]


class CapturingWriter:
    def __init__(self, state: Callable[[], JsonObject]) -> None:
        self.state = state
        self.pending: Prompt | None = None
        self.before: JsonObject = {}
        """The state when the last answer was given."""
        self.events: list[JsonObject] = []
        self.text: list[str] = []
        """The lines printed since the last answer. `events` and `frames` cover the same span."""
        self.frames: list[Frame] = []
        """Always empty in line input."""
        self.screen = ""
        """The pending prompt in lines, with the parts that were not printed again."""
        self.ended = False
        self.offers: dict[str, dict[str, int]] = {}
        self.generated: list[JsonObject] = []
        """The starting state of each match set up through the menus."""
        self.rolls: Counter[tuple[str, str]] = Counter()

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        if self.pending and self.pending.id == "place" and prompt.id.startswith("battle."):
            self.generated.append(self.state()["game"])
        self.pending, self.screen = prompt, f"{as_text(screen)}\n{prompt.question}"
        self.text += [as_text(unseen), prompt.question]
        fields = _NOTE_FIELDS.get(prompt.id)
        for choice in prompt.choices:
            numbers = numbers_in(choice.note)
            if fields and len(numbers) == len(fields):
                self.offers[choice.answer] = dict(zip(fields, numbers, strict=True))

    def answer(self, text: str) -> None:
        self.before, self.events, self.text, self.frames = self.state(), [], [], []

    def notice(self, notice: Notice) -> None:
        text = as_text(notice.lines)
        self.text.append(text)
        event = {**notice.data, "kind": notice.kind, "text": text, "numbers": numbers_in(text)}
        self.events.append(event)
        if notice.kind in ("hit", "miss"):
            self.rolls[notice.data["attacker"]["side"], notice.kind] += 1

    def error(self, code: str, text: str) -> None:
        self.text.append(text)

    def end(self) -> None:
        self.pending, self.ended = None, True

    def flush(self) -> None:
        """Nothing is written."""

    def pressed(self, key: str) -> None:
        """Called for each key that is pressed on the full screen."""

    def before_line(self, number: int) -> None:
        """Called before the script's line with this number is run."""

    def expectation_passed(self, expectation: str) -> None:
        """Called after an `expect` line that was true."""
