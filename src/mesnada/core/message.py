"""Translatable text: messages and nouns, kept as ids until a language is chosen."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Noun(NamedTuple):
    """Something that has a name in every language, such as `Noun("heroes", "knight")`."""

    section: str
    id: str


class Message(NamedTuple):
    """A sentence from the locale files, and what goes in its placeholders."""

    id: str
    values: Mapping[str, object]


def message(message_id: str, /, **values: object) -> Message:
    return Message(message_id, values)


def nouns_in(value: object) -> Iterator[Noun]:
    """Every noun in a message, or in a list of messages."""
    if isinstance(value, Noun):
        yield value
    elif isinstance(value, Message):
        yield from nouns_in(list(value.values.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from nouns_in(each)


def word(word_id: str) -> Noun:
    """A word that players type, such as `move` or `up`."""
    return Noun("words", str(word_id))
