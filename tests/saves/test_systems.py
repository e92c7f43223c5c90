"""Saving where the system differs: files held open, drives with no locks, and macOS's flush."""

import errno
import sys
from contextlib import closing
from pathlib import Path
from unittest import mock

import filelock
import pytest

from mesnada.saves import disk
from mesnada.saves.files import default_home
from mesnada.session import Session
from tests.saves.homes import SHOPPING, warnings


def test_the_tests_cannot_reach_the_real_home(user_folder):
    assert default_home().is_relative_to(user_folder)


def test_a_save_that_another_program_has_open_is_written(home):
    """Only on Windows does this stop a rename."""
    home.visit()
    with home.files.save.open("rb"), home.files.backup.open("rb"):
        assert warnings(home.visit("start", "buy knight")) == []
    assert [hero["kind"] for hero in home.visit().state["profile"]["heroes"]] == ["knight"]


@pytest.mark.parametrize("refusals", [2, 1000], ids=["briefly", "for good"])
def test_a_save_that_cannot_be_renamed_over_is_written_all_the_same(home, refusals):
    really_replace, refusing = Path.replace, iter(range(refusals))
    in_use = PermissionError(errno.EACCES, "Access is denied")
    in_use.winerror = 5

    def replace(path, target):
        if target == home.files.save and next(refusing, None) is not None:
            raise in_use
        return really_replace(path, target)

    with mock.patch.object(Path, "replace", replace), mock.patch.object(disk.time, "sleep"):
        assert warnings(home.visit(*SHOPPING)) == []
    assert home.saved["profile"]["gold"] == 75
    assert home.files.backup.read_bytes() == home.files.save.read_bytes()
    assert home.contents("*.tmp") == {}


@pytest.fixture(params=[NotImplementedError(), OSError(errno.ENOLCK, "No locks available")])
def no_locks(request):
    with mock.patch.object(filelock.FileLock, "_acquire", side_effect=request.param):
        yield


@pytest.mark.usefixtures("no_locks")
def test_with_no_locks_the_player_is_told_once_and_the_game_is_saved(home):
    (warning,) = warnings(home.in_mid_battle())
    assert "one window at a time" in warning
    assert home.visit("resume").state["game"]["turn"] == 3


@pytest.mark.usefixtures("no_locks")
def test_with_no_locks_one_window_does_not_destroy_anothers_save(home, catalog):
    with closing(Session(catalog, home=home.folder)) as session:
        session.sign_in("Ana")
        home.visit(*SHOPPING)
        theirs = home.files.save.read_bytes()
        session.save()
    assert list(home.contents("*.replaced-*").values()) == [theirs]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no fcntl")
@pytest.mark.parametrize(("refusal", "plain_flushes"), [(None, 0), (OSError(errno.ENOTSUP), 1)])
def test_a_full_flush_is_asked_for_where_there_is_one(tmp_path, refusal, plain_flushes):
    with (
        mock.patch.object(disk.fcntl, "F_FULLFSYNC", 51, create=True),
        mock.patch.object(disk.fcntl, "fcntl", side_effect=refusal) as fcntl,
        mock.patch.object(disk.os, "fsync") as fsync,
    ):
        disk.write(tmp_path / "save", b"{}", durable=True)
    fcntl.assert_called_once_with(mock.ANY, 51)
    assert fsync.call_count == plain_flushes
