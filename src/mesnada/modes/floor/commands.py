"""The commands of a floor."""

from typing import Self

from mesnada.catalog.content import Catalog
from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Direction
from mesnada.core.text import parse_int
from mesnada.engine.commands import Abandon, Command, Wait
from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES


class Step(Command, frozen=True, tag="move"):
    direction: Direction

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        direction = phrase.direction()
        if phrase and phrase.number("distance") != 1:
            raise Refusal("one_step")
        return cls(direction)


class Strike(Command, frozen=True, tag="attack"):
    direction: Direction | None = None
    distance: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        if phrase and parse_int(phrase.words[0]) is not None:  # The direction is asked for next.
            distance = phrase.number("distance")
            return cls(phrase.direction() if phrase else None, distance)
        direction = phrase.direction() if phrase else None
        return cls(direction, phrase.number("distance") if phrase else None)


class Switch(Command, frozen=True, tag="switch"):
    direction: Direction | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.direction() if phrase else None)


class Use(Command, frozen=True, tag="use"):
    item: str
    cell: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        item = phrase.choose("item", map(SUPPLIES.noun, catalog[SUPPLIES]))
        return cls(item.id, phrase.cell() if phrase else None)

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, SUPPLIES.noun(self.item), *rest]


class UseSkill(Command, frozen=True, tag="skill"):
    skill: str
    cell: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        skill = phrase.choose("skill", map(FEATS.noun, catalog[FEATS]))
        return cls(skill.id, phrase.cell() if phrase else None)

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, FEATS.noun(self.skill), *rest]


class Explore(Command, frozen=True, tag="explore"):
    turns: int | None = None
    """The most turns to take."""

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.number("turns") if phrase else None)


class Travel(Command, frozen=True, tag="travel"):
    cell: Cell
    turns: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell(), phrase.number("turns") if phrase else None)


class Leave(Command, frozen=True, tag="leave"):
    pass


COMMANDS = (Step, Strike, Switch, Use, UseSkill, Wait, Explore, Travel, Leave, Abandon)
