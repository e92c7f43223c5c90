"""How far each bot flies, and how long the planner thinks.

python -m tests.benchmarks.flight [FLIGHTS]

It fails if a flight stalls, a lazy plan scores over a third of the planner, or `greedy` two thirds.
"""

import sys
import time
from functools import partial
from statistics import median

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.flight.mode import MODE
from mesnada.modes.flight.setup import FlightSetup

LAZY = ("hugger", "camper", "collector")
RANDOM_KEYS = 15
"""The share of a beginner's keys, in 100, that are pressed at random."""


def beginner(flight, stream):
    return MODE.bots["random" if stream.below(100) < RANDOM_KEYS else "greedy"](flight, stream)


def fly_out(flight, bot):
    stream = Stream(flight.dice.seed, "bot")
    while not flight.outcome and flight.turn <= MODE.turn_limit:
        flight.apply(bot(flight, stream).command)
    return flight


def timed(bot, times, flight, stream):
    started = time.process_time()
    advice = bot(flight, stream)
    times.append(time.process_time() - started)
    return advice


def spread(values):
    return f"{median(values):g} ({min(values)}-{max(values)})"


def main(flights):
    catalog, medians, all_ended = Catalog(), {}, True
    print("| Bot | Ended | Score | Turns | Last phase | CPU ms a move, median / worst |")
    print("|---|---|---|---|---|---|")
    for name, bot in {**MODE.bots, "beginner": beginner}.items():
        times = []
        starts = (MODE.start(catalog, seed, FlightSetup(mode="flight")) for seed in range(flights))
        flown = [fly_out(flight, partial(timed, bot, times)) for flight in starts]
        ended = sum(flight.outcome == "lost" for flight in flown)
        figures = zip(*((f.score, f.turn, f.progress.phase) for f in flown), strict=True)
        cost = f"{median(times) * 1000:.2f} / {max(times) * 1000:.1f}"
        print(f"| `{name}` | {ended}/{flights} | {' | '.join(map(spread, figures))} | {cost} |")
        medians[name] = median(flight.score for flight in flown)
        all_ended &= ended == flights
    shares = {name: medians[name] / medians["planner"] for name in (*LAZY, "greedy")}
    print(", ".join(f"{name} {share:.0%}" for name, share in shares.items()), "of the planner")
    lazy_lose = all(shares[name] <= 1 / 3 for name in LAZY)
    return 0 if all_ended and lazy_lose and shares["greedy"] <= 2 / 3 else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20))
