"""Menus, text boxes and the list of players."""

import re

from tests.frontends.terminal.conftest import pasted
from tests.support.program import mesnada
from tests.support.terminal import Terminal


def test_menus_explain_refuse_and_go_back(home):
    with Terminal("--home", home) as game:
        game.see("What is your name")
        game.press("<enter>", then="at least one letter")
        game.press("[/red] :smile:<enter>", then=r"Welcome, \[/red\] :smile:\.")
        game.press("1<down>", then="over anything between")
        game.press("<enter>2", then="The Archer is already in your warband")
        game.press("c", then="A battle takes two heroes")
        game.press("<esc>", then="Main menu")
        game.press("4<esc>3", then="columns x rows")
        game.press("7x7<enter>", then="from 8x8 to 100x100")
        game.press("10x9<enter><enter>", then=r"10x9 · 60/25/10/5")
        first = game.screen.display[3:11]
        game.press("r<esc>", then="Percentages")
        game.press("<enter>", then="Terrain")
        assert game.screen.display[3:11] != first
        game.press("00<enter>0<enter>", then="Main menu")
        game.press("71", then="Which language")
        game.press("2", then="Qué quieres cambiar")
        game.press("0", then="Menú principal")
        game.press("<esc>", then=r"> 0 +Salir")
        game.press("<esc><esc><esc>7", then="Qué quieres cambiar")  # A held Esc never quits.
        game.press("0<end><enter>")
        assert game.status() == 0


def test_in_a_games_own_menu_escape_pauses(tmp_path):
    (tmp_path / "siege.toml").write_text('mode = "siege"')
    with Terminal("--scenario", tmp_path / "siege.toml") as game:
        game.see("Esc menu")
        game.press("<esc>", then="The game waits")


def test_a_returning_player_is_listed_and_is_asked_before_losing_a_game(home):
    lines = ["start", "1", "2", "continue", "1", "2", "1", "1", "D4", "wait"]
    mesnada("--home", home, "--name", "Ana", "--seed", 7, lines=lines)
    with Terminal("--home", home) as game:
        game.see(r"1 +Ana")
        game.press("<enter>", then=r"Resume +Battle, turn 2")
        game.press("1", then="You have an unfinished game")
        game.press("<enter>", then="Main menu")
        game.press("8", then="Your Knight waits")
        with Terminal("--home", home) as second:
            second.see(r"1 +Ana")
            second.press("1", then="open in another window")
            second.press("Bea<enter>", then="Welcome, Bea")


def test_a_small_window_shows_that_a_list_goes_on_and_cuts_no_word(home):
    with Terminal("--home", home, size=(60, 20)) as game:
        game.see("What is your name")
        game.press(pasted("Ana\nMaría\n"), then="> Ana María")
        game.press("<enter>1", then=r"(?m)^│ +> 1 +K Knight .* \d+…")
        assert re.search(r"(?m)^· +6 ", game.text)
        game.press("<end>", then=r"(?m)^│ +> 0 +Back")
        game.press("07", then="Animations")
        assert not re.search(r"(?m)^[│·] +>? \d ", game.text)
        game.press("09" + pasted("cerberus"), then="> cerberus")


def test_a_runs_menus_explain_statuses_confirm_purchases_and_have_help(tmp_path):
    scenario = tmp_path / "stall.toml"
    scenario.write_text('mode = "expedition"\nroad = ["merchant"]')
    with Terminal("--scenario", scenario, "--seed", 3) as game:
        game.see(r"Burn\. Each round")
        game.press("<down><enter>", then=r"(?s)your Archer learn.*> 1")
        game.press("<enter>", then="Which way")
        game.press("<enter>", then="What will you buy")
        game.press("1", then="You get Green elixir")
        game.press("?", then="Cross 3 lands")


def test_a_lesson_stays_on_screen_after_a_refused_step(home):
    with Terminal("--home", home, "--name", "Ana") as game:
        game.see("Main menu")
        game.press("a", then="1/4")
        game.press("<right>" * 4, then=r"(?s)1/4.*F2")
        game.press("<esc>", then="Exit without saving")


def test_a_list_shorter_than_the_card_beside_it_leaves_no_cell_unpainted(home):
    with Terminal("--home", home, "--name", "Ana", size=(160, 50)) as game:
        game.see("Main menu")
        game.press("112c", then="Who is your main hero")
        papers = {game.screen.buffer[y][x].bg for y in range(50) for x in range(160)}
        assert "default" not in papers
