"""The commands that all modes share outside their rules: look, auto, hint, help, log, menu."""

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import word
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.game.pause import pause, show_help, show_history
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.presenter import Step
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Span


def _show_hint(screen: GameScreen) -> None:
    tr = screen.ui.tr
    command, reason = screen.match.hint()
    words = " ".join(map(tr.format, command.words()))
    spans = [Span(tr("game.hint", command=words), "bold cyan"), Span(f" {tr.format(reason)}")]
    screen.ui.frontend.notify(Notice("hint", [spans], {"command": str(command)}))


_NO_ARGUMENTS = {"hint": _show_hint, "help": show_help, "log": show_history, "menu": pause}


class MetaCommands:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._tr = screen.ui.tr
        self.verbs = [word(verb) for verb in ("look", "auto", *_NO_ARGUMENTS)]

    def handle(self, text: str) -> bool:
        """Run the command and return True, if it is one of these."""
        phrase = self._screen.ui.phrase(text)
        verb = phrase.accept(self.verbs)
        if verb is None:
            return False
        if verb.id == "look":
            self._look(phrase)
        elif verb.id == "auto":
            self._auto(phrase)
        else:
            phrase.finish()
            _NO_ARGUMENTS[verb.id](self._screen)
        return True

    def keys(self) -> list[Key]:
        keymap = self._screen.ui.keymap
        return [
            Key(keymap["look"], self._look_cursor, self._tr("key.look")),
            Key(keymap["hint"], "hint", self._tr("key.hint")),
            *self.menu_keys(),
        ]

    def menu_keys(self) -> list[Key]:
        """The keys that also work where no board is shown."""
        keymap = self._screen.ui.keymap
        return [
            Key(keymap["log"], "log", self._tr("key.log")),
            Key(keymap["help"], "help", self._tr("key.help")),
            Key(("escape",), "menu", self._tr("key.menu")),
        ]

    def step(self, text: str, missing: MissingArgument) -> Step | None:
        if not self._screen.ui.phrase(text).accept(self.verbs):
            return None
        example = "1" if missing.slot == "turns" else str(self._screen.view().board.focus)
        return Step(self._screen.presenter.step_prompt(missing.slot, options=lambda: [example]))

    def _look_cursor(self) -> Aiming:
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
