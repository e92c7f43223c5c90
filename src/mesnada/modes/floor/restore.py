"""Builds a `Floor` from a save, raising `Invalid` for one that no game could have left."""

from collections.abc import Iterable

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid
from mesnada.core.grid import SIDES, Cell, Grid, Region
from mesnada.core.message import message
from mesnada.modes.floor.actors import Actor, Find
from mesnada.modes.floor.build import Build
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.snapshot import FloorSnapshot
from mesnada.modes.floor.specs.foes import FOES, Charge, Quick, Shot
from mesnada.modes.floor.specs.grounds import GROUNDS, LONGEST_FIRE, FloorMap
from mesnada.modes.floor.specs.heroes import FEATS, ROLES, SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS, ROOMS
from mesnada.modes.floor.start import place_units, require_on_board
from mesnada.modes.floor.state import World

_IMPOSSIBLE = message("fault.impossible")


def restore(catalog: Catalog, saved: FloorSnapshot) -> Floor:
    terrain = FloorMap(saved.board, catalog[GROUNDS])
    grid, hero = terrain.grid, saved.hero.copy()
    _check_names(catalog, saved)
    require_on_board(grid, hero.at, "hero.at")
    if saved.partner:
        require_on_board(grid, saved.partner.at, "partner.at")
        if saved.partner.kind == hero.kind:
            raise Invalid("partner.kind", message("fault.two_heroes"))
    for index, monster in enumerate(saved.monsters):
        _check_monster(catalog, grid, monster, f"monsters[{index}]")
    build, partner = Build(catalog, saved.perks), saved.partner and saved.partner.copy()
    world = World(catalog, build, terrain, saved.dice(), hero, partner)
    world.rearguard, world.spent = saved.rearguard, dict(saved.spent)
    world.echo = catalog[REGIONS][saved.place.land].echo
    world.arrived_on, world.empowered = saved.arrived_on, saved.empowered
    monsters = {f"monsters[{n}]": monster.copy() for n, monster in enumerate(saved.monsters)}
    place_units(world, {} if saved.outcome == "lost" else {"hero": hero}, monsters)
    world.turn, world.switch_on = saved.turn, saved.switch_on
    world.guarding, world.item_used = saved.guarding, saved.item_used
    world.bag, world.gold = saved.items, saved.gold
    world.finds = _finds(catalog, grid, saved.finds, "finds")
    world.webs = _region(grid, saved.webs, "webs")
    for name in ("fire", "smoke", "fuses"):
        if len(timers := getattr(saved, name)) > LONGEST_FIRE:
            raise Invalid(name, _IMPOSSIBLE)
        setattr(world, name, tuple(_region(grid, cells, name) for cells in timers))
    world.look()

    try:
        memory = Memory(catalog, grid, saved.known_board)
    except Invalid as fault:
        raise Invalid("known_board", fault.reason) from None
    if memory.terrain.grid != grid:
        raise Invalid("known_board", _IMPOSSIBLE)
    memory.finds = _finds(catalog, grid, saved.known_finds, "known_finds")
    memory.webs = _region(grid, saved.known_webs, "known_webs")
    memory.rooted = _region(grid, saved.known_rooted, "known_rooted")
    floor = Floor(world, memory, saved.place)
    floor.outcome = saved.outcome
    world.events.clear()
    return floor


def _check_names(catalog: Catalog, saved: FloorSnapshot) -> None:
    place = saved.place
    catalog.require(REGIONS, "place.land", place.land)
    catalog.require(LAYOUTS, "place.layout", *filter(None, [place.layout]))
    catalog.require(ROOMS, "place.lair", *filter(None, [place.lair]))
    catalog.require(SUPPLIES, "items", *saved.items)
    catalog.require(RELICS, "perks.relics", *saved.perks.relics)
    catalog.require(TALENTS, "perks.talents", *saved.perks.talents)
    catalog.require(CONDITIONS, "perks.conditions", *saved.perks.conditions)
    rearguard = (("rearguard", hero) for hero in saved.rearguard)
    for key, hero in (("hero", saved.hero), ("partner", saved.partner), *rearguard):
        if hero:
            catalog.require(ROLES, f"{key}.kind", hero.kind)
            catalog.require(FEATS, f"{key}.skills", *hero.skills)
            if hero.side != "player" or hero.blow or hero.hp > hero.stats.max_hp:
                raise Invalid(key, _IMPOSSIBLE)
            if not hero.stats.max_hp:
                raise Invalid(f"{key}.base", _IMPOSSIBLE)


def _check_monster(catalog: Catalog, grid: Grid, monster: Actor, key: str) -> None:
    catalog.require(FOES, f"{key}.kind", monster.kind)
    spec, blow = catalog[FOES][monster.kind], monster.blow
    if monster.side != "enemy" or monster.phase > len(spec.phases) or monster.twin_hp > spec.hp:
        raise Invalid(key, _IMPOSSIBLE)
    _region(grid, monster.patrol, f"{key}.patrol")
    if monster.loot and monster.loot.item:
        catalog.require(SUPPLIES, f"{key}.loot", monster.loot.item)
    if blow:
        _region(grid, blow.cells, f"{key}.blow")
        attacks = spec.attacks_in(monster.phase)
        if blow.attack >= len(attacks) or isinstance(attacks[blow.attack], Quick):
            raise Invalid(f"{key}.blow", _IMPOSSIBLE)
        if isinstance(attacks[blow.attack], Shot | Charge) and blow.direction not in SIDES:
            raise Invalid(f"{key}.blow.direction", _IMPOSSIBLE)


def _region(grid: Grid, cells: Iterable[Cell], key: str) -> Region:
    return grid.region(require_on_board(grid, cell, key) for cell in cells)


def _finds(
    catalog: Catalog, grid: Grid, finds: Iterable[tuple[Cell, Find]], key: str
) -> dict[Cell, Find]:
    by_cell = {require_on_board(grid, cell, key): find for cell, find in finds}
    catalog.require(SUPPLIES, key, *(find.item for find in by_cell.values() if find.item))
    return by_cell
