"""However the game is left, the terminal is as it was and the turn is saved."""

import os
import shlex
import signal
import sys

import pytest

from tests.support.program import COMMAND, mesnada
from tests.support.terminal import Terminal

termios = pytest.importorskip("termios")

WAYS_OUT = {
    "ctrl-c": lambda game: game.press("<c-c>"),
    "ctrl-d": lambda game: game.press("<c-d>"),
    "sigterm": lambda game: game.child.kill(signal.SIGTERM),
    "sighup": lambda game: game.child.kill(signal.SIGHUP),
}


def saved_turn(home):
    return mesnada("--home", home, "--name", "Guest", "--json").state["game"]["turn"]


def is_cooked(game):
    wanted = termios.ECHO | termios.ICANON
    return termios.tcgetattr(game.child.child_fd)[3] & wanted == wanted


def assert_restored(game):
    assert is_cooked(game)
    assert game.output.rfind(b"\x1b[?1049l") > game.output.rfind(b"\x1b[?1049h")
    assert game.output.rfind(b"\x1b[?1003l") > game.output.rfind(b"\x1b[?1003h")
    assert not game.screen.cursor.hidden
    assert b"Traceback" not in game.output


@pytest.mark.parametrize(
    ("way", "in_a_menu"),
    [("ctrl-c", False), ("ctrl-d", True), ("sigterm", True), ("sighup", False)],
)
def test_every_way_out_is_clean(duel, home, way, in_a_menu):
    with duel() as game:
        game.press(".", then="Turn 2 ")
        if in_a_menu:
            game.press("<esc>", then="Save and exit")
        assert not is_cooked(game)
        WAYS_OUT[way](game)
        assert game.status() == 0
        assert_restored(game)
    assert saved_turn(home) == 2


def test_a_closed_terminal_ends_the_game_even_with_no_signal(duel, home):
    deaf = "import signal as s; s.pthread_sigmask(s.SIG_BLOCK, [s.SIGHUP]); import runpy; runpy.run_module('mesnada', run_name='__main__')"  # noqa: E501
    game = duel(command=(sys.executable, "-c", deaf))
    game.press(".", then="Turn 2 ")
    game.child.ptyproc.fileobj.close()
    assert os.waitpid(game.child.pid, 0)[1] == 0
    game.child.ptyproc.closed = game.child.ptyproc.terminated = True
    assert saved_turn(home) == 2


@pytest.fixture
def stopped():
    """A shell in which the game has been started, and then stopped by Ctrl-Z."""
    shell = ("bash", "--norc", "--noediting", "-i")
    with Terminal(command=shell, env={"PS1": "ready> "}) as game:
        game.see("ready>")
        game.child.sendline(shlex.join([*COMMAND, "--name", "Ana"]))
        game.see("Main menu")
        game.press("<c-z>", then=r"Stopped[\s\S]*ready>")
        assert_restored(game)
        yield game


def test_fg_redraws_even_after_bg_or_a_stop_that_cannot_be_caught(stopped):
    def come_back():
        stopped.screen.reset()
        stopped.child.sendline("fg")
        stopped.see("Main menu")
        assert not is_cooked(stopped)

    stopped.child.sendline("bg; wait; echo waited $?")
    stopped.see(r"waited \d")
    assert_restored(stopped)
    come_back()
    os.killpg(os.tcgetpgrp(stopped.child.child_fd), signal.SIGSTOP)
    stopped.see("ready>")
    come_back()
    stopped.press("<c-c>", then=r"Farewell[\s\S]*ready>")
    assert_restored(stopped)


def test_a_kill_after_ctrl_z_leaves_the_shell_alone(stopped):
    before = len(stopped.output)
    stopped.child.sendline("kill %1; while kill -0 %1; do sleep 0.05; done; echo gone $?")
    stopped.see(r"gone \d")
    assert_restored(stopped)
    assert b"\x1b" not in stopped.output[before:]


def test_a_menu_survives_a_tiny_window():
    with Terminal("--name", "Ana") as game:
        game.see("Main menu")
        game.resize(20, 5)
        game.see("enlarge")
        game.resize(80, 24)
        game.see(r"Main menu[\s\S]*0 +Exit")
        game.press("2", then="Mobility upgrade")


def test_a_bug_restores_the_terminal_and_points_to_a_report(duel, home):
    bug = "from mesnada.modes.battle.game import Battle; Battle._attack = None; import mesnada.cli as c; c.main()"  # noqa: E501
    with duel("--seed", 41, command=(sys.executable, "-c", bug)) as game:
        game.press(".", then="Turn 2 ")
        game.press("f<up><enter>")
        assert game.status() == 70
        assert_restored(game)
    (report,) = (home / "reports").iterdir()
    assert report.name.encode() in game.output
    assert "seed: 41" in report.read_text()
    assert "attack up 1" in report.read_text()
    assert saved_turn(home) == 2
