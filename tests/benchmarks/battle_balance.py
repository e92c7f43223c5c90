"""The share of meadow matches that each bot wins, and the CPU time of the planner's moves.

python -m tests.benchmarks.battle_balance [MATCHES] [JOBS]
"""

import statistics
import sys
import time

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.battle.mode import MODE
from mesnada.modes.battle.specs import DIFFICULTIES
from mesnada.play.simulation import Plan, simulate, summarise

FIRST_SEED = 500_000
MATCHES_TIMED = 25


def print_wins(levels, matches, jobs):
    print(f"| Bot | {' | '.join(levels)} | Stalled |")
    for bot in ("planner", "greedy", "random"):
        plans = [Plan(MODE.id, bot, matches, FIRST_SEED, level) for level in levels]
        summaries = [summarise(simulate(plan, jobs)) for plan in plans]
        rates = " | ".join(f"{summary.rate:.1%}" for summary in summaries)
        stalled = sum(summary.outcomes["stalled"] for summary in summaries)
        print(f"| {bot} | {rates} | {stalled} of {matches * len(levels)} |", flush=True)


def thinking_times(catalog, plan):
    for case in map(plan.case, range(plan.games)):
        game = MODE.start(catalog, case.seed, MODE.simulation_setup(catalog, case))
        stream = Stream(case.seed, "bot")
        while not game.outcome and game.turn <= MODE.turn_limit:
            started = time.process_time()
            command = MODE.bots[plan.bot](game, stream).command
            yield (time.process_time() - started) * 1000
            game.apply(command)


def main(matches=1000, jobs=1):
    catalog = Catalog()
    levels = list(catalog[DIFFICULTIES])
    print_wins(levels, matches, jobs)
    plans = (Plan(MODE.id, "planner", MATCHES_TIMED, FIRST_SEED, level) for level in levels)
    times = [each for plan in plans for each in thinking_times(catalog, plan)]
    mean, p99 = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
    print(f"planner, CPU time a move: mean {mean:.1f} ms, p99 {p99:.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
