"""Cleaning up the user's text, so that it is safe to print and easy to compare."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,4000}")  # `int` refuses longer ones.
_JOINER = re.compile(r"(?<=[a-z])[-_](?=[a-z])")


def printable(text: str) -> str:
    """The text without escape codes or other controls, with any blank as a plain space."""
    if not text.isprintable():
        hidden = (char for char in set(text) if not char.isprintable())
        text = text.translate({ord(char): " " if char.isspace() else None for char in hidden})
    return unicodedata.normalize("NFC", text)


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(char for char in parts if not unicodedata.combining(char))


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """The form in which answers are compared: case, accents and spacing make no difference."""
    plain = text if text.isascii() else without_accents(text)
    return " ".join(_JOINER.sub(" ", plain.casefold()).split())


def parse_int(text: str) -> int | None:
    """The integer written in ASCII digits, or `None`. (`str.isdigit` would accept "²".)"""
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


def closest(typed: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    import difflib  # Imported late: only error messages need it.

    matches = difflib.get_close_matches(typed[:60], list(known), n=1, cutoff=likeness)
    return matches[0] if matches else None


def excerpt(text: str, length: int = 40) -> str:
    """The user's text, made printable and shortened, for quoting in a message."""
    shown = printable(text)
    return shown if len(shown) <= length else shown[: length - 3] + "..."
