"""The player's commands in a realm, and how each is parsed."""

from typing import ClassVar, Self, cast, get_args

from msgspec.structs import astuple

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.lexicon import Phrase
from mesnada.core.grid import Cell
from mesnada.core.message import Noun, word
from mesnada.engine.commands import Abandon, Command
from mesnada.modes.realm.pieces import BountyKind, Reason
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, GOODS
from mesnada.modes.realm.specs import BUILDINGS

BOUNTIES = tuple(Noun("bounties", kind) for kind in get_args(BountyKind))
REASONS: dict[Reason, Noun] = {reason: Noun("realm.stop", reason) for reason in get_args(Reason)}


def _read_id(phrase: Phrase, catalog: Catalog, slot: str, kind: Kind[Spec]) -> str:
    return phrase.choose(slot, map(kind.noun, catalog[kind])).id


class _NounCommand(Command, frozen=True):
    """A command whose first field is an id in `section`, shown in the player's language."""

    section: ClassVar[str]

    @property
    def noun(self) -> Noun:
        return Noun(self.section, astuple(self)[0])

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, self.noun, *rest]


class Build(_NounCommand, frozen=True, tag="build"):
    section = BUILDINGS.name
    building: str
    cell: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        building = _read_id(phrase, catalog, "building", BUILDINGS)
        return cls(building, phrase.cell() if phrase else None)


class _CellCommand(Command, frozen=True):
    cell: Cell

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell())


class Repair(_CellCommand, frozen=True, tag="repair"):
    """Restore the building on a cell to full health."""


class Withdraw(_CellCommand, frozen=True, tag="withdraw"):
    """Cancel the bounties on a cell."""


class Buy(_NounCommand, frozen=True, tag="buy"):
    section = GOODS.name
    goods: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_read_id(phrase, catalog, "goods", GOODS))


class OfferBounty(_NounCommand, frozen=True, tag="bounty"):
    section = "bounties"
    bounty: BountyKind
    cell: Cell
    gold: int

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        bounty = cast(BountyKind, phrase.choose("bounty", BOUNTIES).id)
        return cls(bounty, phrase.cell(), phrase.number("reward"))


class Answer(_NounCommand, frozen=True, tag="answer"):
    """Answer the latest threat that takes this answer."""

    section = ANSWERS.name
    answer: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_read_id(phrase, catalog, "threat_answer", ANSWERS))


class Stops(Command, frozen=True, tag="stops"):
    """Turn on or off one of the reasons for which `advance` stops."""

    reason: Reason
    on: bool

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        reason = cast(Reason, phrase.choose("stop_reason", REASONS.values()).id)
        return cls(reason, phrase.choose("state", map(word, ("on", "off"))).id == "on")

    def __str__(self) -> str:
        return f"{self.verb()} {self.reason} {'on' if self.on else 'off'}"

    def words(self) -> list[object]:
        return [word(self.verb()), REASONS[self.reason], word("on" if self.on else "off")]


class Trigger(_NounCommand, frozen=True, tag="trigger"):
    section = EVENTS.name
    event: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_read_id(phrase, catalog, "fortune", EVENTS))


class Wait(Command, frozen=True, tag="wait"):
    turns: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.number("turns") if phrase else None)


class Advance(Command, frozen=True, tag="advance"):
    """Run turns until there is something to decide."""


Order = Build | Repair | Buy | OfferBounty | Withdraw | Answer
COMMANDS = (
    Advance,
    Wait,
    Build,
    Repair,
    Buy,
    OfferBounty,
    Withdraw,
    Answer,
    Stops,
    Trigger,
    Abandon,
)
