"""One game, played by commands with no prompts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from mesnada.api.errors import Refused, as_bad_setup
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Refusal
from mesnada.engine.events import Outcome
from mesnada.play.audit import open_catalog
from mesnada.play.match import Match
from mesnada.play.modes import CLASSIC
from mesnada.play.scenarios import open_scenario, setup_from
from mesnada.player.names import GUEST
from mesnada.session import Session

StrPath = str | PathLike[str]


class Game:
    """One game, with a throw-away profile. Nothing is saved."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._session = Session(match.game.catalog)
        self._session.sign_in_for_scenario(match, GUEST)
        self._session.begin(match)

    @property
    def state(self) -> dict[str, Any]:
        """A fresh copy of the state that `--json` shows and `expect` walks."""
        return self._session.state()

    @property
    def turn(self) -> int:
        return self._match.game.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._match.game.outcome

    def options(self) -> list[str]:
        """Commands that will be accepted; a sample where there are very many."""
        return [str(command) for command in self._match.game.options()]

    def apply(self, command: str) -> list[dict[str, Any]]:
        """Carry out a command, written as a player would type it, and return its events."""
        with self._as_refused():
            events = self._session.apply(self._match.game.parse(command))
        return [{**event.describe(), "kind": event.kind} for event in events]

    def clone(self) -> "Game":
        """An independent copy. It has the same dice, so the same commands give the same game."""
        game = object.__new__(Game)
        game._match = self._match.clone()
        game._session = self._session.clone(game._match)
        return game

    def hint(self, bot: str = "planner") -> str:
        """The command that a bot would give now."""
        if bot not in self._match.mode.bots:
            raise ValueError(f"no bot called {bot!r}: try {', '.join(self._match.mode.bots)}")
        with self._as_refused():
            return str(self._match.hint(bot).command)

    @contextmanager
    def _as_refused(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            text = Translator(self._match.game.catalog).format(refusal.reason)
            raise Refused(refusal.code, text) from None


def new_game(
    mode: str = CLASSIC, *, seed: int = 0, packs: Iterable[StrPath] = (), **setup: Any
) -> Game:
    """Start a game. Any key of a scenario file may be given, such as `board` or `units`."""
    with as_bad_setup():
        catalog = open_catalog([Path(pack) for pack in packs])
        return Game(Match.start(catalog, seed, setup_from({"mode": mode, **setup})))


def load_scenario(path: StrPath, *, seed: int = 0, packs: Iterable[StrPath] = ()) -> Game:
    with as_bad_setup():
        catalog = open_catalog([Path(pack) for pack in packs])
        return Game(open_scenario(catalog, Path(path), seed))
