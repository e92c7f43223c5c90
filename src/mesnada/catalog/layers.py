"""Merging the layers of a content entry: its shipped table, and each pack's changes to it."""

import zlib

import msgspec

from mesnada.catalog import sources
from mesnada.catalog.documents import Table
from mesnada.catalog.sources import Entry
from mesnada.core.errors import FileError, Invalid

_COSMETIC_KEYS = (
    "glyph", "color", "picture", "background", "texture", "glows", "sky", "scenery", "tint",
    "women",
)  # fmt: skip
_TAGS = ("shape", "kind")


def locate_fault(fault: Invalid, layers: list[Entry]) -> FileError:
    """Turn an entry's fault into an error that names the last file to set the key."""
    key = top_key(fault)
    source = next((entry for entry in reversed(layers) if key in entry.keys), layers[-1])
    return fault.under(f"{source.kind}.{source.id}").in_file(source.file)


def top_key(fault: Invalid) -> str:
    """The entry's own key that a fault lies under: `attacks`, for `attacks[0].range`."""
    return fault.key.replace("[", ".").partition(".")[0]


def gameplay_keys(keys: Table) -> Table:
    return {key: value for key, value in keys.items() if key not in _COSMETIC_KEYS}


def hash_of(values: object) -> str:
    return f"{zlib.crc32(msgspec.json.encode(values, order='sorted')):08x}"


def drop_stale_forms(texts: dict[str, str], added: dict[str, str]) -> dict[str, str]:
    """Drop the forms of each renamed noun: the Archer's "an #" would not suit a Bowman."""
    renamed = [key.removesuffix(".name") for key in added if key.endswith(".name")]
    stale = {f"{noun}.{form}" for noun in renamed for form in sources.FORMS}
    return {key: text for key, text in texts.items() if key not in stale}


def merge(layers: list[Entry]) -> Table:
    table: Table = {}
    for entry in layers:
        table = _overlay(table, entry.keys)
    return table


def _overlay(under: Table, over: Table) -> Table:
    """Inner tables merge too, unless the new one is of another shape or kind."""
    table = dict(under)
    for key, new in over.items():
        old = under.get(key)
        table[key] = _overlay(old, new) if isinstance(old, dict) and _same_type(old, new) else new
    return table


def _same_type(old: Table, new: object) -> bool:
    return isinstance(new, dict) and all(new[tag] == old.get(tag) for tag in _TAGS if tag in new)
