"""The options that a run starts from, as chosen by the menus, a scenario or a simulation."""

from datetime import UTC, datetime
from itertools import combinations
from typing import Annotated

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.core.text import parse_int
from mesnada.engine.combat.fighters import Level
from mesnada.engine.game import Setup, SimulationCase
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.specs import TIERS


class RunSetup(Setup, frozen=True, kw_only=True):
    heroes: tuple[str, ...] = ()
    tier: str | None = None
    land: Positive = 1
    level: Level = 1
    items: tuple[str, ...] | None = None
    stock: dict[str, Amount] = msgspec.field(default_factory=dict)
    relics: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    lesson: bool = False
    """Whether it opens with the floor that teaches a new player."""
    road: Annotated[tuple[str, ...], msgspec.Meta(max_length=12)] = ()
    """Stop kinds or omen ids that replace the first land's route with a single lane."""


def daily_seed() -> int:
    """Today's UTC date as a number, such as 20270131, so that all players share a seed."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


def find_heroes(catalog: Catalog, names: tuple[str, ...], key: str) -> tuple[str, ...]:
    heroes = tuple(catalog.find(HEROES, name, key).id for name in names)
    if heroes and not len(heroes) == len(set(heroes)) == 2:
        raise Invalid(key, message("fault.two_heroes"))
    return heroes


def find_tier(catalog: Catalog, name: str | None, key: str) -> str:
    """The id of the tier with this id, name or number (from 1)."""
    tiers, number = list(catalog[TIERS]), parse_int(name or "1")
    if number and 1 <= number <= len(tiers):
        return tiers[number - 1]
    return catalog.find(TIERS, name or "", key).id


def simulation_setup(catalog: Catalog, case: SimulationCase) -> RunSetup:
    pairs = list(combinations(catalog[HEROES], 2))
    heroes = find_heroes(catalog, tuple(case.heroes), "--heroes")
    return RunSetup(
        mode="expedition",
        heroes=heroes or pairs[case.number % len(pairs)],
        tier=find_tier(catalog, case.difficulty, "--difficulty"),
    )
