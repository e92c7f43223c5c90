"""A recorded game that can be wound forwards and back."""

from collections.abc import Iterator

from mesnada.catalog.content import Catalog
from mesnada.catalog.speech import Voice
from mesnada.play.replays import Diverged, Replay
from mesnada.play.session import Session
from mesnada.player.names import GUEST
from mesnada.rules.events import Event
from mesnada.screens.prompts import Frontend
from mesnada.screens.stage import Stage
from mesnada.screens.table import Table
from mesnada.screens.views import View


class Reel:
    def __init__(self, replay: Replay, catalog: Catalog, voice: Voice, frontend: Frontend) -> None:
        """Raises `Diverged` if today's rules cannot even set the game up."""
        self._replay = replay
        self._stage = Stage(Session(catalog), voice, frontend)
        self.length = len(replay.steps)
        self.faults = [difference] if (difference := replay.rules_differ(catalog)) else []
        self.position = 0
        self._table, self._turns = self._rewound()

    @property
    def over(self) -> bool:
        return self.position >= self.length

    @property
    def command(self) -> str:
        """The one that was played last, in the viewer's language."""
        if not self.position:
            return ""
        command = self._table.game.parse(self._table.match.commands[-1])
        return " ".join(map(self._stage.voice.say, command.words()))

    def view(self) -> View:
        view = self._table.view()
        view.status = self._stage.voice("game.turn", turn=self._table.game.turn)
        return view

    def seek(self, position: int) -> None:
        """Going back plays again from the start, which the same seed makes exact."""
        if position < self.position:
            self.position = 0
            self._table, self._turns = self._rewound()
        try:
            while self.position < min(position, self.length):
                turn = self._table.game.turn
                self._table.report(turn, next(self._turns))
                self.position += 1
            if self.over:
                next(self._turns, None)  # Checks the ending.
        except Diverged as divergence:
            self.length = self.position
            self.faults += [divergence.reason] * (divergence.reason not in self.faults)

    def _rewound(self) -> tuple[Table, Iterator[list[Event]]]:
        match = self._replay.start(self._stage.catalog)
        self._stage.session.sign_in_for(match, GUEST)
        return Table(self._stage, match), self._replay.play(match)
