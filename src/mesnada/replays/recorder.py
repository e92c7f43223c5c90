"""The file that `--record` names, which gets every game of a session."""

from collections.abc import Callable
from pathlib import Path

from mesnada.core import files
from mesnada.core.errors import FileError
from mesnada.core.message import Message, message
from mesnada.play.match import Match
from mesnada.replays import writing


class Recorder:
    def __init__(self, path: Path, warn: Callable[[Message], None]) -> None:
        """Raises `FileError` now, not after a match, if the file cannot be written."""
        try:
            path.open("ab").close()
        except OSError as error:
            raise FileError(path, files.cause_of(error)) from error
        self._path = path
        self._warn = warn
        self._tape: writing.AppendFile | None = None
        self._broken = False
        self.match: Match | None = None
        """The game being recorded."""

    def begin(self, match: Match, so_far: bytes) -> None:
        self.finish()
        self.match = match
        self.note(so_far)

    def note(self, lines: bytes) -> None:
        if self._broken:
            return
        try:
            # An older recording is replaced only once there is a game to replace it with.
            self._tape = self._tape or writing.AppendFile(self._path)
            self._tape.append(lines)
        except OSError as error:
            self._broken = True
            self._warn(message("save.not_recorded", file=self._path, cause=files.cause_of(error)))

    def finish(self) -> None:
        if self.match:
            self.note(writing.ending_of(self.match))
            self.match = None

    def close(self) -> None:
        self.finish()
        if self._tape:
            self._tape.close()
