"""Plans that never look at the game. They exist to show that none of them is enough to win it."""

from collections.abc import Sequence

from mesnada.core.dice import Stream
from mesnada.engine.game import Hint
from mesnada.modes.realm.bots import first_legal, first_missing
from mesnada.modes.realm.commands import Build, Buy, OfferBounty
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.random_events import GOODS
from mesnada.modes.realm.specs import BUILDINGS

_ALL_ROUND = (
    *("market", "market", "warriors_guild", "rangers_guild", "mages_guild", "smithy"),
    *("arrow_tower", "arrow_tower", "temple", "warriors_guild", "rangers_guild", "mages_guild"),
)
_ONE_CLASS = ("market", "market", "rangers_guild", "rangers_guild", "rangers_guild", "smithy")


def idle(realm: Realm, stream: Stream) -> Hint:
    return first_legal(realm, ())


def rusher(realm: Realm, stream: Stream) -> Hint:
    """Build one fixed list, and then put every coin on the first lair."""
    return _build_then_storm(realm, _ALL_ROUND)


def warlord(realm: Realm, stream: Stream) -> Hint:
    """Recruit only rangers, who strike from afar, and then put every coin on the first lair."""
    return _build_then_storm(realm, _ONE_CLASS)


def builder(realm: Realm, stream: Stream) -> Hint:
    """Build and buy everything, and leave the lairs to the adventurers' thirst for glory."""
    plan = (*realm.kingdom.rules.build_order, *realm.catalog[BUILDINGS])
    if kind := first_missing(realm.kingdom, plan):
        return first_legal(realm, [(Build(kind), "build")])
    return first_legal(realm, [(Buy(goods), "buy") for goods in realm.catalog[GOODS]])


def _build_then_storm(realm: Realm, plan: Sequence[str]) -> Hint:
    kingdom = realm.kingdom
    if kind := first_missing(kingdom, plan):
        return first_legal(realm, [(Build(kind), "build")])
    bounties = (OfferBounty("kill", lair.at, kingdom.gold) for lair in kingdom.known_lairs[:1])
    return first_legal(realm, [(bounty, "assault") for bounty in bounties])
