"""Loading a profile, even from damaged or missing files, without ever deleting a save."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid, MesnadaError, Refusal, under_key
from mesnada.core.limits import SAVE_BYTES
from mesnada.core.message import Message, message
from mesnada.play.match import Match
from mesnada.player.names import file_stem
from mesnada.player.profile import Profile
from mesnada.saves.command_log import checksum_of
from mesnada.saves.files import ProfileFiles
from mesnada.saves.format import Save, StoredGame, decode, refuse_if_newer


class Loaded(NamedTuple):
    profile: Profile
    match: Match | None
    journal: int


class Loader:
    """Sets a damaged save aside. A save that may still be valid is refused and left untouched."""

    def __init__(
        self, catalog: Catalog, profile_files: ProfileFiles, warn: Callable[[Message], None]
    ) -> None:
        self._catalog = catalog
        self._files = profile_files
        self._warn = warn

    def load(self) -> Loaded | None:
        """The profile, or `None` if it must start anew."""
        path = self._files.save
        self._adopt_old_draft()
        if not files.exists(path):
            if self._keep_last_good():
                self._warn(message("save.gone", file=path))
                self._warn(message("save.recoverable"))
            return None
        try:
            return self._read(path)
        except FileError as fault:
            if isinstance(fault.__cause__, OSError):  # Unreadable, but perhaps not damaged.
                raise _unreadable(fault) from None
            self._set_aside(fault)
            return None

    def recover(self) -> Loaded:
        """Go back to the last good copy. What was played since is set aside, not lost."""
        save, last_good = self._files.save, self._files.last_good
        try:
            loaded = self._read(last_good)
            if save.exists():
                self._files.set_aside(save, "replaced")
            last_good.replace(save)
        except FileError as fault:
            raise _unreadable(fault) from None
        except OSError as error:
            raise _unreadable(FileError(last_good, files.describe_os_error(error))) from None
        return loaded

    def _adopt_old_draft(self) -> None:
        """Version 0.1.0, when killed, could leave its last turn in `NAME.CHECKSUM.tmp`."""
        if not self._files.locked:
            return
        with suppress(OSError, MesnadaError):
            save = self._files.save
            draft = save.with_suffix(f".{checksum_of(files.read_bytes(save, SAVE_BYTES))}.tmp")
            try:
                self._read(draft)
            except FileError:
                draft.unlink()  # It was cut short, so its turn was never shown.
            else:
                draft.replace(save)

    def _set_aside(self, fault: FileError) -> None:
        try:
            kept = self._files.set_aside(self._files.save, "damaged")
        except OSError:
            raise _unreadable(fault) from None
        self._warn(message("save.damaged", fault=fault.reason, file=kept.name))
        recoverable = self._keep_last_good() or files.exists(self._files.last_good)
        self._warn(message("save.recoverable" if recoverable else "save.starting_anew"))

    def _keep_last_good(self) -> bool:
        """Rename a usable backup to `.last-good`, and return whether there was one."""
        backup, last_good = self._files.backup, self._files.last_good
        with suppress(OSError):
            if not backup.exists():
                return False
            try:
                self._read(backup)
            except Refusal:
                pass  # It will load with the right pack or version.
            except FileError:
                self._files.set_aside(backup, "damaged")
                return False
            if last_good.exists():
                self._files.set_aside(last_good, "replaced")
            backup.replace(last_good)
            return True
        return False

    def _read(self, path: Path) -> Loaded:
        try:
            save = decode(files.read_bytes(path, SAVE_BYTES), path)
        except Invalid as fault:
            raise fault.in_file(path) from None
        given = [pack.name for pack in self._catalog.packs]
        if missing := [pack for pack in save.packs if pack not in given]:
            raise Refusal("missing_pack", file=path, packs=missing, count=len(missing))
        try:
            return self._unpack(save)
        except Invalid as fault:
            # What looks impossible may be valid with the content that it was saved with.
            refuse_if_newer(save.program, path)
            if given and save.packs_code != self._catalog.packs_code:
                raise Refusal("other_packs", fault=fault.in_file(path).reason) from None
            raise fault.in_file(path) from None

    def _unpack(self, save: Save) -> Loaded:
        with under_key("profile"):
            profile = Profile(self._catalog, save.profile)
            if file_stem(profile.name) != file_stem(self._files.name):
                raise Invalid("name", message("fault.other_player", name=profile.name))
        if save.game is None:
            return Loaded(profile, None, 0)
        with under_key("game"):
            return Loaded(profile, self._restore_match(save.game, profile), save.game.journal)

    def _restore_match(self, stored: StoredGame, profile: Profile) -> Match:
        try:
            match = Match.restore(self._catalog, stored.mode, stored.state, stored.events)
        except (LookupError, ValueError, ArithmeticError):
            # A value that no check foresaw must not crash the game at every sign-in.
            raise Invalid("state", message("fault.impossible")) from None
        items = match.game.loadout.items if match.game.loadout else ()
        unowned = any(items.count(item) > profile.items.count(item) for item in items)
        if match.game.outcome or unowned:
            raise Invalid("state", message("fault.impossible"))
        match.marks, match.totals = set(stored.marks), stored.totals
        return match


def _unreadable(fault: FileError) -> Refusal:
    return Refusal("unreadable_save", fault=fault.reason)
