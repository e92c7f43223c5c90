"""What a realm starts from, and the land that is made for one that brings no board."""

from collections.abc import Iterable

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.core.noise import hills
from mesnada.core.paths import flood
from mesnada.engine.game import Setup, SimulationCase
from mesnada.engine.terrain import TILES
from mesnada.modes.realm.chart import Chart
from mesnada.modes.realm.specs import PACES, Few, Level, RulesSpec, rules_of

_COURTYARD, _CLEARING, _MARGIN = 5, 2, 3


class UnitSetup(Data, frozen=True, omit_defaults=True):
    """A fighter, a building or a lair on a cell."""

    kind: str
    at: str
    hp: Positive | None = None
    level: Level = 1
    skill: Level = 1
    gear: Few = 0
    purse: Amount = 0


class Hoard(Data, frozen=True, omit_defaults=True):
    at: str
    gold: Positive | None = None


class RealmSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    units: tuple[UnitSetup, ...] | None = None
    buildings: tuple[UnitSetup, ...] = ()
    chests: tuple[Hoard, ...] | None = None
    turn: Positive = 1
    pace: str | None = None
    fortune: bool = True
    """Whether events fire by themselves."""
    triggers: bool = True
    """Whether `trigger` is allowed. Only the games that are no scenario turn it off."""


def new_game(pace: str) -> RealmSetup:
    return RealmSetup(mode="realm", pace=pace, triggers=False)


def simulation_setup(catalog: Catalog, case: SimulationCase) -> RealmSetup:
    """A simulation's difficulty is the pace."""
    if case.heroes:
        raise Invalid("--heroes", message("fault.realm.no_heroes"))
    pace = case.difficulty or rules_of(catalog).default_pace
    return new_game(catalog.find(PACES, pace, "--difficulty").id)


def lair_cells(rules: RulesSpec, stream: Stream) -> list[Cell]:
    """Round the map near its edge, from a random start, as far from each other as can be."""
    right, bottom = rules.width - 1 - _MARGIN, rules.height - 1 - _MARGIN
    ring = [
        *(Cell(x, _MARGIN) for x in range(_MARGIN, right)),
        *(Cell(right, y) for y in range(_MARGIN, bottom)),
        *(Cell(x, bottom) for x in range(right, _MARGIN, -1)),
        *(Cell(_MARGIN, y) for y in range(bottom, _MARGIN, -1)),
    ]
    middle = Cell(rules.width // 2, rules.height // 2)
    farthest = max(cell.span(middle) for cell in ring)
    ring = [cell for cell in ring if cell.span(middle) * 4 >= farthest * 3]
    start, count = stream.below(len(ring)), len(rules.lairs)
    return [ring[(start + len(ring) * number // count) % len(ring)] for number in range(count)]


def landscape(
    catalog: Catalog, stream: Stream, castle: Cell, places: Iterable[Cell]
) -> tuple[str, ...]:
    """Woods and lakes, with a road from the castle to each place and no open cell cut off."""
    rules = rules_of(catalog)
    chart = Chart(rules.width, rules.height)

    def highest(percent: int, *sizes: int) -> int:
        heights = hills(chart, stream, *sizes)
        ranked = sorted(heights, key=heights.__getitem__, reverse=True)
        return chart.region(ranked[: len(ranked) * percent // 100])

    water, trees = highest(rules.water, 9, 4), highest(rules.trees, 5, 2)
    cleared = chart.disc(castle, _COURTYARD)
    for cell in places:
        cleared |= chart.disc(cell, _CLEARING)
        while cell != castle:
            cleared |= chart.bit(cell) | chart.beside(chart.bit(cell))
            cell = cell.step(cell.towards(castle))
    ground = flood(chart, chart.bit(castle), chart.everywhere & ~(water | trees) | cleared)
    marks = {tile.id: tile.mark for tile in catalog[TILES].values()}

    def mark(bit: int) -> str:
        return marks["plains" if ground & bit else "water" if water & bit else "tree"]

    return tuple(
        "".join(mark(chart.bit(Cell(x, y))) for x in range(chart.width))
        for y in range(chart.height)
    )
