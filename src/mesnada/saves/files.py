"""The folder where profiles are kept, and the files of one profile."""

import errno
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from mesnada.catalog.documents import parse_json
from mesnada.core import files
from mesnada.core.errors import MesnadaError, Refusal
from mesnada.core.limits import SAVE_BYTES
from mesnada.core.text import fold
from mesnada.player.names import file_stem, read_name
from mesnada.saves import disk

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)
"""How file systems say that they have no locks, as some network drives do."""
_JSON_OBJECT = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+\{")
"""How a save starts in any encoding. Decoding a large file of anything else takes a second."""


def default_home() -> Path:
    import platformdirs  # Scripted runs never need it.

    return platformdirs.user_data_path("mesnada", appauthor=False)


def profile_names(home: Path) -> list[str]:
    """The names that have a save here, or only a readable backup, in alphabetical order."""
    names = set()
    for path in _json_files(home / "profiles"):
        with suppress(MesnadaError, LookupError, TypeError, AttributeError):
            if not _JSON_OBJECT.match(data := files.read_bytes(path, SAVE_BYTES)):
                continue
            document = parse_json(files.decode(data))
            name = read_name(document["profile"]["name"])
            if path.name in (f"{file_stem(name)}.json", f"{file_stem(name)}.json.bak"):
                names.add(name)
    return sorted(names, key=lambda name: (fold(name), name))


def _json_files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix in (".json", ".bak")]
    except OSError:
        return []


class ProfileFiles:
    """The paths of one profile's files, and its lock. Writing may raise `OSError`."""

    def __init__(self, home: Path, name: str) -> None:
        self.name = name
        self.save = home / "profiles" / f"{file_stem(name)}.json"
        self.backup = self._with_suffix("json.bak")
        self.last_good = self._with_suffix("last-good")
        """The backup of a save that was found damaged, kept until the player asks for it."""
        self.journal = self._with_suffix("replay")
        self.commands = self._with_suffix("commands")
        self._lock: BaseFileLock | None = None
        self.unguarded = False
        """Whether the profile is held without a lock, because the file system has none."""

    def lock(self) -> None:
        """Keep other processes out. The system lets go of the lock if this one dies."""
        if self.locked:
            return
        import filelock  # Slow to import, and only a run that saves needs it.

        self.save.parent.mkdir(parents=True, exist_ok=True)
        # A soft lock is only a file, which would shut the player out if another machine crashed.
        lock = filelock.FileLock(self._with_suffix("lock"), fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise Refusal("profile_in_use", name=self.name) from None
        except (NotImplementedError, OSError) as error:
            if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
                raise
            self.unguarded = True
        else:
            self._lock = lock

    @property
    def locked(self) -> bool:
        return self._lock is not None or self.unguarded

    def unlock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock, self.unguarded = None, False

    def write(self, data: bytes, *, durable: bool) -> None:
        """Replace the save whole. A durable write survives a power cut, and renews the backup."""
        try:
            self._replace(self.save, data, durable=durable)
        except OSError as error:
            if not disk.is_held_open(error):
                raise
            # Windows still lets it be written over. Of these two, one is always whole.
            disk.write(self.backup, data, durable=True)
            disk.write(self.save, data, durable=durable)
            return
        if durable:
            with suppress(OSError):  # The save is written, even if there is no room for a copy.
                self._replace(self.backup, data, durable=True)
            disk.flush_folder(self.save.parent)

    def write_obituary(self, text: str, replay: bytes | None) -> Path:
        """Write an obituary and its replay under the first unused number."""
        folder = self.save.parent.parent / "obituaries"
        folder.mkdir(exist_ok=True)
        names = (folder / f"{self.save.stem}.{number}.txt" for number in count(1))
        path = next(name for name in names if not name.exists())
        path.write_text(text, encoding="utf-8")
        if replay:
            path.with_suffix(".replay").write_bytes(replay)
        return path

    def stamp(self) -> tuple[int, int] | None:
        """The save's modification time and size, or `None` if it cannot be found."""
        try:
            status = self.save.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def set_aside(self, path: Path, label: str) -> Path:
        """Rename a file to `NAME.LABEL-N`, which the game never overwrites."""
        names = (self._with_suffix(f"{label}-{number}") for number in count(1))
        kept = next(name for name in names if not name.exists())
        disk.rename(path, kept)
        return kept

    def _replace(self, path: Path, data: bytes, *, durable: bool) -> None:
        """Write a temporary file and rename it, so that `path` is never half written."""
        temporary = self._with_suffix("tmp")
        try:
            disk.write(temporary, data, durable=durable)
            disk.rename(temporary, path)
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise

    def _with_suffix(self, suffix: str) -> Path:
        return self.save.with_suffix(f".{suffix}")
