"""What can happen to fighters, besides the events that every mode has."""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.rules.events import Event, Healed
from mesnada.rules.units import Who


class SkillUsed(Event, frozen=True, tag="skill"):
    unit: Who
    skill: str


class HealedBy(Healed, frozen=True, tag="heal"):
    """Takes the place of `Healed` in an arena, where healing has many causes."""

    cause: Noun


class Absorbed(Event, frozen=True, tag="absorb"):
    unit: Who
    amount: int
    left: int


class Shielded(Event, frozen=True, tag="shield"):
    unit: Who
    left: int


class Afflicted(Event, frozen=True, tag="status"):
    unit: Who
    status: str
    severity: int
    cause: Noun


class Downed(Event, frozen=True, tag="down"):
    unit: Who
    rounds: int


class Clung(Event, frozen=True, tag="cling"):
    """Something will raise a fighter who is about to go down."""

    unit: Who
    cause: Noun


class Rose(Event, frozen=True, tag="rise"):
    unit: Who
    cause: Noun
    left: int


class Shifted(Event, frozen=True, tag="shift"):
    unit: Who
    dark: bool


class Trained(Event, frozen=True, tag="experience"):
    unit: Who
    cause: Noun
    amount: int


class Levelled(Event, frozen=True, tag="level"):
    unit: Who
    level: int


class Swelled(Event, frozen=True, tag="swell"):
    unit: Who
    radius: int
    rounds: int


class Exploded(Event, frozen=True, tag="burst"):
    unit: Who
    at: Cell
    radius: int


FightEvent = (
    SkillUsed
    | HealedBy
    | Absorbed
    | Shielded
    | Afflicted
    | Downed
    | Clung
    | Rose
    | Shifted
    | Trained
    | Levelled
    | Swelled
    | Exploded
)
