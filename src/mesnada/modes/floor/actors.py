"""Heroes and monsters as they stand on a floor, and the things that lie on it."""

from collections.abc import Mapping
from typing import NamedTuple

from mesnada.catalog.fields import Amount, Count, Data
from mesnada.core.grid import Cell, Direction
from mesnada.core.message import Noun
from mesnada.engine.stats import Stats
from mesnada.engine.units import Side, Unit, UnitRef
from mesnada.modes.floor.specs.foes import FOES, FoeSpec
from mesnada.modes.floor.specs.heroes import ROLES, RoleSpec


class Blow(Data, frozen=True):
    """An attack that has been announced, and lands on the next turn."""

    attack: Count
    """Its place among the monster's attacks."""
    cells: tuple[Cell, ...]
    """In the order that it reaches them."""
    direction: Direction
    aimed_at: str
    """The kind of the hero who was there."""


class Risk(NamedTuple):
    """A quick attack on the hero."""

    attacker: UnitRef
    chance: int
    damage: int


class Find(Data, frozen=True, omit_defaults=True):
    """Something that is picked up by walking over it."""

    gold: Amount = 0
    item: str | None = None
    prize: bool = False


class Actor(Unit, kw_only=True):
    """A hero or a monster. Every field is immutable, so that a shallow copy is a whole one."""

    fireproof: bool = False
    burning: Count = 0
    """The turns that it goes on burning for, out of the fire."""
    ready_on: Mapping[str, Count] = {}
    """The turn on which each skill or attack that is cooling down can be used again."""
    skills: tuple[str, ...] = ()

    awake: bool = True
    alert: bool = False
    """It knows where the hero is."""
    stirring: Count = 0
    """For how many turns a sleeper has had the hero in sight."""
    met: bool = False
    """The player has seen it."""
    blow: Blow | None = None
    alerted_on: int = -1
    struck_on: int = -1
    stunned_until: int = -1
    sleeps_until: int = -1
    """Until this turn, nothing but a wound wakes it."""
    phase: Count = 0
    patrol: tuple[Cell, ...] = ()
    """The cells that it walks between until it is alerted, the next one first."""
    loot: Find | None = None
    """What it has stolen. A thief with loot runs."""
    facing: Direction | None = None
    """Which way its shield points."""
    twin_hp: Count = 0
    """The health of its other body."""
    latecomer: bool = False
    """It was summoned or came with dusk, and leaves no gold, so that there is nothing to grind."""


def new_hero(spec: RoleSpec, at: Cell) -> Actor:
    stats = Stats(spec.hp, spec.damage, 1, spec.accuracy)
    return Actor(spec.id, "player", at, spec.hp, stats, spec.flies, fireproof=spec.fireproof)


def new_monster(spec: FoeSpec, at: Cell, *, awake: bool, alert: bool = False) -> Actor:
    stats = Stats(spec.hp, max((attack.damage for attack in spec.attacks), default=0), spec.stride)
    return Actor(
        spec.id, "enemy", at, spec.hp, stats, spec.flies or spec.crosses is not None,
        fireproof=spec.fireproof, awake=awake, alert=alert, twin_hp=spec.hp if spec.twin else 0,
    )  # fmt: skip


def after_defence(hero: Actor, damage: int) -> int:
    """What is left of a monster's damage after the hero's gear."""
    return damage * 100 // (100 + hero.stats.defence)


def noun_of(kind: str, side: Side) -> Noun:
    return (ROLES if side == "player" else FOES).noun(kind)
