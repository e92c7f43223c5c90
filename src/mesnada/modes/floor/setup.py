"""The set-up that a floor starts from, which a scenario file can fill in."""

from itertools import combinations
from typing import Annotated

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Count, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.engine.game import Setup, SimulationCase
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.places import REGIONS


class HeroSetup(Data, frozen=True, omit_defaults=True):
    kind: str
    hp: Count | None = None
    max_hp: Positive | None = None
    damage: Positive | None = None
    accuracy: Amount | None = None
    defence: Amount = 0
    evasion: Amount = 0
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
    rearguard: Annotated[tuple[HeroSetup, ...], msgspec.Meta(max_length=3)] = ()
    items: tuple[str, ...] | None = None
    relics: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    fire: tuple[str, ...] = ()
    webs: tuple[str, ...] = ()
    finds: tuple[FindSetup, ...] = ()
    land: Positive = 1
    layout: str | None = None
    foe: str | None = None
    """A monster that every group of a generated floor has."""
    lair: bool = False
    lesson: bool = False
    """Makes it the short floor that teaches the step, the blow and the switch."""
    dusk: Positive | None = None
    """The turns until dusk."""
    lock: Amount = 0
    """The turns until the first switch."""
    puzzle_turns: Positive | None = None
    """Makes it a puzzle: kill every monster within these turns, without a wound."""


def pair_setup(first: str, second: str, *, land: int = 1, lair: bool = False) -> FloorSetup:
    """A generated floor for two heroes."""
    return FloorSetup(
        mode="floor", units=(UnitSetup(first),), reserve=HeroSetup(second), land=land, lair=lair
    )


def simulation_setup(catalog: Catalog, case: SimulationCase) -> FloorSetup:
    """A generated floor. The difficulty names a land, its lair as `fens-lair`, or just `lair`."""
    lands = list(catalog[REGIONS])
    places = {"lair": (1, True)} | {
        f"{land}{suffix}": (number, bool(suffix))
        for number, land in enumerate(lands, 1)
        for suffix in ("", "-lair")
    }
    if (name := case.difficulty or lands[0]) not in places:
        raise Invalid("--difficulty", schema.unknown_value(name, list(places)))
    land, lair = places[name]
    pairs = list(combinations(catalog[ROLES], 2))
    heroes = [catalog.find(ROLES, name, "--heroes").id for name in case.heroes]
    if heroes and not len(heroes) == len(set(heroes)) == 2:
        raise Invalid("--heroes", message("fault.two_heroes"))
    return pair_setup(*heroes or pairs[case.number % len(pairs)], land=land, lair=lair)
