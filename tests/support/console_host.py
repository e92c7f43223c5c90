"""Runs the game in this process's Windows console, for a test at the other end of two pipes.

Text on stdin becomes key events, and what the game writes to the console is copied to stdout. The
copy is needed because Wine's console accepts escape codes but does not draw them.
"""

import ctypes
import io
import os
import struct
import sys
import threading
from ctypes.wintypes import DWORD, HANDLE, SMALL_RECT
from msvcrt import get_osfhandle

from mesnada.cli import main
from mesnada.frontends import windows

_KEY_EVENT = struct.Struct("<HxxiHHHHI")
"""An `INPUT_RECORD`: its type, whether the key is down, repeats, two codes, character and flags."""
_kernel32 = ctypes.WinDLL("kernel32")


class _Copying(io.BufferedWriter):
    def __init__(self, copy):
        super().__init__(open(1, "wb", buffering=0, closefd=False))  # noqa: SIM115
        self._copy = copy

    def write(self, data):
        os.write(self._copy, data)
        return super().write(data)


def _type_keys(source):
    while text := os.read(source, 4096).decode():
        units = memoryview(text.encode("utf-16-le")).cast("H")
        events = [_key_event(unit, down) for unit in units for down in (True, False)]
        written = ctypes.byref(DWORD())
        _kernel32.WriteConsoleInputW(_handle(0), b"".join(events), len(events), written)


def _key_event(unit, down):
    virtual_key = unit if unit == ord("\r") else 0  # The line editor knows Enter only by this.
    return _KEY_EVENT.pack(1, down, 1, virtual_key, 0, unit, 0)


def _handle(descriptor):
    return HANDLE(get_osfhandle(descriptor))


def _modes():
    return [windows.console_mode(stream) for stream in (sys.stdin, sys.stdout)]


if __name__ == "__main__":
    keys, copy = os.dup(0), os.dup(1)
    for descriptor, device in enumerate(["CONIN$", "CONOUT$"]):
        os.dup2(os.open(device, os.O_RDWR | os.O_BINARY), descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = io.TextIOWrapper(_Copying(copy), "utf-8", line_buffering=True)
    _kernel32.SetConsoleWindowInfo(_handle(1), True, ctypes.byref(SMALL_RECT(0, 0, 79, 23)))
    _kernel32.SetConsoleMode(_handle(1), 3)  # Escape codes start off, as they do under `cmd`.
    if os.environ.get("OLD_CONSOLE"):  # Before Windows 10, asking for them failed.
        windows._kernel32.SetConsoleMode = lambda handle, mode: 0
    threading.Thread(target=_type_keys, args=[keys], daemon=True).start()
    before = _modes()
    try:
        main()
    finally:
        assert _modes() == before, "the console's modes were not put back"
