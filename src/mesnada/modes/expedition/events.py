"""What can happen on a run, besides the events of the games at its stops."""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine import events as shared
from mesnada.engine.combat.events import FightEvent
from mesnada.engine.events import Event, Outcome
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.events import Devoured, Placed, Revived, Switched


class Entered(Event, frozen=True, tag="land"):
    land: str


class Arrived(Event, frozen=True, tag="stop"):
    at: Cell
    stop: str


class StopEnded(Event, frozen=True, tag="stop_outcome"):
    """Takes the place of a stop's own `Ended`, so that only the run's end is an outcome."""

    stop: str
    outcome: Outcome


class Purse(Event, frozen=True, tag="gold"):
    change: int
    left: int


class Gained(Event, frozen=True, tag="gain"):
    ware: Noun
    count: int


class Lost(Event, frozen=True, tag="loss"):
    ware: Noun


class Sold(Event, frozen=True, tag="sale"):
    ware: Noun


class Mended(Event, frozen=True, tag="health"):
    """A change in a hero's health on the road, for better or worse."""

    hero: str
    change: int
    left: int


class Raised(Event, frozen=True, tag="raise"):
    hero: str
    left: int


class Seasoned(Event, frozen=True, tag="training"):
    amount: int


class Promoted(Event, frozen=True, tag="promotion"):
    hero: str
    level: int


class Learnt(Event, frozen=True, tag="learn"):
    hero: str
    skill: str


class Wore(Event, frozen=True, tag="wear"):
    hero: str
    gear: str


class Joined(Event, frozen=True, tag="join"):
    hero: str


class Led(Event, frozen=True, tag="lead"):
    hero: str


class Foretold(Event, frozen=True, tag="omen"):
    id: str
    answer: str


class Faded(Event, frozen=True, tag="omen_over"):
    id: str


class Announced(Event, frozen=True, tag="announce"):
    unit: UnitRef
    pattern: Noun
    cells: tuple[Cell, ...]


class Unleashed(Event, frozen=True, tag="unleash"):
    unit: UnitRef
    pattern: Noun
    cells: tuple[Cell, ...]
    dodged: bool


class Hastened(Event, frozen=True, tag="haste"):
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
    Entered | Arrived | StopEnded | Purse | Gained | Lost | Mended | Raised | Seasoned | Promoted
    | Learnt | Wore | Joined | Led | Sold | Foretold | Faded | shared.Ended
)  # fmt: skip

RunEvent = (
    RoadEvent | Announced | Unleashed | Hastened | Helpless | NightFell | FightEvent | Switched
    | Placed | Revived | Devoured | Withered | Fled | shared.Moved | shared.Waited | shared.Hit
    | shared.Missed | shared.StruckNothing | shared.TileHit | shared.Hurt | shared.Fell
    | shared.ItemUsed
)  # fmt: skip
"""Those that a resumed run can tell again. Other modes' tags would clash with these."""
