"""Builds a `Floor` from a set-up, raising `Invalid` if it is impossible."""

from collections.abc import Iterable

from msgspec.structs import replace

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid, parse_cell
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.modes.floor import conditions, effects, fire, triggers
from mesnada.modes.floor.actors import Actor, Find, new_hero, new_monster
from mesnada.modes.floor.build import Build, Perks
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.generator.floors import Plan, drawn_plan, generate, with_foe
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup
from mesnada.modes.floor.snapshot import Place
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS, FloorMap
from mesnada.modes.floor.specs.heroes import FEATS, ROLES, SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS, RegionSpec
from mesnada.modes.floor.state import World

MOST_MONSTERS = 500


def start(catalog: Catalog, seed: int, setup: FloorSetup) -> Floor:
    build, land = Build(catalog, _perks(catalog, setup)), _land(catalog, setup.land)
    rules = build.rules
    plan = _plan(catalog, seed, setup, land)
    terrain = FloorMap(plan.rows, catalog[GROUNDS])
    listed = {f"units[{n}]": unit for n, unit in enumerate(setup.units or ())}
    units = {
        key: _unit(catalog, build, terrain.grid, each, key, plan.start)
        for key, each in listed.items()
    }
    heroes = {key: unit for key, unit in units.items() if unit.side == "player"}
    reserve = setup.reserve
    if not heroes and plan.start:
        taken = catalog.find(ROLES, reserve.kind, "reserve.kind").id if reserve else None
        first = next(kind for kind in rules.default_heroes if kind != taken)
        heroes["units"] = new_hero(build.roles[first], plan.start)
        reserve = reserve or HeroSetup(rules.default_heroes[1])
    if len(heroes) != 1:
        raise Invalid("units", message("fault.floor.one_hero", got=len(heroes)))
    (hero,) = heroes.values()
    waiting = _waiting_heroes(catalog, build, hero, reserve, setup.rearguard)
    world = World(catalog, build, terrain, Dice(seed, setup.dice), hero, next(iter(waiting), None))
    world.rearguard, world.echo = tuple(waiting[1:]), land.echo
    monsters = {key: unit for key, unit in units.items() if unit.side == "enemy"}
    taken_cells = {unit.at for unit in (hero, *monsters.values())}
    monsters |= {f"board[{n}]": m for n, m in enumerate(plan.monsters) if m.at not in taken_cells}
    place_units(world, heroes, monsters)
    _furnish(world, setup, plan)
    dusk = 1 + (setup.dusk or rules.dusk)
    place = Place(land.id, dusk, plan.layout, plan.lair, setup.puzzle_turns)
    memory = Memory(catalog, terrain.grid)
    if "knows_map" in build.traits:
        memory.reveal(world)
    floor = Floor(world, memory, place)
    world.events.clear()
    return floor


def place_units(world: World, heroes: dict[str, Actor], monsters: dict[str, Actor]) -> None:
    """Add the monsters to the board, once each unit is known to have a cell that holds it."""
    if len(monsters) > MOST_MONSTERS:
        raise Invalid("units", message("fault.too_many", limit=MOST_MONSTERS, got=len(monsters)))
    for key, unit in (heroes | monsters).items():
        require_on_board(world.grid, unit.at, f"{key}.at")
        if world.board.unit_at(unit.at) not in (None, unit):
            raise Invalid(f"{key}.at", message("error.occupied", cell=unit.at))
        if not world.grid.bit(unit.at) & world.passable(unit):
            ground = GROUNDS.noun(world.terrain[unit.at].id)
            raise Invalid(f"{key}.at", message("error.blocked", cell=unit.at, tile=ground))
        if not 0 < unit.hp <= unit.stats.max_hp:
            raise Invalid(f"{key}.hp", message("fault.impossible"))
        if unit.side == "enemy":
            world.board.add(unit)


def require_on_board(grid: Grid, cell: Cell, key: str) -> Cell:
    if cell not in grid:
        raise Invalid(key, message("error.off_board", cell=cell, last=grid.last))
    return cell


def _perks(catalog: Catalog, setup: FloorSetup) -> Perks:
    def ids(kind: Kind[Spec], names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(catalog.find(kind, name, kind.name).id for name in names))

    return Perks(
        ids(RELICS, setup.relics), ids(TALENTS, setup.talents), ids(CONDITIONS, setup.conditions)
    )


def _land(catalog: Catalog, number: int) -> RegionSpec:
    lands = list(catalog[REGIONS].values())
    if number > len(lands):
        raise Invalid("land", message("fault.too_high", bound=len(lands), got=number))
    return lands[number - 1]


