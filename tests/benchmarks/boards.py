"""The generator's guarantees over many boards, and the CPU time that the largest takes.

python -m tests.benchmarks.boards [BOARDS]
"""

import statistics
import sys
import time

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Grid
from mesnada.modes.battle.generator import generate
from mesnada.modes.battle.mix import Mix
from tests.modes.battle.guarantees import board_cases, broken_guarantees

MIXES = (Mix(60, 25, 10, 5), Mix(55, 15, 22, 8), Mix(30, 0, 70, 0), Mix(1, 29, 70, 0))
SECONDS_ALLOWED = 0.5


def sweep(catalog, boards):
    """Most boards are small, where room is scarce; one in a hundred is of any size."""
    large = boards // 100
    failures = 0
    for case in (*board_cases(catalog, boards - large, 16), *board_cases(catalog, large, 100)):
        try:
            broken = broken_guarantees(catalog, case)
        except Refusal as refusal:
            broken = [refusal.code]
        if broken:
            failures += 1
            print(f"{case}  # {', '.join(broken)}")
    print(f"{boards} boards, {failures} with a broken guarantee")
    return failures


def slowest_large_board(catalog):
    slowest = 0
    for mix in MIXES:
        times = []
        for seed in range(10):
            started = time.process_time()
            generate(catalog, seed, Grid(100, 100), mix, Cell(49, 49), 5)
            times.append(time.process_time() - started)
        print(f"100x100 at {mix}: median {statistics.median(times):.3f} s, most {max(times):.3f} s")
        slowest = max(slowest, *times)
    return slowest


def main(boards=10_000):
    catalog = Catalog()
    failures = sweep(catalog, boards)
    return int(slowest_large_board(catalog) > SECONDS_ALLOWED or failures > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
