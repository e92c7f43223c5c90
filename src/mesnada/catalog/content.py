"""The catalog: the game's content entries and texts, with any packs applied over them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from mesnada.catalog import schema, sources
from mesnada.catalog.fields import Color, Data
from mesnada.catalog.layers import drop_stale_forms, gameplay_keys, hash_of, locate_fault, merge
from mesnada.catalog.lexicon import Lexicon
from mesnada.catalog.sources import Entry
from mesnada.core.errors import FileError, Invalid, suggestion, under_key
from mesnada.core.message import Message, Noun, message
from mesnada.core.text import fold


class Spec(Data, frozen=True, kw_only=True):
    """One content entry, such as `[heroes.knight]`."""

    id: str

    def check(self, catalog: "Catalog") -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""

    def describe(self) -> list[Message]:
        """Sentences about the entry, built from its numbers so that the two always agree."""
        return []


class BaseRulesSpec(Spec, frozen=True, kw_only=True):
    """A mode's single entry of general settings, such as `[battle.rules]`."""

    def check(self, catalog: "Catalog") -> None:
        if self.id != "rules":
            raise Invalid("", message("fault.only_rules"))


class DrawnSpec(Spec, frozen=True, kw_only=True):
    """An entry that is drawn on the board."""

    glyph: str
    color: Color
    picture: tuple[str, ...] = ()
    """Up to three rows of ASCII, for large cells and for cards."""

    def check(self, catalog: "Catalog") -> None:
        require_glyph("glyph", self.glyph)
        if len(self.picture) > 3 or not all(re.fullmatch(r"[ -~]{0,7}", r) for r in self.picture):
            raise Invalid("picture", message("fault.bad_picture"))


def require_glyph(key: str, glyph: str) -> None:
    if not re.fullmatch(r"[!-~]", glyph):
        raise Invalid(key, message("fault.bad_glyph"))


S_co = TypeVar("S_co", bound=Spec, covariant=True)


class Kind(msgspec.Struct, Generic[S_co], frozen=True):
    """A family of entries: the name of its tables and the type that they are read into."""

    name: str
    spec: type[S_co]
    cosmetic: bool = False
    """Its entries change no rule, so replays do not depend on them."""

    def noun(self, entry_id: str) -> Noun:
        return Noun(self.name, entry_id)


S = TypeVar("S", bound=Spec)


