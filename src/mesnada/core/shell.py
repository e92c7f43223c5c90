"""Writing a command that the user can paste into their shell."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from itertools import groupby
from pathlib import PurePath

from mesnada.core.text import printable

_PLAIN_ON_WINDOWS = re.compile(r"[\w./:+-]+")


def command_line(words: Iterable[object], *, windows: bool = sys.platform == "win32") -> str:
    """The words, quoted where they need it.

    For Windows it has double quotes and forward slashes, which `cmd`, PowerShell and `shlex` all
    read alike. `subprocess.list2cmdline` quotes for no shell: it leaves `&` and `(` bare.
    """
    texts = [word.as_posix() if isinstance(word, PurePath) else str(word) for word in words]
    if not windows:
        return " ".join(map(_quote_for_posix, texts))
    texts = [printable(text) for text in texts]
    return " ".join(text if _PLAIN_ON_WINDOWS.fullmatch(text) else f'"{text}"' for text in texts)


def _quote_for_posix(text: str) -> str:
    """A control character is written as `$'\\033'`, so that printing the command is harmless."""
    if text.isprintable():
        return shlex.quote(text)
    return "".join(
        shlex.quote("".join(chars)) if shown else _as_octal("".join(chars))
        for shown, chars in groupby(text, str.isprintable)
    )


def _as_octal(text: str) -> str:
    return "$'" + "".join(f"\\{byte:03o}" for byte in os.fsencode(text)) + "'"
