"""Saves under strain: kills in the middle of writes, a long script, and a long game.

python -m tests.benchmarks.soak [kills] [memory] [pace]
"""

import json
import os
import random
import signal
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
from mesnada.engine.commands import Abandon, Wait
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.replays.reading import read_replays
from mesnada.saves import command_log
from mesnada.session import Session
from tests.saves.homes import SHOPPING, TO_BATTLE
from tests.support.program import COMMAND

MEMORY_LIMIT = 60
"""MiB."""
SLOWDOWN_LIMIT = 1.5
"""What noise alone can do to the time of a save."""

ENDLESS = setup_from(
    {
        "mode": "battle",
        "units": [
            {"kind": "knight", "at": "D4", "hp": 1_000_000},
            *({"kind": "ogre", "at": at, "damage": 1} for at in ("D5", "C4", "E4")),
        ],
    }
)
"""Dice are rolled every turn, and nobody ever falls."""


def opened(catalog, home):
    """Ana's session, with the endless battle begun or resumed."""
    session = Session(catalog, home=home)
    if not session.sign_in("Ana"):
        session.begin(Match.start(catalog, 1, ENDLESS))
    return session


def kills(folder, times=200):
    """Kill a process that is saving turn after turn, until `times` kills have cut a write."""
    catalog, delays = Catalog(), random.Random(1)
    unbroken = Match.start(catalog, 1, ENDLESS)
    opened(catalog, folder).close()
    killed = cut = faults = 0
    while cut < times:
        shown = _play_until_killed(catalog, folder, delays.uniform(0, 0.004))
        killed += 1
        cut += any(folder.glob("profiles/*.tmp"))  # It only exists while a save is under way.
        with closing(opened(catalog, folder)) as session:
            game = session.match.game
            while unbroken.game.turn < game.turn:
                unbroken.apply(Wait())
            same = (session.match.checksum(), game.dice.drawn()) == (
                unbroken.checksum(),
                unbroken.game.dice.drawn(),
            )
            faults += bool(session.warnings or not same or game.turn not in (shown, shown + 1))
    with closing(opened(catalog, folder)) as session:
        session.apply(Abandon())
    (replay,) = read_replays(session.save_manager.files.journal)
    whole = len(replay.steps) == unbroken.game.turn and not replay.verify(catalog)
    print(f"kills: {killed}, of which {cut} in mid-write; {faults} loaded a wrong or damaged turn")
    print(f"journal: {len(replay.steps)} commands, {'verified' if whole else 'BROKEN'}")
    return whole and not faults


def _play_until_killed(catalog, home, delay):
    """The last turn that the player would have been shown."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            session = opened(catalog, home)
            command_log.MOST_COMMANDS = 2  # So that many kills cut a save, and many the log.
            while True:
                session.apply(Wait())
                os.write(writing, b"%d\n" % session.match.game.turn)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as turns:
        first = turns.readline()
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return int([first, *turns][-1])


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
    trials = {trial.__name__: trial for trial in (memory, kills, pace)}
    missed = []
    for name in sys.argv[1:] or trials:
        with tempfile.TemporaryDirectory() as folder:
            if not trials[name](Path(folder)):
                missed.append(name)
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
