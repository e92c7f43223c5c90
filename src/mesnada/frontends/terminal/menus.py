"""Menus and typed answers: questionary's list and text box under the game's header."""

from functools import partial
from string import ascii_lowercase, digits
from typing import Any

import questionary
from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import ConditionalContainer, HSplit, ScrollOffsets, VSplit, Window
from questionary.prompts.common import InquirerControl

from mesnada.frontends.choices import choice_rows
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.canvas import framed, shortened, wrap
from mesnada.frontends.terminal.keyboard import as_one_line
from mesnada.frontends.terminal.questions import Questions, finish
from mesnada.frontends.terminal.scrollbar import Scrollbar
from mesnada.ui.base import BACK
from mesnada.ui.controls import Key
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Line, Lines, Span, joined, line

TYPE_IT = "type it"
"""The answer of the entry that opens a text box."""

_WIDE = 120
_LIST_WIDTH = 80
"""What the list gets of a wide window, with the details beside it."""
_INDENT = 9
"""The columns before an entry: the scrollbar, questionary's margin, the pointer and the key."""
_PAGE = 10
_MOST_DETAILS = 9
_BELOW_THE_LIST = 4
"""The frame of the details, a remark and the keys."""


class _Screen:
    """What a menu and a text box have in common."""

    def __init__(self, questions: Questions, prompt: Prompt, remarks: Lines) -> None:
        self.questions = questions
        self.tr = questions.tr
        self.prompt = prompt
        self.remarks = remarks

    @property
    def width(self) -> int:
        return self.questions.console.size.columns

    def indented(self, lines: Lines) -> list[Line]:
        return [[Span(" "), *row] for row in wrap(lines, self.width - 2)]

    def top(self, listed: int = 0) -> list[Line]:
        """The header and the body, with as much air as the list leaves room for."""
        prompt = self.prompt
        body = self.indented(prompt.body)
        spare = self.questions.console.size.rows - listed - len(body)
        air: list[Line] = [()] * (spare >= 11)
        if spare < 7 and len(body) > 1:  # A banner gives way to the choices.
            body = []
        return [
            chrome.header(prompt.title, prompt.status, self.width),
            *(air if spare >= 13 else ()),
            *body,
            *(air if body else ()),
            *self.indented([line(prompt.question, "bold")]),
        ]


