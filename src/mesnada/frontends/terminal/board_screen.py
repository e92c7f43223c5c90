"""Answering a prompt on the board: by a key, by aiming, from a short list, or by typing."""

from collections.abc import Callable

from msgspec.structs import replace

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable
from mesnada.frontends.choices import choice_rows
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.board import Overlay
from mesnada.frontends.terminal.keyboard import PASTED
from mesnada.frontends.terminal.layout import Dock
from mesnada.ui.controls import STEP_KEYS, Aiming, Key
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import View

_DIRECTIONS = {name: direction for direction, names in STEP_KEYS.items() for name in names}
_LEAP = 5
_LISTED = 5

NextKey = Callable[[View, Dock], str]
"""Shows a frame and waits for a key."""


class BoardScreen:
    def __init__(self, tr: Translator, prompt: Prompt, view: View, next_key: NextKey) -> None:
        self._tr = tr
        self._prompt = prompt
        self._view = view
        self._next_key = next_key

    def answer(self, remarks: Lines) -> str:
        prompt = self._prompt
        if prompt.aiming:
            return self._aim(prompt.aiming(), remarks, opened_by=None) or "0"
        if prompt.typed:
            return self._type(prompt.question, remarks) or "0"
        if not prompt.keys:
            return self._pick(remarks)
        keys = self._keys()
        answers = chrome.key_hints(self._tr, (key for key in keys if key.answers))
        dock = Dock(
            question=joined([line(prompt.question, "bold"), *answers]),
            keys=[key for key in keys if not key.answers],
            remarks=remarks,
        )
        while True:
            name = self._next_key(self._view, dock)
            if typed := self._press(name):
                return typed
            known = any(name.lower() in key.names for key in keys)
            unknown = [] if known else [line(self._tr("key.unknown"), "yellow")]
            dock.remarks = [*remarks, *unknown]

    def _keys(self) -> list[Key]:
        typing = [chrome.hint(self._tr, ":", "type")] * self._prompt.takes_commands
        return [*self._prompt.keys, *typing]

    def _press(self, name: str) -> str | None:
        """The answer that one of the prompt's own keys leads to. The first that has it wins."""
        if name == ":" and self._prompt.takes_commands:
            return self._type(self._tr("key.command"), ())
        key = next((key for key in self._prompt.keys if name.lower() in key.names), None)
        if key is None:
            return None
        return key.action if isinstance(key.action, str) else self._aim(key.action(), (), name)

    def _aim(self, aiming: Aiming, remarks: Lines, opened_by: str | None) -> str | None:
        """A cursor that a key opened, or, with no such key, the one that the prompt stands on."""
        tr, cursor = self._tr, aiming.start
        steering = chrome.hint(tr, "arrows", "aim" if aiming.chooses else "look")
        keys = [] if aiming.fixed else [steering]
        keys += [chrome.hint(tr, "tab", "next")] * (len(aiming.stops) > 1)
        keys += [chrome.hint(tr, "enter", "confirm")] * aiming.chooses
        keys += [chrome.hint(tr, "escape", "back")] if opened_by else self._keys()
        while True:
            offer = aiming.offer(cursor)
            dock = Dock(
                question=line(aiming.question, "bold"),
                keys=keys,
                remarks=[*offer.lines, *remarks],
                remarks_title=str(cursor) if opened_by else "",
                overlay=Overlay(cursor, aiming.lit, offer.struck),
            )
            name = self._next_key(self._view, dock)
            if (moved := self._steered(aiming, cursor, name)) is not None:
                cursor, remarks = moved, ()
            elif name in ("enter", "space", opened_by) and offer.answer:
                return offer.answer
            elif opened_by is None:
                if typed := self._press(name):
                    return typed
            elif name == "escape" or (name in ("enter", opened_by) and not aiming.chooses):
                return None

    def _steered(self, aiming: Aiming, cursor: Cell, name: str) -> Cell | None:
        stops = list(aiming.stops)
        if name in ("tab", "s-tab") and stops:
            onward = 1 if name == "tab" else -1
            return stops[(stops.index(cursor) + onward) % len(stops) if cursor in stops else 0]
        direction = _DIRECTIONS.get(name.removeprefix("s-").lower())
        if direction is None:
            return None
        if aiming.steer:
            return aiming.steer(cursor, direction)
        cells = _LEAP if name.startswith("s-") or name.isupper() else 1
        return [cursor, *self._view.board.grid.ray(cursor, direction, cells)][-1]

    def _pick(self, remarks: Lines) -> str:
        tr, prompt = self._tr, self._prompt
        choices = [choice for choice in prompt.choices if choice.listed == "always"]
        rows = choice_rows(choices, tr)
        numbers = [str(choice.number) for choice in choices]
        keys = [
            chrome.hint(tr, "arrows", "choose"),
            chrome.hint(tr, "enter", "confirm"),
            chrome.hint(tr, "escape", "back"),
        ]
        at = next(index for index, choice in enumerate(choices) if not choice.refusal)
        while True:
            first = max(0, min(at - _LISTED // 2, len(rows) - _LISTED))
            listed: list[Line] = [
                [
                    Span("> " if index == at else "  ", chrome.KEY),
                    Span(f"{numbers[index]} ", chrome.KEY),
                    *row,
                ]
                for index, row in list(enumerate(rows))[first : first + _LISTED]
            ]
            refusal = choices[at].refusal
            why = remarks or ([line(tr.format(refusal.reason), "yellow")] if refusal else [])
            dock = Dock(line(prompt.question, "bold"), keys, [*listed, *why], prompt.question)
            name, remarks = self._next_key(self._view, dock), ()
            if name in ("enter", "space"):
                return numbers[at]
            if name in numbers or name == "escape":
                return "0" if name == "escape" else name
            if name in _DIRECTIONS:
                at = (at + (1 if _DIRECTIONS[name] in ("down", "right") else -1)) % len(choices)

    def _type(self, label: str, remarks: Lines) -> str | None:
        keys = [
            chrome.hint(self._tr, "enter", "confirm"),
            chrome.hint(self._tr, "escape", "back"),
        ]
        dock, text = Dock(keys=keys, remarks=remarks), ""
        while True:
            typing = [Span(f"{label} ", "bold"), Span(text[-60:]), Span(" ", "reverse")]
            name = self._next_key(self._view, replace(dock, question=typing))
            if name in ("enter", "escape"):
                return text.strip() if name == "enter" else None
            if name == "backspace":
                text = text[:-1]
            elif name == "space" or len(name) == 1 or name.startswith(PASTED):
                more = " " if name == "space" else printable(name.removeprefix(PASTED))
                text = (text + more)[:LINE_BYTES]
