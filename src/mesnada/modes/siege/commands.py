"""The siege's commands, and how each is read from text and written back."""

from collections.abc import Mapping
from typing import ClassVar, Self, cast, get_args

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Refusal
from mesnada.core.grid import AROUND, Cell, Direction
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun, word
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, ware_noun
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Abandon, Command
from mesnada.modes.siege.events import Reason
from mesnada.modes.siege.specs import GROUNDS, SURVIVORS, Stance, Task
from mesnada.modes.siege.survivors import Duty

EVERYONE, FOR, STOCK, CASTING, USUAL = "all", "for", "stock", "skills", "usual"
TASKS: tuple[Task, ...] = get_args(Task)
STANCES: tuple[Stance, ...] = get_args(Stance)


def nouns(catalog: Catalog, kind: Kind[Spec]) -> list[Noun]:
    return [kind.noun(entry) for entry in catalog[kind]]


def gatherable(catalog: Catalog) -> list[Noun]:
    grounds = catalog[GROUNDS].values()
    return [noun for noun in nouns(catalog, MATERIALS) if any(g.gives(noun.id) for g in grounds)]


def weapons(catalog: Catalog) -> list[Noun]:
    return [GEAR.noun(piece.id) for piece in catalog[GEAR].values() if piece.slot == "weapon"]


def reason_noun(reason: Reason) -> Noun:
    return Noun("halts", reason)


def _read_switch(phrase: Phrase) -> bool:
    return phrase.choose("state", [word("on"), word("off")]).id == "on"


def _read_survivor(phrase: Phrase, catalog: Catalog) -> str:
    return phrase.choose("survivor", nouns(catalog, SURVIVORS)).id


def _read_wearer(phrase: Phrase, catalog: Catalog, *others: Noun) -> str | None:
    """Read an optional `for SURVIVOR`. Choosing one of `others` gives `None`."""
    if not phrase.accept([word(FOR)]):
        return None
    noun = phrase.choose("wearer", [*nouns(catalog, SURVIVORS), *others])
    return None if noun in others else noun.id


class _IdCommand(Command, frozen=True):
    """A command whose fields are content ids, shown by their names in the player's language."""

    kinds: ClassVar[Mapping[str, Kind[Spec]]] = {
        "survivor": SURVIVORS,
        "wearer": SURVIVORS,
        "skill": SKILLS,
        "gear": GEAR,
        "recipe": RECIPES,
        "structure": STRUCTURES,
        "material": MATERIALS,
    }

    def words(self) -> list[object]:
        words: list[object] = [word(self.verb())]
        for field, value in msgspec.structs.asdict(self).items():
            if value is not None:
                if field == "wearer":
                    words.append(word(FOR))
                words.append(self.kinds[field].noun(value) if field in self.kinds else value)
        return words

    def __str__(self) -> str:
        return " ".join(each.id if isinstance(each, Noun) else str(each) for each in self.words())


class Begin(Command, frozen=True, tag="begin"):
    """End the preparation and start the map."""


class _SkillChoice(_IdCommand, frozen=True):
    survivor: str
    skill: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        survivor = _read_survivor(phrase, catalog)
        return cls(survivor, phrase.choose("skill", nouns(catalog, SKILLS)).id)


class Learn(_SkillChoice, frozen=True, tag="learn"):
    pass


class Forget(_SkillChoice, frozen=True, tag="forget"):
    pass


class Select(_IdCommand, frozen=True, tag="select"):
    survivor: str

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(_read_survivor(phrase, catalog))


class Walk(Command, frozen=True, tag="move"):
    direction: Direction

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        direction = phrase.direction()
        if phrase.words == ["1"]:  # Accept `move up 1`, as the battle does.
            phrase.number("distance")
        return cls(direction)


class _CellCommand(Command, frozen=True):
    cell: Cell | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.cell() if phrase else None)


class Attack(_CellCommand, frozen=True, tag="attack"):
    pass


class Gather(_CellCommand, frozen=True, tag="gather"):
    pass


class Cast(_IdCommand, frozen=True, tag="skill"):
    """Use a skill. At most one of `survivor`, `cell` and `direction` is given."""

    skill: str
    survivor: str | None = None
    cell: Cell | None = None
    direction: Direction | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        skill = phrase.choose("skill", nouns(catalog, SKILLS)).id
        if survivor := phrase.accept(nouns(catalog, SURVIVORS)):
            return cls(skill, survivor=survivor.id)
        if way := phrase.accept(map(word, AROUND)):
            return cls(skill, direction=Direction(way.id))
        return cls(skill, cell=phrase.cell() if phrase else None)

    def words(self) -> list[object]:
        return [word(each) if isinstance(each, Direction) else each for each in super().words()]


