"""Stepping forwards and backwards through a recorded game."""

from collections.abc import Iterator

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.engine.events import Event
from mesnada.player.names import GUEST
from mesnada.replays.reading import Diverged, Replay
from mesnada.session import Session
from mesnada.ui.base import Ui
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.prompts import Frontend
from mesnada.ui.views import View


class ReplayPlayer:
    def __init__(
        self, replay: Replay, catalog: Catalog, tr: Translator, frontend: Frontend
    ) -> None:
        """Raises `Diverged` if the current rules cannot set the game up."""
        self._replay = replay
        self._ui = Ui(Session(catalog), tr, frontend)
        self.length = len(replay.steps)
        self.faults = [difference] if (difference := replay.rules_differ(catalog)) else []
        self.position = 0
        self._screen, self._turns = self._restart()

    @property
    def over(self) -> bool:
        return self.position >= self.length

    @property
    def command(self) -> str:
        """The last command played, in the viewer's language."""
        command = self._screen.match.last_command
        return " ".join(map(self._ui.tr.format, command.words())) if command else ""

    def view(self) -> View:
        view = self._screen.view()
        view.status = self._ui.tr("game.turn", turn=self._screen.game.turn)
        return view

    def seek(self, position: int) -> None:
        """Go to the state after `position` commands. Going back replays from the start."""
        if position < self.position:
            self.position = 0
            self._screen, self._turns = self._restart()
        try:
            while self.position < min(position, self.length):
                turn = self._screen.turn()
                self._screen.log_events(turn, next(self._turns))
                self.position += 1
            if self.over:
                next(self._turns, None)  # Checks the ending.
        except Diverged as divergence:
            self.length = self.position
            if divergence.reason not in self.faults:
                self.faults.append(divergence.reason)

    def _restart(self) -> tuple[GameScreen, Iterator[list[Event]]]:
        match = self._replay.start(self._ui.catalog)
        self._ui.session.sign_in_for_scenario(match, GUEST)
        return GameScreen(self._ui, match), self._replay.play(match)
