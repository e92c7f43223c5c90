"""The real program in a Windows console of its own, with the keys and screen of `Terminal`."""

import os
import queue
import subprocess
import sys
import threading

import pexpect

from tests.support.program import ROOT
from tests.support.terminal import Terminal


class WindowsTerminal(Terminal):
    patience, key_wait = 120, 5  # Wine is slow.

    def _spawn(self, command, arguments, size, env):
        return _Host(arguments, env)


class _Host(subprocess.Popen):
    """`console_host`, with the few methods of a pexpect child that `Terminal` uses."""

    def __init__(self, arguments, env):
        super().__init__(
            [sys.executable, "-m", "tests.support.console_host", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=ROOT,
            env=env,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self._written = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read_all, daemon=True)
        self._reader.start()

    def send(self, text):
        os.write(self.stdin.fileno(), text.encode())

    def read_nonblocking(self, size, seconds):
        try:
            return self._written.get(timeout=seconds)
        except queue.Empty:
            raise pexpect.TIMEOUT("nothing was written") from None

    def isalive(self):
        return self._reader.is_alive() or not self._written.empty()

    @property
    def exitstatus(self):
        return self.wait()

    def close(self, force):
        self.kill()
        self.stdin.close()
        self.wait()

    def _read_all(self):
        with self.stdout:
            while data := self.stdout.read1():
                self._written.put(data)
