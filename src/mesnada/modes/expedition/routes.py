"""All the routes of a run: furnishing their floors, dealing their relics, and saving them."""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, islice

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data, Percent
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.route import Route, Stop, generate_route, shuffled
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import LANDS, LandSpec, NonEmpty, StopKind, rules_of
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.perks import RELICS
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS

_HAND = 3
"""The relics dealt to a step with floors, each of which offers two of them, and to a boss."""
_OFFER_A_RELIC = ("battle", "elite", "siege", "merchant")
_LARGEST_ROUTE = Cell(24, 4)


def lands_of(catalog: Catalog, setup: RunSetup) -> list[LandSpec]:
    return [catalog[LANDS][land] for land in rules_of(catalog).lands[setup.land - 1 :]]


def generate_routes(catalog: Catalog, seed: int, setup: RunSetup) -> list[Route]:
    """They depend on the seed and the pair alone. No relic comes twice until all have come."""
    suitable = (relic.id for relic in catalog[RELICS].values() if relic.suits(setup.heroes))
    deck = cycle(shuffled(Stream(seed, "relics"), suitable))
    routes = []
    for index, land in enumerate(lands_of(catalog, setup)):
        route = generate_route(catalog, seed, land, () if index else setup.road)
        steps = groupby(route.stops.values(), key=lambda stop: stop.at.x)
        stops = (stop for _, step in steps for stop in _furnish(catalog, list(step), deck))
        routes.append(Route(stops, route.roads))
    return routes


def _furnish(catalog: Catalog, step: Sequence[Stop], deck: Iterator[str]) -> Iterator[Stop]:
    """Give one step's stops their relics, and its floors different places and monsters."""
    land, stream = step[0].land, step[0].stream("floors")
    has_choice = any(stop.kind in ("floor", "boss") for stop in step)
    hand = list(dict.fromkeys(islice(deck, _HAND if has_choice else 1)))
    layouts = cycle(shuffled(stream, catalog[REGIONS][land.region].layouts if land.region else ()))
    foes = cycle(shuffled(stream, land.featured))
    for lane, stop in enumerate(step):
        if stop.kind == "floor":
            relics = tuple(dict.fromkeys(islice(cycle(hand), lane, lane + 2)))
            yield stop._replace(layout=next(layouts, None), foe=next(foes, None), relics=relics)
        elif stop.kind == "boss":
            yield stop._replace(relics=tuple(hand))
        else:
            yield stop._replace(relics=tuple(hand[:1]) if stop.kind in _OFFER_A_RELIC else ())


class SavedStop(Data, frozen=True, omit_defaults=True):
    at: Cell
    kind: StopKind
    progress: Percent = 0
    omen: str | None = None
    layout: str | None = None
    foe: str | None = None
    relics: tuple[str, ...] = ()


class SavedRoute(Data, frozen=True):
    """A save holds its routes, so that a later release's content cannot move its stops."""

    stops: NonEmpty[SavedStop]
    roads: tuple[tuple[Cell, Cell], ...]


def save_route(route: Route) -> SavedRoute:
    stops = (
        SavedStop(s.at, s.kind, s.progress, s.omen, s.layout, s.foe, s.relics)
        for s in route.stops.values()
    )
    return SavedRoute(tuple(stops), tuple(route.roads))


def restore_routes(
    catalog: Catalog, seed: int, setup: RunSetup, saved: Sequence[SavedRoute]
) -> list[Route]:
    lands = lands_of(catalog, setup)
    if len(saved) != len(lands):
        raise Invalid("routes", message("fault.impossible"))
    routes = []
    for land, route in zip(lands, saved, strict=True):
        _check(catalog, land, route)
        stops = (
            Stop(seed, land, s.at, s.kind, s.progress, s.omen, s.layout, s.foe, s.relics)
            for s in route.stops
        )
        routes.append(Route(stops, route.roads))
    return routes


def _check(catalog: Catalog, land: LandSpec, route: SavedRoute) -> None:
    """Every road must go one step on, and every stop but the boss's must have one."""
    cells, starts = {stop.at for stop in route.stops}, {start for start, _ in route.roads}
    sound = all({a, b} <= cells and b.x == a.x + 2 for a, b in route.roads)
    sound &= min(cells).x == 0 and len(cells) == len(route.stops)
    for stop in route.stops:
        catalog.require(OMENS, "routes", *filter(None, [stop.omen]))
        catalog.require(LAYOUTS, "routes", *filter(None, [stop.layout]))
        catalog.require(FOES, "routes", *filter(None, [stop.foe]))
        catalog.require(RELICS, "routes", *stop.relics)
        sound &= 0 <= stop.at.x <= _LARGEST_ROUTE.x and 0 <= stop.at.y <= _LARGEST_ROUTE.y
        sound &= (stop.kind == "boss") != (stop.at in starts)
        sound &= (stop.kind == "omen") == (stop.omen is not None)
        sound &= stop.kind != "floor" or land.region is not None
    if not sound:
        raise Invalid("routes", message("fault.impossible"))
