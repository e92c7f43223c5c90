"""Ending by a signal as cleanly as by Exit: the game is saved and the terminal restored."""

import signal
from collections.abc import Callable
from typing import NoReturn

HANG_UP = 1
"""The number of SIGHUP, which Windows has no name for."""
_REQUESTS_TO_STOP = ("SIGHUP", "SIGINT", "SIGTERM")
_OTHER_ENDS = (
    "SIGQUIT", "SIGABRT", "SIGALRM", "SIGVTALRM", "SIGPROF", "SIGUSR1", "SIGUSR2", "SIGXCPU",
    "SIGPOLL", "SIGPWR", "SIGSTKFLT", "SIGSYS", "SIGTRAP", "SIGBREAK",
)  # fmt: skip
"""Faults such as SIGSEGV are left alone: with a Python handler, a real one would loop for ever."""
_SIGNAL_STATUS = 128
"""Shells report an end by a signal as this plus the signal's number."""


class Signalled(BaseException):
    """Unwinds the program, so that every `finally` and `with` does its work.

    It stands in for `KeyboardInterrupt` too, which click would catch and report in its own way.
    """

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = _SIGNAL_STATUS + number
        self.is_request = number in (HANG_UP, *_numbers(_REQUESTS_TO_STOP))
        """Whether it is an ordinary way to close a program."""


def catch_ending_signals() -> None:
    _handle_with(_unwind)


def ignore_ending_signals() -> None:
    _handle_with(signal.SIG_IGN)


def _unwind(number: int, frame: object) -> NoReturn:
    # A second signal must not interrupt the cleanup. Child processes would inherit SIG_IGN.
    _handle_with(lambda number, frame: None)
    raise Signalled(number)


def _handle_with(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    numbers = _numbers((*_REQUESTS_TO_STOP, *_OTHER_ENDS))
    if real_time := _numbers(("SIGRTMIN", "SIGRTMAX")):
        numbers += range(real_time[0], real_time[1] + 1)
    for number in numbers:
        # `nohup` leaves a signal ignored, and `None` is a handler from outside Python.
        if signal.getsignal(number) not in (signal.SIG_IGN, None):
            signal.signal(number, handler)


def _numbers(names: tuple[str, ...]) -> list[int]:
    """The numbers of those of the signals that this system has."""
    return [getattr(signal, name) for name in names if hasattr(signal, name)]
