"""A bot of the user's own for `simulate`: a Python file that defines `choose(game)`."""

import random
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from mesnada.api.errors import Refused
from mesnada.api.game import Game
from mesnada.core import files
from mesnada.core.errors import FileError
from mesnada.core.message import Message, message
from mesnada.core.text import excerpt
from mesnada.play.match import Match

_COMMANDS_A_TURN = 1000
"""Some commands take no turn. A bot that gives this many in a row has stalled."""


class BotFile:
    """The file is run afresh for each game, so that no game depends on which came before it."""

    def __init__(self, path: Path) -> None:
        """Raises `FileError` now, and not in every worker, for a file that is not a bot."""
        files.open_to_read(path).close()
        self._path = path
        self._load()

    def __call__(self, match: Match, last_turn: int) -> None:
        random.seed(match.game.dice.seed)
        choose, game = self._load(), Game(match)
        turn, commands = game.turn, 0
        while not game.outcome and game.turn <= last_turn and commands < _COMMANDS_A_TURN:
            self._play_one_command(choose, game, match)
            turn, commands = game.turn, commands + 1 if game.turn == turn else 0

    def _play_one_command(self, choose: Callable[[Game], object], game: Game, match: Match) -> None:
        match.commands.clear()
        with self._users_code(match):
            command = choose(game)
        if match.commands:
            raise self._error(message("simulate.bot.played"), match)
        if not isinstance(command, str):
            raise self._error(message("simulate.bot.not_text", got=excerpt(repr(command))), match)
        try:
            game.apply(command)
        except Refused as refused:
            cause = message("simulate.bot.refused", command=excerpt(command), text=str(refused))
            raise self._error(cause, match) from None

    def _load(self) -> Callable[[Game], object]:
        folder = str(self._path.resolve().parent)
        if folder not in sys.path:  # So that it can import the files beside it.
            sys.path.append(folder)
        with self._users_code():
            choose: Callable[[Game], object] | None = runpy.run_path(str(self._path)).get("choose")
        if not callable(choose):
            raise self._error(message("simulate.bot.no_choose"))
        return choose

    @contextmanager
    def _users_code(self, match: Match | None = None) -> Iterator[None]:
        """Keep what it prints out of the report, and turn what it raises into one message."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            cause = message("simulate.bot.raised", error=f"{type(error).__name__}: {error}")
            raise self._error(cause, match, lines[-1] if lines else None) from None

    def _error(
        self, cause: Message, match: Match | None = None, line: int | None = None
    ) -> FileError:
        if match:
            seed, turn = match.game.dice.seed, match.game.turn
            cause = message("simulate.bot.in_game", seed=seed, turn=turn, cause=cause)
        return FileError(self._path, cause, line=line)
