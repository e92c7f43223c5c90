"""Creates a run from a set-up or a snapshot, and raises `Invalid` if either is impossible."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid, under_key
from mesnada.core.message import message
from mesnada.engine.combat.crafting import MATERIALS, Stock, require_ware
from mesnada.engine.combat.gear import GEAR
from mesnada.modes.battle import specs as classic
from mesnada.modes.expedition import choices, migration
from mesnada.modes.expedition.fights import battles, floors, sieges
from mesnada.modes.expedition.fights.outcomes import Fight
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.routes import generate_routes, lands_of, restore_routes
from mesnada.modes.expedition.scaling import scaled
from mesnada.modes.expedition.setup import RunSetup, find_heroes, find_tier
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.specs import StopKind, rules_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import RunFighter, Warband, restore_fighter
from mesnada.modes.flight.start import restore as restore_flight
from mesnada.modes.floor.restore import restore as restore_floor
from mesnada.modes.floor.specs.heroes import ROLES, SUPPLIES
from mesnada.modes.floor.specs.perks import RELICS, TALENTS
from mesnada.modes.siege.start import restore as restore_siege


def start(base: Catalog, seed: int, requested: RunSetup) -> Run:
    catalog = scaled(base)
    rules, setup = rules_of(catalog), _resolve_setup(catalog, requested)
    gold = rules.gold if setup.gold is None else setup.gold
    items = rules.items if setup.items is None else setup.items
    band = _make_warband(catalog, [], gold, items, setup.stock)
    band.relics = list(dict.fromkeys(catalog.find(RELICS, r, "relics").id for r in setup.relics))
    journey = Journey(catalog, seed, setup, band, generate_routes(catalog, seed, setup))
    for kind in setup.heroes:
        earlier, journey.queue = journey.queue, []
        journey.enlist(kind, setup.level)
        journey.queue[:0] = earlier
    for talent in dict.fromkeys(catalog.find(TALENTS, t, "talents").id for t in setup.talents):
        if not band.has(kind := catalog[TALENTS][talent].hero):
            raise Invalid("talents", message("error.not_in_warband", hero=ROLES.noun(kind)))
        band.teach(band.hero(kind), TALENTS.noun(talent))
    run = Run(journey)
    if setup.lesson:
        run.fight = floors.start_lesson(journey)
    return run


def restore(base: Catalog, saved: RunSnapshot) -> Run:
    catalog = scaled(base)
    heroes = [restore_fighter(catalog, hero, "player", "heroes") for hero in saved.heroes]
    band = _make_warband(catalog, heroes, saved.gold, saved.items, saved.stock)
    _require(len({hero.kind for hero in heroes}) == len(heroes) > 1, "heroes")
    _require(bool(band.standing or saved.outcome), "heroes")
    with under_key("setup"):
        setup = _resolve_setup(catalog, saved.setup)
    if not saved.routes:
        saved = migration.from_format_1(catalog, saved)
    catalog.require(RELICS, "relics", *saved.relics)
    routes = restore_routes(catalog, saved.seed, setup, saved.routes)
    journey = Journey(catalog, saved.seed, setup, band, routes)
    journey.classic, band.relics = saved.classic, list(saved.relics)
    journey.trail = [list(path) for path in saved.trail]
    journey.omens, journey.queue = list(saved.sways), list(saved.agenda)
    _check_trail(journey)
    catalog.require(OMENS, "sways", *(active.omen for active in saved.sways))
    _require(all(_can_ask(journey, pending) for pending in saved.agenda), "agenda")
    run = Run(journey)
    run.turn, run.outcome, run.cause_of_death = saved.turn, saved.outcome, saved.bane
    run.fight = _restore_fight(journey, saved)
    can_continue = journey.ahead or run.fighting or (journey.queue and not journey.at_the_end)
    _require(bool(can_continue or saved.outcome), "trail")
    return run


def _resolve_setup(catalog: Catalog, setup: RunSetup) -> RunSetup:
    """Check a set-up, and return it with names resolved to ids and defaults filled in."""
    rules = rules_of(catalog)
    for key, most in (("land", len(rules.lands)), ("level", len(rules.levels) + 1)):
        if (got := getattr(setup, key)) > most:
            raise Invalid(key, message("fault.too_high", bound=most, got=got))
    known = [*(kind for kind in get_args(StopKind) if kind != "boss"), *catalog[OMENS]]
    for index, kind in enumerate(setup.road):
        if kind not in known:
            raise Invalid(f"road[{index}]", schema.unknown_value(kind, known))
        if kind == "floor" and not lands_of(catalog, setup)[0].region:
            raise Invalid(f"road[{index}]", message("fault.expedition.no_floors"))
    return replace(
        setup,
        heroes=find_heroes(catalog, setup.heroes, "heroes") or rules.default_heroes,
        tier=find_tier(catalog, setup.tier, "tier"),
    )


def _make_warband(
    catalog: Catalog,
    heroes: list[RunFighter],
    gold: int,
    items: Sequence[str],
    stock: Mapping[str, int],
) -> Warband:
    if len(items) > (slots := classic.rules_of(catalog).item_slots):
        raise Invalid("items", message("fault.too_many", limit=slots, got=len(items)))
    bag = [_find_item(catalog, item, f"items[{i}]") for i, item in enumerate(items)]
    for ware in stock:
        require_ware(catalog, ware, "stock", MATERIALS, GEAR)
    return Warband(catalog, heroes, gold, bag, Stock(catalog, stock))


def _find_item(catalog: Catalog, name: str, key: str) -> str:
    with suppress(Invalid):
        return catalog.find(classic.ITEMS, name, key).id
    return catalog.find(SUPPLIES, name, key).id


def _check_trail(journey: Journey) -> None:
    _require(len(journey.trail) <= len(journey.routes), "trail")
    for path, route in zip(journey.trail, journey.routes, strict=False):
        for before, cell in zip([None, *path], path, strict=False):
            _require(cell in [stop.at for stop in route.after(before)], "trail")


def _can_ask(journey: Journey, pending: choices.AnyPendingChoice) -> bool:
    match pending:
        case choices.SkillChoice(hero):
            return journey.band.has(hero)
        case choices.EquipChoice(gear):
            return gear in journey.catalog[GEAR]
        case choices.OmenChoice():
            return bool(journey.at and journey.stop.omen)
        case choices.FightStart():
            return bool(journey.at and journey.stop.omen) and pending is not journey.queue[0]
    return bool(journey.at)


def _restore_fight(journey: Journey, saved: RunSnapshot) -> Fight | None:
    catalog, band = journey.catalog, journey.band
    _require(bool(journey.at) or not (saved.battle or saved.siege or saved.flight), "trail")
    if saved.floor:
        with under_key("floor"):
            floor = restore_floor(catalog, saved.floor)
            _require(journey.is_floor(journey.stop) if journey.at else floor.is_lesson, "place")
            heroes = filter(None, (saved.floor.hero, saved.floor.partner, *saved.floor.rearguard))
            _require(all(band.has(hero.kind) for hero in heroes), "hero")
            return floor
    if saved.battle:
        with under_key("battle"):
            return battles.restore(catalog, saved.battle, len(band.heroes))
    if saved.siege:
        with under_key("siege"):
            _require(all(band.has(hero.kind) for hero in saved.siege.party), "party")
            return restore_siege(sieges.siege_catalog(catalog, journey.tier.strength), saved.siege)
    with under_key("flight"):
        return restore_flight(catalog, saved.flight) if saved.flight else None


def _require(condition: bool, key: str) -> None:
    if not condition:
        raise Invalid(key, message("fault.impossible"))
