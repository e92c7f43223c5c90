"""Moving a hero."""

import pytest

from tests.modes.battle.drawing import AsciiBattle, rows


@pytest.mark.parametrize(
    ("before", "command", "after"),
    [
        ("A.....", "move right", ".A...."),
        ("A.....", "move right 2", "..A..."),
        ("...A..", "move left 3", "A....."),
        ("A . . .", "move down 2", ". . A ."),
        (". . . A", "move up 3", "A . . ."),
        ("A^^...", "move right 3", ".^^A.."),
        ("D~&...", "move right 3", ".~&D.."),
        ("M~....", "move right 1", ".M...."),
        ("M.&...", "move right 2", "..M..."),
    ],
)
def test_a_move_goes_in_a_line_and_flyers_cross_or_stop_on_anything(before, command, after):
    battle = AsciiBattle(before).play(command)
    assert (battle.picture, battle["turn"]) == (rows(after), 2)


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("K.....", ".K....", "range"),
        ("A.....", "...A..", "range"),
        ("M.....", "..M...", "range"),
        ("G.....", ".G....", "range"),
        ("D.....", "...D..", "range"),
        ("...A..", ".....A", "edge"),
        ("A.&...", ".A&...", "terrain"),
        ("A..~..", "..A~..", "terrain"),
    ],
)
def test_too_long_a_move_stops_at_the_last_cell_it_can_reach(before, after, cause):
    battle = AsciiBattle(before).play("move right 99")
    assert (battle.picture, battle.events[0]["stopped_by"]) == ([after], cause)


@pytest.mark.parametrize("hero", "AD")
def test_nobody_passes_through_a_unit(hero):
    assert AsciiBattle(f"{hero}.o...").play("move right 3").picture == [f".{hero}o..."]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("move up", "edge"),
        ("move left", "blocked"),
        ("move right 3", "blocked"),
        ("move down", "occupied"),
        ("move down-left", "no_diagonals"),
        ("move down 0", "bad_number"),
        ("move down -1", "bad_number"),
        ("move down 1.5", "bad_number"),
        ("move sideways", "unknown_word"),
        ("move", "incomplete"),
    ],
)
def test_a_move_of_no_cells_is_refused_and_costs_nothing(command, code):
    battle = AsciiBattle("""
        &A~
        .o.
    """)
    assert battle.refusal(command) == code


def test_waiting_takes_the_turn():
    battle = AsciiBattle("K...o").play("wait")
    assert (battle.picture, battle["turn"]) == (["K..o."], 2)