class Catalog:
    """All content, read lazily: each kind and each section of text is loaded on first use."""

    def __init__(self, packs: Sequence[Path] = ()) -> None:
        self.packs = [sources.read_pack(folder) for folder in packs]
        self._specs: dict[str, dict[str, Any]] = {}
        self._texts: dict[tuple[str, str], dict[str, str]] = {}

    def __getitem__(self, kind: Kind[S]) -> Mapping[str, S]:
        """Every entry of a kind by id, shipped ones first."""
        if kind.name not in self._specs:
            self._specs[kind.name] = {
                entry_id: self.read(kind, layers) for entry_id, layers in self.layers(kind).items()
            }
        return self._specs[kind.name]

    def find(self, kind: Kind[S], name: str, key: str) -> S:
        """The entry that a document names at `key`, by id or by its name in any language."""
        entries = self[kind]
        if name in entries:
            return entries[name]
        spellings = self.lexicon.spellings(tuple(map(kind.noun, entries)))
        if noun := spellings.get(fold(name)):
            return entries[noun.id]
        raise Invalid(key, schema.unknown_value(name, list(entries)))

    def require(self, kind: Kind[Spec], key: str, *ids: str) -> None:
        """Raise `Invalid` at `key` for an unknown id. Unlike `find`, it accepts no names."""
        for entry_id in ids:
            if entry_id not in self[kind]:
                raise Invalid(key, schema.unknown_value(entry_id, list(self[kind])))

    def layers(self, kind: Kind[Spec]) -> dict[str, list[Entry]]:
        """For each id, its table from every file that has one. Later tables win."""
        added = [entry for pack in self.packs for entry in pack.entries if entry.kind == kind.name]
        layers: dict[str, list[Entry]] = {}
        for entry in (*sources.shipped_entries(kind.name), *added):
            layers.setdefault(entry.id, []).append(entry)
        return layers

    def read(self, kind: Kind[S], layers: list[Entry]) -> S:
        try:
            return schema.convert({**merge(layers), "id": layers[0].id}, kind.spec)
        except Invalid as fault:
            raise locate_fault(self._as_typo(fault, layers[0]) or fault, layers) from None

    def _as_typo(self, fault: Invalid, first: Entry) -> Invalid | None:
        """For a new id that lacks keys, such as `[heroes.knigth]`, suggest a shipped id."""
        shipped = [entry.id for entry in sources.shipped_entries(first.kind)]
        if first.pack is None or fault.reason.id != "fault.missing_key" or "." in fault.key:
            return None
        return Invalid(fault.key, message("fault.new_id", suggestion=suggestion(first.id, shipped)))

    def load_valid_entries(self, kind: Kind[Spec]) -> list[FileError]:
        """Read a kind without its faulty layers, and return their faults instead of raising."""
        specs, faults = {}, []
        for entry_id, layers in self.layers(kind).items():
            try:
                specs[entry_id] = self.read(kind, layers)
            except FileError as fault:
                faults.append(fault)
                if layers[0].pack is None and len(layers) > 1:
                    specs[entry_id] = self.read(kind, layers[:1])
        self._specs[kind.name] = specs
        return faults

    def with_entries(self, entries: Iterable[tuple[Kind[Spec], Spec]]) -> "Catalog":
        """A catalog of the shipped content, in which some entries are added or replaced."""
        other = Catalog()
        other._texts = self._texts
        other._specs = {name: dict(specs) for name, specs in self._specs.items()}
        for kind, spec in entries:
            other._specs.setdefault(kind.name, dict(self[kind]))[spec.id] = spec
        return other

    def packs_changing(self, kinds: Iterable[Kind[Spec]]) -> list[str]:
        """The names of the packs that change any gameplay value of these kinds."""
        names = [kind.name for kind in kinds if not kind.cosmetic]
        return [
            pack.name
            for pack in self.packs
            if any(entry.kind in names and gameplay_keys(entry.keys) for entry in pack.entries)
        ]

    @cached_property
    def packs_code(self) -> str:
        """A checksum of the gameplay values of all packs. Empty without packs."""
        entries = [entry for pack in self.packs for entry in pack.entries]
        return hash_of([[e.kind, e.id, gameplay_keys(e.keys)] for e in entries]) if entries else ""

    def fingerprint(self, kinds: Iterable[Kind[Spec]]) -> str:
        """A checksum of the gameplay values of these kinds."""
        values = {
            kind.name: [
                [entry_id, gameplay_keys(merge(layers))]
                for entry_id, layers in self.layers(kind).items()
            ]
            for kind in kinds
            if not kind.cosmetic
        }
        return hash_of(values)

    @cached_property
    def languages(self) -> list[str]:
        shipped = sorted({language for language, _ in sources.shipped_files() if language})
        added = [texts.language for pack in self.packs for texts in pack.texts]
        return list(dict.fromkeys(shipped + added))

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.languages, self.text)

    def text(self, language: str, key: str) -> str | None:
        """One language's text for a dotted key, with no fallback to English."""
        section = key.partition(".")[0]
        if (language, section) not in self._texts:
            texts = sources.shipped_texts(language, section)
            for pack in self.packs:
                in_language = (each.texts for each in pack.texts if each.language == language)
                added = {key: text for each in in_language for key, text in each.items()}
                texts = drop_stale_forms(texts, added) | added
            self._texts[language, section] = texts
        return self._texts[language, section].get(key)


class Checkable(Protocol):
    def check(self, catalog: Catalog) -> None: ...


def check_each(catalog: Catalog, key: str, parts: Iterable[Checkable]) -> None:
    """Check each part of a list, such as an entry's effects. A fault names its place in it."""
    for index, part in enumerate(parts):
        with under_key(f"{key}[{index}]"):
            part.check(catalog)
