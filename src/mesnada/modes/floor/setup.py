"""The set-up that a floor starts from, which a scenario file can fill in."""

from itertools import combinations

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Count, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.engine.game import Setup, SimulationCase
from mesnada.modes.floor.specs.heroes import ROLES


class HeroSetup(Data, frozen=True, omit_defaults=True):
    kind: str
    hp: Count | None = None
    max_hp: Positive | None = None
    damage: Positive | None = None
    skills: tuple[str, ...] = ()


class UnitSetup(HeroSetup, frozen=True, kw_only=True):
    """A hero or a monster. On a generated floor, the hero needs no cell."""

    at: str | None = None
    awake: bool = True


class FindSetup(Data, frozen=True, omit_defaults=True):
    at: str
    gold: Amount = 0
    item: str | None = None


class FloorSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    units: tuple[UnitSetup, ...] | None = None
    reserve: HeroSetup | None = None
    items: tuple[str, ...] | None = None
    fire: tuple[str, ...] = ()
    webs: tuple[str, ...] = ()
    finds: tuple[FindSetup, ...] = ()
    land: Positive = 1
    layout: str | None = None
    lair: bool = False
    dusk: Positive | None = None
    """The turns until dusk."""
    lock: Amount = 0
    """The turns until the first switch."""
    puzzle_turns: Positive | None = None
    """Makes it a puzzle: kill every monster within these turns, without a wound."""


def pair_setup(first: str, second: str, *, lair: bool = False) -> FloorSetup:
    """A generated floor for two heroes."""
    return FloorSetup(mode="floor", units=(UnitSetup(first),), reserve=HeroSetup(second), lair=lair)


def simulation_setup(catalog: Catalog, case: SimulationCase) -> FloorSetup:
    """A floor of the first land, or with the difficulty `lair` its boss's."""
    if case.difficulty not in (None, "lair"):
        raise Invalid("--difficulty", message("fault.floor.only_lair"))
    pairs = list(combinations(catalog[ROLES], 2))
    heroes = [catalog.find(ROLES, name, "--heroes").id for name in case.heroes]
    if heroes and not len(heroes) == len(set(heroes)) == 2:
        raise Invalid("--heroes", message("fault.two_heroes"))
    return pair_setup(*heroes or pairs[case.number % len(pairs)], lair=case.difficulty == "lair")
