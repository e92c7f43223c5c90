"""The interface that every mode implements, and all that saves, replays and the UI rely on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Count, Data
from mesnada.core.dice import Dice, Rolls, Stream
from mesnada.core.errors import Refusal
from mesnada.core.message import Message, Noun
from mesnada.engine.commands import Abandon, Command, parse
from mesnada.engine.events import Ended, Event, Outcome

Roll = Annotated[int, msgspec.Meta(ge=1, le=100)]


class Setup(Data, frozen=True, kw_only=True, omit_defaults=True):
    """Everything that a game starts from, except its seed. A scenario file holds one."""

    mode: str
    dice: Rolls = "random"
    rolls: tuple[Roll, ...] = ()
    """The first combat rolls, before `dice` takes over. `Match.start` queues them."""
    gold: Amount | None = None


class Snapshot(Data, frozen=True, kw_only=True):
    """The saved state that all modes have. Each mode's subclass adds its own."""

    seed: int
    rolls: Rolls
    drawn: dict[str, Count]
    queued: tuple[Roll, ...] | msgspec.UnsetType = msgspec.UNSET
    """What is left of a scenario's `rolls`. Other games' saves do without the key."""
    turn: Annotated[int, msgspec.Meta(ge=1)]
    outcome: Outcome | None

    @staticmethod
    def fields_of(game: "Game") -> dict[str, Any]:
        dice = game.dice
        rolled = {"seed": dice.seed, "rolls": dice.rolls, "drawn": dice.drawn()}
        queued = tuple(dice.queued) or msgspec.UNSET
        return {**rolled, "queued": queued, "turn": game.turn, "outcome": game.outcome}

    def dice(self) -> Dice:
        return Dice(self.seed, self.rolls, self.drawn, self.queued or ())


class Loadout(NamedTuple):
    """The heroes and items that a game borrows from the player's profile."""

    heroes: tuple[str, ...]
    items: tuple[str, ...]


class Game(ABC):
    """A game in progress. It never prompts: a pending choice shows up in `options`."""

    def __init__(self, catalog: Catalog, dice: Dice) -> None:
        self.catalog = catalog
        self.dice = dice
        self.turn = 1
        """The turn about to be played; once the game is over, the last one that was."""
        self.outcome: Outcome | None = None

    def options(self) -> list[Command]:
        """Commands that will be accepted; a sample where there are very many.

        `abandon` is always accepted too. It is left out so that bots need not avoid it.
        """
        return [] if self.outcome else self._options()

    def parse(self, line: str) -> Command:
        return parse(line, self.commands(), self.catalog)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command and return what followed. A `Refusal` changes nothing at all."""
        if self.outcome:
            raise Refusal("game_over")
        if isinstance(command, Abandon):
            return [self._end("abandoned")]
        return [event for step in self.steps(command) for event in self._apply(step)]

    def steps(self, command: Command) -> Iterator[Command]:
        """Split a command of many turns into single turns, which can be shown and interrupted.

        The caller applies each step before asking for the next.
        """
        yield command

    @property
    def score(self) -> int | None:
        return None

    @property
    def lineup(self) -> tuple[Noun, ...]:
        """The player's heroes, for the records and for simulation reports."""
        return ()

    @property
    def setting(self) -> tuple[Noun, ...]:
        """Where the game is played and how hard it is, for the records."""
        return ()

    @property
    def loadout(self) -> Loadout | None:
        """What the game borrows, or `None` if it never touches the profile's items or gold."""
        return None

    @property
    def inner_mode(self) -> str | None:
        """The mode of a game that is being played within this one, whose events it passes on."""
        return None

    def state(self) -> dict[str, Any]:
        """The game's part of what scripts and programs see, beside the profile."""
        return {"game": self.describe()}

    @abstractmethod
    def commands(self) -> tuple[type[Command], ...]:
        """The kinds of command that the game understands just now."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """The state as scripts and programs see it."""

    @abstractmethod
    def snapshot(self) -> Data:
        """The whole state, for saving. Encode it before the next command changes it."""

    @abstractmethod
    def checksum_state(self) -> object:
        """The state that replay checksums cover. Changing it breaks old replays."""

    @abstractmethod
    def _options(self) -> list[Command]: ...

    @abstractmethod
    def _apply(self, command: Command) -> list[Event]: ...

    def _end(self, outcome: Outcome, gold: int = 0) -> Ended:
        self.outcome = outcome
        return Ended(outcome, gold)


class Hint(NamedTuple):
    """A bot's move and its reason."""

    command: Command
    reason: Message


class SimulationCase(NamedTuple):
    """The parameters of one game in a simulation."""

    seed: int
    number: int
    difficulty: str | None = None
    heroes: Sequence[str] = ()
    map: str | None = None


G = TypeVar("G", bound=Game)

Bot = Callable[[G, Stream], Hint]
"""Picks a move. It keeps no state, never reads the game's dice, and never looks at the clock."""


class Mode(msgspec.Struct, Generic[G], frozen=True, kw_only=True):
    """A game mode: its types, its content, its bots, and how to start and restore a game."""

    id: str
    revision: int
    """Goes up when the code changes what a command does, so that old replays can say so."""
    kinds: tuple[Kind[Spec], ...]
    """The kinds of content that its rules read."""
    kinds_on_board: tuple[Kind[Spec], ...]
    """The kinds among which no two entries may share a glyph or an id."""
    kinds_named_together: tuple[tuple[Kind[Spec], ...], ...] = ()
    """Groups of kinds from which one command picks by id, so that no two may share one."""
    setup_type: type[Setup]
    snapshot_type: type[Data]
    event_type: Any
    """The union of the mode's events."""
    start: Callable[[Catalog, int, Any], G]
    """Takes a seed and a set-up. Like `restore`, it raises `Invalid` for an impossible one."""
    restore: Callable[[Catalog, Any], G]
    bots: Mapping[str, Bot[G]]
    simulation_setup: Callable[[Catalog, SimulationCase], Setup]
    turn_limit: int
    """A simulated game counts as stalled after this many turns."""

    def fingerprint(self, catalog: Catalog) -> str:
        return f"{self.revision}-{catalog.fingerprint(self.kinds)}"
