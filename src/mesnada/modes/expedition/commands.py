"""The commands given between fights, and `Cast`, which uses a skill in a battle."""

from typing import ClassVar, Self

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.lexicon import Phrase
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Abandon, Command
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition.omens import Answer
from mesnada.modes.expedition.specs import LESSONS, WARES, noun_of


def _choose(phrase: Phrase, catalog: Catalog, slot: str, *kinds: Kind[Spec]) -> str:
    return phrase.choose(slot, (kind.noun(each) for kind in kinds for each in catalog[kind])).id


class _EntryCommand(Command, frozen=True):
    """A command whose fields are ids of catalog entries. `slots` gives the kind of each."""

    slots: ClassVar[tuple[tuple[str, Kind[Spec]], ...]] = ()

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(*(_choose(phrase, catalog, slot, kind) for slot, kind in cls.slots))

    def words(self) -> list[object]:
        verb, *ids = super().words()
        return [verb, *(kind.noun(str(i)) for (_, kind), i in zip(self.slots, ids, strict=True))]


class _WareCommand(Command, frozen=True):
    ware: Noun

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(noun_of(catalog, _choose(phrase, catalog, "lot", *WARES)))

    def __str__(self) -> str:
        return f"{self.verb()} {self.ware.id}"


class Go(Command, frozen=True, tag="go"):
    cell: Cell

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell())


class Lead(_EntryCommand, frozen=True, tag="lead"):
    slots: ClassVar = (("hero", HEROES),)
    hero: str


class Equip(_EntryCommand, frozen=True, tag="equip"):
    slots: ClassVar = (("piece", GEAR), ("hero", HEROES))
    gear: str
    hero: str


class UseItem(_EntryCommand, frozen=True, tag="use"):
    slots: ClassVar = (("item", ITEMS), ("hero", HEROES))
    item: str
    hero: str


class Learn(Command, frozen=True, tag="learn"):
    lesson: Noun
    """A talent or a skill."""

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        nouns = (kind.noun(each) for kind in LESSONS for each in catalog[kind])
        return cls(phrase.choose("lesson", nouns))

    def __str__(self) -> str:
        return f"{self.verb()} {self.lesson.id}"


class Craft(_EntryCommand, frozen=True, tag="craft"):
    slots: ClassVar = (("piece", GEAR),)
    gear: str


class Pact(_EntryCommand, frozen=True, tag="pact"):
    slots: ClassVar = (("hero", HEROES),)
    hero: str


class Take(_WareCommand, frozen=True, tag="take"):
    pass


class Buy(_WareCommand, frozen=True, tag="buy"):
    pass


class Sell(_WareCommand, frozen=True, tag="sell"):
    pass


class Rest(Command, frozen=True, tag="rest"):
    pass


class Pray(Command, frozen=True, tag="pray"):
    pass


class Accept(Command, frozen=True, tag="accept"):
    answer: ClassVar[Answer] = "accept"


class Refuse(Command, frozen=True, tag="refuse"):
    answer: ClassVar[Answer] = "refuse"


class Continue(Command, frozen=True, tag="continue"):
    pass


class Cast(Command, frozen=True, tag="skill"):
    skill: str
    target: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_choose(phrase, catalog, "lesson", SKILLS), phrase.cell() if phrase else None)

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, SKILLS.noun(self.skill), *rest]


ROAD_COMMANDS: tuple[type[Command], ...] = (
    Go, Lead, Equip, UseItem, Learn, Craft, Pact, Take, Buy, Sell, Rest, Pray, Accept, Refuse,
    Continue, Abandon,
)  # fmt: skip
