"""Reading answers a line at a time, from a file, a pipe or a keyboard."""

import io
import os
import re
import select
import stat
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mesnada.core import files
from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[@-~]")
"""Colour codes in pasted text, and the codes that arrow keys send."""
_COMMENT = re.compile(r"(?:^|\s)#.*")


class ScriptLine(NamedTuple):
    number: int
    text: str | None
    """`None` for a line that is too long."""


class Script:
    """Yields the lines that are not blank or comments, reading a chunk at a time.

    From a keyboard those come too, as empty lines, since a person expects some reply.
    """

    def __init__(self, name: str, source: io.BufferedIOBase) -> None:
        self.name = name
        self._source = source
        self.interactive = source.isatty()
        """Whether someone is typing the lines as they are asked for."""
        self.wait_for_input = True
        """Whether to wait for input that has not come yet."""
        self.before_reading: Callable[[], None] = lambda: None
        self._lines = enumerate(files.read_lines(self._chunks(), LINE_BYTES), 1)

    def __iter__(self) -> Iterator[ScriptLine]:
        for number, raw in self._lines:
            if raw is None:
                yield ScriptLine(number, None)
                continue
            text = _COMMENT.sub("", printable(_ESCAPE_CODE.sub("", raw))).strip()
            if text or self.interactive:
                yield ScriptLine(number, text)

    def _chunks(self) -> Iterator[bytes]:
        chunks = files.read_chunks(self._source)
        while self.wait_for_input or self._has_input():
            self.before_reading()
            if not (chunk := next(chunks, b"")):
                return
            yield chunk

    def _has_input(self) -> bool:
        try:
            if stat.S_ISREG(os.fstat(self._source.fileno()).st_mode):
                return True
            return bool(select.select([self._source], [], [], 0)[0])
        except io.UnsupportedOperation:
            return True  # It is in memory.
        except OSError:
            return False  # On Windows, `select` does not work on pipes.
