"""The replay of a profile's latest game, which grows beside its save."""

from contextlib import suppress
from pathlib import Path

from mesnada.play.match import Match
from mesnada.replays import writing

_TAIL = 20
"""Enough bytes to hold the checksum that ends every line."""


class Journal:
    """It only serves replays, so play does without it when it cannot be written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tape: writing.AppendFile | None = None

    @property
    def length(self) -> int:
        return self._tape.length if self._tape else 0

    def begin(self, match: Match) -> None:
        self.close()
        with suppress(OSError):
            self._tape = writing.AppendFile(self._path)
        self.note(writing.header_of(match))

    def take_up(self, match: Match, length: int) -> None:
        """Go on from where a save left it, or begin again if it does not lead there."""
        with suppress(OSError), self._path.open("rb") as file:
            if _TAIL <= length <= self._path.stat().st_size:
                file.seek(length - _TAIL)
                if match.checksum().encode() in file.read(_TAIL):
                    self._tape = writing.AppendFile(self._path, keep=length)
                    return
        self.begin(match)

    def note(self, lines: bytes) -> None:
        try:
            if self._tape:
                self._tape.append(lines)
        except OSError:
            self.close()

    def so_far(self) -> bytes | None:
        with suppress(OSError):
            if self._tape:
                return self._path.read_bytes()[: self.length]
        return None

    def close(self) -> None:
        if self._tape:
            self._tape.close()
            self._tape = None
