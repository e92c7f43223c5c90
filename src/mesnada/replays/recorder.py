"""Recording every game of a session to the file that `--record` names."""

from collections.abc import Callable
from pathlib import Path

from mesnada.core import files
from mesnada.core.message import Message, message
from mesnada.play.match import Match
from mesnada.replays import writing


class Recorder:
    def __init__(self, path: Path, warn: Callable[[Message], None]) -> None:
        """Raises `FileError` now, not after a match, if the file cannot be written."""
        with files.file_errors(path):
            path.open("ab").close()
        self._path = path
        self._warn = warn
        self._file: writing.AppendFile | None = None
        self._failed = False
        self.match: Match | None = None
        """The game being recorded."""

    def begin(self, match: Match, first_lines: bytes) -> None:
        self.finish()
        self.match = match
        self.append(first_lines)

    def append(self, lines: bytes) -> None:
        if self._failed:
            return
        try:
            # An older recording is replaced only once there is a game to replace it with.
            self._file = self._file or writing.AppendFile(self._path)
            self._file.append(lines)
        except OSError as error:
            self._failed = True
            self._warn(
                message("save.not_recorded", file=self._path, cause=files.describe_os_error(error))
            )

    def finish(self) -> None:
        if self.match:
            self.append(writing.ending_line(self.match))
            self.match = None

    def close(self) -> None:
        self.finish()
        if self._file:
            self._file.close()
