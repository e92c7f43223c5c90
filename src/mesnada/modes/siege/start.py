"""Builds a siege from a setup or a snapshot, and rejects an impossible one."""

from collections.abc import Iterable

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal, refusal_of, under_key
from mesnada.core.grid import Cell, parse_cell
from mesnada.core.message import Noun, message
from mesnada.core.text import excerpt, fold
from mesnada.engine.board import require_inside
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES, WARES, Stock, require_ware
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.combat.gear import GEAR, require_distinct_slots
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.terrain import Terrain
from mesnada.engine.units import Side
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import generator
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.snapshot import Campaign, SiegeSnapshot
from mesnada.modes.siege.specs import (
    ASSAULTS,
    GROUNDS,
    LANDS,
    MAX_ZOMBIES,
    SURVIVORS,
    ZOMBIES,
    rules_of,
)
from mesnada.modes.siege.state import Depot, SiegeState, creature_of
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.modes.siege.zombies import Zombie


def start(catalog: Catalog, seed: int, setup: SiegeSetup) -> Siege:
    lands = _to_ids(catalog, LANDS, setup.maps or rules_of(catalog).campaign, "maps")
    stock = Stock(catalog, {})
    for name, count in setup.stock.items():
        stock.add(_to_noun(catalog, WARES, name, "stock").id, count)
    terrain = _first_terrain(catalog, seed, setup, lands[0])
    campaign = Campaign(lands, setup.waves, setup.interval, paced=setup.units is None)
    top_level = campaign.top_level(catalog[LANDS][lands[0]])
    arena = SiegeState(catalog, Dice(seed, setup.dice), terrain, stock, top_level)
    units = _default_party(catalog) if setup.units is None else setup.units
    if len(units) > MAX_ZOMBIES:
        raise Invalid("units", message("fault.too_many", limit=MAX_ZOMBIES, got=len(units)))
    # Place units that name a cell first, so that no other unit takes it.
    for index, unit in sorted(enumerate(units), key=lambda pair: pair[1].at is None):
        with under_key(f"units[{index}]"):
            _place_unit(arena, unit)
    if not arena.party:
        raise Invalid("units", message("fault.no_survivor"))
    siege = Siege(catalog, arena, campaign)
    if setup.units is None and setup.board is None:
        siege.place_store()
    elif store := next((each for each in arena.structures if each.kind == siege.land.store), None):
        arena.depot = Depot(store.kind, store.at)
    if setup.wave > siege.waves.total:
        raise Invalid("wave", message("fault.too_high", bound=siege.waves.total, got=setup.wave))
    siege.waves.number = siege.waves.announced = setup.wave
    if setup.prepares:
        siege.prepare()
    elif setup.units is None:
        siege.prepare()
        siege.begin()
    return siege


def _first_terrain(catalog: Catalog, seed: int, setup: SiegeSetup, land: str) -> Terrain:
    """The given board or a generated one. Units with cells get open ground, to avoid lakes."""
    spec, grounds = catalog[LANDS][land], catalog[GROUNDS]
    if setup.board is not None:
        written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
        return Terrain(["".join(row.split()) for row in written if row.strip()], grounds)
    if any(unit.at for unit in setup.units or ()):
        return Terrain([grounds["plains"].mark * spec.width] * spec.height, grounds)
    return generator.generate(catalog, spec, seed, 0)


def _default_party(catalog: Catalog) -> list[UnitSetup]:
    specs = (catalog[SURVIVORS][kind] for kind in rules_of(catalog).party)
    return [UnitSetup(s.id, gear=s.gear, order=str(Duty("gather", s.gathers))) for s in specs]


def _to_noun(catalog: Catalog, kinds: Iterable[Kind[Spec]], name: str, key: str) -> Noun:
    known = tuple(noun for kind in kinds for noun in verbs.nouns(catalog, kind))
    if noun := catalog.lexicon.spellings(known).get(fold(name)):
        return noun
    raise Invalid(key, schema.unknown_value(name, [noun.id for noun in known]))


def _to_ids(catalog: Catalog, kind: Kind[Spec], names: Iterable[str], key: str) -> tuple[str, ...]:
    return tuple(catalog.find(kind, name, f"{key}[{i}]").id for i, name in enumerate(names))


