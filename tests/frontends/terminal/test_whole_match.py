"""Whole matches, by keys alone and by mouse alone, and the rematch after them."""

import re

import pytest

from mesnada.api import new_game
from mesnada.frontends.terminal.scripted import parse_keys
from mesnada.replays.reading import read_replays
from tests.frontends.terminal.devices import NEW_PLAYER, TO_THE_MEADOW, play
from tests.support.program import mesnada, screen

ABANDON = ":abandon<enter>y"


def keys_for(command):
    """The keys that a player would press. Neither hero has a choice of distance in attack."""
    match command.split():
        case ["move", way, "1"]:
            return f"<{way}>"
        case ["move", way, cells]:
            return f"m<{way}>{cells}"
        case ["attack"]:
            return "ff"
        case ["attack", way]:
            return f"f<{way}><enter>"
        case ["switch"]:
            return "<tab>"
        case ["place", cell]:
            return f":{cell}<enter>"
    assert command == "wait"
    return "."


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_match_is_won_by_keys_and_its_recording_holds(language, tmp_path):
    replay, played = tmp_path / "match.replay", []

    def keys(player):
        yield from parse_keys("Ana<enter>115c1511<enter><enter>")
        setup = dict(read_replays(replay)[0].header.setup)
        twin = new_game(setup.pop("mode"), seed=7, **setup)
        while not twin.outcome:
            played.append(twin.hint())
            twin.apply(played[-1])
            yield from parse_keys(keys_for(played[-1]))
            if player.text().endswith(" no"):  # A move onto lava asks first.
                yield "y"

    shown = play(keys, "--seed", 7, "--lang", language, "--record", replay).text()
    assert "350" in shown.partition("\n")[0]
    assert [step.command for step in read_replays(replay)[0].steps] == played
    assert mesnada("replay", replay, "--verify").status == 0


def test_a_match_is_won_by_mouse_alone():
    def clicks(player):
        menus = ["Start a match", "5 D Dragon", "1 K Knight", "c +Continue", r"\d D Dragon"]
        for label in [*menus, r"\d K Knight", r"\d +Meadow", r"\d +Easy"]:
            yield player.on_text(label)
        yield player.on_cell("D4")
        yield player.on_text("Enter continue")
        for _ in range(60):
            before = player.text()
            if "rematch" in before:
                return
            yield player.on_cell(re.search(r" [a-z] [A-Z][a-z]+ +([A-H][1-8]) ", before)[1])
            if player.text().split("\n")[0] == before.split("\n")[0]:
                yield player.on_text(r"\. wait")

    shown = play(clicks, "--name", "Ana", "--seed", 4).text()
    assert "rematch" in shown
    assert "350 gold" in shown


def test_pointing_forecasts_and_the_right_button_goes_back(arena):
    def pointing(player):
        yield player.on_cell("D1", "point")

    shown = play(pointing, *arena("archer A1", "flower D1")).text()
    assert "Flower at D1: 75% for 100, 3 hits to kill." in shown
    assert "Turn 1 " in shown
    assert "Main menu" in screen("2<right-click 9,9>", "--name", "Ana")


def test_a_click_far_away_stops_short_of_certain_death(arena):
    def clicking(player):
        yield player.on_cell("H1")

    assert "from A1 to C1" in play(clicking, *arena("archer A1", "flower D2")).text()


def assert_is_a_rematch(shown):
    assert re.search(r"Battle · Meadow · Normal +Turn 1 ", shown)
    assert re.search(r"A Archer .*damage 100.*\n.*K Knight ", shown)


def test_a_rematch_keeps_the_heroes_map_and_difficulty_on_a_new_board():
    shown = screen(TO_THE_MEADOW + ABANDON + "r", *NEW_PLAYER)
    assert_is_a_rematch(shown)
    assert shown != screen(TO_THE_MEADOW, *NEW_PLAYER)


def test_a_resumed_match_has_a_rematch(home):
    screen(TO_THE_MEADOW + ".", *NEW_PLAYER, "--home", home)
    assert_is_a_rematch(screen("<enter>" + ABANDON + "r", *NEW_PLAYER, "--home", home))


def test_a_scenarios_rematch_is_the_scenario_again(duel_options):
    played = "i3<up><right><enter>." + ABANDON + "r"
    assert screen(played, *duel_options) == screen("", *duel_options)
