"""Reading content files: those shipped in `content/`, and those of packs."""

import os
import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

from msgspec import Struct, field

from mesnada.catalog.documents import Table, normalise, read_shipped, read_toml
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message
from mesnada.core.text import excerpt, printable

ENGLISH = "en"
TEXT_KEYS = ("name", "description")
"""Texts that an entry may hold itself, so that a small pack needs no locale file."""

FORMS = ("the", "a", "to", "of", "your", "short")
"""The grammatical forms of a name that every language has."""

_LOCALES = "locales"
_VERBATIM = frozenset({"glyph", "mark", "picture", "board", "foes", *TEXT_KEYS})
_ID = re.compile(r"[a-z][a-z0-9_+-]{0,39}")
_RESERVED = ("back", "continue", "custom", "expect")
"""Ids that would clash with an answer that menus already take."""


class Entry(Struct, frozen=True):
    """One file's `[KIND.ID]` table."""

    kind: str
    id: str
    keys: Table
    file: Path
    pack: str | None = None


class Texts(Struct, frozen=True):
    """One file's texts in one language, by dotted message id."""

    language: str
    texts: dict[str, str]
    file: Path


class Pack(Struct, dict=True):
    """A folder of TOML files. Its faults are collected, so that all can be reported at once."""

    folder: Path
    entries: list[Entry] = field(default_factory=list)
    texts: list[Texts] = field(default_factory=list)
    faults: list[FileError] = field(default_factory=list)

    @cached_property
    def name(self) -> str:
        return printable(self.folder.resolve().name)


def content_folder() -> Path:
    """The `content/` folder: in an installed package, or at the top of a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "content"
    return installed if installed.is_dir() else package.parent.parent / "content"


@cache
def shipped_files() -> dict[tuple[str | None, str], list[str]]:
    """The shipped files by language and name.

    Each is named after the one table that it holds, so only those in use are ever parsed.
    """
    root = content_folder()
    index: dict[tuple[str | None, str], list[str]] = {}
    # `rglob`, with a `Path` for each file, would take 5% of a short script's time.
    for folder, _, names in sorted(os.walk(root)):
        language = _language_of(Path(folder), root) if folder != str(root) else None
        for name in sorted(name for name in names if name.endswith(".toml")):
            index.setdefault((language, name.removesuffix(".toml")), []).append(f"{folder}/{name}")
    return index


@cache
def shipped_entries(kind: str) -> list[Entry]:
    return [
        Entry(kind, entry_id, keys, path)
        for path in map(Path, shipped_files().get((None, kind), []))
        for entry_id, keys in _entries_in(path).items()
    ]


def _entries_in(path: Path) -> Table:
    entries = read_shipped(path).get(path.stem)
    if not isinstance(entries, dict) or not all(isinstance(e, dict) for e in entries.values()):
        raise FileError(path, message("fault.not_an_entry"), key=path.stem)
    return entries


@cache
def shipped_texts(language: str, section: str) -> dict[str, str]:
    paths = map(Path, shipped_files().get((language, section), []))
    return {key: text for path in paths for key, text in shipped_file(language, path).texts.items()}


@cache
def shipped_file(language: str, path: Path) -> Texts:
    try:
        texts = {key: _text(key, value) for key, value in _flatten(read_shipped(path))}
    except Invalid as fault:
        raise fault.in_file(path) from None
    return Texts(language, texts, path)


def read_pack(folder: Path) -> Pack:
    with files.file_errors(folder):
        os.scandir(folder).close()  # `rglob` is silent about a folder that it cannot list.
    pack = Pack(folder)
    # Editors and archivers leave hidden copies, such as `._heroes.toml`, beside the real files.
    paths = sorted(
        path
        for path in folder.rglob("*.[tT][oO][mM][lL]")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not paths:
        pack.faults.append(FileError(folder, message("fault.empty_pack")))
    for path in paths:
        try:
            _read_pack_file(pack, path)
        except FileError as fault:
            pack.faults.append(fault)
    return pack


def _read_pack_file(pack: Pack, path: Path) -> None:
    document = read_toml(path)
    if language := _language_of(path, pack.folder):
        _add_texts(pack, path, language, document)
        return
    for kind, entries in document.items():
        if not isinstance(entries, dict):
            pack.faults.append(FileError(path, message("fault.not_an_entry"), key=kind))
            continue
        for entry_id, keys in entries.items():
            try:
                _add_entry(pack, path, normalise(kind), normalise(entry_id), keys)
            except Invalid as fault:
                pack.faults.append(fault.under(f"{kind}.{entry_id}").in_file(path))


def _add_entry(pack: Pack, path: Path, kind: str, entry_id: str, table: object) -> None:
    if not isinstance(table, dict):
        raise Invalid("", message("fault.not_an_entry"))
    if not _ID.fullmatch(entry_id):
        raise Invalid("", message("fault.bad_id"))
    if entry_id in _RESERVED:
        raise Invalid("", message("fault.reserved_id"))
    keys = normalise(table, _VERBATIM)
    if keys.pop("id", entry_id) != entry_id:
        raise Invalid("id", message("fault.id_in_heading"))
    texts = {key: keys.pop(key) for key in TEXT_KEYS if key in keys}
    _add_texts(pack, path, ENGLISH, {kind: {entry_id: texts}})
    pack.entries.append(Entry(kind, entry_id, keys, path, pack.name))


def _add_texts(pack: Pack, path: Path, language: str, table: Table) -> None:
    texts = {}
    for key, value in _flatten(table):
        try:
            texts[key] = _text(key, value)
        except Invalid as fault:
            pack.faults.append(fault.in_file(path))
    pack.texts.append(Texts(language, texts, path))


def _language_of(path: Path, root: Path) -> str | None:
    """`fr` for `locales/fr/anything.toml` and for `locales/fr.toml`."""
    top, *rest = (part.lower() for part in path.relative_to(root).parts)
    return printable(rest[0].removesuffix(".toml")) if top == _LOCALES and rest else None


def _flatten(table: Table, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        dotted = prefix + key.strip().lower()
        if isinstance(value, dict):
            yield from _flatten(value, f"{dotted}.")
        else:
            yield dotted, value


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        values = {"expected": message("fault.type.str"), "got": excerpt(repr(value))}
        raise Invalid(key, message("fault.wrong_type", **values))
    return "\n".join(printable(line) for line in value.strip("\n").split("\n"))
