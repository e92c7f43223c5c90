"""Turning a player's answer into a command, and asking for any arguments that it lacks."""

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

    def ask_once(self) -> None:
        """Show the current prompt and act on one answer."""
        prompt = self._presenter.prompt()
        if prompt.keys or prompt.aiming:
            prompt.view = self._screen.view
            prompt.keys = [*prompt.keys, *self._meta_commands.keys()]
            prompt.click = self._screen.click
            prompt.takes_commands, prompt.guide = (
                True,
                [*self._screen.guide, *prompt.guide] or prompt.guide,
            )
        else:  # A menu inside the game, where Esc does what it does on the board.
            prompt.status = prompt.status or self._screen.status
            prompt.keys = self._meta_commands.menu_keys()
        prompt.choices = [*prompt.choices, self._ui.choice(0, word(Abandon.verb()))]
        prompt.options = lambda: [
            *self._presenter.extra_options(),
            *map(str, self._game.options()),
            Abandon.verb(),
        ]
        self._ui.ask(prompt, partial(self._read_answer, prompt))

    def _read_answer(self, prompt: Prompt, typed: str) -> None:
        if self._ui.is_back(typed):
            self._screen.abandon()
        elif text := self._presenter.interpret(typed, self._ui.pick(prompt, typed)):
            if not self._has_verb(text):
                raise self._ui.unknown_answer(prompt, typed, self._verbs())
            self._submit(text)

    def _verbs(self) -> list[Noun]:
        verbs = [word(command.verb()) for command in self._game.commands()]
        return [*verbs, *self._meta_commands.verbs]

    def _has_verb(self, typed: str) -> bool:
        return self._ui.phrase(typed).accept(self._verbs()) is not None

    def _submit(self, text: str) -> bool:
        """Run a typed command. False if it was incomplete and the player went back."""
        try:
            if not self._meta_commands.handle(text):
                self._execute(self._game.parse(text))
        except MissingArgument as missing:
            return self._ask_for_argument(text, missing)
        return True

    def _execute(self, command: Command) -> None:
        if isinstance(command, Abandon):
            self._screen.abandon()
        elif self._confirm_danger(command):
            self._screen.run(self._game.steps(command))

    def _confirm_danger(self, command: Command) -> bool:
        """Whether to go ahead. The full screen confirms a danger; line input only prints it."""
        ui, danger = self._ui, self._presenter.warning(command)
        if danger and ui.frontend.full_screen:
            return ui.confirm(ui.tr("ask.danger", danger=danger), view=self._screen.view)
        if danger:
            ui.show("warning", [line(danger, "bold yellow")])
        return True

    def _ask_for_argument(self, text: str, missing: MissingArgument) -> bool:
        step = self._meta_commands.step(text, missing) or self._presenter.step(text, missing)
        prompt = step.prompt
        if not (prompt.choices or missing.nouns):
            prompt.typed = prompt.question
        prompt.choices = [*prompt.choices, self._ui.back()]
        if not prompt.title:  # With a title it is a menu of its own.
            prompt.view = self._screen.backdrop
        else:
            prompt.status = self._screen.status
        while (done := self._ui.ask(prompt, partial(self._read_argument, text, step))) is None:
            pass
        return done

    def _read_argument(self, text: str, step: Step, typed: str) -> bool | None:
        """True if the command is done, False if the player went back, None to ask again."""
        ui = self._ui
        if ui.is_back(typed):
            return False
        picked = None if step.takes_number or step.prompt.typed else ui.pick(step.prompt, typed)
        if picked is None and self._has_verb(typed):
            before = self._screen.commands_run
            self._submit(typed)
            return True if self._screen.commands_run != before else None
        longer = f"{text} {picked.answer if picked else typed}"
        if picked and step.then:
            done = self._ask_for_argument(longer, MissingArgument(step.then))
        else:
            done = self._submit(longer)
        return True if done else None
