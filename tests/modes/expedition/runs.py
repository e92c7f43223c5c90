"""Setting runs up and moving them on, without screens."""

import json

import msgspec

from mesnada.core.dice import Stream
from mesnada.engine.stats import Modifier
from mesnada.modes.expedition.mode import MODE
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from


def new_run(catalog, seed=1, **setup):
    return MODE.start(catalog, seed, setup_from({"mode": "expedition", **setup}))


def at_first_stop(catalog, *road, seed=1, **setup):
    """On a road of these stops, having entered the first with no skills."""
    run = new_run(catalog, seed, road=list(road), **setup)
    run.journey.queue.clear()
    order(run, "go A1")
    return run


def clear_floor(run, *, prize=True):
    """Win the floor in play at once, for a test of what comes after it."""
    world = run.fight.world
    for monster in list(world.monsters):
        world.board.remove(monster)
    if prize:
        world.finds.clear()
    world.board.move_to(world.hero, world.grid.first(world.terrain.where("exit")))
    return order(run, "leave")


def order(run, *lines):
    return [event for line in lines for event in run.apply(run.parse(line))]


def hint(run, bot="planner"):
    return MODE.bots[bot](run, Stream(run.turn, "test")).command


def fight_out(run, bot="greedy"):
    events = []
    while run.fighting:
        events += clear_floor(run) if run.inner_mode == "floor" else run.apply(hint(run, bot))
    return events


def make_strong(run):
    """So that a test of the road need not depend on the luck of its battles."""
    for hero in run.journey.band.heroes:
        run.journey.band.update_stats(hero, Modifier("max_hp", 50_000), Modifier("damage", 5000))
    return run


def stored(run):
    return msgspec.json.encode(run.snapshot())


def resumed(catalog, run):
    return Match.restore(catalog, "expedition", json.loads(stored(run))).game
