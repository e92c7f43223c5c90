"""The game events that only a realm emits. For random events, see `random_events`."""

from typing import ClassVar, Literal

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Event, SharedEvent
from mesnada.modes.realm.pieces import BountyKind, Reason


class News(Event, frozen=True):
    """An event for the message log. Its fields fill the placeholders of its message."""

    tone: ClassVar[Literal["good", "bad", "plain"]] = "plain"
    urgent: ClassVar[bool] = False
    """Whether it stands out in the log. Only a `Decision` stops `advance`."""


class GoodNews(News, frozen=True):
    tone = "good"


class BadNews(News, frozen=True):
    tone = "bad"


class UrgentGoodNews(GoodNews, frozen=True):
    urgent = True


class UrgentBadNews(BadNews, frozen=True):
    urgent = True


class EventStarted(News, frozen=True, tag="fortune"):
    urgent = True

    id: str


class EventEnded(News, frozen=True, tag="fortune_over"):
    id: str


class EffectPicked(News, frozen=True, tag="befell"):
    """The effect that a `one_of` picked, as an index into `EventSpec.alternatives`."""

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


class BountyOffered(News, frozen=True, tag="bounty"):
    bounty: BountyKind
    at: Cell
    gold: int


class BountyPaid(UrgentGoodNews, frozen=True, tag="bounty_paid"):
    at: Cell
    gold: int


class BountyRefunded(News, frozen=True, tag="bounty_refunded"):
    at: Cell
    gold: int


class BountyWithdrawn(News, frozen=True, tag="bounty_withdrawn"):
    at: Cell
    gold: int


class GoldMilestone(GoodNews, frozen=True, tag="treasury"):
    gold: int


class TributePaid(GoodNews, frozen=True, tag="windfall"):
    gold: int


class Joined(GoodNews, frozen=True, tag="joined"):
    name: str
    unit: Noun


class Left(BadNews, frozen=True, tag="left"):
    name: str


class Betrayed(BadNews, frozen=True, tag="betrayed"):
    name: str
    at: Cell


class Chosen(GoodNews, frozen=True, tag="chosen"):
    names: tuple[str, ...]


class Mutated(BadNews, frozen=True, tag="mutated"):
    unit: Noun
    at: Cell


class Levelled(GoodNews, frozen=True, tag="level"):
    name: str
    level: int


class Looted(News, frozen=True, tag="looted"):
    name: str
    gold: int


class Recovered(GoodNews, frozen=True, tag="recovered"):
    name: str
    gold: int


class Equipped(News, frozen=True, tag="equipped"):
    name: str
    gear: int


class RuinsExplored(GoodNews, frozen=True, tag="delved"):
    name: str
    prize: Noun


class Teleported(News, frozen=True, tag="thrown"):
    unit: Noun
    at: Cell


class Killed(News, frozen=True, tag="slew"):
    name: str
    unit: Noun


class Died(BadNews, frozen=True, tag="died"):
    name: str
    at: Cell


class Reanimated(BadNews, frozen=True, tag="rose"):
    unit: Noun
    at: Cell


class Appeared(News, frozen=True, tag="appeared"):
    what: Noun
    at: Cell


class LairFound(News, frozen=True, tag="found"):
    urgent = True

    lair: Noun
    at: Cell


class Raid(UrgentBadNews, frozen=True, tag="raid"):
    lair: Noun
    count: int


class HiddenRaid(UrgentBadNews, frozen=True, tag="drums"):
    """A raid from a lair that the player has not found."""


class BuildingAttacked(UrgentBadNews, frozen=True, tag="assailed"):
    building: Noun
    at: Cell


class CastleDamaged(UrgentBadNews, frozen=True, tag="crumbling"):
    building: Noun
    hp: int


class BuildingLost(UrgentBadNews, frozen=True, tag="ruined"):
    building: Noun
    at: Cell


class LairRazed(UrgentGoodNews, frozen=True, tag="razed"):
    lair: Noun
    at: Cell


class Stole(BadNews, frozen=True, tag="stole"):
    unit: Noun
    gold: int


class Escaped(BadNews, frozen=True, tag="escaped"):
    unit: Noun
    gold: int


class Unmasked(BadNews, frozen=True, tag="unmasked"):
    unit: Noun
    at: Cell


class Rallied(BadNews, frozen=True, tag="rallied"):
    count: int
    """The lairs that are left."""
    income: int


class HordeStirred(UrgentBadNews, frozen=True, tag="stirring"):
    muster_turn: int


class HordeCalmed(GoodNews, frozen=True, tag="calmed"):
    """The adventurers grew strong enough in time, and the horde does not muster early."""


class HordeMustered(UrgentBadNews, frozen=True, tag="horde"):
    last_turn: int


class Answered(News, frozen=True, tag="answered"):
    event: Noun
    answer: Noun
    gold: int


class Decision(News, frozen=True, tag="decision"):
    """Something new for the player to decide, which stops `advance`."""

    urgent = True

    reason: Reason
    subject: Noun | None = None
    at: Cell | None = None


class StopChanged(News, frozen=True, tag="stop_changed"):
    reason: Reason
    on: bool


RealmEvent = (
    SharedEvent
    | (EventStarted | EventEnded | EffectPicked | Built | Repaired | Bought | BountyOffered)
    | (BountyPaid | BountyRefunded | GoldMilestone | TributePaid | Joined | Left | Betrayed)
    | (Chosen | Mutated | Levelled | Looted | Recovered | Equipped | RuinsExplored | Teleported)
    | (Killed | Died | Reanimated | Appeared | LairFound | Raid | HiddenRaid | BuildingAttacked)
    | (CastleDamaged | BuildingLost | LairRazed | Stole | Escaped | Unmasked | BountyWithdrawn)
    | (Rallied | HordeStirred | HordeCalmed | HordeMustered | Answered | Decision | StopChanged)
)
