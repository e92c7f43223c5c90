"""A writer for the line front end that remembers what a player would have seen."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from mesnada.frontends.lines.writers import as_text
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import Lines

Facts = dict[str, Any]

_OFFERS = {
    "map": ("width", "height", "plains", "tree", "water", "lava"),
    "difficulty": ("enemies",),
}
"""What the numbers beside each choice of these menus stand for."""


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


class CapturingWriter:
    def __init__(self, state: Callable[[], Facts]) -> None:
        self.state = state
        self.standing: Prompt | None = None
        self.before: Facts = {}
        """The state when the last answer was given."""
        self.events: list[Facts] = []
        self.text: list[str] = []
        """Like the events, only what has come since the last answer."""
        self.offers: dict[str, dict[str, int]] = {}
        self.generated: list[Facts] = []
        """Each match that the menus set up, as it began."""
        self.rolls: Counter[tuple[str, str]] = Counter()

    def prompt(self, prompt: Prompt, screen: Lines, news: Lines) -> None:
        if self.standing and self.standing.id == "place" and prompt.id.startswith("battle."):
            self.generated.append(self.state()["game"])
        self.standing = prompt
        self.text += [as_text(news), prompt.question]
        for choice in prompt.choices if prompt.id in _OFFERS else ():
            figures = numbers_in(choice.note)
            if len(figures) == len(_OFFERS[prompt.id]):
                self.offers[choice.answer] = dict(zip(_OFFERS[prompt.id], figures, strict=True))

    def answer(self, text: str) -> None:
        self.before, self.events, self.text = self.state(), [], []

    def notice(self, notice: Notice) -> None:
        text = as_text(notice.lines)
        self.text.append(text)
        told = {"kind": notice.kind, "text": text, "numbers": numbers_in(text)}
        self.events.append({**notice.data, **told})
        if notice.kind in ("hit", "miss"):
            self.rolls[notice.data["attacker"]["side"], notice.kind] += 1

    def error(self, code: str, text: str) -> None:
        self.text.append(text)

    def end(self) -> None:
        self.standing = None

    def flush(self) -> None:
        """Nothing is written."""
