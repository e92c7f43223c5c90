"""Writing to a terminal or a file that cannot take every character."""

import codecs
import io
import unicodedata
from functools import cache
from typing import TextIO

from mesnada.core.text import without_accents

_ASCII_FALLBACKS = dict(zip("╭╮╰╯─━╸╺│├┤■·×–»¿¡«…♥█▀▄✓", '++++-=--|++#-x->?!<.##"_+', strict=True))


def is_unicode(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name.startswith("utf")


def transliterate_on_error(stream: TextIO) -> None:
    """Make a stream write `o` for `ó` and `+` for a corner instead of raising an error."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("mesnada.fold", _handle_encode_error)
        stream.reconfigure(errors="mesnada.fold")


def folded(text: str, encoding: str) -> str:
    """Replace the characters that the encoding lacks, keeping the text's width."""
    return text if text.isascii() else "".join(_encodable(char, encoding) for char in text)


@cache
def _encodable(char: str, encoding: str) -> str:
    try:
        char.encode(encoding)
    except UnicodeEncodeError:
        return _to_ascii(char)
    return char


def _to_ascii(char: str) -> str:
    bare = _ASCII_FALLBACKS.get(char) or without_accents(char)
    if bare.isascii():
        return bare
    return "??" if unicodedata.east_asian_width(char) in "WF" else "?"


def _handle_encode_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError), "the handler is only set on output"
    return "".join(map(_to_ascii, error.object[error.start : error.end])), error.end
