"""What only Windows does: its console, `NUL`, its pipes and `cmd`. See `tests.tools.wine`."""

import json
import re
import subprocess
import sys

import pytest

from mesnada.api import new_game
from mesnada.replays.reading import read_replays
from tests.frontends.terminal.test_whole_match import keys_for
from tests.support.program import COMMAND, mesnada
from tests.support.windows_terminal import WindowsTerminal

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only for Windows")

MESNADA = subprocess.list2cmdline(COMMAND)
FLOOR = """
mode = "floor"
dice = "hit"
board = ["......", ".....>"]
units = [{ kind = "knight", at = "A2" }, { kind = "ogre", at = "C2", hp = 5, awake = false }]
reserve = { kind = "archer" }
"""


def console(*options, **more):
    return WindowsTerminal("--lang", "en", *options, **more)


def cmd(line, **options):
    return subprocess.run(line, shell=True, capture_output=True, timeout=120, **options)


def test_a_battle_is_won_by_keys(tmp_path):
    replay = tmp_path / "match.replay"
    with console("--seed", 7, "--record", replay) as game:
        game.see("name")
        game.press("Íñigo<enter>115c1511<enter><enter>", then="Turn 1 ")
        game.press("<esc>", then="Save and exit")
        game.press("<esc>", then="Turn 1 ")
        setup = dict(read_replays(replay)[0].header.setup)
        twin = new_game(setup.pop("mode"), seed=7, **setup)
        while not twin.outcome:
            command = twin.hint()
            twin.apply(command)
            game.press(keys_for(command))
            if game.text.rstrip().endswith(" no"):  # A move onto lava asks first.
                game.press("y")
        game.see("rematch")
        game.press("<c-c>", then="Farewell, Íñigo")
        assert game.status() == 0
    assert read_replays(replay)[0].ending.end == "won"


def test_a_floor_is_won_by_keys_and_resumed_on_the_way(tmp_path):
    (tmp_path / "floor.toml").write_text(FLOOR)
    with console("--scenario", tmp_path / "floor.toml", "--home", tmp_path) as game:
        game.see(r"Tab \w+")
        game.press("<right><right>", then="Turn 3 ")
        game.press("<tab><enter>", then="your Archer do")
        game.press("<c-c>", then="Farewell")
        assert game.status() == 0
    with console("--name", "Guest", "--home", tmp_path) as game:
        game.see("Resume")
        game.press("<enter>", then="Turn 3 ")
        game.press(">>", then="walk out alive")


def test_plain_mode_has_colour_and_reads_accents():
    with console("--plain") as game:
        game.see("name")
        game.child.send("Peña\rstart\r")
        game.see(r"Peña[\s\S]*Knight")
        assert re.search(rb"\x1b\[[0-9;]+m", game.output)
        game.child.send("back\rexit\r")
        assert game.status() == 0


def test_a_console_that_takes_no_escape_codes_gets_plain_mode():
    with console("--name", "Ana", env={"OLD_CONSOLE": "1"}) as game:
        game.see(r"Ana\? >")
        game.child.send("start\rback\rexit\r")
        assert game.status() == 0
    assert b"Knight" in game.output
    assert b"\x1b" not in game.output


def test_nul_is_no_terminal(user_folder):
    ended = cmd(f"{MESNADA} --name Ana < NUL > NUL")
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert not user_folder.exists()  # At a terminal it would have saved.


def test_a_reader_who_leaves_is_no_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "board", "--count", "5000"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_name_that_cmd_echoes_keeps_its_accents():
    ended = cmd(f"echo José Peña| {MESNADA} --json")
    assert json.loads(ended.stdout.splitlines()[-1])["state"]["profile"]["name"] == "José Peña"


def test_the_exported_command_runs_in_cmd(tmp_path):
    replay, script = tmp_path / "game.replay", tmp_path / "R&D (new)" / "it's mine.txt"
    script.parent.mkdir()
    mesnada("play", "flight", "--record", replay, lines=["Ana", "auto 3"])
    command = mesnada("replay", replay, "--to-script", script).out.splitlines()[-1].strip()
    ended = cmd(MESNADA + command.removeprefix("mesnada"))
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"Turn 4" in ended.stdout