def _place_unit(arena: SiegeState, unit: UnitSetup) -> None:
    catalog = arena.catalog
    noun = _to_noun(catalog, (SURVIVORS, ZOMBIES, STRUCTURES), unit.kind, "kind")
    fighter = _make_fighter(catalog, noun, unit, _unit_cell(arena, noun, unit.at))
    if isinstance(fighter, Survivor):
        if any(other.kind == fighter.kind for other in arena.party):
            raise Invalid("kind", message("fault.survivor_twice"))
        fighter.chosen, fighter.duty = fighter.skills, _parse_duty(arena, unit.order)
    elif unit.order:
        raise Invalid("order", message("fault.only_survivors"))
    arena.add(fighter)
    for name, severity in unit.statuses.items():
        arena.inflict(fighter, catalog.find(STATUSES, name, "statuses").id, severity, noun)
    arena.enter(fighter)
    fighter.hp = fighter.stats.max_hp if unit.hp is None else unit.hp
    fighter.shield = fighter.shield if unit.shield is None else unit.shield
    if fighter.hp > fighter.stats.max_hp:
        raise Invalid("hp", message("fault.too_high", bound=fighter.stats.max_hp, got=fighter.hp))
    if not fighter.hp:
        fighter.down, fighter.shield, fighter.statuses = arena.rounds_down(fighter), 0, {}
        arena.recompute_stats(fighter)
        if not fighter.down:
            raise Invalid("hp", message("fault.too_low", bound=1, got=0))


def _make_fighter(catalog: Catalog, noun: Noun, unit: UnitSetup, cell: Cell) -> Fighter:
    side: Side = "enemy" if noun.section == ZOMBIES.name else "player"
    natural = creature_of(catalog, noun.id, side).spec.stats_at(unit.level)
    max_hp = natural.max_hp
    if unit.hp and not (unit.gear or unit.skills or unit.modifiers):
        max_hp = max(max_hp, unit.hp)  # Nothing else could raise the maximum, so `hp` does.
    given = {"max_hp": unit.max_hp or max_hp, "damage": unit.attack, "defence": unit.defence}
    base = msgspec.structs.replace(natural, **{k: v for k, v in given.items() if v is not None})
    gear = _to_ids(catalog, GEAR, unit.gear, "gear")
    require_distinct_slots(catalog, gear)
    skills = tuple(dict.fromkeys(_to_ids(catalog, SKILLS, unit.skills, "skills")))
    cls = {SURVIVORS.name: Survivor, ZOMBIES.name: Zombie}.get(noun.section, Fighter)
    fighter: Fighter = cls(noun.id, side, cell, base.max_hp, base, modifiers=unit.modifiers)
    fighter.level, fighter.xp, fighter.dark = unit.level, unit.xp, unit.dark
    fighter.gear, fighter.skills = gear, skills
    return fighter


def _unit_cell(arena: SiegeState, noun: Noun, at: str | None) -> Cell:
    if at is None:
        cell = generator.starting_cell(arena.grid, arena.free)
        if cell is None or noun.section != SURVIVORS.name:
            raise Invalid("at", message("fault.missing_key"))
        return cell
    cell = parse_cell(at.replace(" ", ""))
    if cell is None:
        raise Invalid("at", message("error.bad_cell", typed=excerpt(at)))
    _require_room(arena, cell, "at")
    return cell


def _require_room(arena: SiegeState, cell: Cell, key: str) -> None:
    if refusal := refusal_of(arena.require_room, cell):
        raise Invalid(key, refusal.reason)


def _parse_duty(arena: SiegeState, order: str | None) -> Duty:
    if order is None:
        return Duty()
    phrase = arena.catalog.lexicon.phrase(f"{verbs.EVERYONE} {order}")
    try:
        duty = verbs.Order.read(phrase, arena.catalog).duty or Duty()
        phrase.finish()
        if duty.cell:
            require_inside(arena.grid, duty.cell)
    except Refusal as refusal:
        raise Invalid("order", refusal.reason) from None
    return duty


