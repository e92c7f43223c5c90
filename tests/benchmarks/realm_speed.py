"""The CPU time of one turn of a crowded realm.

python -m tests.benchmarks.realm_speed
"""

import statistics
import sys
import time

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.grid import Grid
from mesnada.modes.realm.commands import Wait
from tests.modes.realm.kit import realm

ADVENTURERS, ENEMIES = 30, 60
TURNS, SEEDS = 12, 5
MOST_MS, MOST_GROWTH = 10, 15


def crowded(catalog, seed, grid, times):
    """Everyone on a random cell, so that the turns mix fighting, choosing and walking."""
    stream, cells = Stream(seed, "benchmark"), list(grid)
    kinds = ["warrior", "ranger", "mage"] * (ADVENTURERS * times // 3)
    kinds += ["goblin", "wolf", "skeleton", "orc"] * (ENEMIES * times // 4)
    kinds += ["market", "smithy", "temple", "arrow_tower", "guard_post", "crypt", "orc_fort"]
    units = [{"kind": kind, "at": str(cells.pop(stream.below(len(cells))))} for kind in kinds]
    game = realm(catalog, seed, board=["." * grid.width] * grid.height, units=units)
    for piece in game.kingdom.pieces:  # Nobody falls, so every turn measured has the full count.
        piece.hp = 10**6
        piece.base = msgspec.structs.replace(piece.base, max_hp=piece.hp)
        piece.set_modifiers(())
    return game


def turn_times(catalog, grid, times):
    for seed in range(SEEDS):
        game = crowded(catalog, seed, grid, times)
        for _ in range(TURNS):
            start = time.process_time()
            game.apply(Wait())
            yield (time.process_time() - start) * 1000
        assert len(game.kingdom.fighters) >= (ADVENTURERS + ENEMIES) * times


def main():
    catalog, medians = Catalog(), []
    print("| Adventurers | Enemies | Map | Median | Slowest | Times the first |")
    print("|---|---|---|---|---|---|")
    for grid, times in ((Grid(48, 28), 1), (Grid(48, 28), 10), (Grid(100, 100), 10)):
        taken = list(turn_times(catalog, grid, times))
        medians.append(statistics.median(taken))
        print(
            f"| {ADVENTURERS * times} | {ENEMIES * times} | {grid.width}x{grid.height} "
            f"| {medians[-1]:.1f} ms | {max(taken):.1f} ms | {medians[-1] / medians[0]:.1f} |"
        )
    return medians[0] >= MOST_MS or max(medians) > MOST_GROWTH * medians[0]


if __name__ == "__main__":
    sys.exit(main())
