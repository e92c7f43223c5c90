"""The events that only a realm has."""

from typing import ClassVar, Literal

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Event, SharedEvent
from mesnada.modes.realm.pieces import BountyKind


class News(Event, frozen=True):
    """Something for the chronicle. Its fields are the placeholders of its sentence."""

    tone: ClassVar[Literal["good", "bad", "plain"]] = "plain"
    urgent: ClassVar[bool] = False
    """Whether it needs the ruler, and so stops `advance`."""


class Good(News, frozen=True):
    tone = "good"


class Bad(News, frozen=True):
    tone = "bad"


class Triumph(Good, frozen=True):
    urgent = True


class Alarm(Bad, frozen=True):
    urgent = True


class Fortune(News, frozen=True, tag="fortune"):
    urgent = True

    id: str


class FortuneOver(News, frozen=True, tag="fortune_over"):
    id: str


class Befell(News, frozen=True, tag="befell"):
    """Which of an event's alternatives came about, counting through all that it has."""

    id: str
    deed: int


class Built(News, frozen=True, tag="built"):
    building: Noun
    at: Cell
    gold: int


class Repaired(News, frozen=True, tag="repaired"):
    building: Noun
    gold: int


class Bought(News, frozen=True, tag="bought"):
    goods: Noun
    gold: int


class Offered(News, frozen=True, tag="bounty"):
    bounty: BountyKind
    at: Cell
    gold: int


class Claimed(Triumph, frozen=True, tag="bounty_paid"):
    at: Cell
    gold: int


class Refunded(News, frozen=True, tag="bounty_refunded"):
    at: Cell
    gold: int


class Withdrawn(News, frozen=True, tag="bounty_withdrawn"):
    at: Cell
    gold: int


class Prospered(Triumph, frozen=True, tag="treasury"):
    gold: int


class Windfall(Good, frozen=True, tag="windfall"):
    gold: int


class Joined(Good, frozen=True, tag="joined"):
    name: str
    unit: Noun


class Left(Bad, frozen=True, tag="left"):
    name: str


class Betrayed(Bad, frozen=True, tag="betrayed"):
    name: str
    at: Cell


class Chosen(Good, frozen=True, tag="chosen"):
    names: tuple[str, ...]


class Mutated(Bad, frozen=True, tag="mutated"):
    unit: Noun
    at: Cell


class Levelled(Good, frozen=True, tag="level"):
    name: str
    level: int


class Looted(News, frozen=True, tag="looted"):
    name: str
    gold: int


class Recovered(Good, frozen=True, tag="recovered"):
    name: str
    gold: int


class Equipped(News, frozen=True, tag="equipped"):
    name: str
    gear: int


class Delved(Good, frozen=True, tag="delved"):
    name: str
    prize: Noun


class Thrown(News, frozen=True, tag="thrown"):
    unit: Noun
    at: Cell


class Slew(News, frozen=True, tag="slew"):
    name: str
    unit: Noun


class Died(Bad, frozen=True, tag="died"):
    name: str
    at: Cell


class Rose(Bad, frozen=True, tag="rose"):
    unit: Noun
    at: Cell


class Appeared(News, frozen=True, tag="appeared"):
    what: Noun
    at: Cell


class Found(News, frozen=True, tag="found"):
    urgent = True

    lair: Noun
    at: Cell


class Raid(Alarm, frozen=True, tag="raid"):
    lair: Noun
    count: int


class Drums(Alarm, frozen=True, tag="drums"):
    """A raid from a lair that nobody has found."""


class Assailed(Alarm, frozen=True, tag="assailed"):
    building: Noun
    at: Cell


class Crumbling(Alarm, frozen=True, tag="crumbling"):
    building: Noun
    hp: int


class Ruined(Alarm, frozen=True, tag="ruined"):
    building: Noun
    at: Cell


class Razed(Triumph, frozen=True, tag="razed"):
    lair: Noun
    at: Cell


class Stole(Bad, frozen=True, tag="stole"):
    unit: Noun
    gold: int


class Escaped(Bad, frozen=True, tag="escaped"):
    unit: Noun
    gold: int


class Unmasked(Bad, frozen=True, tag="unmasked"):
    unit: Noun
    at: Cell


RealmEvent = (
    SharedEvent
    | (Fortune | FortuneOver | Befell | Built | Repaired | Bought | Offered | Claimed | Refunded)
    | (Prospered | Windfall | Joined | Left | Betrayed | Chosen | Mutated | Levelled | Looted)
    | (Recovered | Equipped | Delved | Thrown | Slew | Died | Rose | Appeared | Found | Raid)
    | (Drums | Assailed | Crumbling | Ruined | Razed | Stole | Escaped | Unmasked | Withdrawn)
)
