"""Flushing and renaming files, which each system does in its own way."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_HELD_OPEN = (5, 32)
"""Windows' `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`."""
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)
"""The seconds between tries. A virus scanner or an indexer soon lets go of a file."""


def write(path: Path, data: bytes, *, durable: bool) -> None:
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            _flush(file.fileno())


def rename(source: Path, target: Path) -> None:
    """Rename a file over any other. Windows refuses while some program has either one open."""
    for pause in (*_PAUSES, None):
        try:
            source.replace(target)
            return
        except OSError as error:
            if pause is None or not is_held_open(error):
                raise
            time.sleep(pause)


def is_held_open(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _HELD_OPEN


def flush_folder(folder: Path) -> None:
    """Flush a folder, so that a rename in it survives a power cut. Windows cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def _flush(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache, and `F_FULLFSYNC` does not."""
    if sys.platform != "win32" and hasattr(fcntl, "F_FULLFSYNC"):
        with suppress(OSError):  # A network drive may not have it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
