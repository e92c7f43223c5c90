"""The journal: the replay of a profile's latest game, written beside its save as play goes."""

from contextlib import suppress
from pathlib import Path

from mesnada.core.errors import FileError
from mesnada.play.match import Match
from mesnada.replays import writing
from mesnada.replays.reading import parse_replays

_TAIL = 20
"""Enough bytes to hold the checksum that ends every line."""


class Journal:
    """Write errors are ignored: saves do not depend on the journal, so play goes on without it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: writing.AppendFile | None = None

    @property
    def length(self) -> int:
        return self._file.length if self._file else 0

    def begin(self, match: Match) -> None:
        self.close()
        with suppress(OSError):
            self._file = writing.AppendFile(self._path)
        self.append(writing.header_line(match))

    def resume(self, match: Match, length: int) -> None:
        """Append from byte `length`, or start again if the file does not match the save."""
        with suppress(OSError), self._path.open("rb") as file:
            if _TAIL <= length <= self._path.stat().st_size:
                file.seek(length - _TAIL)
                if match.checksum().encode() in file.read(_TAIL):
                    self._file = writing.AppendFile(self._path, keep=length)
                    return
        self.begin(match)

    def append(self, lines: bytes) -> None:
        try:
            if self._file:
                self._file.append(lines)
        except OSError:
            self.close()

    def contents(self) -> bytes | None:
        """The lines so far, or `None` if they cannot be read as a replay."""
        with suppress(OSError, FileError):
            if self._file:
                data = self._path.read_bytes()[: self.length]
                parse_replays(data, self._path)
                return data
        return None

    def leading_to(self, match: Match) -> bytes | None:
        """The lines so far, if playing them again gives the match as it is now."""
        if data := self.contents():
            with suppress(FileError):
                *_, replay = parse_replays(data + writing.ending_line(match), self._path)
                return None if replay.verify(match.catalog) else data
        return None

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
