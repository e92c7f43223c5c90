"""A line of text that is being typed."""

from prompt_toolkit.buffer import Buffer

from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable
from mesnada.frontends.terminal.canvas import text_width
from mesnada.frontends.terminal.device import KEYPAD, PASTED, Input
from mesnada.ui.text import Line, Span


def typed_text(pressed: Input) -> str:
    """The text that a key or a paste stands for, if any."""
    if not isinstance(pressed, str):
        return ""
    if pressed.startswith(PASTED):
        return pressed.removeprefix(PASTED)
    name = pressed.removeprefix(KEYPAD)
    return " " if name == "space" else printable(name) if len(name) == 1 else ""


class TextField:
    def __init__(self, text: str = "", placeholder: str = "") -> None:
        self._buffer = Buffer()
        self._buffer.insert_text(text, fire_event=False)
        self._placeholder = placeholder

    @property
    def text(self) -> str:
        return self._buffer.text.strip()

    def edit(self, pressed: Input) -> None:
        buffer, document = self._buffer, self._buffer.document
        match pressed:
            case "backspace":
                buffer.delete_before_cursor()
            case "delete":
                buffer.delete()
            case "c-w":
                buffer.delete_before_cursor(-(document.find_start_of_previous_word() or 0))
            case "c-u":
                buffer.delete_before_cursor(buffer.cursor_position)
            case "left" | "right":
                buffer.cursor_position += 1 if pressed == "right" else -1
            case "home" | "c-a":
                buffer.cursor_position = 0
            case "end" | "c-e":
                buffer.cursor_position = len(buffer.text)
            case _:
                room = LINE_BYTES - len(buffer.text)
                buffer.insert_text(typed_text(pressed)[:room], fire_event=False)

    def draw(self, width: int) -> Line:
        """The text with its cursor, scrolled so that the cursor shows."""
        document = self._buffer.document
        before, after = document.text_before_cursor[-width:], document.text_after_cursor
        while text_width(before) >= width:
            before = before[1:]
        if not document.text:
            return [Span(" ", "reverse"), Span(self._placeholder, "bright_black")]
        return [Span(before), Span(after[:1] or " ", "reverse"), Span(after[1:width])]
