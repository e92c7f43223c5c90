"""The real program on a terminal: a pseudo-terminal read by pyte, or one held in memory."""

import os
import re
import signal
import sys
import time
from unittest import mock

import pexpect
import pyte
import pytest

from tests.support.program import COMMAND, mesnada

KEYS = {
    "<enter>": "\r", "<esc>": "\x1b", "<tab>": "\t", "<space>": " ", "<backspace>": "\x7f",
    "<up>": "\x1b[A", "<down>": "\x1b[B", "<right>": "\x1b[C", "<left>": "\x1b[D",
    "<home>": "\x1b[H", "<end>": "\x1b[F", "<c-c>": "\x03", "<c-d>": "\x04", "<c-z>": "\x1a",
}  # fmt: skip
PATIENCE = 30
"""Seconds. Only a failing test waits this long."""


def run_on(device, *options):
    """Run the game in this process, on a device that stands in for the scripted terminal."""
    with mock.patch("mesnada.cli.screen.ScriptedTerminal", return_value=device):
        result = mesnada("screen", *options)
    assert result.status == 0, result.err
    return device


def _default_signals():
    """Whatever runs the tests, such as `nohup`, may have had these ignored."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


class Screen(pyte.Screen):
    def select_graphic_rendition(self, *attributes, private=False):
        if not private:  # pyte has no use for the private forms, and would raise.
            super().select_graphic_rendition(*attributes)


class Terminal:
    patience = PATIENCE
    key_wait = 0.5
    """How long a key may go without an answer before the next is pressed."""

    def __init__(self, *arguments, size=(80, 24), env=None, command=COMMAND):
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        env = {**os.environ, "TERM": "xterm-256color", "LANGUAGE": "en", **(env or {})}
        self.child = self._spawn(command, list(map(str, arguments)), size, env)

    def _spawn(self, command, arguments, size, env):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        child = pexpect.spawn(
            command[0],
            [*command[1:], *arguments],
            dimensions=size[::-1],
            env=env,
            preexec_fn=_default_signals,
        )
        child.delaybeforesend = None
        child.ptyproc.delayafterclose = 0.01
        return child

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, keys, then=None):
        """Press keys one by one, such as `Ana<enter>`, and wait for the screen to match `then`.

        Each waits for the answer to the last, since the game drops keys that pile up.
        """
        for key in re.findall(r"\x1b\[200~.*?\x1b\[201~|<[\w-]+>|.", keys, re.DOTALL):
            self.child.send(KEYS.get(key, key))
            self._read(self.key_wait)
            while self._read(0.13):
                pass
        return self.see(then) if then else None

    def see(self, pattern):
        """Wait until the screen matches, and has been drawn to its end."""
        deadline = time.monotonic() + self.patience
        while True:
            while self._read(0.01):
                pass
            if match := re.search(pattern, self.text):
                return match
            alive = self._read(0.05) or self.child.isalive()
            assert alive, f"it ended without showing {pattern!r}:\n{self.text}"
            assert time.monotonic() < deadline, f"{pattern!r} never showed:\n{self.text}"

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def status(self):
        """Wait for the program to end, and return its exit status."""
        deadline = time.monotonic() + self.patience
        while self._read(0.05) or self.child.isalive():
            assert time.monotonic() < deadline, f"it did not end:\n{self.text}"
        return self.child.exitstatus

    def _read(self, seconds):
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self._stream.feed(data)
        return True
