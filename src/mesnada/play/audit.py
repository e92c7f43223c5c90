"""Checking content and packs. It reports the first fault of every entry and every text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mesnada.catalog import schema, sources, text_checks
from mesnada.catalog.blame import Blamer
from mesnada.catalog.content import Catalog, DrawnSpec, Kind, Spec
from mesnada.catalog.layers import locate_fault
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message
from mesnada.core.text import fold
from mesnada.play.modes import MODE_IDS, load_mode


def all_kinds() -> dict[str, Kind[Spec]]:
    return {kind.name: kind for mode_id in MODE_IDS for kind in load_mode(mode_id).kinds}


def open_catalog(packs: Sequence[Path]) -> Catalog:
    """Load the content with its packs, raising for a faulty pack now and not mid-game."""
    catalog = Catalog(packs)
    if packs and (faults := audit(catalog)):
        raise faults[0]
    return catalog


def audit(catalog: Catalog, *, shipped_texts: bool = False) -> list[FileError]:
    """Every fault found. Shipped texts are checked only on request, because that is slow."""
    kinds = all_kinds()
    faults = [fault for pack in catalog.packs for fault in pack.faults]
    pack_entries = [entry for pack in catalog.packs for entry in pack.entries]
    unknown_entries = [entry for entry in pack_entries if entry.kind not in kinds]
    for entry in unknown_entries:
        reason = schema.unknown_value(entry.kind, list(kinds))
        faults.append(FileError(entry.file, reason, key=f"{entry.kind}.{entry.id}"))
    # Drop the entries that cannot be read first, so that the rest can still be checked.
    for kind in kinds.values():
        faults += catalog.load_valid_entries(kind)
    faults += _check_entries(catalog, list(kinds.values()))
    for kind in kinds.values():
        faults += _name_clashes(catalog, kind)
        faults += _id_clashes(catalog, [kind])
    for mode in map(load_mode, MODE_IDS):
        faults += _glyph_clashes(catalog, mode.kinds_on_board)
        for group in (mode.kinds_on_board, *mode.kinds_named_together):
            faults += _id_clashes(catalog, group)
    entries = {name: list(catalog.layers(kind)) for name, kind in kinds.items()}
    for entry in unknown_entries:  # So that its name is not reported as a second fault.
        entries.setdefault(entry.kind, []).append(entry.id)
    checker = text_checks.TextChecker(catalog, entries)
    faults += checker.faults(
        [*(text_checks.all_shipped_texts() if shipped_texts else ()), *checker.added]
    )
    return list({str(fault.reason): fault for fault in faults}.values())


def _check_entries(catalog: Catalog, kinds: Sequence[Kind[Spec]]) -> Iterator[FileError]:
    """One fault for each key at fault, however many other entries it breaks."""
    blamer, faults = Blamer(catalog, kinds), []
    for kind in kinds:
        for spec in catalog[kind].values():
            try:
                spec.check(catalog)
            except Invalid as fault:
                faults.append(blamer.locate(kind, spec.id, fault))
    first: dict[str, FileError] = {}
    for each in sorted(faults, key=lambda fault: fault.cause.id == "fault.breaks"):
        if first.setdefault(each.key, each) is each:
            yield each


def _name_clashes(catalog: Catalog, kind: Kind[Spec]) -> Iterator[FileError]:
    """Faults for names in packs that, when typed, would pick another entry of the kind."""
    nouns = tuple(map(kind.noun, catalog[kind]))
    keys = {f"{kind.name}.{noun.id}.name": noun.id for noun in nouns}
    for texts in (texts for pack in catalog.packs for texts in pack.texts):
        for key in (key for key in texts.texts if key in keys):
            spellings = catalog.lexicon.spellings(nouns)
            if (other := spellings.get(fold(texts.texts[key]))) and other.id != keys[key]:
                reason = message("fault.name_taken", other=f"{kind.name}.{other.id}")
                yield FileError(texts.file, reason, key=key)


def _id_clashes(catalog: Catalog, kinds: Sequence[Kind[Spec]]) -> Iterator[FileError]:
    """Faults for a pack's new entries whose ids, when typed, would pick another of these kinds."""
    firsts = [layers[0] for kind in kinds for layers in catalog.layers(kind).values()]
    owners: dict[str, sources.Entry] = {}
    for entry in sorted(firsts, key=lambda entry: entry.pack is not None):
        if (other := owners.setdefault(fold(entry.id), entry)) is not entry:
            reason = message("fault.id_taken", other=f"{other.kind}.{other.id}")
            yield locate_fault(Invalid("", reason), [entry])


def _glyph_clashes(catalog: Catalog, kinds: Sequence[Kind[Spec]]) -> Iterator[FileError]:
    """Faults for entries on one board that share a glyph. The later is blamed."""
    drawn = [
        (spec, layers[spec.id])
        for kind, layers in ((kind, catalog.layers(kind)) for kind in kinds)
        for spec in catalog[kind].values()
        if isinstance(spec, DrawnSpec)
    ]
    drawn.sort(key=lambda pair: any(e.pack and "glyph" in e.keys for e in pair[1]))
    glyphs: dict[str, sources.Entry] = {}
    for spec, layers in drawn:
        entry = layers[0]
        if (other := glyphs.setdefault(spec.glyph, entry)) is not entry:
            owner = f"{other.kind}.{other.id}"
            reason = message("fault.glyph_taken", glyph=spec.glyph, other=owner)
            yield locate_fault(Invalid("glyph", reason), layers)
