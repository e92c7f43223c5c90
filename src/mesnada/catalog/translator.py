"""Translating messages into one language.

A template's placeholders take a value and, after a colon, how to format it:

    {target}                     its name
    {target:the}, {target:The}   a form from the language's grammar: "la Bruja", "La Bruja"
    {target:herido|herida}       the choice that agrees with a noun's gender
    {cells:# cell|# cells}       the choice that agrees with a number, which replaces the #

The word before a placeholder follows the grammar's `euphony` rules: "Ana e Inés".
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache, partial
from string import Formatter

from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH
from mesnada.core.message import Message, Noun
from mesnada.core.text import fold, printable

_PUNCTUATION = "\"'«»()¿?¡!.,:;"


class MissingText(KeyError):
    """A message that not even English has a text for."""

    def __init__(self, message_id: str) -> None:
        super().__init__(f"no text for the message {message_id}")
        self.message_id = message_id


class Translator:
    """Formats messages in one language, and falls back to English for missing texts."""

    def __init__(self, catalog: Catalog, language: str = ENGLISH) -> None:
        self.catalog = catalog
        self.language = language
        self._templates: dict[str, str | None] = {}
        self._nouns: dict[tuple[Noun, str], str] = {}

    def set_language(self, language: str) -> None:
        self.language = language
        self._templates.clear()
        self._nouns.clear()

    def __call__(self, message_id: str, /, **values: object) -> str:
        return self._fill(message_id, values)

    def format(self, value: object, form: str = "") -> str:
        """Format a placeholder's value: a noun, a number, a message, a list or text."""
        if form and form[0].isupper() and "|" not in form:
            words = self.format(value, form.lower())
            return words[:1].upper() + words[1:]
        if isinstance(value, Noun):
            if (value, form) not in self._nouns:
                self._nouns[value, form] = self._format_noun(value, form)
            return self._nouns[value, form]
        if isinstance(value, int):
            pattern = _inflect(form, second=value != 1) if "|" in form else "#"
            return pattern.replace("#", str(value))
        if isinstance(value, Message):
            return self._fill(value.id, value.values)
        if isinstance(value, list):
            return self._join_list([self.format(item, form) for item in value])
        return printable(str(value))

    def decimal(self, number: float, spec: str = ".1f") -> str:
        """A number with the language's decimal mark. `spec` is as for `format`."""
        return format(number, spec).replace(".", self("grammar.decimal_mark"))

    def find(self, key: str) -> str | None:
        if key not in self._templates:
            text = self.catalog.text(self.language, key)
            self._templates[key] = self.catalog.text(ENGLISH, key) if text is None else text
        return self._templates[key]

    def _fill(self, message_id: str, values: Mapping[str, object]) -> str:
        template = self.find(message_id)
        if template is None:
            raise MissingText(message_id)
        words = ""
        for literal, name, form in parse_template(template):
            value = self.format(values[name], form) if name else ""
            words += self._adapt_last_word(literal, value) + value
        return words

    def _adapt_last_word(self, literal: str, following: str) -> str:
        """The text, with its last word changed if the grammar says so before the next one."""
        if not literal.endswith(" "):
            return literal
        start, space, word = literal[:-1].rpartition(" ")
        if not (replacement := self.find(f"grammar.euphony.{word}.becomes")):
            return literal
        next_word = fold(following).partition(" ")[0].strip(_PUNCTUATION)
        patterns = (self.find(f"grammar.euphony.{word}.before") or "").split()
        if any(fnmatchcase(next_word, pattern) for pattern in patterns):
            return f"{start}{space}{replacement} "
        return literal

    def _format_noun(self, noun: Noun, form: str) -> str:
        key = f"{noun.section}.{noun.id}"
        name = self.find(f"{key}.name") or printable(noun.id).replace("_", " ").capitalize()
        if not form:
            return name
        if "|" not in form:
            form = self._form_pattern(key, form)
        return _inflect(form, second=self.find(f"{key}.gender") == "f").replace("#", name)

    def _form_pattern(self, key: str, form: str) -> str:
        """The pattern of a noun's form, such as "the #".

        An English exception, such as "an #", is used only if neither name nor form is translated.
        """
        own = partial(self.catalog.text, self.language)
        if found := own(f"{key}.{form}") or own(f"grammar.{form}"):
            return found
        exception = None if own(f"{key}.name") else self.find(f"{key}.{form}")
        return exception or self.find(f"grammar.{form}") or "#"

    def _join_list(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("grammar.series", most=", ".join(items[:-1]), last=items[-1])


@cache
def parse_template(template: str) -> list[tuple[str, str, str]]:
    """Each stretch of literal text with the placeholder after it. Raises `ValueError` if broken.

    Only the parser of `str.format` is used: a pack's `{name.__class__}` is just an unknown name.
    """
    parts = []
    for literal, name, form, _ in Formatter().parse(template):
        if name == "":
            raise ValueError("a placeholder has no name")
        parts.append((literal, name or "", form or ""))
    return parts


def _inflect(choices: str, *, second: bool) -> str:
    """The first of the `a|b` choices, or the second: the plural or the feminine."""
    return choices.split("|")[-1 if second else 0]
