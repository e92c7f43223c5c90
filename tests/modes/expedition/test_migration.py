"""Runs saved in format 1, which had no floors and derived their routes from the seed."""

import json
import zlib

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid
from mesnada.play.match import Match
from tests.modes.expedition.runs import hint, make_strong, new_run, resumed, stored
from tests.saves.homes import SAMPLES


def as_format_1(catalog, seed):
    state = json.loads(stored(new_run(catalog, seed)))
    del state["routes"]
    return Match.restore(catalog, "expedition", state).game


def test_a_seed_gets_the_routes_that_it_had_then(catalog):
    routes = [route for seed in range(20) for route in as_format_1(catalog, seed).journey.routes]
    laid = [(route.roads, [stop.kind for stop in route.stops.values()]) for route in routes]
    assert zlib.crc32(json.dumps(laid).encode()) == 484473294


def test_a_packs_own_steps_are_kept(pack):
    catalog = Catalog([pack('[territories.greenwood]\ncolumns = [["camp"]]')])
    first, second, _ = as_format_1(catalog, 1).journey.routes
    assert [stop.kind for stop in first.stops.values()] == ["camp", "camp", "camp", "boss"]
    assert len(second.stops) == 19


@pytest.mark.parametrize("name", ["far", "siege", "merchant"])
def test_a_saved_run_is_played_to_its_end_with_its_routes_written_in(catalog, name):
    save = json.loads((SAMPLES / f"format-1-expedition-{name}.json").read_text())
    run = make_strong(Match.restore(catalog, "expedition", save["game"]["state"]).game)
    route = run.state()["run"]["route"]
    run, modes = resumed(catalog, run), set()
    assert run.state()["run"]["route"] == route
    while not run.outcome:
        run.apply(hint(run, "planner" if run.turn < 300 else "greedy"))
        modes.add(run.inner_mode)
    assert "floor" not in modes
    assert (run.outcome, run.journey.stop.kind) == ("won", "boss")


@pytest.mark.parametrize(
    "damage",
    [
        lambda route: route["roads"].clear(),
        lambda route: route["roads"].append([[2, 0], [0, 0]]),
        lambda route: route["stops"][0].update(kind="omen"),
        lambda route: route["stops"][0].update(relics=["nothing"]),
        lambda route: route["stops"].pop(),
    ],
)
def test_a_route_that_no_run_could_have_is_refused(catalog, damage):
    state = json.loads(stored(new_run(catalog)))
    damage(state["routes"][1])
    with pytest.raises(Invalid) as fault:
        Match.restore(catalog, "expedition", state)
    assert fault.value.key == "state.routes"
