"""Screens with no board: a list with the highlighted entry's card, a text box, a key to press."""

from collections.abc import Sequence

from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.canvas import framed, indent, pad_rows, side_by_side, wrap
from mesnada.frontends.terminal.choice_list import ChoiceList
from mesnada.frontends.terminal.device import PASTED, Input, Mouse, Size
from mesnada.frontends.terminal.screen import Screen, menu_key
from mesnada.frontends.terminal.text_field import TextField, typed_text
from mesnada.ui.base import BACK
from mesnada.ui.controls import Key
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import PICTURE, Line, Lines, Span, line

_WIDE = 120
_WIDEST = 140
_LIST_WIDTH = 76
"""What the list gets of a wide window, with the card beside it, unless its entries need more."""
_LEAST_CARD_WIDTH = 36
_TITLE_LIST_WIDTH = 32
_CARD_ROWS = 6
_LEAST_PICTURE, _TALLEST_PICTURE = 11, 26


class _Page:
    """What these screens share: a header, the prompt's body and question, remarks and keys."""

    def __init__(self, screen: Screen, prompt: Prompt, remarks: Lines) -> None:
        self.screen = screen
        self.tr = screen.tr
        self.prompt = prompt
        self.remarks = remarks

    def keys(self) -> Sequence[Key]:
        raise NotImplementedError

    def content(self, room: Size) -> list[Line]:
        """What stands under the question."""
        raise NotImplementedError

    def rows_wanted(self) -> int:
        return 2

    def remark(self) -> Lines:
        return self.remarks

    def next_input(self) -> Input:
        return self.screen.next_input(self._frame)

    def _frame(self, size: Size) -> list[Line]:
        prompt, width = self.prompt, min(size.columns, _WIDEST)
        margin = (size.columns - width) // 2
        remark = indent(wrap(self.remark(), width - 2), 1) or [()]
        keys = bars.key_rows(self.tr, self.keys(), width)
        question = indent(wrap([line(prompt.question, "bold")], width - 2), 1)
        height = size.rows - 1 - len(remark) - len(keys)
        spare = height - len(question) - self.rows_wanted()
        top: list[Line] = []
        if prompt.picture and spare > _LEAST_PICTURE:
            top = [*prompt.picture(size.columns, min(spare - 1, _TALLEST_PICTURE))]
        body = indent(wrap(prompt.body, width - 2), 1)
        if len(body) > max(1, spare + _CARD_ROWS):  # The choices matter more.
            body = []
        if spare - len(top) - len(body) >= 2:
            body = [(), *body, ()] if body else [()]
        room = Size(width, height - len(top) - len(body) - len(question))
        rows = [*body, *question, *self.content(room)]
        if prompt.picture and not top:
            rows = self._beside_picture(rows, Size(width, height))
        elif prompt.picture:
            rows = indent(rows, (width - _TITLE_LIST_WIDTH) // 2)
        rows = [*pad_rows(rows, height - len(top)), *remark, *keys]
        return [bars.header(prompt.title, prompt.status, size.columns), *top, *indent(rows, margin)]

    def _beside_picture(self, rows: list[Line], room: Size) -> list[Line]:
        return rows


class Menu(_Page):
    def __init__(self, screen: Screen, prompt: Prompt, remarks: Lines, last: str | None) -> None:
        """`last` is the answer to highlight at first."""
        super().__init__(screen, prompt, remarks)
        choices = [choice for choice in prompt.choices if choice.listed == "always"]
        answers = [choice.answer for choice in choices]
        usable = [choice.answer for choice in choices if choice.number and not choice.refusal]
        safe = "no" if prompt.needs_fresh_key else None
        wanted = (safe, last, prompt.default or None, *usable, *answers)
        first = next(each for each in wanted if each in answers)
        self.list = ChoiceList(self.tr, choices, answers.index(first), letters=not prompt.typed)
        self._cards: dict[int, Lines] = {}
        self.typed = ""
        """The text that began a typed answer, where the prompt takes one."""

    def ask(self) -> str:
        """The number of the entry that was picked, or the answer of one of the prompt's keys."""
        while True:
            pressed = self.next_input()
            if self.list.move(pressed):
                self.remarks = self.remarks if isinstance(pressed, Mouse) else ()
            elif (answer := self._answer(pressed)) is not None and not self.screen.device.is_held():
                return answer

    def _answer(self, pressed: Input) -> str | None:
        name = menu_key(pressed) if isinstance(pressed, str) else ""
        own = next((key for key in self.prompt.keys if name in key.names), None)
        if own and name not in ("enter", "escape"):
            return str(own.action)
        if choice := self.list.pick(pressed):
            return str(choice.number)
        if len(name) == 1 and name in "0123456789":  # One that is on no entry gets a reason.
            return name
        if name == "escape":
            if way_back := self._way_back():
                return str(way_back.action)
            self.list.move("end")  # Where 0 leaves the game, Esc only points at it.
        elif self.prompt.typed and typed_text(pressed).strip():
            self.typed = typed_text(pressed)
            return ""
        return None

    def _way_back(self) -> Key | None:
        if any(choice.answer == BACK for choice in self.prompt.choices):
            return Key(("escape",), "0", self.tr("key.back"))
        return next((key for key in self.prompt.keys if "escape" in key.names), None)

    def keys(self) -> Sequence[Key]:
        tr = self.tr
        return [
            Key(("up",), "", tr("key.choose"), "arrows"),
            bars.screen_key(tr, "enter", "confirm"),
            Key(("0",), "", tr("key.at_once"), "digits"),
            self._way_back() or Key(("c-c",), "", tr("key.leave"), "c-c"),
        ]

    def rows_wanted(self) -> int:
        return len(self.list.choices) + (0 if self.prompt.picture else _CARD_ROWS)

    def remark(self) -> Lines:
        if self.remarks:
            return self.remarks
        if refusal := self.list.highlighted.refusal:
            return [line(self.tr.format(refusal.reason), "yellow")]
        if self.prompt.picture:  # The picture has the card's place.
            return [line(text, "dim") for row in self._card(self.list.index) for text, _ in row]
        return ()

    def content(self, room: Size) -> list[Line]:
        count = len(self.list.choices)
        if self.prompt.picture:
            return self.list.draw(Size(_TITLE_LIST_WIDTH, room.rows))
        if room.columns >= _WIDE:
            width = min(max(_LIST_WIDTH, self.list.width), room.columns - _LEAST_CARD_WIDTH - 2)
            card = self._framed_card(Size(room.columns - width - 2, room.rows))
            return side_by_side(self.list.draw(Size(width, room.rows)), width + 1, card)
        card = self._framed_card(Size(room.columns - 2, max(room.rows // 2, room.rows - count)))
        return [*self.list.draw(Size(room.columns, room.rows - len(card))), *indent(card, 1)]

    def _beside_picture(self, rows: list[Line], room: Size) -> list[Line]:
        assert self.prompt.picture
        picture = self.prompt.picture(room.columns - _TITLE_LIST_WIDTH, room.rows)
        return side_by_side(rows, _TITLE_LIST_WIDTH, picture)

    def _card(self, index: int) -> Lines:
        if index not in self._cards:
            self._cards[index] = self.list.choices[index].details()
        return self._cards[index]

    def _framed_card(self, room: Size) -> list[Line]:
        """The highlighted entry's card, in a frame that keeps one height for the whole menu."""
        title, rows = _card_rows(self._card(self.list.index), room.columns - 4)
        count = len(self.list.choices)
        height = room.rows - 2
        if count < 40:  # A longer list would take too long to measure.
            cards = (_card_rows(self._card(index), room.columns - 4) for index in range(count))
            height = min(height, max(len(each) for _, each in cards))
        if not rows:
            return [()] * (height + 2 if height else 0)
        note = line(self.tr("key.cut_short"), "yellow") if len(rows) > height else ()
        return framed(rows, room.columns, height + 2, title, note)


def _card_rows(card: Lines, width: int) -> tuple[Line, list[Line]]:
    """A card's title, and its text beside its picture."""
    picture = [row for row in card if row and PICTURE in row[0].style]
    text = [row for row in card if row not in picture]
    titled = len(text) > 1 and any("bold" in span.style for span in text[0])
    title, text = (text[0], text[1:]) if titled else ((), text)
    if not picture:
        return title, wrap(text, width)
    left = len(picture[0][0].text) + 2
    return title, side_by_side(picture, left, wrap(text, width - left))


class TextBox(_Page):
    def __init__(self, screen: Screen, prompt: Prompt, remarks: Lines, text: str = "") -> None:
        super().__init__(screen, prompt, remarks)
        self._field = TextField(text, prompt.default)

    def ask(self) -> str | None:
        """What was typed, or `None` for Esc."""
        while (pressed := self.next_input()) != "escape":
            if pressed != "enter":
                self._field.edit(pressed)
            elif not self.screen.device.is_held():
                return self._field.text or self.prompt.default or " "
        return None

    def keys(self) -> Sequence[Key]:
        tr = self.tr
        leave = Key(("c-c",), "", tr("key.leave"), "c-c")
        back = bars.screen_key(tr, "escape", "back")
        return [bars.screen_key(tr, "enter", "confirm"), back if self.prompt.choices else leave]

    def content(self, room: Size) -> list[Line]:
        return [[Span(" > ", bars.KEY), *self._field.draw(room.columns // 2)]]


class KeyBox(_Page):
    """Asks for one key, to bind it."""

    def ask(self) -> str:
        """The key's name, or `0` for Esc."""
        while isinstance(pressed := self.next_input(), Mouse) or pressed.startswith(PASTED):
            pass
        return "0" if pressed == "escape" else f"key {menu_key(pressed)}"

    def keys(self) -> Sequence[Key]:
        return [bars.screen_key(self.tr, "escape", "back")]

    def content(self, room: Size) -> list[Line]:
        return []
