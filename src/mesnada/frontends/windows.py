"""The calls to Windows that the standard library lacks. Import this only on Windows."""

import ctypes
import msvcrt
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.wintypes import DWORD, HANDLE
from typing import TextIO

assert sys.platform == "win32"  # Tells mypy to skip this module elsewhere.

_ESCAPE_CODES = 0x0001 | 0x0004
"""`ENABLE_PROCESSED_OUTPUT` and `ENABLE_VIRTUAL_TERMINAL_PROCESSING`."""

_kernel32 = ctypes.WinDLL("kernel32")


def console_mode(stream: TextIO) -> int | None:
    """The mode bits of the console that a stream leads to, or `None` if it leads to no console."""
    mode = DWORD()
    try:
        found = _kernel32.GetConsoleMode(_handle(stream.fileno()), ctypes.byref(mode))
    except OSError:
        return None
    return mode.value if found else None


def obeys_escape_codes(stream: TextIO) -> bool:
    return (console_mode(stream) or 0) & _ESCAPE_CODES == _ESCAPE_CODES


@contextmanager
def escape_codes_on(stream: TextIO) -> Iterator[None]:
    """Ask a console to obey escape codes for a while. One from before Windows 10 will not."""
    before = console_mode(stream)
    if before is None:
        yield
        return
    handle = _handle(stream.fileno())
    _kernel32.SetConsoleMode(handle, DWORD(before | _ESCAPE_CODES))
    try:
        yield
    finally:
        _kernel32.SetConsoleMode(handle, DWORD(before))


def pipe_has_input(descriptor: int) -> bool:
    """`select` works only on sockets here."""
    waiting = DWORD()
    _kernel32.PeekNamedPipe(_handle(descriptor), None, 0, None, ctypes.byref(waiting), None)
    return waiting.value > 0


def _handle(descriptor: int) -> HANDLE:
    return HANDLE(msvcrt.get_osfhandle(descriptor))
