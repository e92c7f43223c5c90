"""A list to choose from: questionary's list control, drawn into the game's own frames.

This is the only module that knows questionary's internals. Its control is not run as an
application of its own, so that lists share the board's colours, mouse and guards on input.
"""

from collections.abc import Sequence
from string import ascii_lowercase, digits

import questionary
from prompt_toolkit.formatted_text import split_lines, to_formatted_text
from questionary.prompts.common import InquirerControl

from mesnada.catalog.translator import Translator
from mesnada.frontends.choices import choice_rows
from mesnada.frontends.terminal.bars import KEY
from mesnada.frontends.terminal.canvas import clickable, fit, restyle, shorten, width_of
from mesnada.frontends.terminal.device import Input, Mouse, Size
from mesnada.frontends.terminal.screen import ROW, menu_key, row_of
from mesnada.ui.prompts import Choice
from mesnada.ui.text import Line, Span

_PAGE = 10
_MARGINS = 7
"""The pointer and the key before an entry, and the arrow after it."""
_HIGHLIGHT = "bold on #2c2848"


class ChoiceList:
    def __init__(
        self, tr: Translator, choices: Sequence[Choice], first: int, *, letters: bool = True
    ) -> None:
        """With `letters`, the entries after the ninth get a letter as their key."""
        self.choices = choices
        self._keys = [_key_of(choice, letters) for choice in choices]
        rows = choice_rows(choices, tr)
        self.width = max(map(width_of, rows)) + _MARGINS
        """The columns in which no entry is cut short."""
        entries = [
            questionary.Choice([(KEY, f"{key:>1} "), *((s, text) for text, s in row)], value=index)
            for index, (key, row) in enumerate(zip(self._keys, rows, strict=True))
        ]
        self._control = InquirerControl(entries, pointer=">", use_indicator=False)
        self._control.pointed_at = first
        self._top = 0

    @property
    def index(self) -> int:
        return int(self._control.pointed_at)

    @property
    def highlighted(self) -> Choice:
        return self.choices[self.index]

    def draw(self, room: Size) -> list[Line]:
        """The entries round the highlighted one, with an arrow where the list goes on."""
        rows = list(split_lines(to_formatted_text(self._control.text)))
        self._top = max(min(self._top, self.index), self.index - room.rows + 1)
        self._top = max(0, min(self._top, len(self.choices) - room.rows))
        shown = range(self._top, min(len(self.choices), self._top + room.rows))
        lines: list[Line] = []
        for index in shown:
            spans = [
                Span(text, KEY if "pointer" in style else style) for style, text, *_ in rows[index]
            ]
            entry = fit(shorten(spans, room.columns - 2), room.columns - 1)
            entry = restyle(entry, _HIGHLIGHT) if index == self.index else entry
            more = "^" if index == shown.start > 0 else " "
            more = "v" if index + 1 == shown.stop < len(self.choices) else more
            lines.append([*clickable(entry, f"{ROW}{index}"), Span(more, KEY)])
        return lines

    def move(self, pressed: Input) -> bool:
        """Move the highlight if the input is one that does."""
        last = len(self.choices) - 1
        action = pressed.action if isinstance(pressed, Mouse) else pressed
        steps = {"wheel-up": -1, "wheel-down": 1, "pageup": -_PAGE, "pagedown": _PAGE}
        steps |= {"home": -last, "end": last}
        if action == "up":
            self._control.select_previous()
        elif action == "down":
            self._control.select_next()
        elif action in steps:
            self._control.pointed_at = max(0, min(self.index + steps[action], last))
        elif (
            isinstance(pressed, Mouse)
            and action == "point"
            and (row := row_of(pressed)) is not None
        ):
            self._control.pointed_at = row
        else:
            return False
        return True

    def pick(self, pressed: Input) -> Choice | None:
        """The entry that Enter, its own key or a click picks."""
        if isinstance(pressed, Mouse):
            index = row_of(pressed) if pressed.action == "click" else None
        elif pressed == "enter":
            index = self.index
        else:
            index = self._keys.index(menu_key(pressed)) if menu_key(pressed) in self._keys else None
        if index is None:
            return None
        self._control.pointed_at = index
        return self.highlighted


def _key_of(choice: Choice, letters: bool) -> str:
    keys = digits + ascii_lowercase if letters else digits
    return choice.key or keys[choice.number : choice.number + 1]
