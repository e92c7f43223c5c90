"""Writing to a terminal or a file that cannot take every character."""

import codecs
import io
import unicodedata
from functools import cache
from typing import TextIO

from mesnada.core.text import without_accents

_STAND_INS = dict(zip("╭╮╰╯─━╸╺│├┤■·×–»¿¡«…♥", "++++----|++#-x->?!<.#", strict=True))


def is_unicode(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name.startswith("utf")


def fold_what_does_not_fit(stream: TextIO) -> None:
    """Make a stream write `o` for `ó` and `+` for a corner, where it would have raised."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("mesnada.fold", _fold_error)
        stream.reconfigure(errors="mesnada.fold")


def folded(text: str, encoding: str) -> str:
    """The text in characters that the encoding has, and just as wide."""
    return text if text.isascii() else "".join(_fitted(char, encoding) for char in text)


@cache
def _fitted(char: str, encoding: str) -> str:
    try:
        char.encode(encoding)
    except UnicodeEncodeError:
        return _stand_in(char)
    return char


def _stand_in(char: str) -> str:
    bare = _STAND_INS.get(char) or without_accents(char)
    return bare if bare.isascii() else "?" * (1 + (unicodedata.east_asian_width(char) in "WF"))


def _fold_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError), "the handler is only set on output"
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end
