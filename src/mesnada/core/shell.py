"""Writing a command that the user can paste into their shell."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import PurePath

_PLAIN_ON_WINDOWS = re.compile(r"[\w./:+-]+")


def command_line(words: Iterable[object], *, windows: bool = sys.platform == "win32") -> str:
    """The words, quoted where they need it.

    For Windows it has double quotes and forward slashes, which `cmd`, PowerShell and `shlex` all
    read alike. `subprocess.list2cmdline` quotes for no shell: it leaves `&` and `(` bare.
    """
    texts = [word.as_posix() if isinstance(word, PurePath) else str(word) for word in words]
    if not windows:
        return shlex.join(texts)
    return " ".join(text if _PLAIN_ON_WINDOWS.fullmatch(text) else f'"{text}"' for text in texts)
