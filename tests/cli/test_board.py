"""`mesnada board`."""

import pytest

from tests.support.menus import TO_MAP, run
from tests.support.program import mesnada


def boards(*options):
    return mesnada("board", "--json", *options).objects


def test_it_gives_the_board_that_a_match_gets_from_the_same_seed():
    options = ("--size", "14x10", "--mix", "55/15/22/8", "--enemies", 4, "--hero", "b9")
    (board,) = boards(*options, "--seed", 7)
    game = run(f"{TO_MAP}; marsh; hard; B9").state["game"]
    assert board == {**game, "reserve": None}


def test_a_count_takes_the_seeds_in_turn():
    first, second = boards("--seed", 5, "--count", 2)
    assert (first["seed"], [second]) == (5, boards("--seed", 6))
    assert first["board"] != second["board"]


def test_the_text_shows_the_units_on_the_terrain():
    (board,) = boards("--seed", 5, "--hero", "A1", "--enemies", 0)
    lines = mesnada("board", "--seed", 5, "--hero", "A1", "--enemies", 0).out.splitlines()
    drawn = "".join("".join(line.split()[1:]) for line in lines[2:])
    assert drawn == "K" + "".join(board["board"])[1:]


@pytest.mark.parametrize(
    ("option", "value", "told"),
    [
        ("--size", "7x8", "8x8 to 100x100"),
        ("--size", "101x8", "8x8 to 100x100"),
        ("--mix", "60/25/10/6", "add up to 101"),
        ("--mix", "20/0/80/0", "70% water"),
        ("--hero", "I1", "off the board"),
        ("--hero", "", "a cell"),
        ("--enemies", "-1", "whole number"),
        ("--count", "0", "whole number"),
        ("--seed", "seven", "whole number"),
    ],
)
def test_a_wrong_option_is_named(option, value, told):
    result = mesnada("board", option, value)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert option in result.err
    assert told in result.err
