"""Reading replays, playing them again, and finding where the current rules play differently."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.documents import normalise, parse_json
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid, Refusal
from mesnada.core.limits import SAVE_BYTES
from mesnada.core.message import Message, message
from mesnada.core.text import printable
from mesnada.engine.events import Event
from mesnada.play.match import Match
from mesnada.play.modes import load_mode
from mesnada.play.scenarios import setup_from
from mesnada.replays.writing import FORMAT, Ending, Header, Step

_CASE_SENSITIVE_KEYS = frozenset({"setup", "state"})
_LINE = re.compile(r"[^\s\ufeff].*")
"""A line that is not blank, without its BOM: concatenated files each have one."""


class Diverged(Exception):
    """A recording that does not play as it was recorded."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.id)
        self.reason = reason


@dataclass
class Replay:
    """One recorded game."""

    file: Path
    line: int
    header: Header
    steps: list[Step] = field(default_factory=list)
    ending: Ending | None = None

    def rules_differ(self, catalog: Catalog) -> Message | None:
        """A notice that the rules have changed since the recording, or `None` if they have not."""
        today = load_mode(self.header.mode).fingerprint(catalog)
        if today == self.header.rules:
            return None
        return message("replay.rules_differ", recorded=self.header.rules, today=today)

    def start(self, catalog: Catalog) -> Match:
        header = self.header
        try:
            if header.state is not None:
                return Match.restore(catalog, header.mode, header.state)
            return self._from_setup(catalog)
        except Invalid as fault:
            if difference := self.rules_differ(catalog):
                raise Diverged(difference) from None
            raise fault.in_file(self.file, self.line) from None

    def play(self, match: Match) -> Iterator[list[Event]]:
        """Apply each command and yield its events. Raises `Diverged` at the first mismatch."""
        if match.checksum() != self.header.check:
            raise Diverged(message("replay.start_differs", turn=match.game.turn))
        for step in self.steps:
            turn = match.game.turn
            try:
                events = match.apply(match.game.parse(step.command))
            except Refusal as refusal:
                values = {"turn": turn, "command": step.command, "reason": refusal.reason}
                raise Diverged(Message("replay.refused", values)) from None
            if (turn, match.checksum()) != (step.turn, step.check):
                raise Diverged(message("replay.differs", turn=turn, command=step.command))
            yield events
        if self.ending is None:
            raise Diverged(message("replay.cut_short", turn=match.game.turn))
        if self.ending != Ending(match.game.outcome, match.game.turn, match.checksum()):
            raise Diverged(message("replay.end_differs", turn=match.game.turn))

    def verify(self, catalog: Catalog) -> list[Message]:
        """The ways in which the replay fails under the current rules. Empty if it passes."""
        faults = [difference] if (difference := self.rules_differ(catalog)) else []
        try:
            for _ in self.play(self.start(catalog)):
                pass
        except Diverged as divergence:
            if divergence.reason not in faults:
                faults.append(divergence.reason)
        return faults

    def _from_setup(self, catalog: Catalog) -> Match:
        try:
            setup = setup_from(self.header.setup)
            if setup.mode != self.header.mode:
                raise Invalid("mode", message("fault.impossible"))
            return Match.start(catalog, self.header.seed, setup)
        except Invalid as fault:
            raise fault.under("setup") from None
        except Refusal as refusal:
            raise Invalid("setup", refusal.reason) from None


def read_replays(path: Path) -> list[Replay]:
    """Every game in a file. Raises `FileError` with the line of its first fault."""
    return parse_replays(files.read_bytes(path, SAVE_BYTES), path)


def parse_replays(data: bytes, path: Path) -> list[Replay]:
    replays: list[Replay] = []
    text, number, counted = files.decode(data), 1, 0
    for line in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        if not line[0].startswith("#"):
            try:
                _read_line(_sanitise(parse_json(line[0].strip())), replays, path, number)
            except Invalid as fault:
                raise fault.in_file(path, number) from None
    if not replays:
        raise FileError(path, message("fault.no_game_recorded"))
    return replays


def _sanitise(data: Any) -> Any:
    """Strip escape codes from a line's strings, which may be printed in error messages."""
    if not isinstance(data, dict):
        return data
    shown = {key: printable(item) if isinstance(item, str) else item for key, item in data.items()}
    return normalise(shown, _CASE_SENSITIVE_KEYS)


def _read_line(data: Any, replays: list[Replay], path: Path, number: int) -> None:
    keys = data if isinstance(data, dict) else {}
    if "replay" in keys:
        if isinstance(keys["replay"], int) and keys["replay"] > FORMAT:
            raise Invalid("replay", message("fault.newer_format", got=keys["replay"], known=FORMAT))
        header = schema.convert(data, Header)
        load_mode(header.mode)
        replays.append(Replay(path, number, header))
    elif not replays or replays[-1].ending:
        raise Invalid("", message("fault.header_expected"))
    elif "end" in keys:
        replays[-1].ending = schema.convert(data, Ending)
    else:
        replays[-1].steps.append(schema.convert(data, Step))
