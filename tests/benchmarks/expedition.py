"""The run's balance: wins by tier, bot and pair of heroes, and what winners carry.

python -m tests.benchmarks.expedition [--runs 70] [--seed 1001] [--tiers 1,2] [--bots planner]
"""

import argparse
import time
from collections import Counter, defaultdict

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.engine.game import SimulationCase
from mesnada.modes.expedition.mode import MODE
from mesnada.modes.expedition.specs import TIERS


def play(catalog, case, bot, costs=None):
    """A finished run. `costs` collects the turns and the share of health that each game took."""
    run = MODE.start(catalog, case.seed, MODE.simulation_setup(catalog, case))
    stream, before = Stream(case.seed, "bot"), 0
    while not run.outcome and run.turn <= MODE.turn_limit:
        fight = run.fighting
        before = before if fight else health(run)
        events = run.apply(MODE.bots[bot](run, stream).command)
        if fight and fight.outcome and costs is not None:
            healed = sum(max(0, e.change) for e in events if e.kind == "health")
            where = run.journey.land_number, run.journey.stop.kind
            most = sum(hero.stats.max_hp for hero in run.journey.band.heroes)
            costs[where].append((fight.turn, before - health(run) + healed / most, run.outcome))
    return run


def health(run):
    heroes = run.journey.band.heroes
    return sum(hero.hp for hero in heroes) / sum(hero.stats.max_hp for hero in heroes)


def carried(runs):
    """In how many of the runs each skill and each piece of gear was there at the end."""
    return Counter(
        thing
        for run in runs
        for thing in {each for hero in run.journey.band.heroes for each in hero.gear + hero.skills}
    )


def print_winners(runs):
    wins = [run for run in runs if run.outcome == "won"]
    pairs = Counter("+".join(run.journey.setup.heroes) for run in runs)
    winners = Counter("+".join(run.journey.setup.heroes) for run in wins)
    print("  pairs:", ", ".join(f"{pair} {winners[pair]}/{n}" for pair, n in pairs.items()))
    shares = (f"{thing} {n}" for thing, n in carried(wins).most_common(30))
    print("  in wins:", ", ".join(shares))
    if wins:
        print(f"  turns in a win: {sum(run.turn for run in wins) / len(wins):.0f}")


def print_stop_costs(costs):
    for (land, kind), games in sorted(costs.items()):
        turns, lost, outcomes = zip(*games, strict=True)
        means = f"{sum(turns) / len(games):3.0f} turns, {sum(lost) / len(games):4.0%} of health"
        deaths = outcomes.count("lost")
        print(f"  land {land} {kind:9}{len(games):4} played, {means}, {deaths} lost")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=70)
    parser.add_argument("--seed", type=int, default=1001)
    parser.add_argument("--tiers", default="1,2,3,4,5,6")
    parser.add_argument("--bots", default="planner")
    options, catalog = parser.parse_args(), Catalog()
    for bot in options.bots.split(","):
        for tier in options.tiers.split(","):
            began, costs = time.process_time(), defaultdict(list)
            cases = (SimulationCase(options.seed + n, n, tier) for n in range(options.runs))
            runs = [play(catalog, case, bot, costs) for case in cases]
            outcomes = Counter(run.outcome for run in runs)
            print(
                f"{bot} at {list(catalog[TIERS])[int(tier) - 1]}: "
                f"{outcomes['won']}/{len(runs)} won, {outcomes[None]} stalled, "
                f"{sum(run.stops_passed for run in runs) / len(runs):.1f} stops passed, "
                f"{(time.process_time() - began) / len(runs):.2f} s of CPU a run",
                flush=True,
            )
            if (bot, tier) == ("planner", "1"):
                print_winners(runs)
                print_stop_costs(costs)


if __name__ == "__main__":
    main()
