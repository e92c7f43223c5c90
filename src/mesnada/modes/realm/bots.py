"""Bots that play the realm. They use only what the fog lets a player know."""

from collections.abc import Iterable, Iterator, Sequence

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.realm import advice, answers, errands, odds, scouting
from mesnada.modes.realm.commands import (
    Advance,
    Answer,
    Build,
    Buy,
    OfferBounty,
    Order,
    Repair,
    Withdraw,
)
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Building
from mesnada.modes.realm.random_events import GOODS, AnswerSpec
from mesnada.modes.realm.specs import (
    BUILDINGS,
)
from mesnada.modes.realm.state import Kingdom

Suggestion = tuple[Order, str]
"""An order, and the last part of the locale key of its hint."""

_OPENING = 3
"""How many buildings of the build order go up before any lair is known."""
_TURNS_A_DEFENCE = 85
_WORTH_IN_KIND = 120
"""What the planner takes an answer's price in kind to be worth, in gold."""


def greedy(realm: Realm, stream: Stream) -> Hint:
    """Build one of everything and then attack, ready or not. Never repair, scout or answer."""
    kingdom = realm.kingdom
    specs = [spec for spec in realm.catalog[BUILDINGS].values() if spec.limit]
    specs.sort(key=lambda spec: (kingdom.built(spec.id), -spec.income, spec.price))
    known = sorted(kingdom.known_lairs, key=lambda lair: lair.hp)
    if known and all(kingdom.built(spec.id) for spec in specs) and not kingdom.has_bounty("kill"):
        return first_legal(realm, [(advice.assault(kingdom, known[0]), "assault")])
    return first_legal(realm, [(Build(spec.id), "build") for spec in specs])


def planner(realm: Realm, stream: Stream) -> Hint:
    """Deal with emergencies, storm what can be razed, scout, and build against what was found."""
    return first_legal(realm, _suggest(realm))


def first_legal(realm: Realm, suggestions: Iterable[Suggestion]) -> Hint:
    for order, reason in suggestions:
        if not refusal_of(realm.orders.cost, order):
            return Hint(order, message(f"hint.realm.{reason}"))
    return Hint(Advance(), message("hint.realm.advance"))


def first_missing(kingdom: Kingdom, plan: Sequence[str]) -> str | None:
    """The first building of a list that does not stand, counting repeats."""
    specs = kingdom.catalog[BUILDINGS]
    for place, kind in enumerate(plan, 1):
        if kingdom.built(kind) < min(specs[kind].limit, plan[:place].count(kind)):
            return kind
    return None


def _suggest(realm: Realm) -> Iterator[Suggestion]:
    kingdom = realm.kingdom
    yield from _emergencies(kingdom)
    if lair := _next_target(kingdom):
        yield advice.assault(kingdom, lair), "nest" if lair.event else "assault"
        return
    if advice.needs_scouts(kingdom) and (spots := scouting.spots(kingdom)):
        yield OfferBounty("explore", spots[0], errands.ROUND_SUM), "explore"
    goods = sorted(realm.catalog[GOODS].values(), key=lambda each: -each.price)
    yield from ((Buy(each.id), "buy") for each in goods if not each.shop)
    if wanted := _next_purchase(kingdom):
        yield wanted
    else:
        yield from ((Buy(each.id), "buy") for each in goods)


def _emergencies(kingdom: Kingdom) -> Iterator[Suggestion]:
    for building in advice.worn_buildings(kingdom):
        yield Repair(building.at), "castle" if building is kingdom.castle else "repair"
    offered = [answer for _, answer in answers.on_offer(kingdom)]
    for answer in sorted(offered, key=lambda answer: _burden(kingdom, answer)):
        yield Answer(answer.id), "answer"
    if not kingdom.last_turn:
        yield from ((Withdraw(lair.at), "rout") for lair in advice.failing_assaults(kingdom))
    if advice.is_besieged(kingdom):
        yield advice.call_home(kingdom), "defend"


def _burden(kingdom: Kingdom, answer: AnswerSpec) -> int:
    """What an answer costs in gold. One that the adventurers pay for is dearer in an assault."""
    if answer.price:
        return answers.price(kingdom, answer)
    if any(law.law == "income" for law in answer.laws):
        specs = map(kingdom.building_spec, kingdom.buildings.values())
        return answer.turns * sum(spec.income for spec in specs)
    return _WORTH_IN_KIND * (4 if kingdom.has_bounty("kill") and not answer.laws else 1)


def _next_target(kingdom: Kingdom) -> Building | None:
    """The lair to storm now: a nest, or the easiest. Against the horde, any is worth a try."""
    lairs = advice.lairs_within_reach(kingdom)
    if kingdom.last_turn and not kingdom.has_bounty("kill"):
        lairs = list(filter(kingdom.is_visible, kingdom.main_lairs))
    return max(
        lairs, key=lambda lair: (bool(lair.event), odds.readiness(kingdom, lair)), default=None
    )


def _next_purchase(kingdom: Kingdom) -> Suggestion | None:
    """The opening, the defences that the date calls for, and then what the next lair fears."""
    order, specs = kingdom.rules.build_order, kingdom.catalog[BUILDINGS]
    defences = [kind for kind in order if specs[kind].attack]
    periods = kingdom.turn // _TURNS_A_DEFENCE
    due = [*order[: _OPENING + bool(periods)], *defences[:periods]]
    if kind := first_missing(kingdom, due):
        return Build(kind), "build"
    if counter := advice.next_counter(kingdom):
        return counter, "weakness"
    if not kingdom.known_lairs and kingdom.turn < _TURNS_A_DEFENCE:
        return None  # What the scouts find will decide.
    if arms := advice.arms(kingdom):
        return arms[0], "buy"
    return (Build(kind), "build") if (kind := first_missing(kingdom, order)) else None
