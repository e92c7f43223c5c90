"""Rulers who play by themselves. They know only what the fog lets a player know."""

from collections.abc import Iterable, Iterator

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.realm import errands
from mesnada.modes.realm.commands import Advance, Build, Buy, Offer, Order, Repair
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import BountyKind, Building
from mesnada.modes.realm.random_events import GOODS
from mesnada.modes.realm.specs import BUILDINGS

Idea = tuple[Order, str]
"""An order, and the id of the reason for it."""

_REWARDS = (100, 200, 300, 450, 600, 800)
_MEND_CASTLE_BELOW, _MEND_BELOW = 65, 50
_BESIEGED_BY = 6
_SCOUTS_FROM = 150
_SURPLUS = 900


def idle(realm: Realm, stream: Stream) -> Hint:
    return _first(realm, ())


def greedy(realm: Realm, stream: Stream) -> Hint:
    """Builds one of everything and then attacks, ready or not. It never repairs."""
    kingdom, crown = realm.kingdom, realm.crown
    plans = [plan for plan in realm.catalog[BUILDINGS].values() if plan.limit]
    plans.sort(key=lambda plan: (crown.built(plan.id), -plan.income, plan.price))
    known = sorted(filter(kingdom.shows, kingdom.lairs.values()), key=lambda lair: lair.hp)
    if known and all(crown.built(plan.id) for plan in plans) and not _offered(realm, "kill"):
        return _first(realm, [(_enough_for(realm, known[0]), "assault")])
    return _first(realm, [(Build(plan.id), "build") for plan in plans])


def planner(realm: Realm, stream: Stream) -> Hint:
    """Meets what is urgent, then saves up for the one thing that the kingdom needs next."""
    return _first(realm, _plan(realm))


def _first(realm: Realm, ideas: Iterable[Idea]) -> Hint:
    for order, reason in ideas:
        if not refusal_of(realm.crown.cost, order):
            return Hint(order, message(f"hint.realm.{reason}"))
    return Hint(Advance(), message("hint.realm.advance"))


def _plan(realm: Realm) -> Iterator[Idea]:
    kingdom = realm.kingdom
    castle = kingdom.castle
    if castle.health < _MEND_CASTLE_BELOW:
        yield Repair(castle.at), "castle"
    near = kingdom.chart.disc(castle.at, kingdom.rules.leash) & kingdom.in_sight
    besiegers = (kingdom.layers["foes"] & near).bit_count()
    if besiegers >= _BESIEGED_BY and not _offered(realm, "defend"):
        yield Offer("defend", castle.at, _REWARDS[1]), "defend"
    for building in kingdom.buildings.values():
        if building.health < _MEND_BELOW:
            yield Repair(building.at), "repair"
    if lair := _next_target(realm):
        yield _enough_for(realm, lair), "nest" if lair.event else "assault"
        return
    yield from _scouting(realm)
    if wanted := _next_building(realm):
        yield Build(wanted), "build"
    if not wanted or kingdom.gold > _SURPLUS:
        for goods in sorted(realm.catalog[GOODS].values(), key=lambda goods: -goods.price):
            if kingdom.gold - realm.crown.goods_price(goods) > _SURPLUS // 2:
                yield Buy(goods.id), "buy"


def _offered(realm: Realm, kind: BountyKind) -> bool:
    return any(bounty.kind == kind for bounty in realm.kingdom.bounties)


def _next_target(realm: Realm) -> Building | None:
    """A lair that the company can take and that has no price on it. Nests come first."""
    kingdom = realm.kingdom
    priced = {bounty.quarry for bounty in kingdom.bounties}
    ripe = [
        lair
        for lair in kingdom.lairs.values()
        if kingdom.shows(lair)
        and lair.id not in priced
        and (lair.event or not priced - {0})
        and errands.strength(kingdom) >= errands.strength_for(kingdom, lair)
    ]
    return min(ripe, key=lambda lair: (not lair.event, lair.hp), default=None)


def _enough_for(realm: Realm, lair: Building) -> Offer:
    """The least reward that draws two thirds of the company."""
    kingdom = realm.kingdom
    for gold in _REWARDS:
        offer = Offer("kill", lair.at, gold)
        drawn = errands.takers(kingdom, realm.crown.proposal(offer))
        if len(drawn) * 3 >= len(kingdom.adventurers) * 2:
            break
    return offer


def _scouting(realm: Realm) -> Iterator[Idea]:
    """Send someone into the thick of the fog when no lair is known."""
    kingdom, chart = realm.kingdom, realm.kingdom.chart
    if realm.turn < _SCOUTS_FROM or _offered(realm, "explore"):
        return
    if not kingdom.strongholds or any(map(kingdom.shows, kingdom.strongholds)):
        return
    fog = chart.everywhere & ~kingdom.seen
    while deeper := fog & ~chart.around(chart.everywhere & ~fog | chart.rim):
        fog = deeper
    if cell := chart.closest(kingdom.castle.at, fog):
        yield Offer("explore", cell, _REWARDS[0]), "explore"


def _next_building(realm: Realm) -> str | None:
    order, plans = realm.kingdom.rules.build_order, realm.catalog[BUILDINGS]
    for place, kind in enumerate(order, 1):
        if realm.crown.built(kind) < min(plans[kind].limit, order[:place].count(kind)):
            return kind
    return None
