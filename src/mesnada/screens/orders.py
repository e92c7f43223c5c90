"""From a player's answer to a command, asking step by step for whatever it leaves out."""

from functools import partial

from mesnada.core.errors import Missing
from mesnada.core.message import Noun, word
from mesnada.rules.commands import Abandon, Command
from mesnada.screens.asides import Asides
from mesnada.screens.presenter import Step
from mesnada.screens.prompts import Prompt
from mesnada.screens.table import Table
from mesnada.screens.text import line


class Orders:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._stage = table.stage
        self._game = table.game
        self._presenter = table.presenter
        self._asides = Asides(table)

    def take(self) -> None:
        """Ask the question that stands, and act on one answer."""
        prompt = self._presenter.prompt()
        if prompt.keys or prompt.aiming:
            prompt.view = self._table.view
            prompt.keys = [*prompt.keys, *self._asides.keys()]
            prompt.takes_commands, prompt.guide = True, self._table.guide
        else:  # A menu inside the game, where Esc does what it does on the board.
            prompt.status = prompt.status or self._table.status
            prompt.keys = self._asides.menu_keys()
        prompt.choices = [*prompt.choices, self._stage.choice(0, word(Abandon.verb()))]
        prompt.options = lambda: [
            *self._presenter.extra_options(),
            *map(str, self._game.options()),
            Abandon.verb(),
        ]
        self._stage.ask(prompt, partial(self._answer, prompt))

    def _answer(self, prompt: Prompt, typed: str) -> None:
        if self._stage.means_back(typed):
            self._table.abandon()
        elif order := self._presenter.interpret(typed, self._stage.pick(prompt, typed)):
            if not self._has_verb(order):
                raise self._stage.unknown_answer(prompt, typed, self._verbs())
            self._give(order)

    def _verbs(self) -> list[Noun]:
        return [*(word(command.verb()) for command in self._game.commands()), *self._asides.verbs]

    def _has_verb(self, typed: str) -> bool:
        return self._stage.phrase(typed).accept(self._verbs()) is not None

    def _give(self, order: str) -> bool:
        """False if the order was incomplete and the player went back."""
        try:
            if not self._asides.serve(order):
                self._carry_out(self._game.parse(order))
        except Missing as missing:
            return self._complete(order, missing)
        return True

    def _carry_out(self, command: Command) -> None:
        if isinstance(command, Abandon):
            self._table.abandon()
        elif self._dares(command):
            self._table.run(self._game.steps(command))

    def _dares(self, command: Command) -> bool:
        """A player at the keys is asked about a danger. A script is only told."""
        stage, danger = self._stage, self._presenter.warning(command)
        if danger and stage.frontend.full_screen:
            return stage.confirm(stage.voice("ask.danger", danger=danger), view=self._table.view)
        if danger:
            stage.show("warning", [line(danger, "bold yellow")])
        return True

    def _complete(self, order: str, missing: Missing) -> bool:
        step = self._asides.step(order, missing) or self._presenter.step(order, missing)
        prompt = step.prompt
        if not (prompt.choices or missing.nouns):
            prompt.typed = prompt.question
        prompt.choices = [*prompt.choices, self._stage.back()]
        if not prompt.title:  # With a title it is a menu of its own.
            prompt.view = self._table.backdrop
        else:
            prompt.status = self._table.status
        while (done := self._stage.ask(prompt, partial(self._fill, order, step))) is None:
            pass
        return done

    def _fill(self, order: str, step: Step, typed: str) -> bool | None:
        """Whether the order was finished or dropped; `None` while its question still stands."""
        stage = self._stage
        if stage.means_back(typed):
            return False
        picked = None if step.figure or step.prompt.typed else stage.pick(step.prompt, typed)
        if picked is None and self._has_verb(typed):
            before = self._table.commands_run
            self._give(typed)
            return self._table.commands_run != before or None
        longer = f"{order} {picked.answer if picked else typed}"
        if picked and step.then:
            return self._complete(longer, Missing(step.then)) or None
        return self._give(longer) or None
