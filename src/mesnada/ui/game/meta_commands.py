"""The commands that every game has and that are no part of its rules."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun, word
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.game.pause import pause, show_help, show_history
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.presenter import Step
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Span


class MetaCommands:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._tr = screen.ui.tr
        self.verbs: dict[Noun, Callable[[Phrase], None]] = {
            word("look"): self._look,
            word("auto"): self._auto,
            word("hint"): self._alone(self._hint),
            word("help"): self._alone(lambda: show_help(screen)),
            word("log"): self._alone(lambda: show_history(screen)),
            word("menu"): self._alone(lambda: pause(screen)),
        }

    def serve(self, order: str) -> bool:
        """Carry out the order if it is one of these."""
        phrase = self._screen.ui.phrase(order)
        if verb := phrase.accept(self.verbs):
            self.verbs[verb](phrase)
        return verb is not None

    def keys(self) -> list[Key]:
        tr = self._tr
        return [
            Key(("x",), self._looking, tr("key.look")),
            Key(("t",), "hint", tr("key.hint")),
            *self.menu_keys(),
        ]

    def menu_keys(self) -> list[Key]:
        """Those that need no board."""
        tr = self._tr
        return [
            Key(("v",), "log", tr("key.log")),
            Key(("?",), "help", tr("key.help")),
            Key(("escape",), "menu", tr("key.menu")),
        ]

    def step(self, order: str, missing: MissingArgument) -> Step | None:
        if not self._screen.ui.phrase(order).accept(self.verbs):
            return None
        example = "1" if missing.slot == "turns" else str(self._screen.view().board.focus)
        return Step(self._screen.presenter.step_prompt(missing.slot, options=lambda: [example]))

    def _looking(self) -> Aiming:
        board = self._screen.view().board
        return Aiming(
            question=self._tr("ask.look"),
            start=board.focus,
            offer=lambda cell: Offer(None, self._screen.presenter.look(cell)),
            stops=[board.focus, *board.foes],
            chooses=False,
        )

    def _look(self, phrase: Phrase) -> None:
        cell = phrase.cell()
        phrase.finish()
        self._screen.ui.show("look", self._screen.presenter.look(cell))

    def _auto(self, phrase: Phrase) -> None:
        turns = phrase.number("turns") if phrase else 1
        phrase.finish()
        if turns > TURNS_AT_ONCE:
            raise Refusal("too_many_turns", limit=TURNS_AT_ONCE)
        self._screen.run(self._screen.match.autoplay(turns))

    def _hint(self) -> None:
        tr = self._tr
        command, reason = self._screen.match.hint()
        spoken = " ".join(map(tr.format, command.words()))
        told = [
            Span(tr("game.hint", command=spoken), "bold cyan"),
            Span(f" {tr.format(reason)}"),
        ]
        self._screen.ui.frontend.notify(Notice("hint", [told], {"command": str(command)}))

    @staticmethod
    def _alone(action: Callable[[], None]) -> Callable[[Phrase], None]:
        def serve(phrase: Phrase) -> None:
            phrase.finish()
            action()

        return serve
