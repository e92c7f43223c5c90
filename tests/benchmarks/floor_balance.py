"""Health lost a floor by each bot and each pair.

python -m tests.benchmarks.floor_balance [FLOORS_A_PAIR [FIRST_SEED [BOT,BOT [DIFFICULTY]]]]
"""

import sys
import time
from collections import Counter
from functools import cache
from itertools import combinations
from multiprocessing import Pool

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.engine.events import Fell, Hit, Hurt
from mesnada.engine.game import SimulationCase
from mesnada.modes.floor.events import BlowHit, Swallowed, Switched
from mesnada.modes.floor.forecast import damage_to_heroes
from mesnada.modes.floor.mode import MODE
from mesnada.modes.floor.specs.heroes import ROLES

BOTS = ("planner", "solo", "restless", "camper", "diver", "greedy")
catalog = cache(Catalog)


def play(bot, pair, seed, place=None):
    """One floor's figures. The heroes take turns to lead, by the seed."""
    first, second = pair if seed % 2 else reversed(pair)
    setup = MODE.simulation_setup(catalog(), SimulationCase(seed, 0, place, (first, second)))
    game = MODE.start(catalog(), seed, setup)
    figures, started = Counter(floors=1), time.process_time()
    while not game.outcome and game.turn <= MODE.turn_limit:
        last_harm = {}
        for event in game.apply(MODE.bots[bot](game, Stream(seed, "bot")).command):
            figures["lost"] += damage_to_heroes(event)
            figures["quick"] += damage_to_heroes(event) if type(event) is Hit else 0
            figures["switches"] += isinstance(event, Switched)
            if isinstance(event, Hit | Hurt | Swallowed):
                last_harm[event.target if isinstance(event, Hit) else event.unit] = event
            if isinstance(event, Fell) and event.unit.side == "enemy":
                figures["kills"] += 1
                figures["indirect"] += isinstance(
                    last_harm.get(event.unit), BlowHit | Hurt | Swallowed
                )
    figures["won"], figures["stalled"] = int(game.outcome == "won"), int(game.outcome is None)
    figures["turns"], figures["seconds"] = game.turn, time.process_time() - started
    return figures


def table(bots, floors, first_seed, place=None, jobs=2):
    """The figures of each bot with each pair."""
    pairs = list(combinations(catalog()[ROLES], 2))
    cases = [
        (bot, pair, first_seed + number * floors + floor, place)
        for bot in bots
        for number, pair in enumerate(pairs)
        for floor in range(floors)
    ]
    totals = {bot: {pair: Counter() for pair in pairs} for bot in bots}
    with Pool(jobs) as pool:
        for (bot, pair, *_), figures in zip(cases, pool.starmap(play, cases, 2), strict=True):
            totals[bot][pair].update(figures)
    return totals


def misses(totals):
    """The targets that the table does not meet."""
    if "planner" not in totals:
        return
    lost = {bot: {pair: each["lost"] for pair, each in row.items()} for bot, row in totals.items()}
    for pair, planner in lost["planner"].items():
        if "solo" in lost and lost["solo"][pair] < 3 * planner:
            yield f"solo loses under three times the planner's health with {'+'.join(pair)}"
    for bot, times in (("restless", 2), ("camper", 1)):
        if bot in lost and sum(lost[bot].values()) < times * sum(lost["planner"].values()):
            yield f"{bot} loses under {times} times the planner's health"


def main(floors="20", first_seed="1000", bots="", place=None):
    totals = table(bots.split(",") if bots else BOTS, int(floors), int(first_seed), place)
    print("| Health lost a floor | " + " | ".join(totals) + " |\n|---|" + "---:|" * len(totals))
    for pair in next(iter(totals.values())):
        cells = (f"{row[pair]['lost'] / row[pair]['floors']:.0f}" for row in totals.values())
        print(f"| {' and '.join(pair).title().replace(' And ', ' and ')} | {' | '.join(cells)} |")
    sums = [sum(row.values(), Counter()) for row in totals.values()]
    rows = {
        "All pairs": ("lost", "floors", 1),
        "Floors left alive, %": ("won", "floors", 100),
        "Stalled, %": ("stalled", "floors", 100),
        "Turns": ("turns", "floors", 1),
        "Switches": ("switches", "floors", 1),
        "Kills": ("kills", "floors", 1),
        "Kills by ground or monsters, %": ("indirect", "kills", 100),
        "Harm from quick attacks, %": ("quick", "lost", 100),
        "CPU, ms a turn": ("seconds", "turns", 1000),
    }
    for name, (part, whole, scale) in rows.items():
        cells = (f"{scale * each[part] / max(1, each[whole]):.0f}" for each in sums)
        print(f"| {name} | {' | '.join(cells)} |")
    sys.exit("\n".join(misses(totals)) or 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
