"""When `advance` stops: only where there is something new to decide, and the means to do it."""

from collections.abc import Iterable, Iterator

from mesnada.core.errors import refusal_of
from mesnada.modes.realm import advice, answers, errands
from mesnada.modes.realm.commands import Answer, Build, Buy, OfferBounty, Order, Repair
from mesnada.modes.realm.events import Decision, LairFound
from mesnada.modes.realm.orders import Orders
from mesnada.modes.realm.pieces import Bounty, Building, Reason
from mesnada.modes.realm.random_events import EVENTS, GOODS
from mesnada.modes.realm.specs import BUILDINGS
from mesnada.modes.realm.state import Kingdom

_Open = tuple[Decision, object]
"""An open decision, with what tells it from others of the same reason."""


def new_decisions(kingdom: Kingdom) -> list[Decision]:
    """The decisions that have just come up. One that was open a moment ago is not new."""
    turn, noticed = kingdom.turn, kingdom.noticed
    for key in [key for key, last in noticed.items() if turn - last > kingdom.rules.calm_after]:
        del noticed[key]
    current = _by_key(kingdom)
    fresh = {each.reason: each for key, each in reversed(current.items()) if key not in noticed}
    noticed |= dict.fromkeys(current, turn)
    return [each for each in reversed(fresh.values()) if each.reason not in kingdom.stops_off]


def mark_as_noticed(kingdom: Kingdom) -> None:
    """After an order, the player has seen what is open, and whatever it settled may come again.

    Damage is the exception, or a long attack on a shop would stop time after every repair.
    """
    repaired = {key: turn for key, turn in kingdom.noticed.items() if key.startswith("damage")}
    kingdom.noticed = repaired | dict.fromkeys(_by_key(kingdom), kingdom.turn)


def _by_key(kingdom: Kingdom) -> dict[str, Decision]:
    return {f"{each.reason} {detail}": each for each, detail in _open_decisions(kingdom)}


def _open_decisions(kingdom: Kingdom) -> Iterator[_Open]:
    """Every open decision, the most pressing first."""
    yield from _dangers(kingdom)
    yield from _campaigns(kingdom)
    yield from _purchases(kingdom)


def _dangers(kingdom: Kingdom) -> Iterator[_Open]:
    for threat, answer in answers.on_offer(kingdom):
        if _can(kingdom, Answer(answer.id)):
            yield Decision("threat", EVENTS.noun(threat.id)), threat.id
    if kingdom.gold >= errands.ROUND_SUM and (deadline := kingdom.last_turn or kingdom.muster_turn):
        yield Decision("horde"), deadline
    for building in advice.worn_buildings(kingdom):
        if _can(kingdom, Repair(building.at)):
            reason: Reason = "castle" if building is kingdom.castle else "damage"
            yield Decision(reason, kingdom.noun(building), building.at), ""
    if kingdom.gold >= errands.ROUND_SUM and advice.is_besieged(kingdom):
        yield Decision("siege", kingdom.noun(kingdom.castle), kingdom.castle.at), ""


def _campaigns(kingdom: Kingdom) -> Iterator[_Open]:
    for lair in advice.failing_assaults(kingdom):
        yield Decision("rout", kingdom.noun(lair), lair.at), lair.id
    if kingdom.gold < errands.ROUND_SUM:
        return
    for lair in advice.lairs_within_reach(kingdom):
        if _can_pay_for_assault(kingdom, lair):
            yield Decision("assault", kingdom.noun(lair), lair.at), lair.id
    if advice.needs_scouts(kingdom):
        yield Decision("scouting"), ""


def _purchases(kingdom: Kingdom) -> Iterator[_Open]:
    def can_build() -> bool:
        return any(_can(kingdom, Build(kind)) for kind in kingdom.catalog[BUILDINGS])

    def can_buy(goods: Iterable[str]) -> bool:
        return any(_can(kingdom, Buy(each)) for each in goods)

    for found in (news for news in kingdom.news if isinstance(news, LairFound)):
        lair = kingdom.at.get(found.at)
        counters = advice.counters(kingdom, lair) if isinstance(lair, Building) else []
        if any(_can(kingdom, order) for order in counters):
            yield Decision("lair", found.lair, found.at), found.at
    for active in kingdom.active.values():
        event = kingdom.catalog[EVENTS][active.id]
        cheaper = any(law.law == "building" and law.value < 100 for law in event.laws)
        if (cheaper and can_build()) or can_buy(event.sells):
            yield Decision("bargain", EVENTS.noun(event.id)), event.id
    savings = kingdom.gold // kingdom.rules.gold_milestone
    if savings and not _is_saving(kingdom) and (can_build() or can_buy(kingdom.catalog[GOODS])):
        yield Decision("gold"), savings


def _is_saving(kingdom: Kingdom) -> bool:
    """Whether the next step against a lair costs more than the treasury holds."""
    if lairs := advice.lairs_within_reach(kingdom):
        return not any(_can_pay_for_assault(kingdom, lair) for lair in lairs)
    counter = advice.next_counter(kingdom)
    return bool(counter and not _can(kingdom, counter))


def _can_pay_for_assault(kingdom: Kingdom, lair: Building) -> bool:
    gold = kingdom.gold // errands.ROUND_SUM * errands.ROUND_SUM
    allowed = _can(kingdom, OfferBounty("kill", lair.at, gold))
    return allowed and errands.draws_everyone(kingdom, Bounty("kill", lair.at, gold, lair.id))


def _can(kingdom: Kingdom, order: Order) -> bool:
    return not refusal_of(Orders(kingdom).cost, order)
