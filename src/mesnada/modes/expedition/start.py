"""Making a run from a set-up or a snapshot, and refusing an impossible one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import get_args

from msgspec.structs import replace

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid, under_key
from mesnada.core.message import message
from mesnada.engine.combat.crafting import MATERIALS, Stock, require_ware
from mesnada.engine.combat.gear import GEAR
from mesnada.modes.battle import specs as classic
from mesnada.modes.expedition.choices import AnyPendingChoice, Fitting, Lesson, Onset, Portent
from mesnada.modes.expedition.fights import battles, sieges
from mesnada.modes.expedition.fights.outcomes import Fight
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.scaling import scaled
from mesnada.modes.expedition.setup import RunSetup, heroes_named, tier_named
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.specs import StopKind, rules_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import Champion, Warband, reloaded
from mesnada.modes.flight.start import restore as restore_flight
from mesnada.modes.siege.start import restore as restore_siege


def start(base: Catalog, seed: int, wishes: RunSetup) -> Run:
    catalog = scaled(base)
    rules, setup = rules_of(catalog), _checked(catalog, wishes)
    gold = rules.gold if setup.gold is None else setup.gold
    items = rules.items if setup.items is None else setup.items
    journey = Journey(catalog, seed, setup, _warband(catalog, [], gold, items, setup.stock))
    for kind in setup.heroes:
        asked_first, journey.agenda = journey.agenda, []
        journey.enlist(kind, setup.level)
        journey.agenda[:0] = asked_first
    return Run(journey)


def restore(base: Catalog, saved: RunSnapshot) -> Run:
    catalog = scaled(base)
    heroes = [reloaded(catalog, hero, "player", "heroes") for hero in saved.heroes]
    band = _warband(catalog, heroes, saved.gold, saved.items, saved.stock)
    _require(len({hero.kind for hero in heroes}) == len(heroes), "heroes")
    _require(bool(band.standing or saved.outcome), "heroes")
    with _under("setup"):
        journey = Journey(catalog, saved.seed, _checked(catalog, saved.setup), band)
    journey.trail = [list(path) for path in saved.trail]
    journey.sways, journey.agenda = list(saved.sways), list(saved.agenda)
    _check_trail(journey)
    catalog.require(OMENS, "sways", *(sway.omen for sway in saved.sways))
    _require(all(_can_ask(journey, matter) for matter in saved.agenda), "agenda")
    run = Run(journey)
    run.turn, run.outcome, run.bane = saved.turn, saved.outcome, saved.bane
    run.fight = _fight(journey, saved)
    going_on = journey.ahead or run.fighting or (journey.agenda and not journey.at_the_end)
    _require(bool(going_on or saved.outcome), "trail")
    return run


def _checked(catalog: Catalog, setup: RunSetup) -> RunSetup:
    """With the names that a person may write turned into ids, and the defaults filled in."""
    rules = rules_of(catalog)
    for key, most in (("land", len(rules.lands)), ("level", len(rules.levels) + 1)):
        if (got := getattr(setup, key)) > most:
            raise Invalid(key, message("fault.too_high", bound=most, got=got))
    known = [*(kind for kind in get_args(StopKind) if kind != "boss"), *catalog[OMENS]]
    for index, kind in enumerate(setup.road):
        if kind not in known:
            raise Invalid(f"road[{index}]", schema.unknown(kind, known))
    return replace(
        setup,
        heroes=heroes_named(catalog, setup.heroes, "heroes") or rules.default_heroes,
        tier=tier_named(catalog, setup.tier, "tier"),
    )


def _warband(
    catalog: Catalog,
    heroes: list[Champion],
    gold: int,
    items: Sequence[str],
    stock: Mapping[str, int],
) -> Warband:
    if len(items) > (slots := classic.rules_of(catalog).item_slots):
        raise Invalid("items", message("fault.too_many", limit=slots, got=len(items)))
    bag = [catalog.find(classic.ITEMS, item, f"items[{i}]").id for i, item in enumerate(items)]
    for ware in stock:
        require_ware(catalog, ware, "stock", MATERIALS, GEAR)
    return Warband(catalog, heroes, gold, bag, Stock(catalog, stock))


def _check_trail(journey: Journey) -> None:
    _require(len(journey.trail) <= len(journey.routes), "trail")
    for path, route in zip(journey.trail, journey.routes, strict=False):
        for before, cell in zip([None, *path], path, strict=False):
            _require(cell in [stop.at for stop in route.after(before)], "trail")


def _can_ask(journey: Journey, matter: AnyPendingChoice) -> bool:
    match matter:
        case Lesson(hero):
            return journey.band.has(hero)
        case Fitting(gear):
            return gear in journey.catalog[GEAR]
        case Portent():
            return bool(journey.at and journey.stop.omen)
        case Onset():
            return bool(journey.at and journey.stop.omen) and matter is not journey.agenda[0]
    return bool(journey.at)


def _fight(journey: Journey, saved: RunSnapshot) -> Fight | None:
    catalog, band = journey.catalog, journey.band
    _require(bool(journey.at) or not (saved.battle or saved.siege or saved.flight), "trail")
    if saved.battle:
        with _under("battle"):
            return battles.restore(catalog, saved.battle, len(band.heroes))
    if saved.siege:
        with _under("siege"):
            _require(all(band.has(hero.kind) for hero in saved.siege.party), "party")
            return restore_siege(sieges.encamped(catalog, journey.tier.strength), saved.siege)
    with _under("flight"):
        return restore_flight(catalog, saved.flight) if saved.flight else None


@contextmanager
def _under(key: str) -> Iterator[None]:
    with under_key(key):
        yield


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise Invalid(key, message("fault.impossible"))
