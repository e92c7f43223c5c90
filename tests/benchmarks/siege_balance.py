"""How far each bot gets in the siege's campaign.

python -m tests.benchmarks.siege_balance [CAMPAIGNS [BOT...]]
"""

import sys
from statistics import median

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.siege.mode import MODE
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.play.simulation import Result, summarise

FIRST_SEED = 1000
TARGETS = {
    "idle": lambda held, games: held[0] == 0,
    "no-craft": lambda held, games: held[2] <= 0.1 * games,
    "planner": lambda held, games: 0.3 * games <= held[2] <= 0.7 * games,
}


def campaign(catalog, bot, seed):
    siege, stream = MODE.start(catalog, seed, SiegeSetup(mode="siege")), Stream(seed, "bot")
    while not siege.outcome and siege.turn <= MODE.turn_limit:
        siege.apply(bot(siege, stream).command)
    return siege


def main(games, bots):
    catalog, met = Catalog(), True
    print("| Bot | Held map 1 | Map 2 | Map 3 | Won, 95% interval | Median waves | Stalled |")
    print("|---|---|---|---|---|---|---|")
    for name in bots:
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        ended = [campaign(catalog, MODE.bots[name], seed) for seed in seeds]
        maps = [each.campaign.won + (each.outcome == "won") for each in ended]
        held = [sum(count > index for count in maps) for index in range(3)]
        summary = summarise(Result(s.outcome or "stalled", s.turn, s.score, ()) for s in ended)
        low, high = summary.interval
        waves = median(each.campaign.waves_held + each.waves.number for each in ended)
        won = f"{summary.rate:.0%} ({low:.0%}-{high:.0%})"
        cells = (f"`{name}`", *held, won, f"{waves:g}", summary.outcomes["stalled"])
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
        met &= name not in TARGETS or TARGETS[name](held, games)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 50, sys.argv[2:] or list(MODE.bots)))
