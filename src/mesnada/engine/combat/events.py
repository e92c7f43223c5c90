"""Combat events: skills, shields, statuses, revivals, levels and bursts."""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Event, Healed
from mesnada.engine.units import UnitRef


class SkillUsed(Event, frozen=True, tag="skill"):
    unit: UnitRef
    skill: str


class HealedBy(Healed, frozen=True, tag="heal"):
    """Takes the place of `Healed` in an arena, where healing has many causes."""

    cause: Noun


class Absorbed(Event, frozen=True, tag="absorb"):
    unit: UnitRef
    amount: int
    left: int


class Shielded(Event, frozen=True, tag="shield"):
    unit: UnitRef
    left: int


class StatusInflicted(Event, frozen=True, tag="status"):
    unit: UnitRef
    status: str
    severity: int
    cause: Noun


class Downed(Event, frozen=True, tag="down"):
    unit: UnitRef
    rounds: int


class RevivalScheduled(Event, frozen=True, tag="cling"):
    """A fighter who is about to go down will be revived later."""

    unit: UnitRef
    cause: Noun


class FighterRevived(Event, frozen=True, tag="rise"):
    unit: UnitRef
    cause: Noun
    left: int


class DarkModeToggled(Event, frozen=True, tag="shift"):
    unit: UnitRef
    dark: bool


class ExperienceGained(Event, frozen=True, tag="experience"):
    unit: UnitRef
    cause: Noun
    amount: int


class LevelledUp(Event, frozen=True, tag="level"):
    unit: UnitRef
    level: int


class BurstMarked(Event, frozen=True, tag="swell"):
    """A burst has been marked, and will explode after some rounds."""

    unit: UnitRef
    radius: int
    rounds: int


class Exploded(Event, frozen=True, tag="burst"):
    unit: UnitRef
    at: Cell
    radius: int


class BlowLanded(Event, frozen=True, tag="blow_lands"):
    """An announced blow comes down on its cells, whoever is still on them."""

    unit: UnitRef
    cells: tuple[Cell, ...]


CombatEvent = (
    SkillUsed
    | HealedBy
    | Absorbed
    | Shielded
    | StatusInflicted
    | Downed
    | RevivalScheduled
    | FighterRevived
    | DarkModeToggled
    | ExperienceGained
    | LevelledUp
    | BurstMarked
    | Exploded
    | BlowLanded
)
