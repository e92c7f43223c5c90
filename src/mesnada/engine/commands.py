"""Commands and their text form, which keys, menus, scripts, replays and bots all use."""

from collections.abc import Iterable
from typing import Self

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.lexicon import Phrase
from mesnada.core.grid import Direction
from mesnada.core.message import word


class Command(msgspec.Struct, frozen=True, tag_field="verb"):
    """Something that the player does. Its text is its verb followed by its fields."""

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        """Parse the command's fields from the words after its verb."""
        return cls()

    def words(self) -> list[object]:
        """The verb and the fields, as values that can be translated."""
        fields = (value for value in msgspec.structs.astuple(self) if value is not None)
        return [word(self.verb()), *(word(f) if isinstance(f, Direction) else f for f in fields)]

    def __str__(self) -> str:
        fields = (str(value) for value in msgspec.structs.astuple(self) if value is not None)
        return " ".join([self.verb(), *fields])


def parse(line: str, commands: Iterable[type[Command]], catalog: Catalog) -> Command:
    """Parse a line, in any language, into a command. Raises `Refusal` if it is not one."""
    by_verb = {word(command.verb()): command for command in commands}
    phrase = catalog.lexicon.phrase(line)
    command = by_verb[phrase.choose("command", by_verb)].read(phrase, catalog)
    phrase.finish()
    return command


class Move(Command, frozen=True, tag="move"):
    direction: Direction
    cells: int = 1

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.direction(), phrase.number("distance") if phrase else 1)


class Wait(Command, frozen=True, tag="wait"):
    pass


class Abandon(Command, frozen=True, tag="abandon"):
    pass
