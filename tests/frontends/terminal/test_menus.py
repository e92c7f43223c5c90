"""Menus and text boxes."""

import re

import pytest

from tests.frontends.terminal.devices import NEW_PLAYER, TO_THE_MEADOW
from tests.support.program import screen
from tests.support.terminal import Terminal


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("1<down>", "over trees and"),
        ("122", "The Archer is already in your warband"),
        ("1c", "A battle takes two heroes"),
        ("1<esc>", "Main menu"),
        ("37x7<enter>", "from 8x8 to 100x100"),
        ("310x9<enter><enter>", "10x9 · 60/25/10/5"),
        ("712", "Qué quieres cambiar"),
        ("<esc><esc><esc>", r"> 0 +Exit"),
        ("<esc><esc><esc>2", "Shop"),
    ],
)
def test_menus_explain_refuse_and_go_back(keys, shown):
    assert re.search(shown, screen(keys, "--name", "Ana"))


@pytest.mark.parametrize("size", ["80x24", "120x36", "160x50"])
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_shop_cuts_no_reason_short(language, size):
    shown = screen("11267", "--name", "Ana", "--lang", language, "--size", size)
    assert "200" in shown
    assert "…" not in shown


def test_a_name_is_checked_can_be_edited_and_is_never_markup():
    assert "at least one letter" in screen("<enter>")
    assert "Welcome, [/red] :smile:." in screen("/red] :smile:x<backspace><home>[<enter>")


def test_the_whole_shop_and_its_card_fit_the_usual_window():
    assert re.search(
        r"(?s)> 1 K Knight.*Continue.*0 +Back.*Strikes all 8", screen("1", *NEW_PLAYER)
    )


def test_a_small_window_shows_that_a_list_goes_on():
    assert re.search(r"(?m) v$", screen("1", *NEW_PLAYER, size="60x20"))
    assert re.search(r"(?ms) \^$.*> 0 +Back", screen("1<end>", *NEW_PLAYER, size="60x20"))


def test_a_returning_player_is_asked_before_losing_a_game(home):
    screen(TO_THE_MEADOW + ".", *NEW_PLAYER, "--home", home)
    assert "You have an unfinished game" in screen("1", *NEW_PLAYER, "--home", home)
    assert "Turn 2 " in screen("1<enter>8", *NEW_PLAYER, "--home", home)


def test_the_list_of_players_starts_on_the_first_and_not_on_someone_new(home):
    screen("", *NEW_PLAYER, "--home", home)
    with Terminal("--home", home) as game:
        assert game.see(r"> (\d) +\w+")[1] == "1"


def test_in_a_games_own_menu_escape_pauses(tmp_path):
    (tmp_path / "siege.toml").write_text('mode = "siege"')
    assert "The game is paused" in screen("<esc>", "--scenario", tmp_path / "siege.toml")
