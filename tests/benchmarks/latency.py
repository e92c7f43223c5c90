"""From a key to its frame, through a pseudo-terminal: python -m tests.benchmarks.latency

The clock runs from writing a key to the last byte of the answer, with saving on.
"""

import os
import select
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tests.support.terminal import KEYS, Terminal

PRESSES = 300
QUIET = 0.02
"""Seconds of silence that end a frame."""


def chase(side):
    """A battle that never ends: five enemies hunt a hero, and always miss."""
    kinds = ["ogre", "gargoyle", "witch", "cerberus", "flower"]
    foes = [f'{{ kind = "{kind}", at = "{"ABCGH"[n]}{side}" }}' for n, kind in enumerate(kinds)]
    units = ", ".join(['{ kind = "dragon", at = "D2" }', *foes])
    board = "\n".join(["." * side] * side)
    return f'mode = "battle"\ndice = "miss"\nboard = """\n{board}"""\nunits = [{units}]'


CASES = {
    "battle, 8x8, 80x24": (chase(8), (80, 24), ["<left>", "<up>", "<right>", "<down>"]),
    "battle, 100x100, 80x24": (chase(100), (80, 24), ["<left>", "<up>", "<right>", "<down>"]),
    "battle, 100x100, 160x50": (chase(100), (160, 50), ["<left>", "<up>", "<right>", "<down>"]),
}


def frame_time(fd, key):
    """Seconds, and what was drawn."""
    started = time.perf_counter()
    os.write(fd, KEYS.get(key, key).encode())
    drawn, ended, patience = b"", started, 1.0
    while select.select([fd], [], [], patience)[0]:
        drawn += os.read(fd, 65536)
        ended, patience = time.perf_counter(), QUIET
    return ended - started, drawn


def measure(scenario, size, keys):
    """The milliseconds of each key that played a turn."""
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "scenario.toml")
        path.write_text(scenario)
        with Terminal("--scenario", path, "--home", home, size=size) as game:
            game.see("Esc")
            frames = [frame_time(game.child.child_fd, key) for key in islice(cycle(keys), PRESSES)]
    return [seconds * 1000 for seconds, drawn in frames if b"MESNADA" in drawn]


def main():
    print("| Key to frame | Turns | Median | p99 |\n|---|---|---|---|")
    for name, case in CASES.items():
        times = measure(*case)
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"| {name} | {len(times)} | {median:.1f} ms | {p99:.1f} ms |")


if __name__ == "__main__":
    main()
