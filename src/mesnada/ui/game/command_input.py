"""From a player's answer to a command, asking step by step for whatever it leaves out."""

from functools import partial

from mesnada.core.errors import MissingArgument
from mesnada.core.message import Noun, word
from mesnada.engine.commands import Abandon, Command
from mesnada.ui.game.meta_commands import MetaCommands
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.presenter import Step
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import line


class CommandInput:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._ui = screen.ui
        self._game = screen.game
        self._presenter = screen.presenter
        self._meta_commands = MetaCommands(screen)

    def take(self) -> None:
        """Ask the question that stands, and act on one answer."""
        prompt = self._presenter.prompt()
        if prompt.keys or prompt.aiming:
            prompt.view = self._screen.view
            prompt.keys = [*prompt.keys, *self._meta_commands.keys()]
            prompt.takes_commands, prompt.guide = True, self._screen.guide
        else:  # A menu inside the game, where Esc does what it does on the board.
            prompt.status = prompt.status or self._screen.status
            prompt.keys = self._meta_commands.menu_keys()
        prompt.choices = [*prompt.choices, self._ui.choice(0, word(Abandon.verb()))]
        prompt.options = lambda: [
            *self._presenter.extra_options(),
            *map(str, self._game.options()),
            Abandon.verb(),
        ]
        self._ui.ask(prompt, partial(self._answer, prompt))

    def _answer(self, prompt: Prompt, typed: str) -> None:
        if self._ui.means_back(typed):
            self._screen.abandon()
        elif order := self._presenter.interpret(typed, self._ui.pick(prompt, typed)):
            if not self._has_verb(order):
                raise self._ui.unknown_answer(prompt, typed, self._verbs())
            self._give(order)

    def _verbs(self) -> list[Noun]:
        return [
            *(word(command.verb()) for command in self._game.commands()),
            *self._meta_commands.verbs,
        ]

    def _has_verb(self, typed: str) -> bool:
        return self._ui.phrase(typed).accept(self._verbs()) is not None

    def _give(self, order: str) -> bool:
        """False if the order was incomplete and the player went back."""
        try:
            if not self._meta_commands.serve(order):
                self._carry_out(self._game.parse(order))
        except MissingArgument as missing:
            return self._complete(order, missing)
        return True

    def _carry_out(self, command: Command) -> None:
        if isinstance(command, Abandon):
            self._screen.abandon()
        elif self._dares(command):
            self._screen.run(self._game.steps(command))

    def _dares(self, command: Command) -> bool:
        """A player at the keys is asked about a danger. A script is only told."""
        ui, danger = self._ui, self._presenter.warning(command)
        if danger and ui.frontend.full_screen:
            return ui.confirm(ui.tr("ask.danger", danger=danger), view=self._screen.view)
        if danger:
            ui.show("warning", [line(danger, "bold yellow")])
        return True

    def _complete(self, order: str, missing: MissingArgument) -> bool:
        step = self._meta_commands.step(order, missing) or self._presenter.step(order, missing)
        prompt = step.prompt
        if not (prompt.choices or missing.nouns):
            prompt.typed = prompt.question
        prompt.choices = [*prompt.choices, self._ui.back()]
        if not prompt.title:  # With a title it is a menu of its own.
            prompt.view = self._screen.backdrop
        else:
            prompt.status = self._screen.status
        while (done := self._ui.ask(prompt, partial(self._fill, order, step))) is None:
            pass
        return done

    def _fill(self, order: str, step: Step, typed: str) -> bool | None:
        """Whether the order was finished or dropped; `None` while its question still stands."""
        ui = self._ui
        if ui.means_back(typed):
            return False
        picked = None if step.figure or step.prompt.typed else ui.pick(step.prompt, typed)
        if picked is None and self._has_verb(typed):
            before = self._screen.commands_run
            self._give(typed)
            return self._screen.commands_run != before or None
        longer = f"{order} {picked.answer if picked else typed}"
        if picked and step.then:
            return self._complete(longer, MissingArgument(step.then)) or None
        return self._give(longer) or None
