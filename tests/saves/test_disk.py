"""A disk that is full or read-only, or a home that is not a folder."""

import errno
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import pytest

from mesnada.session import Session
from tests.saves.homes import SHOPPING, TO_BATTLE, Home, answer, warnings


@contextmanager
def writes_failing(code, only=""):
    """Permissions would not do: they stop nothing when the tests run as root."""
    really_open = Path.open

    def failing(path, mode="r", *arguments, **options):
        if "r" not in mode and path.name.endswith(only):
            raise OSError(code, "refused", str(path))
        return really_open(path, mode, *arguments, **options)

    with mock.patch.object(Path, "open", failing):
        yield


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "no permission")],
)
def test_the_player_is_told_the_old_save_stands_and_play_goes_on(home, code, cause):
    home.in_mid_battle()
    before = home.contents()
    with writes_failing(code):
        played = home.visit("resume", "wait", "wait")
    at_once, on_leaving = warnings(played)
    assert all(text in at_once for text in ("NOT saved", cause, str(home.files.save)))
    assert "NOT kept" in on_leaving
    assert "Your game is saved" not in played.out
    assert (played.status, played.state["game"]["turn"]) == (0, 5)
    assert home.contents() == before


def test_a_write_that_is_cut_short_leaves_the_old_save_until_there_is_room_again(home):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    home.in_mid_battle()
    before = home.contents("*.json*")
    with home.running("resume") as process:
        limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (600, limits[1]))
        answer(process, "wait")
        assert home.contents("*.json*") == before
        assert home.contents("*.tmp") == {}
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        assert b"Saving works again" in process.communicate(b"wait\n")[0]
    assert home.visit("resume").state["game"]["turn"] == 5


def test_no_room_for_the_backup_is_no_failure_to_save(home):
    really_replace = Path.replace

    def failing(path, target):
        if target == home.files.backup:
            raise OSError(errno.ENOSPC, "refused")
        return really_replace(path, target)

    with mock.patch.object(Path, "replace", failing):
        assert warnings(home.visit(*SHOPPING)) == []
    assert home.saved["profile"]["gold"] == 75


def test_a_journal_that_cannot_be_written_stops_nothing(home):
    with writes_failing(errno.EACCES, only=".replay"):
        assert warnings(home.in_mid_battle()) == []
    assert home.visit("resume").state["game"]["turn"] == 3


def test_a_file_in_the_homes_place_is_left_alone(home):
    home.folder.write_text("my essay")
    played = home.visit(*SHOPPING, *TO_BATTLE, "wait")
    assert "a file where a folder should be" in warnings(played)[0]
    assert (played.status, played.state["game"]["turn"]) == (0, 2)
    assert home.folder.read_text() == "my essay"


def test_a_home_that_comes_back_with_a_save_does_not_lose_it(home, catalog, tmp_path):
    drive = Home(tmp_path / "drive")
    drive.visit(*SHOPPING)
    real = drive.files.save.read_bytes()
    home.folder.touch()
    with closing(Session(catalog, home=home.folder)) as session:
        assert not session.sign_in("Ana")
        home.folder.unlink()
        drive.folder.rename(home.folder)
        session.save()
    assert list(home.contents("*.replaced-*").values()) == [real]
    assert "save.other_found" in [warning.id for warning in session.warnings]
