"""Any name is text, has a file of its own inside the home, and is open in one place at a time."""

import re

import pytest

from tests.saves.homes import SHOPPING, changed
from tests.support.program import mesnada

ODD = ["Ñandú", "龍", "a/b", "a\\b", "..", "../../x", "CON", "[/red]", ":smile:", "{name}", "a:b*?"]


@pytest.mark.parametrize("name", ODD)
def test_an_odd_name_is_shown_as_text_and_saved_inside_the_home(home, tmp_path, name):
    assert f"Welcome, {name}." in mesnada("--home", home.folder, lines=[name, *SHOPPING]).out
    for path in (path for path in tmp_path.rglob("*") if path.is_file()):
        assert path.parent == home.folder / "profiles"
        assert re.fullmatch(r"[a-z0-9-]+-[0-9a-f]{16}\.[a-z.]+", path.name)
    profile = home.visit("1", name=None).state["profile"]
    assert (profile["name"], profile["gold"]) == (name, 75)


def test_escape_codes_in_a_name_reach_neither_the_screen_nor_the_save(home):
    for _ in range(2):
        played = mesnada("--home", home.folder, "--name", "\x1b[2JAna\x07\x9b\udcff")
        assert "[2JAna." in played.out
        assert played.out.replace("\n", "").isprintable()
    assert "again" in played.out


@pytest.mark.parametrize(
    "names", [("Peña", "Pena"), ("Weiß", "Weiss"), ("a/b", "a-b"), ("龍", "虎"), ("..", ".")]
)
def test_different_names_never_share_a_file(home, names):
    for name in names:
        assert home.visit(name=name).state["profile"]["name"] == name
    assert len(home.contents("*.json")) == 2


@pytest.mark.parametrize(
    ("first", "again"), [("Ana", "ana"), ("Ana Sol", " ANA   sol "), ("Ñandú", "n\u0303andu\u0301")]
)
def test_case_spacing_and_composition_make_no_other_name(home, first, again):
    home.visit(name=first)
    assert home.visit(name=again).state["profile"]["name"] == first


def test_a_stored_name_is_read_like_a_typed_one(home):
    home.put(changed(home.sample("battle"), "profile.name", " Ana\x1b\0"))
    profile = home.visit().state["profile"]
    assert (profile["name"], profile["gold"]) == ("Ana", 75)


def test_names_are_listed_in_order_and_each_number_opens_its_own(home):
    names = ["#1 fan", "0", "1", "Álvaro", "Ana", "expect me", "zoe"]
    for name in reversed(names):
        home.visit(name=name)
    assert [home.visit(n, name=None).state["profile"]["name"] for n in range(1, 8)] == names


@pytest.mark.parametrize("name", [" ", "\x1b\x07"])
def test_a_name_of_nothing_is_refused(home, name):
    assert home.visit(name=name).errors == ["empty_name"]


def test_a_second_window_is_told_and_the_lock_dies_with_the_first(home):
    with home.running(*SHOPPING) as first:
        second = home.visit("ANA", "Luis", name=None)
        assert (second.errors, second.state["profile"]["name"]) == (["profile_in_use"], "Luis")
        scripted = mesnada("--home", home.folder, "--name", "Ana", lines=["shop"])
        assert (scripted.status, scripted.out) == (2, "")
        assert "open in another window" in scripted.err
        first.kill()
        first.wait()
    assert home.visit().state["profile"]["gold"] == 75
