"""What a hint costs, and a turn on a floor with ten times the area and monsters, in CPU time.

python -m tests.benchmarks.floor_speed
"""

import sys
import time
from itertools import combinations
from random import Random
from statistics import mean, median, quantiles

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.engine.commands import Wait
from mesnada.modes.floor.bots.players import planner
from mesnada.modes.floor.commands import Step
from mesnada.modes.floor.generator.floors import generate
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup, pair_setup
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS, FloorMap
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.places import REGIONS
from mesnada.modes.floor.start import start

HINTS, TURNS, SEEDS = 200, 40, 5
HINT_MS, GROWTH = 100, 15
SIZES = ((40, 22, 20), (100, 88, 200))
ENDLESS = 10**6
"""Health that keeps everyone in the fight, so that each turn has the whole number of monsters."""


def timed(action, *arguments):
    started = time.process_time()
    result = action(*arguments)
    return result, (time.process_time() - started) * 1000


def hint_times(catalog):
    """The hints given with a monster in sight, while the planner plays a floor with each pair."""
    for seed, pair in enumerate(combinations(catalog[ROLES], 2)):
        floor = start(catalog, seed, pair_setup(*pair))
        for _ in range(HINTS):
            if floor.outcome:
                break
            hint, spent = timed(planner, floor, Stream(seed, "bot"))
            if floor.known.monsters:
                yield spent
            floor.apply(hint.command)


def crowded(catalog, seed, width, height, count, *, awake):
    land = replace(catalog[REGIONS]["greenwood"], width=width, height=height)
    plan, random = generate(catalog, seed, land), Random(seed)
    terrain = FloorMap(plan.rows, catalog[GROUNDS])
    cells = [cell for cell in terrain.grid.cells(terrain.walkable) if cell != plan.start]
    kinds = [foe.id for foe in catalog[FOES].values() if not foe.boss]
    monsters = (
        UnitSetup(kinds[n % len(kinds)], max_hp=ENDLESS, at=str(at), awake=awake)
        for n, at in enumerate(random.sample(cells, count))
    )
    units = (UnitSetup("knight", max_hp=ENDLESS, at=str(plan.start)), *monsters)
    setup = FloorSetup(mode="floor", board=plan.rows, units=units, reserve=HeroSetup("mage"))
    return start(catalog, seed, setup)


def turn_times(catalog, size, *, awake):
    """A turn is a step, and the state that follows it, with its forecasts."""
    for seed in range(SEEDS):
        floor, random = crowded(catalog, seed, *size, awake=awake), Random(seed)
        for _ in range(TURNS):
            if floor.outcome:
                break
            steps = [command for command in floor.options() if isinstance(command, Step)]
            yield timed(floor.apply, random.choice(steps or [Wait()]))[1] + timed(floor.describe)[1]


def main():
    catalog, growths = Catalog(), []
    hints = list(hint_times(catalog))
    p99 = quantiles(hints, n=100)[-1]
    print(
        f"{len(hints)} hints: median {median(hints):.1f} ms, p99 {p99:.1f}, worst {max(hints):.1f}"
    )
    print("| Monsters | 40x22 with 20, mean ms | 100x88 with 200, mean ms | Growth |")
    print("|---|---|---|---|")
    for awake in (False, True):
        small, large = (mean(turn_times(catalog, size, awake=awake)) for size in SIZES)
        growths.append(large / small)
        state = "all hunting" if awake else "asleep"
        print(f"| {state} | {small:.2f} | {large:.2f} | {growths[-1]:.1f} |")
    return 0 if max(hints) < HINT_MS and max(growths) <= GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
