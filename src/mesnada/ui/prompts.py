"""The prompts and notices that screens send to a front end, and the `Frontend` protocol."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct, field

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Outcome
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.keymap import Keymap
from mesnada.ui.text import Lines, Span
from mesnada.ui.views import Cue, View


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
    key: str = ""
    """A letter that picks it on the full screen, in place of the one for its number."""


class Prompt(Struct, kw_only=True):
    """A question, with all that a front end needs to draw it and to offer answers."""

    id: str
    question: str
    title: str = ""
    body: Lines = ()
    picture: Callable[[int, int], Lines] | None = None
    """Draws a picture for the full screen, given a width and a height."""
    choices: Sequence[Choice] = ()
    options: Callable[[], list[str]] | None = None
    """Whole answers that will be accepted, when they are not simply the open choices."""
    typed: str | None = None
    """For a free-text answer: the full screen's label for typing one."""
    default: str = ""
    """What Enter alone answers on the full screen."""
    wants_key: bool = False
    """The full screen answers with `key` and the name of the next key pressed."""
    needs_fresh_key: bool = False
    """Keys pressed before the question was seen must not answer it."""

    view: Callable[[], View] | None = None
    keys: Sequence[Key] = ()
    """With a view but neither keys nor aiming, the choices are listed under the board."""
    aiming: Callable[[], Aiming] | None = None
    click: Callable[[Cell], Offer] | None = None
    """What pointing at a cell shows, and what clicking it answers."""
    takes_commands: bool = False
    guide: Lines = ()
    """Stays under the board of the full screen while the question is open."""
    assumed: str | None = None
    """An answer that the full screen takes as given, and that line input would have to give."""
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
    cues: Sequence[Cue] = ()
    alarming: bool = False
    """Keys that were pressed before the player saw this are dropped."""


class Ending(Struct, kw_only=True):
    """What is said of a finished game."""

    outcome: Outcome
    picture: Lines = ()
    """It takes the place of the large letters."""
    cause: Lines = ()
    """What decided it."""
    figures: Sequence[tuple[str, str]] = ()
    """Each with its name first."""
    summary: Lines = ()
    rematch: str = ""
    """The label of the key that starts another game, if there is one."""


class Settings(Struct):
    """The player's options that a front end acts on."""

    animations: bool = True
    mouse: bool = True
    keymap: Keymap = field(default_factory=Keymap)


class Frontend(Protocol):
    full_screen: bool
    """False for line input. Only the full screen asks before a dangerous move."""
    settings: Settings

    def ask(self, prompt: Prompt) -> str:
        """One answer. Raises `Leave` when there will be no more."""

    def refuse(self, code: str, text: str) -> None: ...

    def notify(self, notice: Notice) -> None: ...

    def watch(self, view: Callable[[], View]) -> bool:
        """Show a game that is moving by itself. True if the player wants it to stop."""

    def conclude(self, view: Callable[[], View], ending: Ending) -> bool:
        """Show a finished game. True if the player asks for a rematch."""
