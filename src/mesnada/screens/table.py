"""Where one game is played: its match, its presenter and its log."""

from collections.abc import Callable, Iterable

from mesnada.play.match import Match
from mesnada.rules.commands import Abandon, Command
from mesnada.rules.events import Event
from mesnada.screens.chronicle import Chronicle
from mesnada.screens.presenter import presenter_of
from mesnada.screens.stage import Stage
from mesnada.screens.text import Lines
from mesnada.screens.views import View


class Table:
    def __init__(self, stage: Stage, match: Match, guide: Lines = ()) -> None:
        self.stage = stage
        self.guide = guide
        self.match = match
        self.game = match.game
        self.presenter = presenter_of(match.mode.id)(stage, match.game)
        self.chronicle = Chronicle(stage)
        self.commands_run = 0

    def view(self) -> View:
        view = self.presenter.view()
        view.log, view.fresh = self.chronicle.latest(), self.chronicle.fresh
        return view

    @property
    def status(self) -> str:
        """For the header of a menu inside the game, whose gold may not be the profile's."""
        return self.presenter.view().status

    @property
    def backdrop(self) -> Callable[[], View] | None:
        """The board behind a passing question. Plain text has no need to print it again."""
        return self.view if self.stage.frontend.full_screen else None

    def recall(self) -> None:
        """Tell the last turn again, for a game that is being resumed."""
        self.chronicle.add(self.presenter.narrator, self.game.turn - 1, self.match.recent)
        self.chronicle.end_turn()

    def run(self, steps: Iterable[Command]) -> None:
        """Carry out commands one after another, showing each, until the player breaks in."""
        for count, step in enumerate(steps):
            if count and self.stage.frontend.watch(self.view):
                return
            turn = self.game.turn
            events = self.stage.session.apply(step)
            self.commands_run += 1
            self.report(turn, events)
            self.presenter.carried_out(step, events)

    def report(self, turn: int, events: list[Event]) -> None:
        self.chronicle.add(self.presenter.narrator, turn, events)
        if self.game.turn != turn or self.game.outcome:
            self.chronicle.end_turn()

    def abandon_unseen(self) -> None:
        """For a game that a new one replaces. Its mode may still have something to write down."""
        self.presenter.carried_out(Abandon(), self.stage.session.apply(Abandon()))

    def abandon(self) -> None:
        if self.stage.confirm(self.presenter.abandon_question(), view=self.backdrop):
            self.run([Abandon()])
