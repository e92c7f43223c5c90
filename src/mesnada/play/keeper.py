"""Keeping one profile on disk: loading it whatever state it is in, and saving as play goes."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import files
from mesnada.core.errors import Invalid, MesnadaError, Refusal, Unusable
from mesnada.core.limits import SAVE_BYTES
from mesnada.core.message import Message, message
from mesnada.play import recording
from mesnada.play.match import Match
from mesnada.play.needs import packs_needed
from mesnada.player import save_format
from mesnada.player.home import ProfileFiles
from mesnada.player.names import file_stem
from mesnada.player.profile import Profile
from mesnada.player.save_format import Save, StoredGame


class Loaded(NamedTuple):
    profile: Profile
    match: Match | None
    journal: int


class Keeper:
    """Trouble with the disk never stops play: it goes to `warn`, once until it is over."""

    def __init__(
        self, catalog: Catalog, home: Path, name: str, warn: Callable[[Message], None]
    ) -> None:
        self._catalog = catalog
        self._warn = warn
        self.files = ProfileFiles(home, name)
        self._journal: recording.Tape | None = None
        self._latest: bytes | None = None
        """The last state saved, until it is known to be safe from a power cut."""
        self._failing = False

    def load(self) -> Loaded | None:
        """The profile, or `None` if it must start anew. A `Refusal` leaves every file untouched."""
        with suppress(OSError):  # The first save will tell the player.
            self.files.lock()
        try:
            loaded = self._load_save()
        except Refusal:
            self.files.unlock()
            raise
        if loaded and loaded.match:
            self._continue_journal(loaded.match, loaded.journal)
        return loaded

    @property
    def can_recover(self) -> bool:
        return _exists(self.files.last_good)

    def recover(self) -> Loaded:
        """Go back to the last good copy. What was played since is set aside, not lost."""
        try:
            loaded = self._read(self.files.last_good)
            if self.files.save.exists():
                self.files.set_aside(self.files.save, "replaced")
            self.files.last_good.replace(self.files.save)
        except Unusable as fault:
            raise Refusal("unreadable_save", fault=fault.reason) from None
        except OSError as error:
            fault_text = Unusable(self.files.last_good, files.cause_of(error)).reason
            raise Refusal("unreadable_save", fault=fault_text) from None
        if loaded.match:
            self.begin_journal(loaded.match)
        return loaded

    def begin_journal(self, match: Match) -> None:
        self._close_journal()
        with suppress(OSError, Refusal):
            self.files.lock()
            self._journal = recording.Tape(self.files.journal)
        self.note(recording.header_of(match))

    def note(self, lines: bytes) -> None:
        """Add to the journal. It only serves replays, so play can do without it."""
        try:
            if self._journal:
                self._journal.append(lines)
        except OSError:
            self._close_journal()

    def journal_so_far(self) -> bytes | None:
        with suppress(OSError):
            if self._journal:
                return self.files.journal.read_bytes()[: self._journal.length]
        return None

    def save(self, profile: Profile, match: Match | None, *, durable: bool) -> None:
        game = self._stored(match) if match else None
        packs = packs_needed(profile, match)
        self._write(save_format.encode(Save(packs=packs, profile=profile.stored(), game=game)))
        if durable:
            self._make_durable()

    def close(self) -> None:
        """Only what was last saved is kept: after a crash, the game in memory may be half moved."""
        self._make_durable()
        self._close_journal()
        self.files.unlock()

    @property
    def saving(self) -> bool:
        return not self._failing

    def _stored(self, match: Match) -> StoredGame:
        return StoredGame(
            mode=match.mode.id,
            state=match.game.snapshot(),
            events=tuple(match.recent),
            journal=self._journal.length if self._journal else 0,
        )

    def _make_durable(self) -> None:
        if self._latest:
            self._write(self._latest, durable=True)

    def _write(self, data: bytes, *, durable: bool = False) -> None:
        self._latest = data
        try:
            self.files.lock()
            self.files.write(data, durable=durable)
        except (OSError, Refusal) as error:
            if not self._failing:
                cause = files.cause_of(error) if isinstance(error, OSError) else error.reason
                self._warn(message("save.failed", file=self.files.save, cause=cause))
            self._failing = True
            return
        if self._failing:
            self._warn(message("save.restored"))
        self._failing = False
        self._latest = None if durable else data

    def _load_save(self) -> Loaded | None:
        path = self.files.save
        if not _exists(path):
            if self._keep_last_good():
                self._warn(message("save.gone", file=path))
                self._warn(message("save.recoverable"))
            return None
        try:
            return self._read(path)
        except Unusable as fault:
            if isinstance(fault.__cause__, OSError):  # Not damaged, for all that we know.
                raise Refusal("unreadable_save", fault=fault.reason) from None
            self._set_aside(fault)
            return None

    def _set_aside(self, fault: Unusable) -> None:
        try:
            kept = self.files.set_aside(self.files.save, "damaged")
        except OSError:
            raise Refusal("unreadable_save", fault=fault.reason) from None
        self._warn(message("save.damaged", fault=fault.reason, file=kept.name))
        self._warn(message("save.recoverable" if self._keep_last_good() else "save.starting_anew"))

    def _keep_last_good(self) -> bool:
        """Move the backup out of the new profile's way, and say whether it is any good."""
        backup, last_good = self.files.backup, self.files.last_good
        with suppress(OSError):
            if not backup.exists():
                return False
            try:
                self._read(backup)
            except Refusal:
                pass  # It will load with the right pack or version.
            except MesnadaError:
                self.files.set_aside(backup, "damaged")
                return False
            if last_good.exists():
                self.files.set_aside(last_good, "replaced")
            backup.replace(last_good)
            return True
        return False

    def _read(self, path: Path) -> Loaded:
        try:
            save = save_format.decode(files.read_bytes(path, SAVE_BYTES), path)
            given = [pack.name for pack in self._catalog.packs]
            if missing := [pack for pack in save.packs if pack not in given]:
                raise Refusal("missing_pack", file=path, packs=missing, count=len(missing))
            return self._unpack(save)
        except Invalid as fault:
            raise fault.in_file(path) from None

    def _unpack(self, save: Save) -> Loaded:
        try:
            profile = Profile(self._catalog, save.profile)
            if file_stem(profile.name) != file_stem(self.files.name):
                raise Invalid("name", message("fault.impossible"))
        except Invalid as fault:
            raise fault.under("profile") from None
        if save.game is None:
            return Loaded(profile, None, 0)
        try:
            match = Match.restore(self._catalog, save.game.mode, save.game.state, save.game.events)
            lent = match.game.loan.items if match.game.loan else ()
            if match.game.outcome or any(lent.count(i) > profile.items.count(i) for i in lent):
                raise Invalid("state", message("fault.impossible"))
        except Invalid as fault:
            raise fault.under("game") from None
        return Loaded(profile, match, save.game.journal)

    def _continue_journal(self, match: Match, length: int) -> None:
        """Take the journal up where the save left it, or start one if it is not all there."""
        with suppress(OSError):
            kept = self.files.journal.read_bytes()[:length]
            if length and len(kept) == length and match.checksum().encode() in kept[-20:]:
                self._journal = recording.Tape(self.files.journal, keep=length)
                return
        self.begin_journal(match)

    def _close_journal(self) -> None:
        if self._journal:
            self._journal.close()
            self._journal = None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
