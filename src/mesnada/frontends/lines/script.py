"""Reading answers a line at a time, from a file, a pipe or a keyboard."""

import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mesnada.core import files
from mesnada.core.limits import LINE_BYTES
from mesnada.core.text import printable
from mesnada.frontends.streams import has_input

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[@-~]")
"""Colour codes in pasted text, and the codes that arrow keys send."""
_COMMENT = re.compile(r"(?:^|\s)#.*")


def clean_line(raw: str) -> str:
    """What a line says, without its comment, escape codes or outer spaces."""
    return _COMMENT.sub("", printable(_ESCAPE_CODE.sub("", raw))).strip()


class ScriptLine(NamedTuple):
    number: int
    text: str | None
    """`None` for a line that is too long."""
    file: str = ""


class Script:
    """Yields the lines that are not blank or comments, reading a chunk at a time.

    From a keyboard those come too, as empty lines, since a person expects some reply.
    """

    def __init__(self, name: str, source: io.BufferedIOBase) -> None:
        self._sources = [(name, source)]
        self.interactive = source.isatty()
        """Whether someone is typing the lines as they are asked for."""
        self.wait_for_input = True
        """Whether to wait for input that has not come yet."""
        self.before_reading: Callable[[], None] = lambda: None
        self._lines = self._read_lines()
        self._unread = int(has_input(source))
        """The lines read and not yet taken, and one more if the source has more to give."""

    @property
    def has_backlog(self) -> bool:
        """Whether input is ahead of the game, as a script's is and a waiting client's is not."""
        return self._unread > 0

    def append(self, name: str, source: io.BufferedIOBase) -> None:
        """Add a file to read after the others."""
        self._sources.append((name, source))

    def __iter__(self) -> Iterator[ScriptLine]:
        for entry in self._lines:
            if entry.text != "" or self.interactive:
                yield entry

    def _read_lines(self) -> Iterator[ScriptLine]:
        for name, source in self._sources:
            for number, raw in enumerate(files.read_lines(self._chunks(source), LINE_BYTES), 1):
                self._unread -= 1
                yield ScriptLine(number, None if raw is None else clean_line(raw), name)

    def _chunks(self, source: io.BufferedIOBase) -> Iterator[bytes]:
        chunks = files.read_chunks(source)
        while self.wait_for_input or has_input(source):
            self._unread = int(has_input(source))
            self.before_reading()
            if not (chunk := next(chunks, b"")):
                return
            self._unread = len(chunk.splitlines()) + has_input(source)
            yield chunk
