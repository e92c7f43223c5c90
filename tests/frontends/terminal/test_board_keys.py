"""What the keys do on the board."""

import pytest

from tests.frontends.terminal.devices import play
from tests.support.program import screen
from tests.support.terminal import Terminal

SHOTS = {"up": "E2", "down": "E8", "left": "B5", "right": "H5"}
"""The cell that is three from E5 on each side."""


def test_aiming_forecasts_and_escape_costs_nothing(duel_options):
    assert "No enemy can strike A4" in screen("m<down><down>", *duel_options)
    aimed = "m<down>2m<right>"
    assert "The Flower at E4 can strike here: 60% for 30" in screen(aimed, *duel_options)
    assert "Turn 2 " in screen(aimed + "<esc>", *duel_options)
    assert "Flower at E4: 75% for 100, 1 hit to kill" in screen(aimed + "1f", *duel_options)
    assert "Victory" in screen(aimed + "1ffb", *duel_options)


@pytest.mark.parametrize("way", SHOTS)
def test_a_move_or_a_shot_of_several_cells_takes_three_keys(arena, way):
    assert f"from E5 to {SHOTS[way]}" in screen(f"m<{way}>3", *arena("archer E5", "flower A1"))
    ringed = arena("archer E5", *(f"flower {cell}" for cell in SHOTS.values()))
    assert f"hits the Flower at {SHOTS[way]}" in screen(f"f<{way}>3v", *ringed)


def test_lava_asks_first_and_enter_says_no(duel_options):
    assert "The lava at B2 will burn you for 8" in screen("<right>", *duel_options)
    assert "Turn 1 " in screen("<right><enter>", *duel_options)
    assert "142/150" in screen("<right>y", *duel_options)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("i2", "Your Archer is at full health"),
        ("i3<up><right><enter>", "from A2 to B1"),
        ("x<tab>", "Eats a hero"),
        (":atack<enter>", 'Did you mean "attack"'),
        ("z", "That key does nothing"),
    ],
)
def test_items_looking_and_typed_commands(duel_options, keys, shown):
    assert shown in screen(keys, *duel_options)


def test_in_spanish_s_answers_a_question_and_otherwise_steps_down(duel_options):
    assert "Turno 1 " in screen("<enter>s", *duel_options, "--lang", "es")
    assert "de A2 a A3" in screen("<enter>ss", *duel_options, "--lang", "es")


def test_a_wrong_key_leaves_the_lesson_on_screen():
    shown = screen("a<enter>z", "--name", "Ana")
    assert "That key does nothing" in shown
    assert "1/4" in shown


def test_a_shot_is_seen_to_travel_and_its_number_stays(arena):
    player = play("ff", *arena("archer A1", "flower D1 100", "flower H8"))
    rows = ["".join(text for text, _ in frame[2])[:44] for frame in player.frames]
    places = [row.index(" - ") for row in rows if " - " in row]
    assert len(places) == 2
    assert places[0] < places[1]
    assert "-100" in rows[-1]


def test_a_blows_number_follows_an_enemy_that_moves_on(arena):
    assert " o-100" in screen("ff", *arena("archer A1", "ogre D1"))


def test_a_replay_pauses_steps_and_goes_back(duel_options, tmp_path):
    replay = tmp_path / "duel.replay"
    screen("...", *duel_options, "--record", replay)
    with Terminal("replay", replay, "--speed", 32) as viewer:
        viewer.see(r"The end +3/3")
        viewer.press("<left>", then=r"Paused +2/3")
        viewer.press("<home>-", then=r"0/3, 16 a second")
        viewer.press("<space>", then="The end")
        viewer.press("<enter>")
        assert viewer.status() == 0
