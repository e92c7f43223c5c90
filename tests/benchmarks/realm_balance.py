"""Whether the advice that the realm gives is true, by simulation.

python -m tests.benchmarks.realm_balance [GAMES]

The rulers' win rates come from `realm_bots`.
"""

import statistics
import sys

from mesnada.catalog.content import Catalog
from mesnada.modes.realm.specs import rules_of
from tests.modes.realm.kit import castle_after_invasion, razes, turns_to_raze_a_nest

DEFENCES = {
    "None": [],
    "2 towers": ["arrow_tower"] * 2,
    "2 guard posts": ["guard_post"] * 2,
    "2 of each": ["arrow_tower", "guard_post"] * 2,
    "3 of each": ["arrow_tower", "guard_post"] * 3,
}
PATIENCE = 300


def main(games):
    catalog, seeds = Catalog(), range(1, games + 1)
    print("| Defences | Castle saved | Its mean health |\n|---|---|---|")
    for name, defences in DEFENCES.items():
        left = [castle_after_invasion(catalog, seed, defences) for seed in seeds]
        print(f"| {name} | {sum(map(bool, left)) / games:.0%} | {statistics.mean(left):.0f} |")
    print(f"\n| Bounty | Razed within {PATIENCE} turns | Median turns |\n|---|---|---|")
    for bounty in (0, 100, 400):
        turns = [turns_to_raze_a_nest(catalog, seed, bounty, PATIENCE) for seed in seeds]
        razed, median = sum(each < PATIENCE for each in turns), statistics.median(turns)
        suffix = "+" if median >= PATIENCE else ""
        print(f"| {bounty} | {razed / games:.0%} | {median:.0f}{suffix} |")
    print("\n| Readiness | Lairs razed |\n|---|---|")
    cases = [(seed, lair) for seed in seeds for lair in rules_of(catalog).lair_pool][:games]
    for readiness in (50, 75, 100, 125):
        razed = sum(razes(catalog, seed, lair, readiness) for seed, lair in cases)
        print(f"| {readiness}% | {razed / games:.0%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
