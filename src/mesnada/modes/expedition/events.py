"""The events that an expedition adds to those of the modes that it is made of."""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine import events as shared
from mesnada.engine.combat.events import CombatEvent
from mesnada.engine.events import Event, Outcome
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.events import Devoured, Modified, Placed, Revived, Switched


class LandEntered(Event, frozen=True, tag="land"):
    land: str


class Arrived(Event, frozen=True, tag="stop"):
    at: Cell
    stop: str


class StopEnded(Event, frozen=True, tag="stop_outcome"):
    """Replaces a fight's `Ended` event, so that `Ended` always means the end of the run."""

    stop: str
    outcome: Outcome


class GoldChanged(Event, frozen=True, tag="gold"):
    change: int
    left: int


class Gained(Event, frozen=True, tag="gain"):
    ware: Noun
    count: int


class Lost(Event, frozen=True, tag="loss"):
    ware: Noun


class Sold(Event, frozen=True, tag="sale"):
    ware: Noun


class HealthChanged(Event, frozen=True, tag="health"):
    """A hero gained or lost health outside a fight."""

    hero: str
    change: int
    left: int


class HeroRevived(Event, frozen=True, tag="raise"):
    hero: str
    left: int


class XpGained(Event, frozen=True, tag="training"):
    amount: int


class LevelGained(Event, frozen=True, tag="promotion"):
    hero: str
    level: int


class SkillLearnt(Event, frozen=True, tag="learn"):
    hero: str
    skill: str


class TalentLearnt(Event, frozen=True, tag="talent"):
    hero: str
    talent: str


class Equipped(Event, frozen=True, tag="wear"):
    hero: str
    gear: str


class HeroJoined(Event, frozen=True, tag="join"):
    hero: str


class LeaderChanged(Event, frozen=True, tag="lead"):
    hero: str


class OmenAnswered(Event, frozen=True, tag="omen"):
    id: str
    answer: str


class OmenExpired(Event, frozen=True, tag="omen_over"):
    id: str


class PatternMarked(Event, frozen=True, tag="announce"):
    unit: UnitRef
    pattern: Noun
    cells: tuple[Cell, ...]


class PatternStruck(Event, frozen=True, tag="unleash"):
    unit: UnitRef
    pattern: Noun
    cells: tuple[Cell, ...]
    dodged: bool


class ExtraAction(Event, frozen=True, tag="haste"):
    unit: UnitRef


class Helpless(Event, frozen=True, tag="helpless"):
    unit: UnitRef


class Withered(Event, frozen=True, tag="wither"):
    unit: UnitRef


class Fled(Event, frozen=True, tag="flee"):
    unit: UnitRef


class NightFell(Event, frozen=True, tag="night"):
    pass


RoadEvent = (
    LandEntered | Arrived | StopEnded | GoldChanged | Gained | Lost | HealthChanged | HeroRevived
    | XpGained | LevelGained | SkillLearnt | Equipped | HeroJoined | LeaderChanged | Sold
    | TalentLearnt | OmenAnswered | OmenExpired | shared.Ended
)  # fmt: skip

RunEvent = (
    RoadEvent | PatternMarked | PatternStruck | ExtraAction | Helpless | NightFell | CombatEvent
    | Switched | Placed | Revived | Devoured | Withered | Fled | shared.Moved | shared.Waited
    | shared.Hit | shared.Missed | shared.AttackedNothing | shared.TileHit | shared.Hurt
    | shared.Fell | shared.ItemUsed | Modified
)  # fmt: skip
"""The events of the road and of battles. Those of other fights are their own modes'."""
