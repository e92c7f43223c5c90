"""The settings that a realm starts from, and the map generator for those with no board."""

from collections.abc import Iterable

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import message
from mesnada.core.noise import value_noise
from mesnada.core.paths import flood
from mesnada.engine.game import Setup, SimulationCase
from mesnada.engine.terrain import TILES
from mesnada.modes.realm.geometry import RealmMap
from mesnada.modes.realm.pieces import Reason
from mesnada.modes.realm.specs import PACES, Level, RulesSpec, SmallCount, rules_of

_CASTLE_CLEARING, _CLEARING, _MARGIN = 5, 2, 3


class UnitSetup(Data, frozen=True, omit_defaults=True):
    """A fighter, a building or a lair on a cell."""

    kind: str
    at: str
    hp: Positive | None = None
    level: Level = 1
    skill: Level = 1
    gear: SmallCount = 0
    purse: Amount = 0


class ChestSetup(Data, frozen=True, omit_defaults=True):
    at: str
    gold: Positive | None = None


class RealmSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    units: tuple[UnitSetup, ...] | None = None
    buildings: tuple[UnitSetup, ...] = ()
    chests: tuple[ChestSetup, ...] | None = None
    turn: Positive = 1
    pace: str | None = None
    fortune: bool = True
    """Whether events fire by themselves."""
    triggers: bool = True
    """Whether `trigger` is allowed. It is off in games that do not come from a scenario."""
    stops_off: tuple[Reason, ...] = ()


def new_game(pace: str) -> RealmSetup:
    return RealmSetup(mode="realm", pace=pace, triggers=False)


def simulation_setup(catalog: Catalog, case: SimulationCase) -> RealmSetup:
    """The set-up of a simulated game, in which the difficulty names the pace."""
    if case.heroes:
        raise Invalid("--heroes", message("fault.realm.no_heroes"))
    pace = case.difficulty or rules_of(catalog).default_pace
    return new_game(catalog.find(PACES, pace, "--difficulty").id)


def lair_ring(grid: Grid) -> list[Cell]:
    """The cells on which a lair may stand, clockwise: near the edge, and far from the middle."""
    right, bottom = grid.width - 1 - _MARGIN, grid.height - 1 - _MARGIN
    ring = [
        *(Cell(x, _MARGIN) for x in range(_MARGIN, right)),
        *(Cell(right, y) for y in range(_MARGIN, bottom)),
        *(Cell(x, bottom) for x in range(right, _MARGIN, -1)),
        *(Cell(_MARGIN, y) for y in range(bottom, _MARGIN, -1)),
    ]
    ring = [cell for cell in ring if cell in grid]
    middle = Cell(grid.width // 2, grid.height // 2)
    farthest = max((cell.span(middle) for cell in ring), default=0)
    return [cell for cell in ring if cell.span(middle) * 4 >= farthest * 3]


def draw_lairs(rules: RulesSpec, stream: Stream) -> list[tuple[str, Cell]]:
    """Lairs of different kinds, on cells evenly spaced round the ring from a random start."""
    ring = lair_ring(Grid(rules.width, rules.height))
    start, pool = stream.below(len(ring)), list(rules.lair_pool)
    draws = range(min(rules.lairs_drawn, len(pool)))
    kinds = rules.lairs or [pool.pop(stream.below(len(pool))) for _ in draws]
    return [
        (kind, ring[(start + len(ring) * number // len(kinds)) % len(ring)])
        for number, kind in enumerate(kinds)
    ]


def generate_terrain(
    catalog: Catalog, stream: Stream, castle: Cell, places: Iterable[Cell]
) -> tuple[str, ...]:
    """Generate woods and lakes, with roads from the castle to `places` and no cell cut off."""
    rules = rules_of(catalog)
    grid = RealmMap(rules.width, rules.height)

    def highest(percent: int, *sizes: int) -> int:
        heights = value_noise(grid, stream, *sizes)
        ranked = sorted(heights, key=heights.__getitem__, reverse=True)
        return grid.region(ranked[: len(ranked) * percent // 100])

    water, trees = highest(rules.water, 9, 4), highest(rules.trees, 5, 2)
    cleared = grid.disc(castle, _CASTLE_CLEARING)
    for cell in places:
        cleared |= grid.disc(cell, _CLEARING)
        while cell != castle:
            cleared |= grid.bit(cell) | grid.beside(grid.bit(cell))
            cell = cell.step(cell.towards(castle))
    ground = flood(grid, grid.bit(castle), grid.everywhere & ~(water | trees) | cleared)
    marks = {tile.id: tile.mark for tile in catalog[TILES].values()}

    def mark(bit: int) -> str:
        if ground & bit:
            return marks["plains"]
        return marks["water" if water & bit else "tree"]

    return tuple(
        "".join(mark(grid.bit(Cell(x, y))) for x in range(grid.width)) for y in range(grid.height)
    )
