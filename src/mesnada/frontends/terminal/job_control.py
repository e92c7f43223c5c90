"""Sharing a terminal with the shell, which takes it back whenever the game is stopped.

Windows has no job control, so there all of this does nothing.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

if sys.platform != "win32":
    import termios


class JobControl:
    """Notes the signals that stop and continue the game, for the console to act on later."""

    def __init__(self) -> None:
        self.stop_wanted = False
        self.continued = False
        """Whether the game has been stopped and continued, as by SIGSTOP, which it cannot catch."""

    @contextmanager
    def listening(self) -> Iterator[None]:
        if sys.platform == "win32":
            yield
            return
        before = {
            each: signal.signal(each, self._note) for each in (signal.SIGTSTP, signal.SIGCONT)
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def stop(self, *, whole_job: bool) -> None:
        """Stop, and return when continued. Ctrl-Z stops a wrapper script along with the game."""
        self.stop_wanted = False
        if sys.platform != "win32":
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    def wait_for_foreground(self) -> None:
        """In the background, stop until `fg`. The modes to restore cannot be read before then."""
        if sys.platform != "win32":
            with suppress(termios.error):
                termios.tcdrain(sys.stdin.fileno())  # The system stops a background job for this.
        self.continued = False

    def _note(self, number: int, frame: object) -> None:
        if sys.platform != "win32":
            self.stop_wanted |= number == signal.SIGTSTP
            self.continued |= number == signal.SIGCONT


def in_background() -> bool:
    """Whether the shell has the terminal, and so has put its own modes back."""
    if sys.platform != "win32":
        with suppress(OSError):
            return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    return False
