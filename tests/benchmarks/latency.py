"""From a key to its frame, through a pseudo-terminal, for Mesnada and for its peers.

The clock runs from writing a key to the last byte of the answer. Mesnada has saving on,
and animations off.
"""

import os
import re
import select
import shutil
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from mesnada.frontends.terminal.keyboard import REPEAT_GAP
from tests.support.program import mesnada, screen
from tests.support.terminal import KEYS, Terminal

PRESSES = 300
QUIET = 0.02
"""Seconds of silence that end a frame."""
_PATIENCE = REPEAT_GAP + 0.03
"""After a wound, a key that repeats sooner counts as held, and gets no answer."""
_HEADER = b"\x1b[1;"
"""Only a new turn writes to the top row."""
_GAME_OVER = 10
"""So many keys with no new turn."""
ROUND = ["<left>", "<up>", "<right>", "<down>"]


def frames(game, keys, mark=b""):
    """The milliseconds of each key whose answer holds the mark."""
    fd, times, idle = game.child.child_fd, [], 0
    for key in islice(cycle(keys), PRESSES):
        started = time.perf_counter()
        os.write(fd, KEYS.get(key, key).encode())
        drawn, ended, patience = b"", started, _PATIENCE
        while select.select([fd], [], [], patience)[0]:
            drawn += os.read(fd, 65536)
            ended, patience = time.perf_counter(), QUIET
        idle = 0 if drawn and mark in drawn else idle + 1
        if not idle:
            times.append((ended - started) * 1000)
        elif idle > _GAME_OVER:
            break
    return times


def peak_memory(game):
    """In MiB."""
    status = Path(f"/proc/{game.child.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def chase(side):
    """A battle that never ends: five enemies hunt a hero, and always miss."""
    kinds = ["ogre", "gargoyle", "witch", "cerberus", "flower"]
    foes = [f'{{ kind = "{kind}", at = "{"ABCGH"[n]}{side}" }}' for n, kind in enumerate(kinds)]
    units = ", ".join(['{ kind = "dragon", at = "D2" }', *foes])
    board = "\n".join(["." * side] * side)
    return f'mode = "battle"\ndice = "miss"\nboard = """\n{board}"""\nunits = [{units}]'


def _brawl():
    """A fight that never ends, in which every frame has its forecasts."""
    kinds = ["boar", "ogre", "bandit", "wolf", "spider"]
    foes = [f'{{ kind = "{k}", at = "{"OQSUW"[n]}7", hp = 900000 }}' for n, k in enumerate(kinds)]
    units = ", ".join(['{ kind = "knight", at = "T11", hp = 900000 }', *foes])
    board = "\n".join(["." * 40] * 22)
    return f'mode = "floor"\nboard = """\n{board}"""\nunits = [{units}]\nreserve.kind = "archer"'


BRAWL = _brawl()


def of_mesnada(scenario, keys, *, warm_up=1, size=(80, 24)):
    """Frames and memory, over as many games as it takes to have enough frames."""
    times, memory = [], 0
    for seed in range(1, PRESSES):
        more, used = _one_game(scenario, keys, seed, warm_up, size)
        assert more, "no key led to a new turn"
        times, memory = times + more, max(memory, used)
        if len(times) >= PRESSES:
            break
    return times, memory


def _one_game(scenario, keys, seed, warm_up, size):
    """Frames and memory, once the planner has played some turns."""
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "scenario.toml")
        path.write_text(scenario)
        mesnada("--scenario", path, "--home", home, "--seed", seed, lines=[f"auto {warm_up}"])
        player = ("--name", "Guest", "--home", home)
        assert re.search(r"Animations +off", screen("72", *player))
        with Terminal(*player, size=size, env={"COLORTERM": "truecolor"}) as game:
            game.see("Resume")
            game.press("<enter>", then=r"\? help")
            return frames(game, keys, _HEADER), peak_memory(game)


def _peer(name):
    return shutil.which(name) or shutil.which(name, path="/usr/games")


def of_crawl():
    if not (program := _peer("crawl")):
        return None
    with tempfile.TemporaryDirectory() as home:
        who = ["-name", "b", "-species", "Mi", "-background", "Be", "-seed", 1]
        armed = ["-dir", home, "-extra-opt-first", "weapon=mace"]
        with Terminal(*who, *armed, command=(program,), env={"HOME": home}) as game:
            game.see("Time: 0")
            time.sleep(1)
            return frames(game, "hl"), peak_memory(game)


def of_angband():
    if not (program := _peer("angband")):
        return None
    with tempfile.TemporaryDirectory() as home:
        env = {"HOME": home, "LANG": "C.UTF-8"}
        with Terminal("-mgcu", "-n", command=(program,), env=env) as game:
            game.see("Moria")
            for _ in range(12):  # The defaults of every step of making a character.
                if "Town" not in game.text:
                    game.press("<enter>")
                    time.sleep(0.3)
                    game.see(".")
            game.see("Town")
            return frames(game, ["<left>", "<right>"]), peak_memory(game)
