"""Answering a prompt on the board: by a key, a click, aiming, a short list, or typing."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from mesnada.core.errors import Refusal
from mesnada.core.grid import SIDES, Cell
from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.board import Overlay
from mesnada.frontends.terminal.choice_list import ChoiceList
from mesnada.frontends.terminal.device import KEYPAD, Input, Mouse, Size
from mesnada.frontends.terminal.layout import Controls, Layout
from mesnada.frontends.terminal.screen import Screen, menu_key
from mesnada.frontends.terminal.text_field import TextField
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.keymap import Keymap
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import Lines, Span, joined, line
from mesnada.ui.views import View

_LEAP = 5
_LIST_ROWS = 9
_KEYPAD_ACTIONS = {"8": "up", "2": "down", "4": "left", "6": "right", "5": "wait"}


class BoardScreen:
    def __init__(
        self,
        screen: Screen,
        layout: Layout,
        keymap: Keymap,
        prompt: Prompt,
        view: View,
        next_input: Callable[[View, Controls], Input],
    ) -> None:
        self._screen = screen
        self._tr = screen.tr
        self._layout = layout
        self._keymap = keymap
        self._prompt = prompt
        self._view = view
        self._next_input = next_input

    def answer(self, remarks: Lines) -> str:
        prompt = self._prompt
        if prompt.aiming:
            return self._aim(prompt.aiming(), remarks, opened_by=()) or "0"
        if prompt.typed:
            return self._type(prompt.question, remarks) or "0"
        return self._wait_for_key(remarks) if prompt.keys else self._pick(remarks)

    def _wait_for_key(self, remarks: Lines) -> str:
        keys = self._keys()
        answers = bars.key_hints(self._tr, (key for key in keys if key.answers))
        question = joined([line(self._prompt.question, "bold"), *answers])
        listed = [key for key in keys if not key.answers]
        controls = Controls(question, listed, remarks)
        while True:
            pressed = self._next_input(self._view, controls)
            if isinstance(pressed, Mouse):
                cell = self._layout.cell_at(pressed.x, pressed.y)
                offer = self._prompt.click(cell) if cell and self._prompt.click else Offer(None, ())
                if pressed.action == "click" and offer.answer:
                    return offer.answer
                overlay = Overlay(pointer=cell, struck=offer.struck)
                controls = Controls(question, listed, offer.lines or remarks, overlay)
            elif (key := self._key_for(pressed, keys)) is None:
                unknown = line(self._tr("key.unknown"), "yellow")
                controls = Controls(question, listed, [*remarks, unknown])
            elif answer := self._press(key):
                return answer
            else:
                controls = Controls(question, listed, remarks)

    def _keys(self) -> list[Key]:
        if not self._prompt.takes_commands:
            return list(self._prompt.keys)
        return [*self._prompt.keys, Key(self._keymap["type"], "", self._tr("key.type"))]

    def _key_for(self, pressed: str, keys: Sequence[Key]) -> Key | None:
        """The first key with that name. A digit that no key has steps, as on the keypad."""
        digit = pressed.removeprefix(KEYPAD)
        names = [pressed.lower()]
        if digit in _KEYPAD_ACTIONS:
            names += self._keymap[_KEYPAD_ACTIONS[digit]]
        return next((key for name in (*names, digit) for key in keys if name in key.names), None)

    def _press(self, key: Key) -> str | None:
        """The answer that a key leads to, unless the player goes back."""
        if not isinstance(key.action, str):
            return self._aim(key.action(), (), key.names)
        if key.answers and self._prompt.needs_fresh_key and self._screen.device.is_held():
            return None
        return key.action or self._type(self._tr("key.command"), ())

    def _aim(self, aiming: Aiming, remarks: Lines, opened_by: Sequence[str]) -> str | None:
        """Steer a cursor that a key opened, or, with no such key, the prompt's own."""
        cursor, steered = aiming.start, False
        question, keys = line(aiming.question, "bold"), self._aiming_keys(aiming, opened_by)
        while True:
            offer = aiming.offer(cursor)
            overlay = Overlay(cursor, aiming.lit, offer.struck)
            controls = Controls(question, keys, [*offer.lines, *remarks], overlay)
            pressed = self._next_input(self._view, controls)
            if isinstance(pressed, Mouse):
                pointed = self._pointed_at(aiming, pressed)
                if pointed and pressed.action == "click" and aiming.offer(pointed).answer:
                    return aiming.offer(pointed).answer
                cursor = pointed or cursor
            elif answer := _at_distance(aiming, cursor, pressed):
                return answer
            elif (moved := self._steer(aiming, cursor, pressed, steered)) is not None:
                cursor, remarks, steered = moved, (), True
            elif pressed.lower() in ("enter", "space", *opened_by) and offer.answer:
                return offer.answer
            elif not opened_by:
                key = self._key_for(pressed, self._keys())
                if key and (answer := self._press(key)):
                    return answer
            elif pressed == "escape" or (
                pressed.lower() in ("enter", *opened_by) and not aiming.chooses
            ):
                return None

    def _aiming_keys(self, aiming: Aiming, opened_by: Sequence[str]) -> list[Key]:
        tr, keys = self._tr, []
        if not aiming.fixed:
            keys.append(Key(("up",), "", tr("key.aim" if aiming.chooses else "key.look"), "arrows"))
        if len(aiming.stops) > 1:
            keys.append(bars.screen_key(tr, "tab", "next"))
        if aiming.origin and len(aiming.lit) > len(SIDES):
            keys.append(Key(("1",), "", tr("key.distance"), "1-9"))
        if aiming.chooses:
            keys.append(bars.screen_key(tr, "enter", "confirm"))
        return [*keys, bars.screen_key(tr, "escape", "back")] if opened_by else keys + self._keys()

    def _pointed_at(self, aiming: Aiming, mouse: Mouse) -> Cell | None:
        """Where the pointer puts the cursor. Any cell that an attack strikes stands for it."""
        cell = self._layout.cell_at(mouse.x, mouse.y)
        if cell is None or mouse.action not in ("point", "click"):
            return None
        if aiming.steer is None:
            return cell
        for cursor in (cell, *aiming.stops, *aiming.lit):
            with suppress(Refusal):
                offer = aiming.offer(cursor)
                if offer.answer and cell in (cursor, *offer.struck):
                    return cursor
        return None

    def _steer(self, aiming: Aiming, cursor: Cell, pressed: str, steered: bool) -> Cell | None:
        """Where a key takes the cursor. The first arrow picks a side, wherever the cursor began."""
        stops = list(aiming.stops)
        if pressed in ("tab", "s-tab") and stops:
            onward = 1 if pressed == "tab" else -1
            return stops[(stops.index(cursor) + onward) % len(stops) if cursor in stops else 0]
        name = menu_key(pressed).removeprefix("s-")
        direction = self._keymap.direction(_KEYPAD_ACTIONS.get(name, name))
        if direction is None:
            return None
        if aiming.steer:
            origin = aiming.origin
            if origin and not steered and cursor != origin and origin.towards(cursor) != direction:
                side = aiming.steer(origin, direction)
                if side != origin:
                    return side
            return aiming.steer(cursor, direction)
        cells = _LEAP if pressed.startswith("s-") else 1
        return [cursor, *self._view.board.grid.ray(cursor, direction, cells)][-1]

    def _pick(self, remarks: Lines) -> str:
        tr, prompt = self._tr, self._prompt
        choices = [choice for choice in prompt.choices if choice.listed == "always"]
        first = next(index for index, choice in enumerate(choices) if not choice.refusal)
        entries = ChoiceList(tr, choices, first)
        keys = [
            Key(("up",), "", tr("key.choose"), "arrows"),
            bars.screen_key(tr, "enter", "confirm"),
            bars.screen_key(tr, "escape", "back"),
        ]
        while True:
            refusal = entries.highlighted.refusal
            why = remarks or ([line(tr.format(refusal.reason), "yellow")] if refusal else [])
            rows = entries.draw(Size(self._screen.device.size.columns - 2, _LIST_ROWS))
            controls = Controls(line(prompt.question, "bold"), keys, [*rows, *why])
            pressed = self._next_input(self._view, controls)
            if choice := entries.pick("enter" if pressed == "space" else pressed):
                return str(choice.number)
            if pressed == "escape":
                return "0"
            direction = (
                self._keymap.direction(pressed.lower()) if isinstance(pressed, str) else None
            )
            if entries.move(str(direction) if direction else pressed):
                remarks = ()

    def _type(self, label: str, remarks: Lines) -> str | None:
        tr, field = self._tr, TextField()
        keys = [bars.screen_key(tr, "enter", "confirm"), bars.screen_key(tr, "escape", "back")]
        while True:
            question = [Span(f"{label} ", "bold"), *field.draw(50)]
            pressed = self._next_input(self._view, Controls(question, keys, remarks))
            if pressed in ("enter", "escape"):
                return field.text if pressed == "enter" else None
            field.edit(pressed)


def _at_distance(aiming: Aiming, cursor: Cell, pressed: str) -> str | None:
    """The answer that a digit picks, once the cursor has given the direction."""
    origin = aiming.origin
    if origin is None or cursor == origin or len(pressed) != 1 or pressed not in "123456789":
        return None
    return aiming.offer(origin.step(origin.towards(cursor), int(pressed))).answer
