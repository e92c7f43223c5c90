"""Soak trials of what users give the program: answers, packs, saves, and input past a limit."""

import json
import os
import resource
import subprocess
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import count
from random import Random

from mesnada.core.limits import JSON_VALUES, KIB, MIB
from mesnada.play.modes import MODE_IDS
from tests.saves.homes import Home
from tests.support.menus import converse
from tests.support.program import COMMAND
from tests.support.random_changes import shipped
from tests.support.random_files import try_a_pack, try_saves
from tests.support.random_games import random_match
from tests.ui.test_random_play import JUNK, WAYS_OUT

MEMORY_CAP = 600_000_000
QUICKLY = 3
"""Seconds of CPU, the program's start included."""
_ANSWERS_A_VISIT = 400
_MENU_ANSWERS_A_VISIT = 60
"""A visit ends after these, or most answers would be spent wandering among the menus."""


@contextmanager
def _noting_a_crash(crashes, seed):
    try:
        yield
    except Exception:
        crashes.append(seed)
        print(f"seed {seed}: {traceback.format_exc()}")


class _Typist:
    """Mostly picks an option. The rest is junk, and options with a word changed."""

    def __init__(self, random, tally, answers):
        self._random, self._tally, self._left = random, tally, answers
        self._option, self._last_in_menus = None, tally["menus"] + _MENU_ANSWERS_A_VISIT

    def __call__(self, objects):
        random, prompt = self._random, objects[-1]
        refused = any(each["type"] == "error" for each in objects)
        assert not (self._option and refused), f"{self._option!r} was refused: {objects[0]}"
        if not self._left or self._tally["menus"] >= self._last_in_menus:
            return None
        self._left -= 1
        game = prompt["state"]["game"]
        self._tally[game["mode"] if game and not game["outcome"] else "menus"] += 1
        options, roll, self._option = prompt["options"], random.random(), None
        if roll < 0.1:
            return random.choice([random.choice(JUNK), random.randint(1, 13), "help", "hint"])
        if roll < 0.25:
            words = random.choice(options).split()
            words[random.randrange(len(words))] = random.choice(
                random.choice([*options, *JUNK]).split()
            )
            return " ".join(words)
        onward = [each for each in options if each not in WAYS_OUT]
        self._option = random.choice(onward if onward and roll < 0.98 else options)
        return self._option


def answers(_, times=1_000_000):
    """Visits start at each mode's menus, or anywhere in one of its games, in either language."""
    tally, crashes = Counter(), []
    for seed in count():
        if not (left := times - tally.total()):
            break
        random = Random(seed)
        mode = min(MODE_IDS, key=tally.__getitem__)
        typist = _Typist(random, tally, min(left, _ANSWERS_A_VISIT))
        with _noting_a_crash(crashes, seed):
            start = random.choice([None, random_match(random, shipped(), mode)])
            language = random.choice(("en", "es"))
            converse(shipped(), typist, seed=seed, language=language, mode=mode, scenario=start)
    shares = ", ".join(f"{number} {place}" for place, number in tally.most_common())
    print(f"answers: {times} in {seed} visits ({shares}); {len(crashes)} crashes")
    return not crashes


def packs(folder, times=200):
    crashes = []
    for seed in range(times):
        with _noting_a_crash(crashes, seed):
            try_a_pack(seed, folder)
    print(f"packs: {times}, of which {len(crashes)} crashed")
    return not crashes


