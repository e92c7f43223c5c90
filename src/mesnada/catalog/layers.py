"""Merging the layers of a content entry: its shipped table, and each pack's changes to it."""

import zlib

import msgspec

from mesnada.catalog import sources
from mesnada.catalog.documents import Table
from mesnada.catalog.sources import Entry
from mesnada.core.errors import FileError, Invalid

_LOOKS = ("glyph", "color")
_TAGS = ("shape", "kind")


def blame(fault: Invalid, layers: list[Entry]) -> FileError:
    """An entry's fault, placed in the last file that gave the key concerned."""
    top_key = fault.key.replace("[", ".").partition(".")[0]
    guilty = next((entry for entry in reversed(layers) if top_key in entry.keys), layers[-1])
    return fault.under(f"{guilty.kind}.{guilty.id}").in_file(guilty.file)


def figures_of(keys: Table) -> Table:
    return {key: value for key, value in keys.items() if key not in _LOOKS}


def hash_of(figures: object) -> str:
    return f"{zlib.crc32(msgspec.json.encode(figures, order='sorted')):08x}"


def without_old_forms(texts: dict[str, str], added: dict[str, str]) -> dict[str, str]:
    """A new name drops the old one's own forms, or an Archer renamed would be "an Bowman"."""
    renamed = [key.removesuffix(".name") for key in added if key.endswith(".name")]
    stale = {f"{noun}.{form}" for noun in renamed for form in sources.FORMS}
    return {key: text for key, text in texts.items() if key not in stale}


def merged(layers: list[Entry]) -> Table:
    table: Table = {}
    for entry in layers:
        table = _overlay(table, entry.keys)
    return table


def _overlay(under: Table, over: Table) -> Table:
    """Inner tables merge too, unless the new one is of another shape or kind."""
    table = dict(under)
    for key, new in over.items():
        old = under.get(key)
        both_tables = isinstance(old, dict) and isinstance(new, dict)
        if both_tables and all(
            new.get(tag, under[key].get(tag)) == under[key].get(tag) for tag in _TAGS
        ):
            table[key] = _overlay(under[key], new)
        else:
            table[key] = new
    return table
