"""The run's balance: wins by bot, tier, build and pair, what winners carry, and what kills.

python -m tests.benchmarks.expedition [--runs 200] [--seed 6001] [--jobs 2] [PLAYER ...]

A player is a bot (`solo`), a build for the planner to draft (`fire`), or a tier's number (`3`).
With `--keep FILE`, finished runs are added to that file, and are not played again.
"""

import argparse
import json
import sys
import time
from collections import Counter, defaultdict
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import get_args

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.engine.events import Fell, Hit, Hurt
from mesnada.engine.game import SimulationCase
from mesnada.modes.expedition.bots.players import planner
from mesnada.modes.expedition.mode import MODE
from mesnada.modes.floor.events import BlowHit, Swallowed
from mesnada.modes.floor.forecast import damage_to_heroes
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.perks import BuildName

BUILDS = get_args(BuildName)
PLAYERS = ("planner", "solo", "restless", "greedy", "diver", "camper", *BUILDS, *"23456")
catalog = cache(Catalog)


def play(player, seed):
    """One run's figures. The seed picks the pair."""
    case = SimulationCase(seed, seed, player if player.isdigit() else None)
    run = MODE.start(catalog(), seed, MODE.simulation_setup(catalog(), case))
    bot = partial(planner, build=player) if player in BUILDS else MODE.bots.get(player, planner)
    stream, began = Stream(seed, "bot"), time.process_time()
    kills, harm = Counter(), Counter()
    while not run.outcome and run.turn <= MODE.turn_limit:
        fight = run.fighting
        events = run.apply(bot(run, stream).command)
        if fight:
            where = f"{run.journey.land_number} {run.journey.stop.kind}"
            harm[where] += sum(map(damage_to_heroes, events))
            harm[f"{where} played"] += bool(fight.outcome)
        if isinstance(fight, Floor):
            kills.update(kinds_of_kill(events))
    band = run.journey.band
    return {
        "player": player,
        "seed": seed,
        "pair": " and ".join(run.journey.setup.heroes),
        "outcome": run.outcome or "stalled",
        "stops": run.stops_passed,
        "turns": run.turn,
        "seconds": time.process_time() - began,
        "perks": [*band.relics, *(talent for hero in band.heroes for talent in hero.talents)],
        "cause": run.cause_of_death and run.cause_of_death.id,
        "kills": kills,
        "harm": harm,
    }


def kinds_of_kill(events):
    """For each monster that dies, whether a hero struck the last blow."""
    last_harm = {}
    for event in events:
        if isinstance(event, Hit | Hurt | Swallowed):
            last_harm[event.target if isinstance(event, Hit) else event.unit] = event
        if isinstance(event, Fell) and event.unit.side == "enemy":
            harm = last_harm.get(event.unit)
            by_perk = isinstance(harm, Hurt) and harm.cause.id in ("deathblow", "lightning")
            indirect = isinstance(harm, BlowHit | Hurt | Swallowed) and not by_perk
            yield "indirect" if indirect else "direct"


def wins(runs):
    return [run for run in runs if run["outcome"] == "won"]


def rate(runs):
    return len(wins(runs)) / len(runs)


def by_pair(runs):
    pairs = defaultdict(list)
    for run in runs:
        pairs[run["pair"]].append(run)
    return pairs


def commonest(names, out_of):
    return ", ".join(f"{name} {n} of {out_of}" for name, n in Counter(names).most_common(4))


def report(results):
    print("| Player | Runs | Won | Stalled | Stops passed | CPU a run, mean and most |")
    print("|---|---:|---:|---:|---:|---:|")
    for player, runs in results.items():
        stalled = sum(run["outcome"] == "stalled" for run in runs)
        stops = sum(run["stops"] for run in runs) / len(runs)
        seconds = [run["seconds"] for run in runs]
        cpu = f"{sum(seconds) / len(runs):.0f} s, {max(seconds):.0f} s"
        won = f"{len(wins(runs))} ({rate(runs):.0%})"
        print(f"| {player} | {len(runs)} | {won} | {stalled} | {stops:.1f} | {cpu} |")
    if runs := results.get("planner"):
        won, deaths = wins(runs), [run["cause"] for run in runs if run["cause"]]
        kills, harm = (sum((Counter(run[k]) for run in runs), Counter()) for k in ("kills", "harm"))
        print(*(f"{pair} {len(wins(r))}/{len(r)}" for pair, r in by_pair(runs).items()), sep=", ")
        print("In wins:", commonest((perk for run in won for perk in run["perks"]), len(won)))
        print("Deaths:", commonest(deaths, len(deaths)))
        print(f"Kills by ground or monsters: {kills['indirect'] / kills.total():.0%}")
        print(f"Turns in a win: {sum(run['turns'] for run in won) / max(1, len(won)):.0f}")
        stops = sorted(key.removesuffix(" played") for key in harm if key.endswith("played"))
        costs = (f"{stop} {harm[stop] / harm[f'{stop} played']:.0f}" for stop in stops)
        print("Health lost, by land and stop:", ", ".join(costs))


def misses(results):
    """The targets that the results do not meet."""
    yield from (f"{b} never wins" for b in BUILDS if b in results and not wins(results[b]))
    if not (runs := results.get("planner")):
        return
    planned, won = rate(runs), wins(runs)
    if not 0.35 <= planned <= 0.6:
        yield f"the planner wins {planned:.0%}"
    pairs = {pair: rate(each) for pair, each in by_pair(runs).items()}
    yield from (f"{pair} win {r:.0%}" for pair, r in pairs.items() if not 0.2 <= r <= 0.75)
    most = {"solo": planned / 3, "restless": planned / 2, "diver": planned / 2, "greedy": 0.03}
    yield from (f"{b} wins too often" for b in most if b in results and rate(results[b]) >= most[b])
    if "camper" in results and rate(results["camper"]) > planned:
        yield "camper wins more often than the planner"
    perks = Counter(perk for run in won for perk in run["perks"])
    yield from (f"{perk} is in over half the wins" for perk, n in perks.items() if 2 * n > len(won))
    deaths = Counter(run["cause"] for run in runs if run["cause"])
    yield from (
        f"{c} causes over a fifth of deaths" for c, n in deaths.items() if 5 * n > deaths.total()
    )


def play_case(case):
    return play(*case)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=6001)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.runs)
    kept = options.keep.read_text().splitlines() if options.keep and options.keep.exists() else []
    done = {(run["player"], run["seed"]): run for run in map(json.loads, kept)}
    cases = [(player, s) for s in seeds for player in options.players if (player, s) not in done]
    with Pool(options.jobs) as pool:
        for run in pool.imap_unordered(play_case, cases):
            done[run["player"], run["seed"]] = run
            if options.keep:
                with options.keep.open("a") as file:
                    print(json.dumps(run), file=file)
    results = {player: [done[player, seed] for seed in seeds] for player in options.players}
    report(results)
    sys.exit("\n".join(misses(results)) or 0)


if __name__ == "__main__":
    main()