def _plan(catalog: Catalog, seed: int, setup: FloorSetup, land: RegionSpec) -> Plan:
    if setup.board is not None:
        written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
        return Plan(["".join(row.split()) for row in written if row.strip()])
    if setup.lair or setup.lesson:
        return drawn_plan(catalog, seed, land, "lair" if setup.lair else "lesson")
    if setup.foe:
        land = with_foe(land, catalog.find(FOES, setup.foe, "foe").id)
    layout = catalog.find(LAYOUTS, setup.layout, "layout") if setup.layout else None
    return generate(catalog, seed, land, layout)


def _cell(grid: Grid, name: str, key: str) -> Cell:
    cell = parse_cell(name.replace(" ", ""))
    if cell is None:
        raise Invalid(key, message("error.bad_cell", typed=excerpt(name)))
    return require_on_board(grid, cell, key)


def _unit(
    catalog: Catalog, build: Build, grid: Grid, setup: UnitSetup, key: str, start: Cell | None
) -> Actor:
    try:
        role = build.roles[catalog.find(ROLES, setup.kind, "").id]
    except Invalid:
        role = None
    at = _cell(grid, setup.at, f"{key}.at") if setup.at else start if role else None
    if role is None:
        try:
            foe = catalog.find(FOES, setup.kind, "")
        except Invalid:
            known = [*catalog[ROLES], *catalog[FOES]]
            raise Invalid(f"{key}.kind", schema.unknown_value(setup.kind, known)) from None
    if at is None:
        raise Invalid(f"{key}.at", message("fault.missing_key"))
    unit = (
        new_hero(role, at) if role else new_monster(foe, at, awake=setup.awake, alert=setup.awake)
    )
    return _with_figures(catalog, unit, setup, key)


def _waiting_heroes(
    catalog: Catalog,
    build: Build,
    hero: Actor,
    reserve: HeroSetup | None,
    rearguard: Iterable[HeroSetup],
) -> list[Actor]:
    """The partner, and then the rearguard."""
    listed = {"reserve": reserve} if reserve else {}
    listed |= {f"rearguard[{index}]": each for index, each in enumerate(rearguard)}
    waiting: list[Actor] = []
    for key, setup in listed.items():
        role = build.roles[catalog.find(ROLES, setup.kind, f"{key}.kind").id]
        if any(role.id == other.kind for other in (hero, *waiting)):
            raise Invalid(f"{key}.kind", message("fault.two_heroes"))
        waiting.append(_with_figures(catalog, new_hero(role, hero.at), setup, key))
        if waiting[-1].hp > waiting[-1].stats.max_hp:
            raise Invalid(f"{key}.hp", message("fault.impossible"))
    return waiting


def _with_figures(catalog: Catalog, unit: Actor, setup: HeroSetup, key: str) -> Actor:
    """Health above the kind's own raises the maximum too, unless that is given."""
    max_hp = setup.max_hp or max(unit.hp, setup.hp or 0)
    base = replace(
        unit.base,
        max_hp=max_hp,
        damage=setup.damage or unit.base.damage,
        accuracy=unit.base.accuracy if setup.accuracy is None else setup.accuracy,
        defence=setup.defence,
        evasion=setup.evasion,
    )
    skills = tuple(catalog.find(FEATS, name, f"{key}.skills").id for name in setup.skills)
    if unit.side == "enemy" and (skills or base != replace(unit.base, max_hp=max_hp)):
        raise Invalid(key, message("fault.floor.heroes_only"))
    return replace(unit, base=base, hp=max_hp if setup.hp is None else setup.hp, skills=skills)


def _furnish(world: World, setup: FloorSetup, plan: Plan) -> None:
    catalog, grid, rules = world.catalog, world.grid, world.rules
    usual = rules.items if setup.board is None else ()
    items = usual if setup.items is None else setup.items
    if len(items) > rules.bag_size:
        raise Invalid("items", message("fault.too_many", limit=rules.bag_size, got=len(items)))
    world.bag = tuple(catalog.find(SUPPLIES, item, "items").id for item in items)
    world.gold, world.switch_on, world.finds = setup.gold or 0, 1 + setup.lock, dict(plan.finds)
    for index, find in enumerate(setup.finds):
        key = f"finds[{index}]"
        item = catalog.find(SUPPLIES, find.item, f"{key}.item").id if find.item else None
        world.finds[_cell(grid, find.at, f"{key}.at")] = Find(find.gold, item)
    fire.ignite(world, grid.region(_cell(grid, name, "fire") for name in setup.fire), bare=True)
    world.webs = grid.region(_cell(grid, name, "webs") for name in setup.webs)
    conditions.apply(world)
    world.look()
    world.sight_at_action = world.perceived()
    triggers.note(world, "start")
    effects.resolve_queue(world)
    world.look()
