"""What a round of a siege costs with 60 zombies and with 600, in CPU time.

python -m tests.benchmarks.siege_speed
"""

import sys
import time
from statistics import median

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.modes.siege import generator
from mesnada.modes.siege.commands import Advance
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.specs import LANDS, SURVIVORS
from mesnada.modes.siege.start import start as start_siege

ROUNDS, SEEDS = 60, 5
LIMIT_MS, GROWTH = 10, 15
ENDLESS = 10**6
"""Health that keeps everyone in the fight, so that each round has the whole number of zombies."""


def crowded(catalog, seed, zombies, width, height):
    """A generated map with the zombies on its right, and a party that hunts them with skills."""
    grass = catalog[LANDS]["grass"]
    scale = width * height // (grass.width * grass.height)
    nodes = {ground: count * scale for ground, count in grass.nodes.items()}
    land = replace(grass, width=width, height=height, nodes=nodes)
    terrain = generator.generate(catalog, land, seed, 0)
    cells = sorted(terrain.grid.cells(terrain.walkable), reverse=True)[:zombies]
    kinds = list(grass.horde)
    party = [
        UnitSetup(spec.id, max_hp=ENDLESS, gear=("katana",), skills=spec.favours[:6], order="hunt")
        for spec in catalog[SURVIVORS].values()
    ]
    horde = [
        UnitSetup(kinds[n % len(kinds)], str(at), max_hp=ENDLESS) for n, at in enumerate(cells)
    ]
    setup = SiegeSetup(mode="siege", board=terrain.rows, units=(*party, *horde), interval=ENDLESS)
    return start_siege(catalog, seed, setup)


def round_times(catalog, zombies, width, height):
    for seed in range(SEEDS):
        siege = crowded(catalog, seed, zombies, width, height)
        for _ in range(ROUNDS):
            started = time.process_time()
            siege.apply(Advance(1))
            yield (time.process_time() - started) * 1000
        assert len(siege.arena.zombies) >= zombies * 0.9, "too many have burnt to death"


def main():
    catalog, medians, worst = Catalog(), [], []
    print("| Zombies | Map | Median ms | Worst ms |\n|---|---|---|---|")
    for zombies, width, height in ((60, 28, 15), (600, 70, 45)):
        times = list(round_times(catalog, zombies, width, height))
        medians.append(median(times))
        worst.append(max(times))
        print(f"| {zombies} | {width}x{height} | {medians[-1]:.2f} | {worst[-1]:.2f} |")
    print(f"Ten times the zombies take {medians[1] / medians[0]:.1f} times as long.")
    return 0 if worst[0] < LIMIT_MS and medians[1] <= GROWTH * medians[0] else 1


if __name__ == "__main__":
    sys.exit(main())