def restore(catalog: Catalog, saved: SiegeSnapshot) -> Siege:
    catalog.require(LANDS, "campaign.lands", *saved.campaign.lands)
    _require(saved.campaign.won < len(saved.campaign.lands), "campaign.won")
    catalog.require(ZOMBIES, "arrivals", *(arrival.kind for arrival in saved.arrivals))
    catalog.require(ASSAULTS, "zombies", *(each.assault for each in saved.zombies if each.assault))
    arena = _restore_arena(catalog, saved)
    for key, kind, side, fighters in (
        ("party", SURVIVORS, "player", saved.party),
        ("structures", STRUCTURES, "player", saved.structures),
        ("zombies", ZOMBIES, "enemy", saved.zombies),
    ):
        catalog.require(kind, key, *(fighter.kind for fighter in fighters))
        for index, fighter in enumerate(fighters):
            _require(fighter.side == side, f"{key}[{index}].side")
            _restore_fighter(arena, fighter.copy(), f"{key}[{index}]")
    kinds = [survivor.kind for survivor in arena.party]
    _require(len(set(kinds)) == len(kinds) and bool(arena.survivors or saved.outcome), "party")
    _require(saved.selected in kinds, "selected")
    siege = Siege(catalog, arena, saved.campaign)
    siege.turn, siege.outcome, siege.preparing = saved.turn, saved.outcome, saved.preparing
    siege.selected, siege.known_recipes = arena.party[kinds.index(saved.selected)], set(saved.known)
    waves = siege.waves
    waves.number, waves.clock, waves.arrivals = saved.wave, saved.clock, list(saved.arrivals)
    waves.met, waves.announced, siege.stops_off = saved.met, saved.announced, set(saved.stops_off)
    _require(waves.announced <= min(waves.total, waves.number + 1), "announced")
    _require(all(arrival.wave <= waves.number for arrival in waves.arrivals), "arrivals")
    _require(waves.number <= waves.total, "wave")
    _require(siege.selected.present or bool(saved.outcome), "selected")
    _require(not saved.preparing or arena.standing == arena.party, "preparing")
    return siege


def _require(condition: bool, key: str) -> None:
    if not condition:
        raise Invalid(key, message("fault.impossible"))


def _restore_arena(catalog: Catalog, saved: SiegeSnapshot) -> SiegeState:
    terrain = Terrain(saved.board, catalog[GROUNDS])
    for cell, left in saved.nodes:
        _require(cell in terrain.grid and left <= terrain[cell].hp, "nodes")
        terrain.damaged[cell] = left
    for ware in (*saved.stock, *(ware for _, wares in saved.loot for ware in wares)):
        require_ware(catalog, ware, "stock")
    top_level = saved.campaign.top_level(catalog[LANDS][saved.campaign.lands[saved.campaign.won]])
    arena = SiegeState(catalog, saved.dice(), terrain, Stock(catalog, saved.stock), top_level)
    if saved.depot:
        catalog.require(STRUCTURES, "depot.kind", saved.depot.kind)
        _require(saved.depot.at in terrain.grid, "depot.at")
        arena.depot = saved.depot
    arena.loot = {cell: dict(wares) for cell, wares in saved.loot}
    arena.pending_attacks, arena.slain = list(saved.fuses), saved.slain
    _require(all(cell in terrain.grid for cell in arena.loot), "loot")
    for pending in arena.pending_attacks:
        origin = pending.origin
        family = (ZOMBIES,) if origin.side == "enemy" else (SURVIVORS, STRUCTURES)
        known = any(origin.kind in catalog[kind] for kind in family)
        _require(
            known and all(cell in terrain.grid for cell in (origin.at, *pending.cells)), "fuses"
        )
        pending.burst.check(catalog)
    return arena


def _restore_fighter(arena: SiegeState, fighter: Fighter, key: str) -> None:
    catalog, hp = arena.catalog, fighter.hp
    catalog.require(GEAR, f"{key}.gear", *fighter.gear)
    catalog.require(SKILLS, f"{key}.skills", *fighter.skills)
    catalog.require(STATUSES, f"{key}.statuses", *fighter.statuses)
    if isinstance(fighter, Survivor):
        duty = fighter.duty
        catalog.require(SKILLS, f"{key}.chosen", *fighter.chosen)
        catalog.require(MATERIALS, f"{key}.duty", *filter(None, [duty.material]))
        catalog.require(GEAR, f"{key}.usual_weapon", *filter(None, [fighter.usual_weapon]))
        _require(duty.cell is None or duty.cell in arena.grid, f"{key}.duty")
    else:
        _require(bool(hp or fighter.down), f"{key}.hp")
    _require(fighter.at in arena.grid, f"{key}.at")
    if hp or fighter.down:
        _require_room(arena, fighter.at, f"{key}.at")
    arena.add(fighter)
    possible = fighter.hp == hp and fighter.base.max_hp > 0 and not (hp and fighter.down)
    _require(possible, f"{key}.hp")
    _require(max(fighter.energy, fighter.stats.speed) <= 100 * ACTION_ENERGY, f"{key}.energy")
