"""Plain mode with a person at the keyboard, and the ways in which a terminal is left."""

import os
import signal
import sys

import pytest

from tests.support.program import COMMAND, mesnada

if sys.platform == "win32":
    pytest.skip("no pseudo-terminals", allow_module_level=True)

import termios

import pexpect

from tests.support.terminal import PATIENCE

QUESTION = "What will it be, Ana? > "


@pytest.fixture
def start(tmp_path):
    children = []

    def spawn(*options, hang_up=signal.SIG_DFL):
        def set_signals():  # Whatever runs the tests may have had these ignored.
            signal.signal(signal.SIGHUP, hang_up)
            signal.signal(signal.SIGQUIT, signal.SIG_DFL)

        child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], "--lang", "en", "--home", str(tmp_path), *options],
            env={**os.environ, "TERM": "xterm-256color"},
            preexec_fn=set_signals,
            timeout=PATIENCE,
            encoding="utf-8",
        )
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


def test_a_line_that_is_no_answer_brings_the_question_again_and_nothing_else(start):
    child = start("--plain", "--name", "Ana")
    child.expect_exact(QUESTION)
    for typed in ("", "  ", "# a note", "expect prompt == main"):
        child.sendline(typed)
        child.expect_exact(QUESTION)
        assert child.before == f"{typed}\r\n"


@pytest.mark.parametrize(("reader", "coloured"), [("on", False), ("off", True)])
def test_a_screen_reader_gets_no_escape_codes(start, tmp_path, reader, coloured):
    mesnada("--home", tmp_path, lines=["Ana", "options", f"screen-reader {reader}"])
    child = start("--plain")
    child.send("Ana\nstart\nbuy knight\nback\nexit\n")
    assert ("\x1b" in child.read()) == coloured


@pytest.mark.parametrize("hang_up", [signal.SIG_DFL, signal.SIG_IGN], ids=["signal", "nohup"])
@pytest.mark.parametrize("options", [["--plain"], ["--json"], []], ids=["plain", "json", "full"])
def test_closing_the_terminal_is_a_normal_end(start, options, hang_up):
    child = start("--name", "Ana", *options, hang_up=hang_up)
    child.expect("What will it be")
    child.ptyproc.fileobj.close()
    assert child.wait() == 0


@pytest.mark.parametrize("name", ["SIGQUIT", "SIGUSR2"])
def test_a_signal_gives_the_terminal_back(start, name):
    child, number = start("--name", "Ana"), getattr(signal, name)
    child.expect("What will it be")
    child.kill(number)
    child.expect_exact("\x1b[?1049l\x1b[?25h")
    assert child.wait() == 128 + number
    local_modes = termios.tcgetattr(child.child_fd)[3]
    assert local_modes & termios.ECHO
    assert local_modes & termios.ICANON