def saves(_, times=20_000):
    crashes, loaded, each = [], 0, 50
    for seed in range(times // each):
        with _noting_a_crash(crashes, seed):
            loaded += try_saves(seed, MODE_IDS[seed % len(MODE_IDS)], saves=each)
    print(f"saves: {times} changed, of which {loaded} loaded and {len(crashes)} crashed")
    return not crashes


def _files_past_a_limit():
    """For each: what it is, whether it is TOML, its bytes, and what the refusal must say."""
    fill = 30 * MIB
    yield "over 1 MiB", True, b"#" * (MIB + 1), "1 MiB"
    yield "deep lists", True, b"a = " + b"[" * 500_000 + b"]" * 500_000, "limit of 32"
    yield "a deep key", True, b"a." * 500_000 + b"a = 1", "limit of 32"
    yield "a long number", True, b"a = 0x" + b"f" * 1_000_000, "100 digits"
    yield "over 32 MiB", False, b" " * (32 * MIB + 1), "32 MiB"
    yield "deep lists", False, b"[" * 400_000 + b"]" * 400_000, "limit of 32"
    wide = b'{"replay":1,"setup":[%s[]]}'
    yield "many values", False, wide % (b"[]," * (fill // 3)), str(JSON_VALUES)
    # These are just within the limits, and are no save or replay.
    yield "the most values", False, wide % (b"[]," * (JSON_VALUES // 2 - 9)), "FILE"
    yield "blank lines", False, b"\n" * fill, "FILE"
    yield "Windows' blank lines", False, b"\r\n" * (fill // 2), "FILE"
    yield "a long text", False, b'{"replay":1,"mode":"%s"}' % ("ñ " * (fill // 3)).encode(), "FILE"
    yield "noise", False, Random(1).randbytes(fill), "FILE"


def _cases(folder):
    """For each: what it is, the arguments, the input, and what the refusal must say."""
    yield "a board of 7x8", ["board", "--size", "7x8"], b"", "8x8"
    yield "a huge board", ["board", "--size", "99999x99999"], b"", "100x100"
    yield "a name of 25", [], b"x" * 25, "24 characters"
    yield "a line of 4 KiB", [], b"x" * (4 * KIB + 1), "4 KiB"
    yield "a line of 100 MiB", [], b"x" * 100 * MIB, "4 KiB"
    (pack := folder / "pack").mkdir()
    toml, home = pack / "file.toml", Home(folder)
    for mode in MODE_IDS:
        toml.write_text(f'mode = "{mode}"')
        yield f"auto in {mode}", ["--scenario", toml], b"auto 10001", "10000"
        if mode in ("siege", "realm"):
            yield f"wait in {mode}", ["--scenario", toml], b"start\nwait 10001", "10000"
        if mode != "expedition":
            units = 'units = [{ kind = "knight", at = "A1" }]' if mode == "battle" else ""
            toml.write_text(f'mode = "{mode}"\nboard = {json.dumps(["." * 1000] * 1000)}\n{units}')
            yield f"a huge board in {mode}", ["--scenario", toml], b"", "100"
    toml.write_text('survivors.jan.modifiers = [{ stat = "speed", add = 1001 }]')
    yield "a speed of 1001", ["--pack", pack], b"", "1000"
    for name, is_toml, data, said in _files_past_a_limit():
        if is_toml:
            toml.write_bytes(data)
            yield f"a scenario: {name}", ["--scenario", toml], b"", said
            yield f"a pack: {name}", ["--pack", pack], b"", said
        else:
            home.put(data)
            said = said.replace("FILE", home.files.save.name)
            yield f"a replay: {name}", ["replay", home.files.save], b"", said
            yield f"a save: {name}", ["--home", folder], b"Ana", said
            for kept in folder.glob("profiles/*"):
                kept.unlink()


def limits(folder):
    """Each stated limit is refused by name, quickly, by a process with little memory."""
    times, missed, typed = [], 0, folder / "typed.txt"
    for name, arguments, lines, said in _cases(folder):
        typed.write_bytes(lines)
        with typed.open("rb") as stdin:
            status, output, seconds = _run_capped(arguments, stdin)
        times.append((seconds, name))
        if status not in (0, 2) or said not in output or seconds > QUICKLY:
            missed += 1
            print(f"{name}: status {status} after {seconds:.1f} s: {output[-200:]!r}")
    seconds, slowest = max(times)
    print(f"limits: {len(times)} cases, {missed} missed; at most {seconds:.1f} s ({slowest})")
    return not missed


def _run_capped(arguments, stdin):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (2 * QUICKLY, 2 * QUICKLY))

    pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*COMMAND, *arguments], preexec_fn=cap, **pipes) as process:
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, " ".join(output.split()), usage.ru_utime + usage.ru_stime
