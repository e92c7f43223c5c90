"""`GameScreen`: a match with its presenter and log. It runs commands and shows the results."""

from collections.abc import Callable, Iterable

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.engine.commands import Abandon, Command
from mesnada.engine.events import Event
from mesnada.play.match import Match
from mesnada.ui.base import Ui
from mesnada.ui.controls import Offer
from mesnada.ui.game.message_log import MessageLog, Turn
from mesnada.ui.presenter import presenter_of
from mesnada.ui.text import Lines
from mesnada.ui.views import View


class GameScreen:
    def __init__(self, ui: Ui, match: Match, guide: Lines = ()) -> None:
        self.ui = ui
        self.guide = guide
        self.match = match
        self.game = match.game
        self.presenter = presenter_of(match.mode.id)(ui, match.game)
        self.log = MessageLog(ui)
        self.commands_run = 0

    def view(self) -> View:
        self.presenter.deeds = self.log.deeds
        view = self.presenter.view()
        view.log, view.noise, view.urgent = self.log.latest()
        view.older_log, view.history = self.log.older, self.history
        return view

    def turn(self, ago: int = 0) -> Turn:
        return Turn(self.game.turn - ago, self.presenter.turn_name(ago))

    def history(self) -> Lines:
        return self.log.history(None if self.game.outcome else self.presenter.turn_name())

    def click(self, cell: Cell) -> Offer:
        try:
            return self.presenter.click(cell)
        except Refusal:  # There is nothing on that cell.
            return Offer(None, ())

    @property
    def status(self) -> str:
        """The status line for menus inside the game, whose gold may differ from the profile's."""
        return self.presenter.view().status

    @property
    def backdrop(self) -> Callable[[], View] | None:
        """The view to draw behind a short question. None in plain text, to avoid a reprint."""
        return self.view if self.ui.frontend.full_screen else None

    def log_last_turn(self) -> None:
        """Log the last turn again, for a game that is being resumed.

        Its events come from a save, and may name anything at all. They only fill the log, so if
        they cannot be put into words the game goes on without them.
        """
        try:
            self._log_recent_events()
        except Exception:
            if self.match.commands:  # This run made the events, so the fault is the program's.
                raise
            self.match.forget_events()
            self.log = MessageLog(self.ui)

    def _log_recent_events(self) -> None:
        self.log.add(self.presenter.narrator, self.turn(ago=1), self.match.last_turn)
        self.log.end_turn()
        this_turn = self.match.recent[len(self.match.last_turn) :]
        self.log.add(self.presenter.narrator, self.turn(), this_turn)

    def run(self, steps: Iterable[Command]) -> None:
        """Apply the commands in turn, showing each, until the player interrupts."""
        for count, step in enumerate(steps):
            if count and self.ui.frontend.watch(self.view):
                return
            turn = self.turn()
            events = self.ui.apply(step)
            self.commands_run += 1
            self.log_events(turn, events)
            self.presenter.after_command(step, events)

    def log_events(self, turn: Turn, events: list[Event]) -> None:
        self.log.add(self.presenter.narrator, turn, events)
        if self.game.turn != turn.number or self.game.outcome:
            self.log.end_turn()

    def abandon_silently(self) -> None:
        """Abandon a game that a new one replaces, without asking or logging."""
        self.presenter.after_command(Abandon(), self.ui.session.apply(Abandon()))

    def abandon(self) -> None:
        if self.ui.confirm(self.presenter.abandon_question(), view=self.backdrop):
            self.run([Abandon()])
