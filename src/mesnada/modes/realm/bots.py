"""Bots that play the realm. They use only what the fog lets a player know."""

from collections.abc import Iterable, Iterator

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.realm import errands
from mesnada.modes.realm.commands import Advance, Build, Buy, OfferBounty, Order, Repair
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import BountyKind, Building
from mesnada.modes.realm.random_events import GOODS
from mesnada.modes.realm.specs import BUILDINGS

Suggestion = tuple[Order, str]
"""An order, and the last part of the locale key of its hint."""

_REWARDS = (100, 200, 300, 450, 600, 800)
_REPAIR_CASTLE_BELOW, _REPAIR_BELOW = 65, 50
_SIEGE_SIZE = 6
_FIRST_SCOUT_TURN = 150
_SURPLUS = 900


def idle(realm: Realm, stream: Stream) -> Hint:
    return _first_legal(realm, ())


def greedy(realm: Realm, stream: Stream) -> Hint:
    """Build one of everything and then attack, ready or not. Never repair."""
    kingdom, orders = realm.kingdom, realm.orders
    specs = [spec for spec in realm.catalog[BUILDINGS].values() if spec.limit]
    specs.sort(key=lambda spec: (orders.built(spec.id), -spec.income, spec.price))
    known = sorted(filter(kingdom.is_visible, kingdom.lairs.values()), key=lambda lair: lair.hp)
    if known and all(orders.built(spec.id) for spec in specs) and not _has_bounty(realm, "kill"):
        return _first_legal(realm, [(_kill_bounty(realm, known[0]), "assault")])
    return _first_legal(realm, [(Build(spec.id), "build") for spec in specs])


def planner(realm: Realm, stream: Stream) -> Hint:
    """Deal with emergencies first, then save for the one thing that the kingdom needs next."""
    return _first_legal(realm, _suggest(realm))


def _first_legal(realm: Realm, suggestions: Iterable[Suggestion]) -> Hint:
    for order, reason in suggestions:
        if not refusal_of(realm.orders.cost, order):
            return Hint(order, message(f"hint.realm.{reason}"))
    return Hint(Advance(), message("hint.realm.advance"))


def _suggest(realm: Realm) -> Iterator[Suggestion]:
    kingdom = realm.kingdom
    castle = kingdom.castle
    if castle.hp_percent < _REPAIR_CASTLE_BELOW:
        yield Repair(castle.at), "castle"
    near = kingdom.grid.disc(castle.at, kingdom.rules.leash) & kingdom.in_sight
    besiegers = (kingdom.layers["enemies"] & near).bit_count()
    if besiegers >= _SIEGE_SIZE and not _has_bounty(realm, "defend"):
        yield OfferBounty("defend", castle.at, _REWARDS[1]), "defend"
    damaged = (each for each in kingdom.buildings.values() if each.hp_percent < _REPAIR_BELOW)
    yield from ((Repair(building.at), "repair") for building in damaged)
    if lair := _next_target(realm):
        yield _kill_bounty(realm, lair), "nest" if lair.event else "assault"
        return
    if cell := _cell_to_scout(realm):
        yield OfferBounty("explore", cell, _REWARDS[0]), "explore"
    if wanted := _next_building(realm):
        yield Build(wanted), "build"
    if not wanted or kingdom.gold > _SURPLUS:
        for goods in sorted(realm.catalog[GOODS].values(), key=lambda goods: -goods.price):
            if kingdom.gold - realm.orders.goods_price(goods) > _SURPLUS // 2:
                yield Buy(goods.id), "buy"


def _has_bounty(realm: Realm, kind: BountyKind) -> bool:
    return any(bounty.kind == kind for bounty in realm.kingdom.bounties)


def _next_target(realm: Realm) -> Building | None:
    """A known lair with no bounty that the adventurers can beat. Event lairs come first."""
    kingdom = realm.kingdom
    targeted = {bounty.quarry for bounty in kingdom.bounties if bounty.quarry}
    beatable = [
        lair
        for lair in kingdom.lairs.values()
        if kingdom.is_visible(lair)
        and lair.id not in targeted
        and (lair.event or not targeted)
        and errands.strength(kingdom) >= errands.strength_needed(kingdom, lair)
    ]
    return min(beatable, key=lambda lair: (not lair.event, lair.hp), default=None)


def _kill_bounty(realm: Realm, lair: Building) -> OfferBounty:
    """The cheapest kill bounty that attracts two thirds of the adventurers."""
    kingdom = realm.kingdom
    for gold in _REWARDS:
        offer = OfferBounty("kill", lair.at, gold)
        takers = errands.takers(kingdom, realm.orders.bounty_for(offer))
        if len(takers) * 3 >= len(kingdom.adventurers) * 2:
            break
    return offer


def _cell_to_scout(realm: Realm) -> Cell | None:
    """A cell deep in the fog, if it is time to look for a lair because none is known."""
    kingdom, grid = realm.kingdom, realm.kingdom.grid
    if realm.turn < _FIRST_SCOUT_TURN or _has_bounty(realm, "explore"):
        return None
    if not kingdom.main_lairs or any(map(kingdom.is_visible, kingdom.main_lairs)):
        return None
    fog = grid.everywhere & ~kingdom.seen
    while deeper := fog & ~grid.around(grid.everywhere & ~fog | grid.border):
        fog = deeper
    return grid.closest(kingdom.castle.at, fog)


def _next_building(realm: Realm) -> str | None:
    order, specs = realm.kingdom.rules.build_order, realm.catalog[BUILDINGS]
    for place, kind in enumerate(order, 1):
        if realm.orders.built(kind) < min(specs[kind].limit, order[:place].count(kind)):
            return kind
    return None
