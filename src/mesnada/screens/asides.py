"""The commands that every game has and that are no part of its rules."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Missing, Refusal
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun, word
from mesnada.screens.controls import Aiming, Key, Offer
from mesnada.screens.pause import pause, show_help, show_history
from mesnada.screens.presenter import Step
from mesnada.screens.prompts import Notice
from mesnada.screens.table import Table
from mesnada.screens.text import Span


class Asides:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._voice = table.stage.voice
        self.verbs: dict[Noun, Callable[[Phrase], None]] = {
            word("look"): self._look,
            word("auto"): self._auto,
            word("hint"): self._alone(self._hint),
            word("help"): self._alone(lambda: show_help(table)),
            word("log"): self._alone(lambda: show_history(table)),
            word("menu"): self._alone(lambda: pause(table)),
        }

    def serve(self, order: str) -> bool:
        """Carry out the order if it is one of these."""
        phrase = self._table.stage.phrase(order)
        if verb := phrase.accept(self.verbs):
            self.verbs[verb](phrase)
        return verb is not None

    def keys(self) -> list[Key]:
        voice = self._voice
        return [
            Key(("x",), self._looking, voice("key.look")),
            Key(("t",), "hint", voice("key.hint")),
            *self.menu_keys(),
        ]

    def menu_keys(self) -> list[Key]:
        """Those that need no board."""
        voice = self._voice
        return [
            Key(("v",), "log", voice("key.log")),
            Key(("?",), "help", voice("key.help")),
            Key(("escape",), "menu", voice("key.menu")),
        ]

    def step(self, order: str, missing: Missing) -> Step | None:
        if not self._table.stage.phrase(order).accept(self.verbs):
            return None
        example = "1" if missing.slot == "turns" else str(self._table.view().board.focus)
        return Step(self._table.presenter.step_prompt(missing.slot, options=lambda: [example]))

    def _looking(self) -> Aiming:
        board = self._table.view().board
        return Aiming(
            question=self._voice("ask.look"),
            start=board.focus,
            offer=lambda cell: Offer(None, self._table.presenter.look(cell)),
            stops=[board.focus, *board.foes],
            chooses=False,
        )

    def _look(self, phrase: Phrase) -> None:
        cell = phrase.cell()
        phrase.finish()
        self._table.stage.show("look", self._table.presenter.look(cell))

    def _auto(self, phrase: Phrase) -> None:
        turns = phrase.number("turns") if phrase else 1
        phrase.finish()
        if turns > TURNS_AT_ONCE:
            raise Refusal("too_many_turns", limit=TURNS_AT_ONCE)
        self._table.run(self._table.match.autoplay(turns))

    def _hint(self) -> None:
        voice = self._voice
        command, reason = self._table.match.advice()
        spoken = " ".join(map(voice.say, command.words()))
        told = [
            Span(voice("game.hint", command=spoken), "bold cyan"),
            Span(f" {voice.say(reason)}"),
        ]
        self._table.stage.frontend.tell(Notice("hint", [told], {"command": str(command)}))

    @staticmethod
    def _alone(action: Callable[[], None]) -> Callable[[Phrase], None]:
        def serve(phrase: Phrase) -> None:
            phrase.finish()
            action()

        return serve