class Menu(_Screen):
    def __init__(
        self, questions: Questions, prompt: Prompt, remarks: Lines, last: str | None
    ) -> None:
        super().__init__(questions, prompt, remarks)
        self._choices = [choice for choice in prompt.choices if choice.listed == "always"]
        self._rows = choice_rows(self._choices, self.tr)
        self._cards: dict[int, Lines] = {}
        answers = [choice.answer for choice in self._choices]
        usable = [choice.answer for choice in self._choices if choice.number and not choice.refusal]
        wishes = (
            "no" if prompt.needs_fresh_key else None,
            last,
            prompt.default,
            *usable,
            answers[0],
        )
        first = next(answer for answer in wishes if answer in answers)
        self._question = questionary.select(
            prompt.question,
            [questionary.Choice([], value=index) for index in range(len(answers))],
            pointer=None,
            use_jk_keys=False,
            show_description=False,
            **questions.settings,
        )
        controls = self._question.application.layout.find_all_controls()
        self._list = next(each for each in controls if isinstance(each, InquirerControl))
        self._list.pointed_at = answers.index(first)

    @property
    def highlighted(self) -> Choice:
        return self._choices[self._list.pointed_at]

    def ask(self) -> str:
        panel, wide = self.questions.panel, Condition(lambda: self.width >= _WIDE)
        listing = Window(
            self._list,
            dont_extend_height=True,
            always_hide_cursor=True,
            scroll_offsets=ScrollOffsets(1, 1),
            left_margins=[Scrollbar(self.questions)],
        )
        beside = panel(
            lambda: self._details(self.width - _LIST_WIDTH), lambda: self.width - _LIST_WIDTH
        )
        screen = HSplit(
            [
                panel(lambda: self.top(len(self._choices))),
                # A split paints the rows that the shorter of the two leaves.
                VSplit([HSplit([listing]), ConditionalContainer(HSplit([beside]), wide)]),
                ConditionalContainer(panel(lambda: self._details(self.width)), ~wide),
                panel(self._remark),
                Window(),
                panel(self._footer),
            ]
        )
        self._question.application.before_render += self._mark_highlight
        return self.questions.run(self._question, screen, listing, self._keys())

    def _mark_highlight(self, app: Application[Any]) -> None:
        room = (self.width if self.width < _WIDE else _LIST_WIDTH) - _INDENT
        rows = (shortened(row, room) for row in self._rows)
        for index, (entry, row) in enumerate(zip(self._list.choices, rows, strict=True)):
            key = Span(f"{self._shortcut(self._choices[index]):>2} ", chrome.KEY)
            if index == self._list.pointed_at:
                row = [Span(text, f"{style} bold") for text, style in row]
                title = [
                    Span(">", chrome.KEY),
                    Span(key.text, f"{key.style} reverse"),
                    Span(" "),
                    *row,
                ]
            else:
                title = [Span(" "), key, Span(" "), *row]
            entry.title = self.questions.tokens([title])  # type: ignore[assignment]

    def _card(self, index: int) -> Lines:
        if index not in self._cards:
            self._cards[index] = self._choices[index].details()
        return self._cards[index]

    def _details(self, width: int) -> Lines:
        """The highlighted entry's figures, in a frame that keeps one height for the whole menu."""

        def parts(index: int) -> tuple[Line, Lines]:
            card = self._card(index)
            titled = len(card) > 1 and any("bold" in span.style for span in card[0])
            return card[0] if titled else (), wrap(card[titled:], width - 4)

        everyone = range(len(self._choices))
        rows = (
            max(len(parts(index)[1]) for index in everyone) if len(everyone) < 40 else _MOST_DETAILS
        )
        if not rows:
            return ()
        title, lines = parts(self._list.pointed_at)
        most = self._room_for_details() if self.width < _WIDE else 3 * _MOST_DETAILS
        paged = len(everyone) > _PAGE + 3
        place = line(f"{self._list.pointed_at + 1}/{len(everyone)}", "dim") if paged else ()
        height = min(max(rows, len(lines)), most) + 2
        if len(lines) > height - 2:
            place = joined([line(self.tr("key.cut_short"), "yellow"), place])
        return framed(lines, width, height, title, place) if lines else [()] * height

    def _room_for_details(self) -> int:
        """What the list leaves, and about half the window if the list must scroll anyway."""
        rows, listed = self.questions.console.size.rows, len(self._choices)
        return max(rows // 2 - 3, rows - len(self.top(listed)) - listed - _BELOW_THE_LIST)

    def _remark(self) -> Lines:
        refusal = self.highlighted.refusal
        why = [line(self.tr.format(refusal.reason), "yellow")] if refusal else [()]
        return self.indented(self.remarks or why) or [()]

    def _footer(self) -> Lines:
        tr = self.tr
        keys = [
            chrome.hint(tr, "arrows", "choose"),
            chrome.hint(tr, "enter", "confirm"),
            chrome.hint(tr, "digits", "at_once"),
            self._escape_key() or chrome.hint(tr, "c-c", "leave"),
        ]
        return chrome.key_lines(tr, keys, self.width)

    def _escape_key(self) -> Key | None:
        if any(choice.answer == BACK for choice in self.prompt.choices):
            return Key(("escape",), "0", self.tr("key.back"))
        return next((key for key in self.prompt.keys if "escape" in key.names), None)

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        add = partial(keys.add, eager=True)
        for digit in digits:  # One that is on no entry is refused with a reason.
            add(digit)(partial(self._answer, digit))
        for index, choice in enumerate(self._choices):
            if shortcut := self._shortcut(choice):
                add(shortcut)(partial(self._choose, index))
        for key in self.prompt.keys:
            for name in (name for name in key.names if len(name) == 1):
                add(name)(partial(self._answer, str(key.action)))
        for name in ("enter", "c-j"):
            add(name)(lambda event: self._choose(self._list.pointed_at, event))
        add("escape")(self._escape)
        if self.prompt.typed:
            keys.add("<any>")(self._start_typing)
        count = len(self._choices)
        for name, step in (("up", -1), ("down", 1)):
            add(name)(partial(self._go, step, wrapping=True))
        for name, step in (
            ("pageup", -_PAGE),
            ("pagedown", _PAGE),
            ("home", -count),
            ("end", count),
        ):
            add(name)(partial(self._go, step, wrapping=False))
        return keys

    def _go(self, step: int, event: KeyPressEvent, *, wrapping: bool) -> None:
        at, count = self._list.pointed_at + step, len(self._choices)
        self._list.pointed_at = at % count if wrapping else max(0, min(at, count - 1))
        self.remarks = ()

    def _choose(self, index: int, event: KeyPressEvent) -> None:
        self._list.pointed_at = index
        finish(event.app, str(self._choices[index].number))

    def _shortcut(self, choice: Choice) -> str:
        """The number's digit, and then letters, unless letters begin a typed answer."""
        beyond = choice.number - len(digits)
        letters = "" if self.prompt.typed else ascii_lowercase
        return str(choice.number) if beyond < 0 else letters[beyond : beyond + 1]

    def _start_typing(self, event: KeyPressEvent) -> None:
        """Open the text box, which gets this key as its first."""
        pasted = event.key_sequence[0].key == Keys.BracketedPaste
        if pasted or (len(event.data) == 1 and event.data.isprintable()):
            self._choose([choice.answer for choice in self._choices].index(TYPE_IT), event)
            event.key_processor.feed(event.key_sequence[0], first=True)

    def _answer(self, answer: str, event: KeyPressEvent) -> None:
        finish(event.app, answer)

    def _escape(self, event: KeyPressEvent) -> None:
        """Back. Where 0 leaves the game, Esc only points at it, however long it is held."""
        if key := self._escape_key():
            finish(event.app, str(key.action))
        else:
            self._list.pointed_at = len(self._choices) - 1


class TextBox(_Screen):
    def ask(self) -> str | None:
        """What was typed, or `None` for Esc."""
        questions, tr, default = self.questions, self.tr, self.prompt.default
        placeholder = questions.tokens([line(default, "bright_black")])
        question = questionary.text(
            self.prompt.question, placeholder=placeholder, **questions.settings
        )
        app = question.application
        box = Window(app.layout.current_control, height=1)
        way_out = ("escape", "back") if self.prompt.choices else ("c-c", "leave")
        hints = [chrome.hint(tr, "enter", "confirm"), chrome.hint(tr, *way_out)]
        screen = HSplit(
            [
                questions.panel(self.top),
                VSplit([questions.panel(lambda: [line(" > ", chrome.KEY)], lambda: 3), box]),
                questions.panel(lambda: [(), *self.indented(self.remarks)]),
                Window(),
                questions.panel(lambda: chrome.key_lines(tr, hints, self.width)),
            ]
        )
        buffer, keys = app.current_buffer, KeyBindings()
        for name in ("enter", "c-j"):
            keys.add(name, eager=True)(lambda _: finish(app, buffer.text.strip() or default or " "))
        keys.add("escape", eager=True)(lambda _: finish(app, ""))
        keys.add(Keys.BracketedPaste)(lambda paste: buffer.insert_text(as_one_line(paste.data)))
        return questions.run(question, screen, box, keys) or None
