"""The set-up that a battle starts from, built by the menus, a scenario file or a simulation."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Count, Data, Percent, Positive
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import message
from mesnada.engine.game import Setup, SimulationCase
from mesnada.engine.stats import Modifier
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle import generator
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import DIFFICULTIES, HEROES, MAPS, BattleMapSpec, rules_of


class FighterSetup(Data, frozen=True, omit_defaults=True):
    """A hero or an enemy. Any stat left out takes the default of its kind."""

    kind: str
    hp: Count | None = None
    max_hp: Positive | None = None
    damage: Positive | None = None
    move: Amount | None = None
    accuracy: Percent | None = None
    modifiers: tuple[Modifier, ...] = ()


class UnitSetup(FighterSetup, frozen=True, kw_only=True):
    """A fighter with its starting cell."""

    at: str


class BattleSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    units: tuple[UnitSetup, ...] | None = None
    reserve: FighterSetup | None = None
    items: tuple[str, ...] = ()
    map: str | None = None
    """The map to generate when there is no board. With a board, it is only the battle's title."""
    difficulty: str | None = None
    prize: Amount | None = None
    """The gold that a win pays, in place of the `victory_gold` of the rules."""


def generated_setup(
    catalog: Catalog,
    seed: int,
    *,
    heroes: Sequence[FighterSetup],
    at: Cell,
    grid: Grid,
    mix: Mix,
    enemies: int,
    items: Sequence[str] = (),
    map_id: str | None = None,
    difficulty: str | None = None,
) -> BattleSetup:
    """A set-up with a board generated around `at`, where the first hero starts.

    If the map is a drawn one, only the enemies are generated.
    """
    named = catalog[MAPS].get(map_id or "")
    if named and named.rows:
        board = generator.populate(catalog, seed, named.rows, at, enemies)
    else:
        board = generator.generate(catalog, seed, grid, mix, at, enemies)
        board = generator.scatter_grounds(catalog, seed, board, at)
    leader = UnitSetup(at=str(at), **msgspec.structs.asdict(heroes[0]))
    return BattleSetup(
        mode="battle",
        board=tuple(board.rows),
        units=(leader, *(UnitSetup(kind.id, at=str(cell)) for kind, cell in board.enemies)),
        reserve=heroes[1] if len(heroes) > 1 else None,
        items=tuple(items),
        map=map_id,
        difficulty=difficulty,
    )


def centre(grid: Grid) -> Cell:
    return Cell((grid.width - 1) // 2, (grid.height - 1) // 2)


def starting_cells(catalog: Catalog, spec: BattleMapSpec) -> list[Cell]:
    if not spec.rows:
        return list(spec.grid)
    return list(spec.grid.cells(Terrain(spec.rows, catalog[TILES]).walkable))


def default_start(catalog: Catalog, spec: BattleMapSpec) -> Cell:
    """The cell nearest to the centre that a hero can start on."""
    return min(starting_cells(catalog, spec), key=centre(spec.grid).distance)


def default_setup(catalog: Catalog, seed: int, given: BattleSetup) -> BattleSetup:
    """Generate a board and units for a set-up that gives neither."""
    rules = rules_of(catalog)
    map_spec = catalog.find(MAPS, given.map or rules.default_map, "map")
    level = catalog.find(DIFFICULTIES, given.difficulty or rules.default_difficulty, "difficulty")
    partner = given.reserve or FighterSetup(rules.default_heroes[1])
    taken = catalog.find(HEROES, partner.kind, "reserve.kind").id
    leader = next(hero for hero in rules.default_heroes if hero != taken)
    return generated_setup(
        catalog,
        seed,
        heroes=[FighterSetup(leader), partner],
        at=default_start(catalog, map_spec),
        grid=map_spec.grid,
        mix=map_spec.shares,
        enemies=level.enemies,
        items=given.items,
        difficulty=level.id,
        map_id=map_spec.id,
    )


def simulation_setup(catalog: Catalog, case: SimulationCase) -> BattleSetup:
    """A simulated match: no items or upgrades, starting on a random cell of the map."""
    rules = rules_of(catalog)
    level = catalog.find(DIFFICULTIES, case.difficulty or rules.default_difficulty, "--difficulty")
    pairs = list(combinations(catalog[HEROES], 2))
    heroes = [catalog.find(HEROES, name, "--heroes").id for name in case.heroes]
    if heroes and not len(heroes) == len(set(heroes)) == 2:
        raise Invalid("--heroes", message("fault.two_heroes"))
    map_spec = catalog.find(MAPS, case.map or rules.default_map, "--map")
    return generated_setup(
        catalog,
        case.seed,
        heroes=[FighterSetup(kind) for kind in heroes or pairs[case.number % len(pairs)]],
        at=Stream(case.seed, "start").pick(starting_cells(catalog, map_spec)),
        grid=map_spec.grid,
        mix=map_spec.shares,
        enemies=level.enemies,
        map_id=map_spec.id,
    )
