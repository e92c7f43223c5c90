"""The keys that a player presses on the full screen to give an answer of a script.

The keys are written here as the manual lists them, and never read from the game's own bindings.
Otherwise a key that did the wrong thing would also become the one to press.
"""

from collections.abc import Callable, Iterator
from string import ascii_lowercase, digits

from mesnada.core.errors import MesnadaError
from mesnada.core.grid import Cell, parse_cell
from mesnada.core.message import message
from mesnada.frontends.terminal.device import PASTED
from mesnada.ui.prompts import Choice, Prompt

Keys = Iterator[str]

_ARROWS = ("up", "down", "left", "right")
_ON_A_BOARD = {
    "wait": ".",
    "switch": "tab",
    "menu": "escape",
    "yes": "y",
    "no": "enter",
    "again": "r",
    "continue": "enter",
    "back": "escape",
    "0": "0",
}


class Typist:
    """Yields keys one at a time, since each can bring up another prompt."""

    def __init__(self, prompt: Callable[[], Prompt]) -> None:
        self._prompt = prompt

    def keys(self, answer: str) -> Keys:
        prompt = self._prompt()
        if prompt.view and (prompt.keys or prompt.aiming):
            yield from self._on_board(prompt, answer)
        elif answer == "back":
            yield "escape"
        elif prompt.typed:
            yield from _typed(answer)
        elif browsed := self.browsed(answer):
            yield from ["home", *["down"] * _listed(prompt).index(browsed)]
        else:
            yield self._entry_key(answer)

    def browsed(self, answer: str) -> Choice | None:
        """The entry whose card stands for an `info` command: a player only highlights it."""
        verb, _, thing = answer.partition(" ")
        for choice in _listed(self._prompt()):
            if verb == "info" and choice.answer != answer and choice.answer.endswith(f" {thing}"):
                return choice
        return None

    def _entry_key(self, answer: str) -> str:
        prompt = self._prompt()
        for choice in prompt.choices:
            if answer in (choice.answer, str(choice.number)):
                return choice.key or (digits + ascii_lowercase)[choice.number]
        raise MesnadaError(message("grade.no_entry", answer=answer, prompt=prompt.id))

    def _on_board(self, prompt: Prompt, answer: str) -> Keys:
        legal, cell = prompt.accepted(), parse_cell(answer)
        match answer.split():
            case [word] if word in _ON_A_BOARD:
                yield _ON_A_BOARD[word]
            case ["abandon"]:
                yield "escape"
                yield self._entry_key(answer)
            case ["move", way] if way in _ARROWS:
                yield way
            case ["move", way, cells] if answer in legal:
                yield from ["m", *[way] * int(cells), "enter"]
            case ["attack", *_] if "attack" in legal:
                yield from ["f", "enter"]
            case ["attack", way, *_] if f"attack {way}" in legal:
                yield from ["f", way, "enter"]
            case ["attack", way, cells] if answer in legal:
                yield from ["f", way, cells]
            case ["use", item, *way] if answer in legal:
                yield "i"
                yield self._entry_key(item)
                yield from _leap(way[0]) if way else ()
            case _ if cell and prompt.aiming and answer in legal:
                yield from _steer(prompt.aiming().start, cell)
            case _:
                yield from _without_a_key(prompt, answer)


def _without_a_key(prompt: Prompt, answer: str) -> Keys:
    """Steer a cursor that is already open, or type a command that no cursor would allow."""
    if prompt.takes_commands:
        yield ":"
        yield from _typed(answer)
    else:
        yield from _leap(answer)


def _listed(prompt: Prompt) -> list[Choice]:
    return [choice for choice in prompt.choices if choice.listed == "always"]


def _typed(text: str) -> Keys:
    yield from [PASTED + text, "enter"]  # As one key, so that one frame is drawn for it.


def _leap(way: str) -> Keys:
    yield from [*way.split("-"), "enter"]


def _steer(start: Cell, end: Cell) -> Keys:
    across, down = end.x - start.x, end.y - start.y
    yield from ["right" if across > 0 else "left"] * abs(across)
    yield from ["down" if down > 0 else "up"] * abs(down)
    yield "enter"
