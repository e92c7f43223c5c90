"""Mesnada's speed beside its peers, in one run: python -m tests.benchmarks.speed

The peers are Debian's `crawl` and `angband`, and PyPI's `minigrid`. Any may be missing.
"""

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time

from mesnada.catalog.content import Catalog
from mesnada.core.grid import Cell, Grid
from mesnada.modes.battle.generator import generate
from mesnada.modes.battle.mix import Mix
from mesnada.play.modes import CLASSIC, MODE_IDS
from mesnada.play.simulation import Plan, simulate, summarise
from tests.benchmarks import latency
from tests.support.terminal import Terminal

RUNS = 21
LARGE = (160, 50)
PROGRAM = (shutil.which("mesnada", path=sysconfig.get_path("scripts")),)
SHORT_SCRIPT = "Ana start 1 2 7 continue 1 2 meadow easy D4 wait abandon yes exit".replace(
    " ", "\n"
)
WARM_UP = {"expedition": 13, "flight": 30, "siege": 150, "realm": 300}
"""Turns that the planner plays first, so that the board is busy."""
SET_UP = {"expedition": 'dice = "miss"\nland = 3\nlevel = 5\nroad = ["elite"]'}


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def key_to_frame():
    row("Key to frame", "Keys", "Median", "p99", "Peak memory")
    print("|---|---|---|---|---|")
    ours, chase = latency.of_mesnada, latency.chase
    cases = {
        "Crawl": latency.of_crawl,
        "Angband": latency.of_angband,
        "battle, 8x8, 5 enemies": lambda: ours(chase(8), latency.ROUND),
        "battle, 8x8, in 160x50": lambda: ours(chase(8), latency.ROUND, size=LARGE),
        "battle, 100x100": lambda: ours(chase(100), latency.ROUND),
        "battle, 100x100, in 160x50": lambda: ours(chase(100), latency.ROUND, size=LARGE),
    }
    cases["floor, exploring"] = lambda: ours('mode = "floor"', latency.ROUND)
    cases["floor, fighting"] = lambda: ours(latency.BRAWL, latency.ROUND)
    cases["floor, fighting, in 160x50"] = lambda: ours(latency.BRAWL, latency.ROUND, size=LARGE)
    for mode in (mode for mode in MODE_IDS if mode not in (CLASSIC, "floor")):
        cases[f"{mode}, in 160x50"] = lambda m=mode: ours(
            f'mode = "{m}"\n{SET_UP.get(m, "")}', ".", warm_up=WARM_UP.get(m, 3), size=LARGE
        )
    for name, measure in cases.items():
        if (measured := measure()) is None:
            row(name, "missing", "", "", "")
            continue
        times, memory = measured
        median, p99 = (
            statistics.median(times),
            statistics.quantiles(times, n=100, method="inclusive")[-1],
        )
        row(name, str(len(times)), f"{median:.1f} ms", f"{p99:.1f} ms", f"{memory:.0f} MiB")


def seconds_of(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def first_screen():
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        with Terminal("--home", home, command=PROGRAM) as game:
            game.child.expect_exact(b"name?")
            return time.perf_counter() - started


def start_up():
    """The three take turns, so that a slow moment of the machine falls on all alike."""
    yardstick = [sys.executable, "-c", "import questionary, rich.console"]
    script = {"input": SHORT_SCRIPT, "text": True, "capture_output": True, "check": True}
    cases = {
        "importing questionary and rich": lambda: seconds_of(lambda: subprocess.run(yardstick)),
        "first screen": first_screen,
        "a short script, to its exit": lambda: seconds_of(
            lambda: subprocess.run(PROGRAM, **script)
        ),
    }
    rounds = [[measure() for measure in cases.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    row("Start-up", "Median", "Ratio")
    print("|---|---|---|")
    for name, median in zip(cases, medians, strict=True):
        row(name, f"{median * 1000:.0f} ms", f"{median / medians[0]:.2f}")


def minigrid_steps():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        from minigrid.envs import DynamicObstaclesEnv
    except ImportError:
        return "missing"
    world, steps = DynamicObstaclesEnv(size=8), 20_000
    world.gen_obs = lambda: None
    world.reset(seed=1)
    started = time.perf_counter()
    for _ in range(steps):
        _, _, ended, cut, _ = world.step(world.action_space.sample())
        if ended or cut:
            world.reset()
    return f"{steps / (time.perf_counter() - started):,.0f} steps a second"


def headless():
    row("Headless, on one core", "Measured")
    print("|---|---|")
    row("MiniGrid Dynamic-Obstacles 8x8, no observations", minigrid_steps())
    summarise(simulate(Plan(CLASSIC, "random", games=1, seed=0)))  # Loading is not timed.
    started = time.perf_counter()
    turns = summarise(simulate(Plan(CLASSIC, "random", games=800, seed=1))).turns
    rate = turns / (time.perf_counter() - started)
    row("battle, random bot, boards included", f"{rate:,.0f} turns a second")
    board = (Grid(100, 100), Mix(60, 25, 10, 5), Cell(49, 49), 5)
    catalog = Catalog()
    times = [seconds_of(lambda s=seed: generate(catalog, s, *board)) for seed in range(RUNS)]
    row("generating a 100x100 board", f"{max(times) * 1000:.0f} ms at most")


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    tables = {"keys": key_to_frame, "start": start_up, "headless": headless}
    for name in sys.argv[1:] or tables:
        tables[name]()
        print()


if __name__ == "__main__":
    main()
