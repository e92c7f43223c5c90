"""How far each bot gets in the siege's campaign, and how often a stop needs an order.

python -m tests.benchmarks.siege_balance [CAMPAIGNS [BOT...]]
"""

import sys
from collections import Counter
from statistics import median

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.siege.commands import Advance
from mesnada.modes.siege.mode import MODE
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.play.simulation import Result, summarise

FIRST_SEED = 1000
LAZY = ("idle", "no-craft", "dark", "corner", "turtle")


def campaign(catalog, bot, seed, stops, rounds=MODE.turn_limit):
    """Play one. `stops` counts the stops of `advance`, by whether an order followed."""
    siege, stream = MODE.start(catalog, seed, SiegeSetup(mode="siege")), Stream(seed, "bot")
    stopped = False
    while not siege.outcome and siege.turn <= rounds:
        command = bot(siege, stream).command
        advancing = isinstance(command, Advance)
        if stopped:
            stops["idle" if advancing else "order"] += 1
        siege.apply(command)
        stopped = advancing and not siege.preparing
    return siege


def measure(catalog, name, games):
    """Print a bot's row. Return its summary, and its stops."""
    stops, seeds = Counter(), range(FIRST_SEED, FIRST_SEED + games)
    ended = [campaign(catalog, MODE.bots[name], seed, stops) for seed in seeds]
    maps = [each.campaign.won + (each.outcome == "won") for each in ended]
    held = [sum(count > index for count in maps) for index in range(3)]
    summary = summarise(Result(s.outcome or "stalled", s.turn, s.score, ()) for s in ended)
    low, high = summary.interval
    waves = median(each.campaign.waves_held + each.waves.number for each in ended)
    won = f"{summary.rate:.0%} ({low:.0%}-{high:.0%})"
    cells = (f"`{name}`", games, *held, won, f"{waves:g}", summary.outcomes["stalled"])
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return summary, stops


def misses(results):
    """The targets that were not met, of those whose bots were run."""
    rates = {name: summary.rate for name, (summary, _) in results.items()}
    yield from (f"{name} stalls" for name, (s, _) in results.items() if s.outcomes["stalled"])
    yield from (f"{name} wins over 15%" for name in LAZY if rates.get(name, 0) > 0.15)
    if "planner" in results:
        stops = results["planner"][1]
        if not 0.4 <= rates["planner"] <= 0.7:
            yield "the planner does not win 40-70%"
        if rates["planner"] < 1.5 * rates.get("greedy", 0):
            yield "the planner does not win half as often again as greedy"
        if stops["order"] < 0.75 * stops.total():
            yield "under three stops in four are followed by an order"


def main(games, bots):
    catalog = Catalog()
    print("| Bot | Games | Held map 1 | Map 2 | Map 3 | Won, 95% interval | Waves | Stalled |")
    print("|---|---|---|---|---|---|---|---|")
    results = {name: measure(catalog, name, games) for name in bots}
    if "planner" in results:
        stops = results["planner"][1]
        print(f"The planner gave an order after {stops['order']} of {stops.total()} stops.")
    missed = list(misses(results))
    for miss in missed:
        print(f"Missed: {miss}.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 50, sys.argv[2:] or list(MODE.bots)))
