"""The prompts and notices that screens send to a front end, and the `Frontend` protocol."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct, field

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.ui.controls import Aiming, Key
from mesnada.ui.text import Lines, Span
from mesnada.ui.views import View


class Leave(Exception):
    """Raised when the player quits or the input ends."""


class Choice(Struct, kw_only=True):
    number: int
    """Stays the same whichever other choices are listed."""
    answer: str
    label: str
    noun: Noun | None = None
    """Its spellings in every language pick the choice too."""
    glyph: Span | None = None
    note: str = ""
    """A few figures beside the label."""
    details: Callable[[], Lines] = tuple
    """Shown while the choice is highlighted."""
    refusal: Refusal | None = None
    listed: Literal["always", "in_lines", "never"] = "always"


class Prompt(Struct, kw_only=True):
    """A question, with all that a front end needs to draw it and to offer answers."""

    id: str
    question: str
    title: str = ""
    body: Lines = ()
    choices: Sequence[Choice] = ()
    options: Callable[[], list[str]] | None = None
    """Whole answers that will be accepted, when they are not simply the open choices."""
    typed: str | None = None
    """For a free-text answer: the full screen's label for typing one."""
    default: str = ""
    """What Enter alone answers on the full screen."""
    needs_fresh_key: bool = False
    """Keys pressed before the question was seen must not answer it."""

    view: Callable[[], View] | None = None
    keys: Sequence[Key] = ()
    """With a view but neither keys nor aiming, the choices are listed under the board."""
    aiming: Callable[[], Aiming] | None = None
    takes_commands: bool = False
    guide: Lines = ()
    """Stays under the board of the full screen while the question is open."""
    drops_repeats: bool = False
    """A held key counts once for each frame shown, however fast it repeats."""

    status: str = ""
    """Who is playing, and their gold. `Ui.ask` fills it in."""

    def accepted(self) -> list[str]:
        if self.options:
            return self.options()
        return [c.answer for c in self.choices if not c.refusal and c.listed != "never"]


class Notice(Struct, frozen=True):
    """Output that needs no answer."""

    kind: str
    lines: Lines
    data: Mapping[str, Any] = field(default_factory=dict)
    title: str = ""
    """Makes it a page of its own on the full screen."""
    logged: bool = False
    """A game's event, which the view's log shows."""
    flash: Sequence[Cell] = ()


class Frontend(Protocol):
    full_screen: bool
    """False for line input. Only the full screen asks before a dangerous move."""
    animations: bool

    def ask(self, prompt: Prompt) -> str:
        """One answer. Raises `Leave` when there will be no more."""

    def refuse(self, code: str, text: str) -> None: ...

    def notify(self, notice: Notice) -> None: ...

    def watch(self, view: Callable[[], View]) -> bool:
        """Show a game that is moving by itself. True if the player wants it to stop."""

    def conclude(self, view: Callable[[], View], summary: Lines, again: str = "") -> bool:
        """Show a finished game. True if the player presses the key labelled `again`."""
