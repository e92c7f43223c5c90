"""`Presenter`: the base class of each mode's screens, which work on any front end."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from mesnada.core.errors import MissingArgument
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Setup
from mesnada.ui.base import Ui
from mesnada.ui.controls import Offer
from mesnada.ui.key_help import controls_help, key_placeholders
from mesnada.ui.narration import Narrator
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Lines, Span, paragraphs
from mesnada.ui.views import View

G = TypeVar("G", bound=Game)


class Step(NamedTuple):
    """A prompt for one word that a command left out."""

    prompt: Prompt
    then: str | None = None
    """An optional argument to ask for next."""
    takes_number: bool = False
    """Whether a typed number is the value itself rather than a menu number."""


class Presenter(ABC, Generic[G]):
    """One mode's screens. It reads its game, and never changes it."""

    mode_id: str
    narrator: Narrator

    def __init__(self, ui: Ui, game: G) -> None:
        self.ui = ui
        self.tr = ui.tr
        self.game = game
        self.deeds: Mapping[Cell, Span] = {}
        """What each enemy did on the last turn, by its cell. `GameScreen` keeps it up to date."""

    @classmethod
    @abstractmethod
    def prepare(cls, ui: Ui) -> Setup | None:
        """Run the menus before a new game, seeded by `ui.session.seed`. None if cancelled."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """The current question, with its choices and keys.

        `CommandInput` adds the view, the options, and the keys that all games share.
        """

    @abstractmethod
    def view(self) -> View:
        """The board and panels. `GameScreen` adds the log."""

    @abstractmethod
    def look(self, cell: Cell) -> Lines:
        """All that the player can know about a cell. Raises `Refusal` for one off the board."""

    def click(self, cell: Cell) -> Offer:
        """What pointing at a cell shows, and the command that clicking it gives."""
        return Offer(None, self.look(cell))

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        """The command that an answer stands for, or `None` if it has been dealt with here."""
        return picked.answer if picked else typed

    def extra_options(self) -> list[str]:
        """Answers that will be accepted now and are not commands."""
        return []

    def step(self, text: str, missing: MissingArgument) -> Step:
        """The prompt for a missing argument. By default it lists those of the legal commands."""
        verb = self.verb_of(text)
        usable = [each.split() for each in map(str, self.game.options()) if each.split()[0] == verb]
        choices = [
            self.ui.choice(number, noun)
            for number, noun in enumerate(missing.nouns, 1)
            if any(noun.id in words[1:] for words in usable)
        ]
        return Step(self.step_prompt(missing.slot, choices))

    def step_prompt(self, slot: str, choices: Sequence[Choice] = (), **more: Any) -> Prompt:
        if "question" not in more:
            more["question"] = self.tr(f"ask.{slot}")
        return Prompt(id=f"{self.mode_id}.{slot}", choices=choices, **more)

    def verb_of(self, text: str) -> str | None:
        verbs = (word(command.verb()) for command in self.game.commands())
        verb = self.ui.phrase(text).accept(verbs)
        return verb.id if verb else None

    def warning(self, command: Command) -> str | None:
        """A warning to show before a legal but dangerous command, if any."""
        return None

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        """Called after the game has applied a command."""

    def recent_events(self) -> Sequence[Event]:
        """The events of the last turn, and then those of the turn in play."""
        match = self.ui.session.match
        return match.recent if match else ()

    def turn_name(self, ago: int = 0) -> Message:
        """The turn in play, or an earlier one, as the header counts it. It heads the history."""
        return message("game.turn", turn=self.game.turn - ago)

    def help(self) -> Lines:
        """The rules, and then the commands; or, on the full screen, the keys and some tips."""
        ui, mode_id, values = self.ui, self.mode_id, self.help_values()
        rules = paragraphs(self.tr(f"help.{mode_id}.rules", **values))
        if not ui.frontend.full_screen:
            return [*rules, (), *paragraphs(self.tr(f"help.{mode_id}.commands"))]
        tips = self.tr(f"help.{mode_id}.keys", **(key_placeholders(ui, mode_id) | values))
        return [*rules, (), *controls_help(ui, mode_id), (), *paragraphs(tips)]

    @property
    def teaches(self) -> bool:
        """Whether the game explains itself as it goes, so that it need not open with its help."""
        return False

    def help_values(self) -> dict[str, object]:
        """The values of the help's placeholders, which packs may change."""
        return {}

    def abandon_question(self) -> str:
        return self.tr("ask.abandon")

    def summary(self) -> Lines:
        """Lines to show when the game is over, after its last event."""
        return ()

    def end_picture(self) -> Lines:
        """A few rows to head the end screen, in place of its large letters."""
        return ()

    def end_cause(self) -> Lines:
        """What decided the game. Left empty, it is the last death and the blow before it."""
        return ()

    def end_figures(self) -> list[tuple[str, str]]:
        """The mode's own figures for the end screen, each with its name first."""
        return []

    def epilogue(self) -> None:
        """Called after the end screen, unless the player asks for a rematch."""

    def rematch_label(self) -> str:
        return self.tr("end.rematch")

    def rematch(self, last: Setup | None) -> Setup | None:
        """The set-up of another game like this one. `last` is `None` for one that was resumed."""
        return last or self.prepare(self.ui)


def presenter_of(mode_id: str) -> type[Presenter[Any]]:
    presenter: type[Presenter[Any]] = import_module(f"mesnada.ui.{mode_id}.presenter").PRESENTER
    return presenter
