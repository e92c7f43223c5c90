"""How the realm's bots fare, and how often a stop of `advance` leads the planner to an order.

python -m tests.benchmarks.realm_bots [GAMES] [PACE] [BOT ...]

Exits with status 1 if a target is missed. A game takes a few seconds.
"""

import statistics
import sys

from mesnada.catalog.content import Catalog
from tests.modes.realm.kit import reign

LAZY = ("rusher", "warlord", "builder")
FIRST_SEED = 601


def main(games=20, pace="steady", *bots):
    catalog, seeds, rates, misses = Catalog(), range(FIRST_SEED, FIRST_SEED + int(games)), {}, []
    print("| Bot | Won | Median turns | Longest | Stops a game | Followed by an order |")
    print("|---|---|---|---|---|---|")
    for bot in bots or (*LAZY, "greedy", "planner"):
        reigns = [reign(catalog, seed, pace, bot) for seed in seeds]
        won, turns = sum(each.won for each in reigns), [each.turns for each in reigns]
        stops = sum(each.stops for each in reigns)
        followed = sum(each.followed for each in reigns) / max(1, stops)
        rates[bot] = won / len(seeds)
        print(
            f"| `{bot}` | {won} of {len(seeds)} | {statistics.median(turns):.0f} | {max(turns)} "
            f"| {stops / len(seeds):.0f} | {followed:.0%} |",
            flush=True,
        )
        targets = {
            "passes 1,000 turns": max(turns) > 1000,
            "wins over 15%": bot in LAZY and rates[bot] > 0.15,
            "wins outside 40-70%": bot == "planner" and not 0.4 <= rates[bot] <= 0.7,
            "ignores over a quarter of the stops": bot == "planner" and followed < 0.75,
        }
        misses += [f"{bot} {target}" for target, missed in targets.items() if missed]
    if rates.get("planner", 2) < 1.5 * rates.get("greedy", 0):
        misses.append("planner does not win half as often again as greedy")
    return "\n".join(misses) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
