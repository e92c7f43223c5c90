import re

import pytest

from tests.support.program import mesnada, screen

ANA = ("--name", "Ana")
LIST = "a"
SOLUTIONS = [
    "ff<left>ffff",
    "ff<tab>ffff",
    "<down><up>ff",
    "<right><tab><right><right><right><right>",
    "ff<tab><up><enter>ffff",
    ".ff<down>ff",
    "<down><left><tab>",
    "<right><right>ff<left>.",
    "<right><right><tab>..",
    "<up><tab><right><enter><up>ff",
    ".<tab><enter>ff.<tab>ffff",
    "<right>f<right>f<tab><left><enter>.",
]
FIRST_IN_WORDS = ["attack right", "move left", "attack right", "attack right"]


def test_each_win_leads_to_the_next_puzzle_and_the_ticks_are_kept(tmp_path):
    options = (*ANA, "--home", tmp_path)
    assert "the last one" in screen(f"{LIST}1{'<enter>'.join(SOLUTIONS)}", *options)
    listing = screen(LIST, *options)
    assert "12 of 12" in listing
    assert listing.count("✓") == 12


def test_the_list_begins_with_the_lessons_and_then_points_at_the_first_unsolved(tmp_path):
    options = (*ANA, "--home", tmp_path)
    assert "Steps and blows" in screen(f"{LIST}<enter>", *options)
    screen(f"{LIST}1{SOLUTIONS[0]}", *options)
    assert "Puzzle 2/12" in screen(f"{LIST}<enter>", *options)


def test_after_a_loss_one_key_tries_again_and_escape_goes_to_the_list():
    lost = f"{LIST}2.."
    assert "r try again" in screen(lost, *ANA)
    assert re.search("Puzzle 2/12 .* Turn 1 of 3", screen(f"{lost}r", *ANA))
    assert "> 2 Nowhere to step" in screen(f"{lost}<esc>", *ANA)


@pytest.mark.parametrize("leaving", ["<esc>", ":abandon<enter>y"])
def test_leaving_a_puzzle_returns_to_the_list(leaving):
    assert "> 3 Crossfire" in screen(f"{LIST}3.{leaving}", *ANA)


def test_one_key_restarts_a_puzzle_unless_it_has_been_rebound():
    assert "Turn 1 of 3" in screen(f"{LIST}3.r", *ANA)
    wait_with_r = "7515r<esc><esc><esc>"
    assert "Turn 3 of 3" in screen(f"{wait_with_r}{LIST}3rr", *ANA)


@pytest.mark.parametrize(("language", "goal"), [("en", "Kill every"), ("es", "Mata a todos")])
def test_every_guide_fits_three_rows(language, goal):
    for key in "123456789abc":
        rows = screen(f"{LIST}{key}", *ANA, "--lang", language).splitlines()
        first = next(number for number, row in enumerate(rows) if goal in row)
        assert "" in [row.strip() for row in rows[first : first + 4]], key


def test_line_input_plays_puzzles_from_their_own_command():
    lines = ["puzzles", "1", "wait", "wait", "yes", *FIRST_IN_WORDS, "abandon", "yes", "0"]
    result = mesnada(*ANA, "--json", lines=lines)
    assert result.errors == []
    assert result.prompts == [
        *["main", "puzzles", "floor.action", "floor.action", "confirm"],
        *["floor.action"] * 5,
        *["confirm", "puzzles", "main"],
    ]
    assert result.state == mesnada(*ANA, "--json").state


def test_a_puzzle_that_a_bot_helped_to_play_is_not_ticked():
    helped = [*FIRST_IN_WORDS[:-1], "auto", "abandon", "yes"]
    out = mesnada(*ANA, lines=["puzzles", "1", *helped]).out
    assert "Solved. Next" in out
    assert "1 of 12" not in out
