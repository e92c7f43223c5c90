"""What can happen on a floor, besides the events that all modes share."""

from typing import Literal

from mesnada.core.grid import Cell, Direction
from mesnada.core.message import Noun
from mesnada.engine import events as shared
from mesnada.engine.events import Event
from mesnada.engine.units import UnitRef
from mesnada.modes.floor.actors import Find

StopReason = Literal[
    "monster", "harm", "find", "prize", "exit", "dusk", "late", "arrived", "explored", "no_way"
]


class Switched(Event, frozen=True, tag="switch"):
    leaving: UnitRef
    unit: UnitRef
    dodging: bool


class SteppedIn(Event, frozen=True, tag="step_in"):
    """The partner takes a fallen hero's place."""

    unit: UnitRef


class Announced(Event, frozen=True, tag="announce"):
    unit: UnitRef
    shape: str
    damage: int
    full: bool


class BlowHit(shared.Hit, frozen=True, tag="blow"):
    """An announced blow lands on someone."""


class Dodged(Event, frozen=True, tag="dodge"):
    """An aimed blow misses the partner who switched in."""

    attacker: UnitRef
    target: UnitRef


class Guarded(Event, frozen=True, tag="guard"):
    attacker: UnitRef
    target: UnitRef


class Displaced(Event, frozen=True, tag="displace"):
    """A unit moves by anything but a step."""

    unit: UnitRef
    how: Literal["pushed", "pulled", "rolls", "trades", "slides", "leaps", "charges", "dives"]
    to: Cell


class Changed(Event, frozen=True, tag="change"):
    """A unit's state changes."""

    unit: UnitRef
    how: Literal[
        "stunned", "wakes", "notices", "spotted", "webbed", "struggles", "doused", "enraged",
        "summoned", "revived", "guards", "hexed", "swaps", "sleeps", "falters", "reinforces",
    ]  # fmt: skip


class Swallowed(Event, frozen=True, tag="swallow"):
    unit: UnitRef
    ground: str
    damage: int


class GroundChanged(Event, frozen=True, tag="ground"):
    how: Literal["frozen", "fuse", "bursts", "rolled", "collapses"]
    at: Cell


class Stole(Event, frozen=True, tag="steal"):
    unit: UnitRef
    loot: Find


class Found(Event, frozen=True, tag="find"):
    unit: UnitRef
    find: Find
    taken: bool = True


class SkillUsed(Event, frozen=True, tag="skill"):
    unit: UnitRef
    skill: str


class Triggered(Event, frozen=True, tag="perk"):
    """A relic, a talent or a condition takes effect."""

    perk: Noun


class Stepped(Event, frozen=True, tag="step"):
    """The hero's step. It is too common to be logged."""

    direction: Direction
    to: Cell


class DuskFell(Event, frozen=True, tag="dusk"):
    hunters: int


class Stopped(Event, frozen=True, tag="stop"):
    """Why `explore` or `travel` went no further."""

    reason: StopReason


FloorEvent = (
    shared.SharedEvent | Switched | SteppedIn | Announced | BlowHit | Dodged | Guarded | Displaced
    | Changed | Swallowed | GroundChanged | Stole | Found | SkillUsed | Stepped | DuskFell | Stopped
    | Triggered
)  # fmt: skip
