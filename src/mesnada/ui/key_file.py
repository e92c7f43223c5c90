"""`keys.toml` in the home folder: the keys that differ from the defaults, for every player."""

import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.catalog.documents import Table, read_toml
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid, Refusal, suggestion
from mesnada.core.limits import TOML_BYTES
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.saves import disk
from mesnada.ui.base import Ui
from mesnada.ui.keymap import DEFAULT_KEYS, SHARED, Keymap, actions_of, group_of, short_name
from mesnada.ui.rebinding import check_key, keymap_from, read_key

FILE_NAME = "keys.toml"


def load_keys(ui: Ui) -> None:
    """Use the home folder's keys. A faulty file is reported and left as it is."""
    home = ui.session.home
    if home is None or not files.exists(home / FILE_NAME):
        return
    try:
        ui.frontend.settings.keymap = read_keymap(ui.catalog, home / FILE_NAME)
    except FileError as fault:
        ui.frontend.settings.keymap = Keymap()
        ui.session.warnings.append(message("options.bad_file", fault=fault.reason))


def change_keys(ui: Ui, keymap: Keymap) -> None:
    """Use new keys, and save them if there is a home. A disk error is only reported."""
    previous, ui.frontend.settings.keymap = ui.keymap, keymap
    if ui.session.home is None:
        return
    path = ui.session.home / FILE_NAME
    try:
        with files.file_errors(path):
            if kept := _keep_if_edited(path, previous):
                ui.notify("keys", "options.file_kept", file=kept.name)
            _write(path, keymap)
    except FileError as fault:
        ui.session.warnings.append(message("options.not_saved", fault=fault.reason))


def read_keymap(catalog: Catalog, path: Path) -> Keymap:
    """Raises a `FileError` that names the action at fault."""
    given: dict[str, list[str]] = {}
    try:
        for action, value in _entries(read_toml(path)):
            if action in given:
                raise Invalid(action, message("fault.repeated_key"))
            _check_action(action)
            given[action] = _read_keys(catalog, action, value)
        return keymap_from(given)
    except Invalid as fault:
        raise fault.in_file(path) from None


def _entries(table: Table, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each value with its dotted name, whether or not that was written with headings."""
    for key, value in table.items():
        name = prefix + key.strip().lower()
        if isinstance(value, dict):
            yield from _entries(value, f"{name}.")
        else:
            yield name, value


def _check_action(action: str) -> None:
    if action in DEFAULT_KEYS:
        return
    if short_name(action) in actions_of(SHARED):
        raise Invalid(excerpt(action), message("fault.shared_action"))
    guess = suggestion(action, DEFAULT_KEYS)
    raise Invalid(excerpt(action), message("fault.unknown_action", suggestion=guess))


def _read_keys(catalog: Catalog, action: str, value: object) -> list[str]:
    keys = []
    for typed in value if isinstance(value, list) else [value]:
        if not isinstance(typed, str):
            raise Invalid(action, message("fault.not_keys", got=excerpt(str(typed))))
        try:
            key = read_key(catalog, typed)
            check_key(action, key)
        except Refusal as refusal:
            raise Invalid(action, refusal.reason) from None
        keys.append(key)
    return keys


def _encode(keymap: Keymap) -> bytes:
    document: Table = {}
    for action, keys in keymap.changed.items():
        group = group_of(action)
        table = document if group == SHARED else document.setdefault(group, {})
        table[short_name(action)] = keys[0] if len(keys) == 1 else keys
    return tomli_w.dumps(document).encode()


def _keep_if_edited(path: Path, previous: Keymap) -> Path | None:
    """Copy a file that the game did not write, so that its comments and faults are not lost."""
    if not path.exists() or files.read_bytes(path, TOML_BYTES) == _encode(previous):
        return None
    names = (path.with_suffix(f".old-{number}.toml") for number in count(1))
    return shutil.copyfile(path, next(name for name in names if not name.exists()))


def _write(path: Path, keymap: Keymap) -> None:
    """Replace the file whole. If it is a link, as into a folder of dotfiles, it stays one."""
    target = path.resolve()
    temporary = target.with_suffix(".tmp")
    try:
        temporary.write_bytes(_encode(keymap))
        disk.rename(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)
