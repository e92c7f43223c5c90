"""Signals, crashes, closed pipes and narrow encodings, in line mode."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

from mesnada.modes.battle import ai
from tests.benchmarks import soak_kills
from tests.saves.homes import SHOPPING, TO_BATTLE, answer, warnings
from tests.support.program import COMMAND, mesnada

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals and pipes")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_loses_no_turn(home, name):
    def as_at_a_terminal():  # Whatever runs the tests may have had these ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with home.running(*SHOPPING, *TO_BATTLE, "wait", preexec_fn=as_at_a_terminal) as process:
        shown = answer(process, "wait")["state"]
        process.send_signal(getattr(signal, name))
        status, out, err = process.wait(), process.stdout.read(), process.stderr.read()
    assert err == b""
    if name != "SIGKILL":
        assert (status, json.loads(out.splitlines()[-1])["type"]) == (0, "end")
    assert home.visit("resume").state == shown


@pytest.mark.parametrize("name", ["SIGQUIT", "SIGUSR1", "SIGALRM", "SIGABRT"])
def test_any_other_signal_ends_the_output_saves_and_shows_in_the_status(home, name):
    number = getattr(signal, name)
    not_ignored = partial(signal.signal, number, signal.SIG_DFL)
    with home.running(*SHOPPING, *TO_BATTLE, preexec_fn=not_ignored) as process:
        shown = answer(process, "wait")["state"]
        process.send_signal(number)
        status, out, err = process.wait(), process.stdout.read(), process.stderr.read()
    assert (status, json.loads(out.splitlines()[-1])["type"], err) == (128 + number, "end", b"")
    assert home.visit("resume").state == shown


def test_play_goes_on_after_a_stop_and_under_nohup(home):
    nohup = partial(signal.signal, signal.SIGHUP, signal.SIG_IGN)
    with home.running(preexec_fn=nohup) as process:
        for number in (signal.SIGSTOP, signal.SIGCONT, signal.SIGWINCH, signal.SIGHUP):
            process.send_signal(number)
        assert answer(process, "shop")["id"] == "shop"


def test_a_reader_who_leaves_ends_the_run_quietly_with_the_game_saved(home):
    with home.running(*SHOPPING, *TO_BATTLE) as process:
        process.stdout.close()
        os.write(process.stdin.fileno(), b"wait\n")
        assert (process.wait(), process.stderr.read()) == (0, b"")
    assert home.visit("resume").state["game"]["turn"] == 2


def run(*arguments, lines=(), encoding="utf-8", stdout=subprocess.PIPE):
    return subprocess.run(
        [*COMMAND, *arguments],
        input="\n".join(lines).encode(),
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONIOENCODING": encoding},
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_output_to_a_full_disk_is_one_message():
    with Path("/dev/full").open("wb") as full:
        ended = run("--name", "Ana", stdout=full)
    assert (ended.returncode, ended.stderr) == (2, b"mesnada: the disk is full.\n")


@pytest.mark.parametrize(
    ("encoding", "menu", "name"),
    [("ascii", "Menu principal", "Nandu ??"), ("cp1252", "Menú principal", "Ñandú ??")],
)
def test_narrow_output_folds_what_it_cannot_show(encoding, menu, name):
    lines = ["Ñandú 龍", *SHOPPING, *TO_BATTLE, "help", "wait"]
    ended = run("--lang", "es", lines=lines, encoding=encoding)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert all(text in ended.stdout.decode(encoding) for text in (menu, name))


def test_json_keeps_every_character_whatever_the_encoding():
    ended = run("--json", lines=["Ñandú 龍"], encoding="ascii")
    assert json.loads(ended.stdout.splitlines()[-1])["state"]["profile"]["name"] == "Ñandú 龍"


@pytest.mark.parametrize(("lang", "heading"), [("en", "Commands:"), ("es", "Ordenes:")])
def test_help_prints_in_an_ascii_terminal(lang, heading):
    assert heading in run("--help", "--lang", lang, encoding="ascii").stdout.decode("ascii")


@pytest.fixture
def enemies_that_crash():
    return mock.patch.object(ai, "act", side_effect=ZeroDivisionError("a bug"))


def test_a_crash_keeps_the_last_whole_turn_and_points_to_a_report(home, enemies_that_crash):
    left = home.in_mid_battle().state
    with enemies_that_crash:
        crashed = home.visit("resume", "move up")
    (report,) = (home.folder / "reports").iterdir()
    assert (crashed.status, crashed.objects[-1]["type"]) == (70, "end")
    assert crashed.err.endswith(f"Your game is saved. A report is in {report}\n")
    assert crashed.err.count("\n") == 1
    for told in ("seed: 7", "  move up 1", '"command": "wait"', "ZeroDivisionError: a bug"):
        assert told in report.read_text()
    back = home.visit("resume")
    assert (back.state, warnings(back)) == (left, [])


def test_with_no_home_a_crash_claims_no_save(tmp_path, monkeypatch, enemies_that_crash):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with enemies_that_crash:
        crashed = mesnada("--seed", 7, lines=["Ana", *SHOPPING, *TO_BATTLE, "wait"])
    (report,) = tmp_path.glob("mesnada-crash-*.txt")
    assert str(report) in crashed.err
    assert "is saved" not in crashed.err
    assert "set-up:" in report.read_text()


def test_kills_in_the_middle_of_writes_leave_a_whole_turn(tmp_path):
    assert soak_kills.writes(tmp_path, times=5)


def test_kills_during_a_run_lose_no_turn(tmp_path):
    assert soak_kills.kills(tmp_path, times=2)
