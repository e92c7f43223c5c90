"""Making the standard streams behave alike on every system, so that no other module need care.

Windows calls `NUL` a terminal, reports a closed pipe as an invalid argument, and prints escape
codes as they are unless it is asked to obey them.
"""

import errno
import io
import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TextIO

from mesnada.frontends.encoding import transliterate_on_error

if sys.platform == "win32":
    from mesnada.frontends import windows

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Redirected(io.FileIO):
    """Output that does not go to a terminal."""

    needs_reader = True

    def isatty(self) -> bool:
        return False

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _CLOSED_PIPE:
                raise
            if self.needs_reader:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            return len(data)


@contextmanager
def standard_streams() -> Iterator[None]:
    """Set the streams up for the whole run, and put the console's modes back after it."""
    if sys.stdin is None or (sys.stdin.isatty() and not _is_terminal(sys.stdin)):
        sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
    with ExitStack() as modes:
        if sys.platform == "win32":
            for stream in (sys.stdout, sys.stderr):
                modes.enter_context(windows.escape_codes_on(stream))
        yield


def understands_escape_codes(stream: TextIO) -> bool:
    """Whether a stream is a terminal that can show colours and the full screen."""
    if not stream.isatty() or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    if sys.platform == "win32":
        return windows.obeys_escape_codes(stream)
    return True


def outlive_the_reader() -> None:
    """Go on if stdout's reader leaves, as `head` does, so that a check still gives its verdict."""
    buffer = getattr(sys.stdout, "buffer", None)
    if isinstance(raw := getattr(buffer, "raw", None), _Redirected):
        raw.needs_reader = False


def has_input(source: io.BufferedIOBase) -> bool:
    """Whether a file or a pipe can be read without waiting."""
    try:
        if stat.S_ISREG(os.fstat(source.fileno()).st_mode):
            return True
        if sys.platform == "win32":
            return windows.pipe_has_input(source.fileno())
        return bool(select.select([source], [], [], 0)[0])
    except io.UnsupportedOperation:
        return True  # It is in memory.
    except OSError:
        return False


def flush_or_discard_output() -> None:
    """Python flushes again on its way out, and exits with 120 if the reader has gone."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepared(stream: TextIO | None) -> TextIO:
    if stream is None:  # The program was started with it closed.
        stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    elif not _is_terminal(stream) and stream in (sys.__stdout__, sys.__stderr__):
        assert isinstance(stream, io.TextIOWrapper)
        raw = _Redirected(stream.fileno(), "w", closefd=False)
        stream = io.TextIOWrapper(
            io.BufferedWriter(raw),
            stream.encoding,
            line_buffering=bool(stream.line_buffering or stream.write_through),
        )
    transliterate_on_error(stream)
    return stream


def _is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32":
        return windows.console_mode(stream) is not None
    return stream.isatty()
