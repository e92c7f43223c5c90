"""Checking texts against their English originals."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from mesnada.catalog import sources
from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH, TEXT_KEYS, Texts
from mesnada.catalog.speech import parse_template
from mesnada.core.errors import Invalid, Unusable, suggestion
from mesnada.core.message import message

_FORMS = ("the", "a", "to", "of", "your", "short")
_NOUN_KEYS = (*TEXT_KEYS, "also", "gender", *_FORMS)
"""What any language may say of a noun, whether or not English does."""
_KEYS = ("grammar.yes_key", "grammar.no_key")


def faults(catalog: Catalog, entries: Mapping[str, list[str]]) -> Iterator[Unusable]:
    """Every pack's text that has no place in the game, or whose placeholders do not match."""
    for texts in (texts for pack in catalog.packs for texts in pack.texts):
        yield from faults_in(texts, entries)


def faults_in(texts: Texts, entries: Mapping[str, list[str]]) -> Iterator[Unusable]:
    for key, text in texts.texts.items():
        try:
            _check(key, text, entries)
        except Invalid as fault:
            yield fault.in_file(texts.file)


def _check(key: str, text: str, entries: Mapping[str, list[str]]) -> None:
    section, _, rest = key.partition(".")
    originals = sources.shipped_texts(ENGLISH, section)
    noun, _, last = rest.rpartition(".")
    if last in _NOUN_KEYS and (
        noun in entries.get(section, ()) or f"{section}.{noun}.name" in originals
    ):
        return
    if key in _KEYS and not (len(text) == 1 and text in ascii_lowercase):
        raise Invalid(key, message("fault.one_letter"))
    if key in originals:
        _match_placeholders(key, text, originals[key])
    elif section != "grammar":  # A language may need forms that English lacks.
        raise Invalid(key, message("fault.unknown_text", suggestion=suggestion(key, originals)))


def _match_placeholders(key: str, text: str, original: str) -> None:
    wanted = _placeholders(original)
    try:
        found = _placeholders(text)
    except ValueError:
        raise Invalid(key, message("fault.broken_braces")) from None
    if found != wanted:
        names = {"wanted": " ".join(wanted) or "-", "got": " ".join(found) or "-"}
        raise Invalid(key, message("fault.placeholders", **names))


def _placeholders(template: str) -> list[str]:
    return sorted({f"{{{name}}}" for _, name, _ in parse_template(template) if name})
