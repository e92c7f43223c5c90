"""A land's branching route of stops, and how it is generated from the seed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar, cast

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream, weighted_choice
from mesnada.core.grid import Cell, Grid
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import LandSpec, StopKind, rules_of
from mesnada.modes.realm.random_events import EVENTS

T = TypeVar("T")

_SEEDS = 2**32


class Stop(NamedTuple):
    """A place on the route. Stops take every other cell of a small board, with roads between."""

    seed: int
    land: LandSpec
    at: Cell
    kind: StopKind
    progress: int
    """How far through its land it lies, in percent."""
    omen: str | None = None
    layout: str | None = None
    foe: str | None = None
    """The monster that a floor features."""
    relics: tuple[str, ...] = ()
    """The relics that can be won or bought here."""

    def stream(self, purpose: str) -> Stream:
        """A dice stream for this stop alone, so that play at other stops cannot change it."""
        return Stream(self.seed, f"{self.land.id} {self.at} {purpose}")

    @property
    def game_seed(self) -> int:
        return self.stream("game").below(_SEEDS)

    def interpolate(self, values: tuple[int, int]) -> int:
        """Interpolate between a value for the start of the land and one for its end."""
        first, last = values
        return first + ((last - first) * self.progress + 50) // 100


class Route:
    def __init__(self, stops: Iterable[Stop], roads: Iterable[tuple[Cell, Cell]]) -> None:
        self.stops = {stop.at: stop for stop in stops}
        self.roads = sorted(roads)
        self.grid = Grid(*(max(axis) + 1 for axis in zip(*self.stops, strict=True)))

    def after(self, cell: Cell | None) -> list[Stop]:
        """The stops that a cell leads to. `None` leads to the whole first column."""
        if cell is None:
            return [stop for stop in self.stops.values() if stop.at.x == 0]
        return [self.stops[end] for start, end in self.roads if start == cell]

    def road_glyphs(self) -> dict[Cell, tuple[str, Cell, Cell]]:
        """For each road: the cell that it is drawn in, and its glyph, start and end."""
        return {
            Cell(start.x + 1, (start.y + end.y) // 2): (
                "-" if start.y == end.y else "/" if start.y > end.y else "\\",
                start,
                end,
            )
            for start, end in self.roads
        }

    def reachable(self, cell: Cell | None) -> set[Cell]:
        """Every stop that can still be reached."""
        return {each for stop in self.after(cell) for each in (stop.at, *self.reachable(stop.at))}


def shuffled(stream: Stream, things: Iterable[T]) -> list[T]:
    deck = list(things)
    return [deck.pop(stream.below(len(deck))) for _ in range(len(deck))]


def _omens(catalog: Catalog, stream: Stream) -> Iterator[str]:
    """Yield omens at random by weight, with no repeats until all have appeared."""
    while True:
        left = {omen: catalog[EVENTS][omen] for omen in catalog[OMENS]}
        while left:
            event = weighted_choice(stream, left.values()) or next(iter(left.values()))
            yield left.pop(event.id).id


def _forks(stream: Stream, lanes: int) -> Iterator[Sequence[tuple[int, int]]]:
    """Yield the diagonal roads of each step, as (start row, end row) pairs.

    Each pair of adjacent lanes gets one, up or down, so roads never cross. A stop with a single
    exit never leads to another such stop, so the player soon has a choice again.
    """
    rows = range(0, 2 * lanes, 2)
    layouts = list(product(*(((y, y + 2), (y + 2, y)) for y in rows[:-1])))
    single_exit: set[int] = set()
    while True:
        allowed = [forks for forks in layouts if single_exit <= dict(forks).keys()] or layouts
        forks = allowed[stream.below(len(allowed))]
        single_exit = set(rows) - dict(forks).keys()
        yield forks


def generate_route(catalog: Catalog, seed: int, land: LandSpec, road: Sequence[str] = ()) -> Route:
    """Generate a route. A `road` of stop kinds or omen ids replaces it with a single lane."""
    stream = Stream(seed, f"route {land.id}")
    lanes = 1 if road else rules_of(catalog).lanes
    columns: Sequence[Sequence[str]] = [(kind,) for kind in road] or land.columns
    omens = _omens(catalog, Stream(seed, f"omens {land.id}"))
    stops: list[Stop] = []
    for step, pool in enumerate(columns):
        progress = 100 * step // max(1, len(columns) - 1)
        for lane, kind in enumerate((shuffled(stream, pool) * lanes)[:lanes]):
            omen = next(omens) if kind == "omen" else None
            if kind in catalog[OMENS]:
                kind, omen = "omen", kind
            at = Cell(2 * step, 2 * lane)
            stops.append(Stop(seed, land, at, cast(StopKind, kind), progress, omen))
    boss = Stop(seed, land, Cell(2 * len(columns), (lanes - 1) // 2 * 2), "boss", 100)
    roads = [(stop.at, boss.at) for stop in stops[-lanes:]]
    for x, forks in zip(range(0, boss.at.x - 2, 2), _forks(stream, lanes), strict=False):
        roads += [(Cell(x, y), Cell(x + 2, y)) for y in range(0, 2 * lanes, 2)]
        roads += [(Cell(x, start), Cell(x + 2, end)) for start, end in forks]
    return Route([*stops, boss], roads)
