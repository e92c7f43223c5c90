"""A check that is cut short never exits 0, and reports nothing that it did not reach."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from unittest import mock

import pytest

from mesnada.frontends import signals
from mesnada.modes.battle.game import Battle
from tests.saves.homes import SHOPPING, TO_BATTLE
from tests.support.program import COMMAND, mesnada

ANSWERS = ["Ana", *SHOPPING, *TO_BATTLE, "wait", "wait", "wait"]
ENDS = pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["int", "term"])
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signal to a process")


@contextmanager
def signal_in_play(number):
    """The program's own handlers, and a real signal in the middle of the second command."""
    really_apply = Battle.apply

    def apply(game, *arguments, **options):
        if applied.call_count == 2:
            signal.raise_signal(number)
        return really_apply(game, *arguments, **options)

    before = {each: signal.getsignal(each) for each in signal.valid_signals()}
    signal.signal(number, signal.SIG_DFL)  # Whatever runs the tests may have had it ignored.
    signals.catch_ending_signals()
    try:
        with mock.patch.object(Battle, "apply", autospec=True, side_effect=apply) as applied:
            yield
    finally:
        for each, handler in before.items():
            if signal.getsignal(each) != handler:
                signal.signal(each, handler)


@ENDS
@pytest.mark.parametrize("command", ["grade", "grade --json", "simulate battle --games 3"])
def test_a_report_that_is_cut_short_is_not_printed(command, number):
    with signal_in_play(number):
        result = mesnada(*command.split())
    assert (result.status, result.out, result.err) == (128 + number, "", "")


@ENDS
@pytest.mark.parametrize("options", ["", "--strict", "--json", "--script {}"])
def test_a_script_that_is_cut_short_neither_passes_nor_fails(tmp_path, options, number):
    lines = [*ANSWERS, "expect game.turn == 4"]
    (script := tmp_path / "script.txt").write_text("\n".join(lines))
    arguments = ["--seed", 7, *(word.format(script) for word in options.split())]
    assert mesnada(*arguments, lines=lines).status == 0
    with signal_in_play(number):
        result = mesnada(*arguments, lines=lines)
    assert (result.status, result.err) == (128 + number, "")
    assert "failure" not in result.out


def test_a_replay_that_is_cut_short_is_not_verified(tmp_path):
    mesnada("--seed", 7, "--record", tmp_path / "game", lines=ANSWERS)
    with signal_in_play(signal.SIGTERM):
        result = mesnada("replay", tmp_path / "game", "--verify")
    assert (result.status, result.out, result.err) == (128 + signal.SIGTERM, "", "")


def test_a_signal_is_not_blamed_on_the_users_bot(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("import signal\ndef choose(game): signal.raise_signal(signal.SIGTERM)")
    with signal_in_play(signal.SIGTERM):
        result = mesnada("simulate", "battle", "--bot", bot)
    assert (result.status, result.out, result.err) == (128 + signal.SIGTERM, "", "")


@POSIX
def test_a_pipe_that_has_checked_something_is_a_script_even_while_it_waits():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "--json"], **pipes) as process:
        os.write(process.stdin.fileno(), b"expect prompt == name\nAna\n")
        next(line for line in process.stdout if b'"id": "main"' in line)
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM


def test_a_script_gives_its_verdict_after_the_reader_has_left(tmp_path):
    (script := tmp_path / "script.txt").write_text("Ana\nexpect profile.gold == 1")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "--script", script], **pipes) as process:
        process.stdout.close()
        assert b"script.txt:2" in process.stderr.read()
        assert process.wait() == 1
