"""Checking texts against their English originals, and that none is missing."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from mesnada.catalog import sources
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.layers import locate_fault
from mesnada.catalog.sources import ENGLISH, FORMS, TEXT_KEYS, Texts
from mesnada.catalog.translator import MissingText, Translator, parse_template
from mesnada.core.errors import FileError, Invalid, suggestion
from mesnada.core.message import message

_NOUN_KEYS = (*TEXT_KEYS, "also", "gender", *FORMS)
"""The keys that any language may give a noun, whether or not English does."""
_YES_NO_KEYS = ("grammar.yes_key", "grammar.no_key")
_GENDERS = ("m", "f")


def all_shipped_texts() -> list[Texts]:
    return [
        sources.shipped_file(language, Path(path))
        for (language, _), paths in sources.shipped_files().items()
        for path in paths
        if language
    ]


def undescribed(catalog: Catalog, kinds: Iterable[Kind[Spec]]) -> list[FileError]:
    """A fault for each entry whose description, or that of an effect in it, lacks a text."""
    tr, faults = Translator(catalog), []
    for kind in kinds:
        for spec in catalog[kind].values():
            try:
                tr.format(spec.describe())
            except MissingText as missing:
                fault = Invalid("", message("fault.no_text", key=missing.message_id))
                faults.append(locate_fault(fault, catalog.layers(kind)[spec.id]))
    return faults


class TextChecker:
    """Finds texts with an unknown key, or with other placeholders than the English."""

    def __init__(self, catalog: Catalog, entries: Mapping[str, list[str]]) -> None:
        self._entries = entries
        self.added = [texts for pack in catalog.packs for texts in pack.texts]

    def faults(self, files: Iterable[Texts]) -> Iterator[FileError]:
        for texts in files:
            for key, text in texts.texts.items():
                try:
                    self._check(key, text)
                except Invalid as fault:
                    yield fault.in_file(texts.file)

    def _check(self, key: str, text: str) -> None:
        section, _, rest = key.partition(".")
        originals = sources.shipped_texts(ENGLISH, section)
        noun, _, last = rest.rpartition(".")
        is_noun = noun in self._entries.get(section, ()) or f"{section}.{noun}.name" in originals
        if is_noun and last == "gender" and text not in _GENDERS:
            raise Invalid(key, message("fault.bad_gender"))
        if is_noun and last in _NOUN_KEYS:
            return
        if key in _YES_NO_KEYS and not (len(text) == 1 and text in ascii_lowercase):
            raise Invalid(key, message("fault.one_letter"))
        if key in originals:
            _match_placeholders(key, text, originals[key])
        # A language may need forms that English lacks.
        elif section != "grammar" and not (is_noun and last in self._forms_in_use):
            known = [*originals, *(f"{section}.{noun}.{each}" for each in _NOUN_KEYS if is_noun)]
            raise Invalid(key, message("fault.unknown_text", suggestion=suggestion(key, known)))

    @cached_property
    def _forms_in_use(self) -> set[str]:
        forms = set()
        for texts in (*all_shipped_texts(), *self.added):
            for key, text in texts.texts.items():
                if key.startswith("grammar."):
                    forms.add(key.removeprefix("grammar."))
                with suppress(ValueError):  # Broken braces are reported separately.
                    forms.update(form.lower() for _, _, form in parse_template(text))
        return forms


def _match_placeholders(key: str, text: str, original: str) -> None:
    try:
        wanted, found = placeholders(original), placeholders(text)
    except ValueError:
        raise Invalid(key, message("fault.broken_braces")) from None
    if found != wanted:
        names = {"wanted": " ".join(wanted) or "-", "got": " ".join(found) or "-"}
        raise Invalid(key, message("fault.placeholders", **names))


def placeholders(template: str) -> list[str]:
    return sorted({f"{{{name}}}" for _, name, _ in parse_template(template) if name})
