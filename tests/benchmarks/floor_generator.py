"""That a lone walker can leave every floor after any fire, and the CPU time to generate one.

python -m tests.benchmarks.floor_generator [FLOORS]
"""

import sys
import time
from collections import defaultdict
from statistics import median, quantiles

from mesnada.modes.floor.specs.places import REGIONS
from tests.modes.floor.drawing import CATALOG, generated
from tests.modes.floor.escapes import burn, is_never_stranded, reaches_exit

FLOORS, LIMIT_MS = 10_000, 100


def main(floors):
    generated(0)  # Reads the content.
    times, stranded = defaultdict(list), defaultdict(list)
    for seed in range(floors):
        started = time.process_time()
        floor = generated(seed, land=1 + seed % len(CATALOG[REGIONS]))
        times[floor.place.layout].append((time.process_time() - started) * 1000)
        sound = is_never_stranded(floor.world)
        burn(floor.world, floor.world.grid.everywhere)
        if not (sound and reaches_exit(floor.world)):
            stranded[floor.place.layout].append(seed)
    print("| Layout | Floors | No way out | Median ms | p99 ms | Worst ms |")
    print("|---|---|---|---|---|---|")
    for layout, each in sorted(times.items()):
        figures = f"{median(each):.1f} | {quantiles(each, n=100)[-1]:.1f} | {max(each):.1f}"
        print(f"| {layout} | {len(each)} | {stranded.get(layout, 0)} | {figures} |")
    return 0 if not stranded and max(map(max, times.values())) < LIMIT_MS else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else FLOORS))