class Order(_IdCommand, frozen=True, tag="order"):
    survivor: str
    """A survivor's id, or `all`."""
    duty: Duty | None = None
    casts: bool | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        who = phrase.choose("squad", [word(EVERYONE), *nouns(catalog, SURVIVORS)]).id
        task = phrase.choose("duty", map(word, (*TASKS, CASTING))).id
        if task == CASTING:
            return cls(who, casts=_read_switch(phrase))
        material = None
        if task == "gather" and phrase:
            material = phrase.choose("material", gatherable(catalog)).id
        return cls(who, Duty(cast(Task, task), material, phrase.cell() if task == "go" else None))

    def words(self) -> list[object]:
        who = word(EVERYONE) if self.survivor == EVERYONE else SURVIVORS.noun(self.survivor)
        if (duty := self.duty) is None:
            return [word(self.verb()), who, word(CASTING), word("on" if self.casts else "off")]
        details = (duty.material and MATERIALS.noun(duty.material), duty.cell)
        return [word(self.verb()), who, word(duty.task), *filter(None, details)]


class Craft(_IdCommand, frozen=True, tag="craft"):
    recipe: str
    wearer: str | None = None
    """The survivor who equips the result at once."""

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        wares = (ware_noun(catalog, recipe) for recipe in catalog[RECIPES])
        recipe = phrase.choose("recipe", [*wares, *nouns(catalog, RECIPES)]).id
        return cls(recipe, _read_wearer(phrase, catalog, word(STOCK)))


class _GearCommand(_IdCommand, frozen=True):
    gear: str
    wearer: str | None = None
    """Defaults to the selected survivor."""

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.choose("gear", nouns(catalog, GEAR)).id, _read_wearer(phrase, catalog))


class Equip(_GearCommand, frozen=True, tag="equip"):
    pass


class Unequip(_GearCommand, frozen=True, tag="unequip"):
    pass


class Arm(_IdCommand, frozen=True, tag="arm"):
    """Hand everyone the same weapon, crafting any that are lacking. `None` undoes that."""

    gear: str | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        noun = phrase.choose("weapon", [word(USUAL), *weapons(catalog)])
        return cls(None if noun == word(USUAL) else noun.id)

    def words(self) -> list[object]:
        return super().words() if self.gear else [word(self.verb()), word(USUAL)]


class Stops(_IdCommand, frozen=True, tag="stops"):
    """Turn on or off one of the reasons for which `advance` stops."""

    reason: Reason
    on: bool

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        reason = phrase.choose("halt", map(reason_noun, get_args(Reason))).id
        return cls(cast(Reason, reason), _read_switch(phrase))

    def words(self) -> list[object]:
        return [word(self.verb()), reason_noun(self.reason), word("on" if self.on else "off")]


class Build(_IdCommand, frozen=True, tag="build"):
    structure: str
    cell: Cell

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        return cls(phrase.choose("structure", nouns(catalog, STRUCTURES)).id, phrase.cell())


class Consume(_IdCommand, frozen=True, tag="use"):
    material: str
    wearer: str | None = None
    """The survivor who spends an action on it. Defaults to the selected one."""

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        material = phrase.choose("remedy", nouns(catalog, MATERIALS)).id
        return cls(
            material, _read_survivor(phrase, catalog) if phrase.accept([word(FOR)]) else None
        )


class _RoundsCommand(Command, frozen=True):
    rounds: int | None = None

    @classmethod
    def read(cls, phrase: Phrase, catalog: Catalog) -> Self:
        rounds = phrase.number("turns") if phrase else None
        if rounds and rounds > TURNS_AT_ONCE:
            raise Refusal("too_many_turns", limit=TURNS_AT_ONCE)
        return cls(rounds)


class Rest(_RoundsCommand, frozen=True, tag="wait"):
    """The selected survivor does nothing for some rounds. Nothing interrupts it."""


class Advance(_RoundsCommand, frozen=True, tag="advance"):
    """Everyone follows their orders until something needs attention or `rounds` have passed."""


class Dodge(_RoundsCommand, frozen=True, tag="dodge"):
    """Whoever can walks off the marked cells, while the rest follow their orders."""


class NextWave(Command, frozen=True, tag="next-wave"):
    """Start the next wave early."""


PREPARING = (Begin, Learn, Forget)
COMMANDS = (
    *PREPARING, Select, Walk, Attack, Cast, Gather, Order, Craft, Equip, Unequip, Build, Consume,
    Rest, Advance, NextWave, Abandon, Dodge, Arm, Stops,
)  # fmt: skip
