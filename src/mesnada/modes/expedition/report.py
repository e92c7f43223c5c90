"""Describes a run as plain data, for scripts and the JSON output."""

from typing import Any

from mesnada.core.grid import Cell
from mesnada.engine.events import Outcome
from mesnada.modes.expedition.specs import STOPS
from mesnada.modes.expedition.state import Journey


def describe_run(
    journey: Journey, turn: int, score: int, outcome: Outcome | None
) -> dict[str, Any]:
    """The whole run. `land` is the land's number, and `territory` is its id."""
    band, route = journey.band, journey.route
    here = None
    if journey.at:
        here = {"at": str(journey.at), "kind": journey.stop.kind, "omen": journey.stop.omen}
    return {
        "seed": journey.seed,
        "tier": journey.tier.id,
        "turn": turn,
        "land": journey.land_number,
        "territory": journey.land.id,
        "stop": len(journey.trail[-1]),
        "here": here,
        "gold": band.gold,
        "heroes": _heroes(journey),
        "items": list(band.bag),
        "relics": list(band.relics),
        "conditions": list(journey.conditions()),
        "stock": dict(band.stock),
        "omens": [{"id": active.omen, "battles": active.battles} for active in journey.omens],
        "route": [
            {
                "at": str(cell),
                "kind": each.kind,
                "layout": each.layout,
                "foe": each.foe,
                "relics": list(each.relics),
                "next": [str(after.at) for after in route.after(cell)],
                "visited": cell in journey.trail[-1],
            }
            for cell, each in route.stops.items()
        ],
        "score": score,
        "outcome": outcome,
    }


def describe_road(journey: Journey, turn: int, outcome: Outcome | None) -> dict[str, Any]:
    """What scripts see under `game` between fights, with the route as its board."""
    return {
        "mode": "expedition",
        "seed": journey.seed,
        "turn": turn,
        "outcome": outcome,
        "board": route_rows(journey),
        "units": [hero for hero in _heroes(journey) if hero["hp"]],
    }


def route_rows(journey: Journey) -> list[str]:
    route, stops = journey.route, journey.catalog[STOPS]
    marks = {cell: stops[stop.kind].glyph for cell, stop in route.stops.items()}
    marks |= {cell: mark for cell, (mark, _, _) in route.road_glyphs().items()}
    width, height = route.grid.width, route.grid.height
    return ["".join(marks.get(Cell(x, y), " ") for x in range(width)) for y in range(height)]


def _heroes(journey: Journey) -> list[dict[str, Any]]:
    at = str(journey.at) if journey.at else None
    heroes = journey.band.heroes
    return [hero.describe() | {"at": at, "talents": list(hero.talents)} for hero in heroes]
