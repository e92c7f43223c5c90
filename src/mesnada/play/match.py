"""A match: a running game of any mode, with its set-up and its recent commands and events."""

import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal, under_key
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Hint, Mode, Setup
from mesnada.play.modes import load_mode
from mesnada.player.records import MARKS, Mark, Record
from mesnada.player.totals import Totals

_COMMANDS_KEPT = 10_000
_EVENTS_KEPT = 500


class Match:
    def __init__(self, mode: Mode[Any], game: Game, setup: Setup | None = None) -> None:
        self.mode = mode
        self.game = game
        self.catalog = game.catalog
        """The content that the game was started with. The game itself may use a scaled copy."""
        self.setup = setup
        """`None` for a game restored from a snapshot."""
        self.commands: deque[str] = deque(maxlen=_COMMANDS_KEPT)
        """The latest commands, for a crash report."""
        self.last_command: Command | None = None
        """Its text may no longer parse: an expedition's commands change with the stop."""
        self.marks: set[Mark] = set()
        """Marks are only ever added."""
        self.totals: Totals | None = None
        """`None` if the game was not counted from its first turn."""
        self._changed_by_pack = bool(game.catalog.packs_changing(mode.kinds))
        self.last_turn: list[Event] = []
        self._this_turn: deque[Event] = deque(maxlen=_EVENTS_KEPT)

    @classmethod
    def start(cls, catalog: Catalog, seed: int, setup: Setup) -> "Match":
        mode = load_mode(setup.mode)
        match = cls(mode, mode.start(catalog, seed, setup), setup)
        match.catalog = catalog
        match.game.dice.queued = deque(setup.rolls)
        match.totals = Totals()
        if match._changed_by_pack:
            match.marks.add("pack")
        return match

    @classmethod
    def restore(cls, catalog: Catalog, mode_id: str, state: Any, events: Any = ()) -> "Match":
        """Rebuild a match from saved data. Raises `Invalid` for an impossible state."""
        mode = load_mode(mode_id)
        with under_key("state"):
            match = cls(mode, mode.restore(catalog, schema.convert(state, mode.snapshot_type)))
        match.catalog = catalog
        # The last turn's events only fill the log, so bad ones are no reason to refuse a save.
        with suppress(msgspec.ValidationError):
            match.last_turn = [match._read_event(event) for event in events]
        return match

    def clone(self) -> "Match":
        """An independent match in the same state, with the same dice to come."""
        state = msgspec.json.decode(msgspec.json.encode(self.game.snapshot()))
        match = Match.restore(self.catalog, self.mode.id, state)
        match.marks = set(self.marks)
        return match

    def _read_event(self, saved: object) -> Event:
        if inner := self.game.inner_mode:
            with suppress(msgspec.ValidationError):
                return cast(Event, msgspec.convert(saved, load_mode(inner).event_type))
        return cast(Event, msgspec.convert(saved, self.mode.event_type))

    def forget_events(self) -> None:
        self.last_turn = []
        self._this_turn.clear()

    @property
    def recent(self) -> list[Event]:
        """The events of the last turn, then those of the current one."""
        return [*self.last_turn, *self._this_turn]

    @property
    def listed_marks(self) -> tuple[Mark, ...]:
        """The marks, always in the same order."""
        return tuple(mark for mark in MARKS if mark in self.marks)

    def apply(self, command: Command) -> list[Event]:
        turn = self.game.turn
        self.commands.append(str(command))
        try:
            events = self.game.apply(command)
        except Refusal:
            self.commands.pop()
            raise
        self.last_command = command
        if self._changed_by_pack:  # The game may have been begun without the pack.
            self.marks.add("pack")
        if self.totals:
            self.totals.add(events)
        self._this_turn += events
        if self.game.turn != turn or self.game.outcome:
            self.last_turn = list(self._this_turn)
            self._this_turn.clear()
        return events

    def hint(self, bot: str = "planner") -> Hint:
        """What a bot would do now. Asking changes nothing, so the answer is always the same."""
        if self.game.outcome:
            raise Refusal("game_over")
        stream = Stream(self.game.dice.seed, f"advice {self.checksum()}")
        return self.mode.bots[bot](self.game, stream)

    def autoplay(self, turns: int) -> Iterator[Command]:
        """The planner's commands for some turns. Taking one marks the game.

        Each is applied before the next is asked for.
        """
        game, last = self.game, self.game.turn + turns
        while not game.outcome and game.turn < last:
            for step in game.steps(self.hint().command):
                self.marks.add("auto")
                yield step
                if game.turn >= last:
                    return

    def record(self) -> Record:
        """The finished game, as the records keep it."""
        game = self.game
        assert game.outcome, "only a finished game has a record"
        return Record(
            outcome=game.outcome,
            turns=game.turn,
            seed=game.dice.seed,
            score=game.score,
            lineup=game.lineup,
            setting=game.setting,
            marks=self.listed_marks,
        )

    def checksum(self) -> str:
        return f"{zlib.crc32(msgspec.json.encode(self.game.checksum_state(), order='sorted')):08x}"
