"""A land's branching route. It follows from the seed alone, so it is never saved."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar, cast

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream, by_weight
from mesnada.core.grid import Cell, Grid
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import LandSpec, StopKind, rules_of
from mesnada.modes.realm.random_events import EVENTS

T = TypeVar("T")

_SEEDS = 2**32


class Stop(NamedTuple):
    """Stops stand on every other cell of a small board, with the roads between them."""

    seed: int
    land: LandSpec
    at: Cell
    kind: StopKind
    progress: int
    """How far through its land it lies, in percent."""
    omen: str | None = None

    def stream(self, purpose: str) -> Stream:
        """Dice of the stop's own, which nothing done at another stop can disturb."""
        return Stream(self.seed, f"{self.land.id} {self.at} {purpose}")

    @property
    def game_seed(self) -> int:
        return self.stream("game").below(_SEEDS)

    def between(self, figures: tuple[int, int]) -> int:
        """A figure that the land gives for its start and its end, as it stands here."""
        first, last = figures
        return first + ((last - first) * self.progress + 50) // 100


class Route:
    def __init__(self, stops: Iterable[Stop], roads: Iterable[tuple[Cell, Cell]]) -> None:
        self.stops = {stop.at: stop for stop in stops}
        self.roads = sorted(roads)
        self.grid = Grid(*(max(axis) + 1 for axis in zip(*self.stops, strict=True)))

    def after(self, cell: Cell | None) -> list[Stop]:
        """Where the warband can go next: from no cell, any stop of the first column."""
        if cell is None:
            return [stop for stop in self.stops.values() if stop.at.x == 0]
        return [self.stops[end] for start, end in self.roads if start == cell]

    def signs(self) -> dict[Cell, tuple[str, Cell, Cell]]:
        """The cell between each two joined stops, with its stroke and the ends of its road."""
        return {
            Cell(start.x + 1, (start.y + end.y) // 2): (
                "-" if start.y == end.y else "/" if start.y > end.y else "\\",
                start,
                end,
            )
            for start, end in self.roads
        }

    def beyond(self, cell: Cell | None) -> set[Cell]:
        """Every stop that can still be reached."""
        return {each for stop in self.after(cell) for each in (stop.at, *self.beyond(stop.at))}


def shuffled(stream: Stream, things: Iterable[T]) -> list[T]:
    deck = list(things)
    return [deck.pop(stream.below(len(deck))) for _ in range(len(deck))]


def _omens(catalog: Catalog, stream: Stream) -> Iterator[str]:
    """By their events' weights, and none twice until all have come."""
    while True:
        left = {omen: catalog[EVENTS][omen] for omen in catalog[OMENS]}
        while left:
            event = by_weight(stream, left.values()) or next(iter(left.values()))
            yield left.pop(event.id).id


def _forks(stream: Stream, lanes: int) -> Iterator[Sequence[tuple[int, int]]]:
    """Step after step, the rows that its forks leave from and lead to.

    There is one between each two lanes, up or down, so that roads never cross. A stop with only
    one way on never leads to another such, so that the player is not carried along.
    """
    rows = range(0, 2 * lanes, 2)
    layouts = list(product(*(((y, y + 2), (y + 2, y)) for y in rows[:-1])))
    unforked: set[int] = set()
    while True:
        fair = [forks for forks in layouts if unforked <= dict(forks).keys()] or layouts
        forks = fair[stream.below(len(fair))]
        unforked = set(rows) - dict(forks).keys()
        yield forks


def lay_out(catalog: Catalog, seed: int, land: LandSpec, road: Sequence[str] = ()) -> Route:
    """A `road`, of stops' kinds or omens' ids, is a single lane in place of the land's own."""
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
