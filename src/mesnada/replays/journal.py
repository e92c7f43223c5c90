"""The journal: the replay of a profile's latest game, written beside its save as play goes."""

from contextlib import suppress
from pathlib import Path

from mesnada.play.match import Match
from mesnada.replays import writing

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
        with suppress(OSError):
            if self._file:
                return self._path.read_bytes()[: self.length]
        return None

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
