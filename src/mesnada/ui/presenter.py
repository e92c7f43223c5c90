"""What a mode must supply to be played on any front end."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from mesnada.core.errors import MissingArgument
from mesnada.core.grid import Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Setup
from mesnada.ui.base import Ui
from mesnada.ui.narration import Narrator
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Lines, paragraphs
from mesnada.ui.views import View

G = TypeVar("G", bound=Game)


class Step(NamedTuple):
    """A prompt for one word that a command left out."""

    prompt: Prompt
    then: str | None = None
    """A slot to ask for next, though the command could do without it."""
    figure: bool = False
    """Whether a number is the answer itself, listed or not."""


class Presenter(ABC, Generic[G]):
    """One mode's screens. It reads its game, and never changes it."""

    mode_id: str
    narrator: Narrator

    def __init__(self, ui: Ui, game: G) -> None:
        self.ui = ui
        self.tr = ui.tr
        self.game = game

    @classmethod
    @abstractmethod
    def prepare(cls, ui: Ui) -> Setup | None:
        """The menus before a new game, whose seed is `stage.session.seed`. `None` is going back."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """The question that stands now, with its choices and keys.

        The view, the options, and the keys and commands that every game has are added to it.
        """

    @abstractmethod
    def view(self) -> View:
        """Everything but the log."""

    @abstractmethod
    def look(self, cell: Cell) -> Lines:
        """All that the player can know about a cell. Raises `Refusal` for one off the board."""

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        """The command that an answer stands for, or `None` if it has been dealt with here."""
        return picked.answer if picked else typed

    def extra_options(self) -> list[str]:
        """Answers that will be accepted now and are not commands."""
        return []

    def step(self, order: str, missing: MissingArgument) -> Step:
        """Ask for a slot of a partial command. By default, offer what the game's options hold."""
        verb = self.verb_of(order)
        usable = [text.split() for text in map(str, self.game.options()) if text.split()[0] == verb]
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

    def verb_of(self, order: str) -> str | None:
        verbs = (word(command.verb()) for command in self.game.commands())
        verb = self.ui.phrase(order).accept(verbs)
        return verb and verb.id

    def warning(self, command: Command) -> str | None:
        """A danger that the player should hear of before a legal command is carried out."""
        return None

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        """Hear of a command after the game has taken it."""

    def help(self) -> Lines:
        how = "keys" if self.ui.frontend.full_screen else "commands"
        rules = self.tr(f"help.{self.mode_id}.rules", **self.help_figures())
        return [*paragraphs(rules), (), *paragraphs(self.tr(f"help.{self.mode_id}.{how}"))]

    def help_figures(self) -> dict[str, object]:
        """The values of the help's placeholders, which packs may change."""
        return {}

    def abandon_question(self) -> str:
        return self.tr("ask.abandon")

    def summary(self) -> Lines:
        """What to say of a finished game, beyond its last event."""
        return ()

    def rematch_label(self) -> str:
        """The label of a key that starts another game at once, for a mode that has one."""
        return ""


def presenter_of(mode_id: str) -> type[Presenter[Any]]:
    presenter: type[Presenter[Any]] = import_module(f"mesnada.ui.{mode_id}.presenter").PRESENTER
    return presenter
