"""The ruler's orders."""

from typing import Self, cast, get_args

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.lexicon import Phrase
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.commands import Abandon, Command
from mesnada.modes.realm.pieces import BountyKind
from mesnada.modes.realm.random_events import EVENTS, GOODS
from mesnada.modes.realm.specs import BUILDINGS

BOUNTIES = tuple(Noun("bounties", kind) for kind in get_args(BountyKind))


def _entry(phrase: Phrase, catalog: Catalog, slot: str, kind: Kind[Spec]) -> str:
    return phrase.choose(slot, map(kind.noun, catalog[kind])).id


class _Naming(Command, frozen=True):
    """An order whose first field is a noun, to be said in the player's language."""

    @property
    def noun(self) -> Noun:
        raise NotImplementedError

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, self.noun, *rest]


class Build(_Naming, frozen=True, tag="build"):
    building: str
    cell: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        building = _entry(phrase, catalog, "building", BUILDINGS)
        return cls(building, phrase.cell() if phrase else None)

    @property
    def noun(self) -> Noun:
        return BUILDINGS.noun(self.building)


class _Pointing(Command, frozen=True):
    cell: Cell

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell())


class Repair(_Pointing, frozen=True, tag="repair"):
    pass


class Withdraw(_Pointing, frozen=True, tag="withdraw"):
    """Take down the bounties on a cell."""


class Buy(_Naming, frozen=True, tag="buy"):
    goods: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_entry(phrase, catalog, "goods", GOODS))

    @property
    def noun(self) -> Noun:
        return GOODS.noun(self.goods)


class Offer(_Naming, frozen=True, tag="bounty"):
    bounty: BountyKind
    cell: Cell
    gold: int

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        bounty = cast(BountyKind, phrase.choose("bounty", BOUNTIES).id)
        return cls(bounty, phrase.cell(), phrase.number("reward"))

    @property
    def noun(self) -> Noun:
        return Noun("bounties", self.bounty)


class Trigger(_Naming, frozen=True, tag="trigger"):
    event: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_entry(phrase, catalog, "fortune", EVENTS))

    @property
    def noun(self) -> Noun:
        return EVENTS.noun(self.event)


class Wait(Command, frozen=True, tag="wait"):
    turns: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.number("turns") if phrase else None)


class Advance(Command, frozen=True, tag="advance"):
    pass


Order = Build | Repair | Buy | Offer | Withdraw
COMMANDS = (Advance, Wait, Build, Repair, Buy, Offer, Withdraw, Trigger, Abandon)
