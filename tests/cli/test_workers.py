"""The processes of `simulate --jobs`: however one of them ends, none is left waiting."""

import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from mesnada.play import workers
from tests.support.program import COMMAND, mesnada

SIMULATE = ("simulate", "battle", "--games", "4", "--jobs", "2", "--bot")


def test_a_worker_that_dies_ends_the_run_with_one_message(tmp_path):
    (bot := tmp_path / "bot.py").write_text("import os\ndef choose(game): os._exit(9)")
    result = mesnada(*SIMULATE, bot)
    assert (result.status, result.out) == (2, "")
    assert "one of the jobs died" in result.err
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signal to a process")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_busy_workers_end_with_their_parent(tmp_path, name, status):
    bot = tmp_path / "bot.py"
    bot.write_text("import time\ndef choose(game): print('thinking', flush=True); time.sleep(600)")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *SIMULATE, bot], **pipes) as process:
        assert process.stderr.readline().startswith(b"thinking")
        process.send_signal(getattr(signal, name))
        out, err = process.communicate(timeout=60)  # A live worker would hold the pipes open.
    assert (process.returncode, out) == (status, b"")
    assert b"Traceback" not in err


def test_no_more_workers_start_than_windows_can_wait_for():
    def threads(count, *_):
        assert count == 61
        return ThreadPoolExecutor(2)

    with mock.patch.multiple(workers, ProcessPoolExecutor=threads, sys=mock.Mock(platform="win32")):
        assert list(workers.map_in_workers(str, 1000, jobs=200)) == list(map(str, range(1000)))
