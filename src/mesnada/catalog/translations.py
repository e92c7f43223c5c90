"""How much of a language is done, and a template of the texts that it needs."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH, FORMS
from mesnada.catalog.text_checks import all_shipped_texts

_OPTIONAL = (*FORMS, "also", "gender", "plural")
"""What a language may add to a name. Each language has its own need of them."""


class Translations:
    """The texts of every language, shipped or in a pack."""

    def __init__(self, catalog: Catalog) -> None:
        self._texts: dict[str, dict[str, str]] = {}
        for each in (*all_shipped_texts(), *(t for pack in catalog.packs for t in pack.texts)):
            self._texts.setdefault(each.language, {}).update(each.texts)

    @cached_property
    def needed(self) -> list[str]:
        """The keys that a whole translation has."""
        english = self._texts[ENGLISH]

        def is_optional(key: str) -> bool:
            noun, _, last = key.rpartition(".")
            return last in _OPTIONAL and f"{noun}.name" in english

        return [key for key in english if not is_optional(key)]

    def missing(self, language: str) -> list[str]:
        return [key for key in self.needed if key not in self._texts.get(language, {})]

    def template(self, language: str) -> Iterator[str]:
        """The lines of a locale file. What is not translated yet is there in English, as comments.

        So a template is a sound file as it stands, and English never counts as translated.
        """
        done, english = self._texts.get(language, {}), self._texts[ENGLISH]
        keys = sorted(dict.fromkeys([*self.needed, *done]), key=_section_order)
        for section, in_section in groupby(keys, _section):
            yield from ("", f"[{section}]")
            for key in in_section:
                entry = _entry(key.partition(".")[2], done[key] if key in done else english[key])
                yield from entry if key in done else (f"# {line}".rstrip() for line in entry)


def _section(key: str) -> str:
    return key.partition(".")[0]


def _section_order(key: str) -> tuple[bool, str]:
    """The grammar comes first, since every other text depends on it."""
    return _section(key) != "grammar", _section(key)


def _entry(key: str, text: str) -> list[str]:
    parts = (tomli_w.dumps({part: 0}).removesuffix(" = 0\n") for part in key.split("."))
    value = tomli_w.dumps({"": text}, multiline_strings=True).removeprefix('"" = ')
    return f"{'.'.join(parts)} = {value}".splitlines()
