"""The command log: the commands played since the save was last written.

Appending a line is much quicker than replacing the save, so most turns only do that. After a kill,
signing in plays these commands again. The first line is a checksum of the save that they follow,
so they are never applied to another, such as one copied in by hand.
"""

import zlib
from contextlib import suppress
from pathlib import Path

from mesnada.core import files
from mesnada.core.errors import FileError
from mesnada.core.limits import SAVE_BYTES
from mesnada.replays.writing import AppendFile

MOST_COMMANDS = 20
"""The save is written again after this many, so a save alone is never far behind."""


class CommandLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: AppendFile | None = None
        self._header: str | None = None
        self.count = 0

    def read(self, save: Path) -> list[str]:
        """The commands that follow a save file. A line that was cut short is left out."""
        with suppress(FileError):
            text = files.read_bytes(self._path, SAVE_BYTES).decode(errors="replace")
            *lines, _ = text.split("\n", MOST_COMMANDS + 1)
            if lines[:1] == [checksum_of(files.read_bytes(save, SAVE_BYTES))]:
                return lines[1:]
        return []

    def restart(self, saved: bytes) -> None:
        """Empty the log after a save. `saved` is that save's bytes."""
        self.close()
        self._header, self.count = checksum_of(saved), 0
        with suppress(OSError):
            self._path.unlink(missing_ok=True)

    def append(self, command: str) -> bool:
        """Add a command. Returns False if it cannot, and the save must be written instead."""
        if self._header is None or self.count >= MOST_COMMANDS:
            return False
        try:
            if self._file is None:
                self._file = AppendFile(self._path)
                self._file.append(f"{self._header}\n".encode())
            self._file.append(f"{command}\n".encode())
        except OSError:
            return False
        self.count += 1
        return True

    def close(self) -> None:
        """Take no more commands until `restart`."""
        if self._file:
            self._file.close()
        self._file = self._header = None


def checksum_of(saved: bytes) -> str:
    return f"{zlib.crc32(saved):08x}"
