"""Writing replays: one JSON object a line, so that a command costs one append.

A game is a header, a line for each command, and an ending. A file may hold several games.
"""

from pathlib import Path
from typing import Any, BinaryIO

import msgspec

import mesnada
from mesnada.catalog.fields import Count, Data
from mesnada.engine.commands import Command
from mesnada.engine.events import Outcome
from mesnada.play.match import Match

FORMAT = 1


class Header(Data, frozen=True, kw_only=True, omit_defaults=True):
    replay: int
    """The version of this format."""
    program: str
    mode: str
    rules: str
    """The fingerprint of the mode's rules and content."""
    seed: int
    setup: Any = None
    state: Any = None
    """A snapshot in place of the set-up, for a game whose beginning was not kept."""
    check: str


class Step(Data, frozen=True):
    turn: Count
    command: str
    check: str
    """The checksum of the state after the command."""


class Ending(Data, frozen=True):
    end: Outcome | None
    turn: Count
    check: str


def header_line(match: Match) -> bytes:
    """The first line of a recording that starts from where the match is now."""
    setup = None if match.commands else match.setup
    header = Header(
        replay=FORMAT,
        program=mesnada.__version__,
        mode=match.mode.id,
        rules=match.mode.fingerprint(match.game.catalog),
        seed=match.game.dice.seed,
        setup=setup,
        state=None if setup else match.game.snapshot(),
        check=match.checksum(),
    )
    return _line(header)


def step_line(match: Match, turn: int, command: Command) -> bytes:
    return _line(Step(turn, str(command), match.checksum()))


def ending_line(match: Match) -> bytes:
    return _line(Ending(match.game.outcome, match.game.turn, match.checksum()))


def _line(value: Data) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0) + b"\n"


class AppendFile:
    """A file that lines are appended to. Every method may raise `OSError`."""

    def __init__(self, path: Path, keep: int = 0) -> None:
        """Start after the first `keep` bytes of whatever the file holds."""
        self.length = keep
        self._file: BinaryIO = path.open("ab", buffering=0)
        if path.is_file():
            self._file.truncate(keep)

    def append(self, lines: bytes) -> None:
        written = 0
        while written < len(lines):  # A nearly full disk takes part, and then raises.
            written += self._file.write(lines[written:])
        self.length += written

    def close(self) -> None:
        self._file.close()
