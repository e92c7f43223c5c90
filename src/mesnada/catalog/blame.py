"""Finding the file and key to blame for a failed check.

One entry can break another: more enemies no longer fit on a shipped map. The modder needs the key
in their own pack, so the check is run again with parts of the packs left out.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.layers import locate_fault, top_key
from mesnada.catalog.sources import Entry
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message


class _Change(NamedTuple):
    """An entry as the packs leave it."""

    kind: Kind[Spec]
    spec: Spec
    layers: list[Entry]


class Blamer:
    def __init__(self, catalog: Catalog, kinds: Iterable[Kind[Spec]]) -> None:
        self._catalog = catalog
        self._kinds = list(kinds)
        self._shipped = Catalog()

    def locate(self, kind: Kind[Spec], entry_id: str, fault: Invalid) -> FileError:
        """The fault of an entry's check, at the key of the pack that caused it, if one did."""
        layers = self._catalog.layers(kind)[entry_id]
        located = locate_fault(fault, layers)
        if layers[0].pack or any(top_key(fault) in entry.keys for entry in layers[1:]):
            return located

        def fails(changes: Sequence[_Change]) -> bool:
            trial = self._shipped.with_entries((each.kind, each.spec) for each in changes)
            try:
                trial[kind][entry_id].check(trial)
            except Invalid as other:
                return (other.key, other.reason.id) == (fault.key, fault.reason.id)
            return False

        changes = self._changes
        needed = bisect_left(range(len(changes)), True, key=lambda count: fails(changes[:count]))
        if not needed:
            return located
        *earlier, culprit = changes[:needed]
        keys = (key for key, undone in self._undoings(culprit) if not fails([*earlier, undone]))
        reason = message("fault.breaks", other=located.key, cause=fault.reason)
        return locate_fault(Invalid(next(keys, ""), reason), culprit.layers)

    @cached_property
    def _changes(self) -> list[_Change]:
        """New entries come first, because a change to a shipped one may name them."""
        changes = [
            _Change(kind, self._catalog[kind][entry_id], layers)
            for kind in self._kinds
            for entry_id, layers in self._catalog.layers(kind).items()
            if layers[-1].pack and entry_id in self._catalog[kind]
        ]
        return sorted(changes, key=lambda change: change.layers[0].pack is None)

    def _undoings(self, change: _Change) -> Iterable[tuple[str, _Change]]:
        """Take back the keys that a pack gives a shipped entry, one after another."""
        if original := self._shipped[change.kind].get(change.spec.id):
            names = zip(original.__struct_fields__, original.__struct_encode_fields__, strict=True)
            for field, key in names:
                if (value := getattr(original, field)) != getattr(change.spec, field):
                    change = change._replace(spec=replace(change.spec, **{field: value}))
                    yield key, change
