"""The battle's own commands: attack, use an item, switch heroes and place the partner."""

from typing import Self

from mesnada.catalog.content import Catalog
from mesnada.catalog.lexicon import Phrase
from mesnada.core.grid import Cell, Direction
from mesnada.core.text import parse_int
from mesnada.engine.commands import Abandon, Command, Move, Wait
from mesnada.modes.battle.specs import ITEMS


class Attack(Command, frozen=True, tag="attack"):
    """An attack. The direction and distance are optional, as not every shape needs them."""

    direction: Direction | None = None
    distance: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        if phrase and parse_int(phrase.words[0]) is not None:
            # In `attack 2` the direction is missing. Once asked for, it is added at the end.
            distance = phrase.number("distance")
            return cls(phrase.direction() if phrase else None, distance)
        direction = phrase.direction() if phrase else None
        return cls(direction, phrase.number("distance") if phrase else None)


class Use(Command, frozen=True, tag="use"):
    item: str
    direction: Direction | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        item = catalog[ITEMS][phrase.choose("item", map(ITEMS.noun, catalog[ITEMS])).id]
        return cls(item.id, phrase.direction() if item.effect.aimed else None)

    def words(self) -> list[object]:
        verb, _, *rest = super().words()
        return [verb, ITEMS.noun(self.item), *rest]


class Switch(Command, frozen=True, tag="switch"):
    """Swap the hero on the board with its partner. It does not end the turn."""


class Place(Command, frozen=True, tag="place"):
    cell: Cell

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell())


COMMANDS = (Move, Attack, Use, Switch, Wait, Place, Abandon)
