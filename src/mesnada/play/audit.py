"""Checking content: the first fault of every entry and every text, all at once."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mesnada.catalog import schema, sources, text_checks
from mesnada.catalog.content import Catalog, DrawnSpec, Kind, Spec
from mesnada.catalog.layers import blame
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message
from mesnada.core.text import fold
from mesnada.play.modes import MODE_IDS, load_mode


def all_kinds() -> dict[str, Kind[Spec]]:
    return {kind.name: kind for mode_id in MODE_IDS for kind in load_mode(mode_id).kinds}


def open_catalog(packs: Sequence[Path]) -> Catalog:
    """The content with its packs. A faulty pack is refused here, never halfway through a game."""
    catalog = Catalog(packs)
    if packs and (faults := audit(catalog)):
        raise faults[0]
    return catalog


def audit(catalog: Catalog, *, shipped_texts: bool = False) -> list[FileError]:
    """Reading every shipped text is too slow for the start of a game, so it must be asked for."""
    kinds = all_kinds()
    faults = [fault for pack in catalog.packs for fault in pack.faults]
    strays = [entry for pack in catalog.packs for entry in pack.entries if entry.kind not in kinds]
    for entry in strays:
        reason = schema.unknown(entry.kind, list(kinds))
        faults.append(FileError(entry.file, reason, key=f"{entry.kind}.{entry.id}"))
    # What cannot be read is left out first, so that the entries that can still get their checks.
    for kind in kinds.values():
        faults += catalog.read_what_loads(kind)
    for kind in kinds.values():
        faults += _check_entries(catalog, kind)
        faults += _namesakes(catalog, kind)
    for mode_id in MODE_IDS:
        faults += _clashes(catalog, load_mode(mode_id).kinds_on_board)
    entries = {name: list(catalog.layers(kind)) for name, kind in kinds.items()}
    for entry in strays:  # Its name is no second fault.
        entries.setdefault(entry.kind, []).append(entry.id)
    reader = text_checks.TextChecker(catalog, entries)
    faults += reader.faults([*(text_checks.shipped() if shipped_texts else ()), *reader.added])
    return list({str(fault.reason): fault for fault in faults}.values())


def _check_entries(catalog: Catalog, kind: Kind[Spec]) -> Iterator[FileError]:
    layers = catalog.layers(kind)
    for spec in catalog[kind].values():
        try:
            spec.check(catalog)
        except Invalid as fault:
            yield blame(fault, layers[spec.id])


def _namesakes(catalog: Catalog, kind: Kind[Spec]) -> Iterator[FileError]:
    """A pack's name that, when typed, would pick another entry of its kind."""
    nouns = tuple(map(kind.noun, catalog[kind]))
    keys = {f"{kind.name}.{noun.id}.name": noun.id for noun in nouns}
    for texts in (texts for pack in catalog.packs for texts in pack.texts):
        for key in (key for key in texts.texts if key in keys):
            spellings = catalog.lexicon.spellings(nouns)
            if (other := spellings.get(fold(texts.texts[key]))) and other.id != keys[key]:
                reason = message("fault.name_taken", other=f"{kind.name}.{other.id}")
                yield FileError(texts.file, reason, key=key)


def _clashes(catalog: Catalog, kinds: Sequence[Kind[Spec]]) -> Iterator[FileError]:
    """Entries of one board that share a glyph or an id. The later word gets the blame."""
    drawn = [
        (spec, layers[spec.id])
        for kind, layers in ((kind, catalog.layers(kind)) for kind in kinds)
        for spec in catalog[kind].values()
        if isinstance(spec, DrawnSpec)
    ]
    drawn.sort(key=lambda pair: any(e.pack and "glyph" in e.keys for e in pair[1]))
    glyphs: dict[str, sources.Entry] = {}
    ids: dict[str, sources.Entry] = {}
    for spec, layers in drawn:
        entry = layers[0]
        if (other := glyphs.setdefault(spec.glyph, entry)) is not entry:
            reason = message(
                "fault.glyph_taken", glyph=spec.glyph, other=f"{other.kind}.{other.id}"
            )
            yield blame(Invalid("glyph", reason), layers)
        elif (other := ids.setdefault(spec.id, entry)) is not entry:
            reason = message("fault.id_taken", other=f"{other.kind}.{other.id}")
            yield blame(Invalid("", reason), layers)
