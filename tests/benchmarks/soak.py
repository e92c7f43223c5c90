"""The program under strain: kills, long games, random input and input past its limits.

python -m tests.benchmarks.soak [TRIAL[=SIZE]]...

The trials are memory, pace, writes, kills, limits, answers, packs and saves. With none, all run.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from mesnada.catalog.content import Catalog
from mesnada.core.limits import KIB
from mesnada.engine.commands import Wait
from tests.benchmarks.soak_input import answers, limits, packs, saves
from tests.benchmarks.soak_kills import kills, opened, writes
from tests.saves.homes import SHOPPING, TO_BATTLE
from tests.support.program import COMMAND

MEMORY_LIMIT = 60
"""MiB."""
SLOWDOWN_LIMIT = 1.5
"""What noise alone can do to the time of a save."""


def memory(folder, lines=100_000):
    """Half of the script is battle after battle from the menus; the rest is one long battle."""
    battle = [
        *TO_BATTLE,
        "look A1",
        "nonsense",
        *["attack"] * 2,
        "abandon",
        "yes",
        "inventory",
        "0",
    ]
    script = folder / "script.txt"
    with script.open("w") as file:
        rounds = islice(cycle(battle), lines // 2 // len(battle) * len(battle))
        start = ["Ana", *SHOPPING, *rounds, *TO_BATTLE]
        turns = islice(cycle(["wait", "expect game.outcome == null"]), lines - len(start))
        file.writelines(f"{line}\n" for line in (*start, *turns))
    (folder / "pack").mkdir()
    (folder / "pack" / "stamina.toml").write_text(
        "heroes.knight.hp = 1_000_000\n"
        + "".join(f"enemies.{kind}.damage = 1\n" for kind in ("ogre", "gargoyle", "witch"))
        + "enemies.cerberus.damage = 1\nenemies.flower = { damage = 1, devours = false }\n"
    )
    options = ["--script", script, "--home", folder, "--pack", folder / "pack", "--seed", "1"]
    process = subprocess.Popen([*COMMAND, *options], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    (save,) = (json.loads(path.read_bytes()) for path in folder.glob("profiles/*.json"))
    peak = usage.ru_maxrss / KIB  # Linux counts in KiB.
    print(
        f"memory: {peak:.1f} MiB at the peak of {lines} lines, with "
        f"{save['profile']['records']['battle']['abandoned']} battles and then one of "
        f"{save['game']['state']['turn']} turns; {usage.ru_utime + usage.ru_stime:.0f} s of CPU"
    )
    return process.returncode == 0 and peak < MEMORY_LIMIT


def pace(folder, turns=20_000, sample=1000):
    """The CPU time of a turn with its journal line and its save, early and late in one game."""
    times, sizes = [], []
    with closing(opened(Catalog(), folder)) as session:
        for _ in range(turns):
            start = time.process_time()
            session.apply(Wait())
            times.append((time.process_time() - start) * 1000)
            sizes.append(session.save_manager.files.save.stat().st_size)
    early, late = statistics.median(times[:sample]), statistics.median(times[-sample:])
    print(
        f"pace: first {sample} turns, {early:.2f} ms of CPU and up to {max(sizes[:sample])} bytes"
    )
    print(f"pace: last {sample} of {turns}, {late:.2f} ms and up to {max(sizes[-sample:])} bytes")
    return late < early * SLOWDOWN_LIMIT


def main():
    # A child's peak memory counts its parent's at the time, so that trial goes first.
    every = (memory, pace, writes, kills, limits, answers, packs, saves)
    trials, missed = {trial.__name__: trial for trial in every}, []
    for argument in sys.argv[1:] or trials:
        name, *size = argument.split("=")
        before = sum(os.times()[:4])
        with tempfile.TemporaryDirectory() as folder:
            if not trials[name](Path(folder), *map(int, size)):
                missed.append(name)
        print(f"{name}: {sum(os.times()[:4]) - before:.0f} s of CPU in all", flush=True)
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
