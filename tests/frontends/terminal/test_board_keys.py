"""What the board shows, and what its keys do."""

from unittest import mock

from mesnada.catalog.translator import Translator
from mesnada.replays.reading import read_replays
from mesnada.ui.game.replay_player import ReplayPlayer
from tests.frontends.terminal.conftest import pasted
from tests.support.terminal import Terminal


def test_aiming_forecasts_and_escape_costs_nothing(duel):
    with duel() as game:
        game.press("m<down><down>", then="No enemy can strike A4")
        game.press("<enter>", then="Turn 2 ")
        game.press("m<right>", then="The Flower at E4 can strike here: 60% for 30")
        game.press("<esc>", then="Use an item")
        game.press("z", then="That key does nothing")
        assert "Turn 2 " in game.text
        game.press("<right>", then="Turn 3 ")
        game.press("f", then="Flower at E4: 75% for 100, 1 hit to kill")
        game.press("f", then="Victory")
        game.press("v", then=r"(?s)History.*from A2 to A4.*Victory")
        game.press("v", then="Last turn")
        game.press("<enter>")
        assert game.status() == 0


def test_lava_asks_first_and_keys_pressed_ahead_do_not_answer(duel):
    with duel() as game:
        game.press("<right>y", then="The lava at B2 will burn you for 8")
        game.press("<enter>", then="Use an item")
        assert "Turn 1 " in game.text
        game.press("<right>", then="Go on")
        game.press("y", then="loses 8 health to the lava")


def test_items_look_help_and_typed_commands(duel):
    with duel() as game:
        game.press("i", then="Which item")
        game.press("2", then="Your Archer is at full health")
        game.press("3<up><right>", then="No enemy can strike B1")
        game.press("<enter>", then="from A2 to B1")
        game.press("x<tab>", then="Eats a hero")
        game.press("x?", then="Defeat every enemy to win 250 gold")
        game.press("<enter>:atack<enter>", then='Did you mean "attack"')
        assert "Turn 1 " in game.text


def test_a_paste_is_never_played_as_keys_but_can_be_a_command(duel):
    with duel() as game:
        assert b"\x1b[?2004h" in game.output
        game.press(pasted("sad..."), then="That key does nothing")
        assert "Turn 1 " in game.text
        game.press(":" + pasted("move down 2\n"), then="Command: move down 2")
        game.press("<enter>", then="from A2 to A4")
        game.press("<tab>f", then="Strike the")
        assert "arrows" not in game.text, "a Knight has nothing to aim"


def test_a_wrong_key_leaves_the_lesson_on_screen(home):
    with Terminal("--name", "Ana", "--home", home) as game:
        game.see("Main menu")
        game.press("a", then="You are the K")
        game.press("z", then="That key does nothing")
        assert "You are the K" in game.text


def test_each_thing_has_its_colour_and_danger_has_a_mark_too(duel):
    with duel() as game:
        cells = [
            cell for row in range(2, 9) for cell in map(game.screen.buffer[row].get, range(4, 44))
        ]
        inks = {cell.data: cell.fg for cell in reversed(cells)}
        assert (inks["f"], inks["^"], inks["."]) == ("red", "brown", "white")
        assert any(cell.data == "A" and cell.fg == "magenta" for cell in cells)
        assert ".'" in game.text
        assert ".x" in game.text


def test_without_colour_or_unicode_the_board_is_all_there(duel):
    with duel("--no-color", "--lang", "es", env={"PYTHONIOENCODING": "ascii"}) as game:
        assert game.output.isascii()
        assert "dano 100" in game.text
        rows = game.screen.buffer.values()
        assert {(cell.fg, cell.bg) for row in rows for cell in row.values()} == {("default",) * 2}
        game.press("<esc>", then="Menu principal")
        assert game.output.isascii()


def test_the_largest_board_scrolls_and_survives_a_tiny_window(tmp_path):
    scenario = tmp_path / "far.toml"
    units = '{ kind = "dragon", at = "CU99" }, { kind = "flower", at = "A1" }'
    scenario.write_text(f'mode = "battle"\nunits = [{units}]')
    with Terminal("--scenario", scenario) as game:
        game.see(r" 99 [. ]+D")
        assert game.screen.display[1].startswith("f"), "the foe out of sight is on the frame"
        game.resize(20, 5)
        game.see("enlarge")
        game.resize(160, 50)
        game.see(r" 60 [. ]+")
        game.press("x<tab>", then=r"  1 f")


def test_a_replay_pauses_steps_and_goes_back(duel, tmp_path, catalog):
    replay = tmp_path / "duel.replay"
    with duel("--record", replay) as game:
        game.press("...<c-c>")
        game.status()
    with Terminal("replay", replay, "--speed", 32) as viewer:
        viewer.see(r"The end +3/3")
        viewer.press("<left>", then=r"Paused +2/3")
        viewer.press("<home>-", then=r"0/3, 16 a second")
        assert "Turn 1 " in viewer.text
        viewer.press("<right>", then="Turn 2 ")
        viewer.press("v", then=r"(?s)History.*Your Archer waits")
        viewer.press("v<space>", then="The end")
        viewer.press("<enter>")
        assert viewer.status() == 0
    player = ReplayPlayer(*read_replays(replay), catalog, Translator(catalog, "es"), mock.Mock())
    player.seek(1)
    assert player.command == "esperar"
