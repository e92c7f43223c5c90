"""Saving one profile during play: its save file, command log and journal."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mesnada.catalog.content import Catalog
from mesnada.core import files
from mesnada.core.errors import Refusal
from mesnada.core.message import Message, message
from mesnada.play.match import Match
from mesnada.player.profile import Profile
from mesnada.replays.journal import Journal
from mesnada.saves.command_log import CommandLog
from mesnada.saves.files import ProfileFiles
from mesnada.saves.format import Save, StoredGame, encode
from mesnada.saves.loading import Loaded, Loader
from mesnada.saves.packs import packs_needed


class SaveManager:
    """A disk error never stops play. It goes to `warn`, once until saving works again."""

    def __init__(
        self, catalog: Catalog, home: Path, name: str, warn: Callable[[Message], None]
    ) -> None:
        self.files = ProfileFiles(home, name)
        self.journal = Journal(self.files.journal)
        self.command_log = CommandLog(self.files.commands)
        self.saving = True
        """False from a failed write until the next that works."""
        self._warn = warn
        self._loader = Loader(catalog, self.files, warn)
        self._unflushed: bytes | None = None
        """The last state saved, until it has been flushed to the disk."""
        self._known_stamp: object = None
        """The stamp of the save as this process last read or wrote it."""

    def load(self) -> Loaded | None:
        """The profile, or `None` if it must start anew. A `Refusal` leaves every file untouched."""
        with suppress(OSError):  # The first save will tell the player.
            self.files.lock()
        try:
            loaded = self._loader.load()
        except Refusal:
            self.files.unlock()
            raise
        self._known_stamp = self.files.stamp()
        if self.files.unguarded:
            self._warn(message("save.no_locks", folder=self.files.save.parent))
        if loaded and loaded.match and self.files.locked:
            self.journal.resume(loaded.match, loaded.journal)
        return loaded

    @property
    def can_recover(self) -> bool:
        return files.exists(self.files.last_good)

    def recover(self) -> Loaded:
        loaded = self._loader.recover()
        if loaded.match:
            self.begin_journal(loaded.match)
        return loaded

    def begin_journal(self, match: Match) -> None:
        if self.files.locked:
            self.journal.begin(match)

    def save(self, profile: Profile, match: Match | None, *, durable: bool) -> None:
        save = Save(
            packs=packs_needed(profile, match),
            packs_code=profile.catalog.packs_code,
            profile=profile.stored(),
            game=self._stored(match) if match else None,
        )
        data = encode(save)
        self.command_log.close()
        self._write(data, durable=durable)
        if self.saving:
            self.command_log.restart(data)

    def write_obituary(self, text: str) -> Path | None:
        """Write the finished game's obituary and replay, and return the path."""
        try:
            return self.files.write_obituary(text, self.journal.contents())
        except OSError as error:
            self._warn(message("save.no_obituary", cause=files.describe_os_error(error)))
            return None

    def close(self) -> None:
        """Flush the last state saved. The game in memory may be corrupt after a crash."""
        if self._unflushed:
            self._write(self._unflushed, durable=True)
            self._unflushed = None
            if not self.saving:
                self._warn(message("save.left_unsaved"))
        self.journal.close()
        self.command_log.close()
        self.files.unlock()

    def _stored(self, match: Match) -> StoredGame:
        return StoredGame(
            mode=match.mode.id,
            state=match.game.snapshot(),
            events=tuple(match.recent),
            journal=self.journal.length,
            marks=match.listed_marks,
            totals=match.totals,
        )

    def _write(self, data: bytes, *, durable: bool) -> None:
        self._unflushed = data
        try:
            if self.files.unguarded or not self.files.locked:
                self._lock_late()
            self.files.write(data, durable=durable)
            self._known_stamp = self.files.stamp()
        except (OSError, Refusal) as error:
            self._report_failure(error)
            return
        if not self.saving:
            self._warn(message("save.restored"))
        self.saving = True
        self._unflushed = None if durable else data

    def _report_failure(self, error: OSError | Refusal) -> None:
        if self.saving:
            cause = files.describe_os_error(error) if isinstance(error, OSError) else error.reason
            self._warn(message("save.failed", file=self.files.save, cause=cause))
        self.saving = False

    def _lock_late(self) -> None:
        """Take the lock that `load` could not, and set aside any save written without it."""
        self.files.lock()
        if self.files.stamp() in (None, self._known_stamp):
            return
        try:
            kept = self.files.set_aside(self.files.save, "replaced")
        except OSError:
            self.files.unlock()
            raise
        self._warn(message("save.other_found", file=kept))
