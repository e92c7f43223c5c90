"""Whole matches through a real pseudo-terminal, by keys alone."""

import re

import pytest

from mesnada.api import new_game
from mesnada.replays.reading import read_replays
from tests.support.program import mesnada
from tests.support.terminal import Terminal

WORDS = {
    "en": ("What is your name", "Start a match", "Turn", "Victory! You earn 250", "y"),
    "es": ("Cómo te llamas", "Iniciar partida", "Turno", "¡Victoria! Ganas 250", "s"),
}
TO_THE_BOARD = "1" + "15" + "c" + "15" + "1" + "1"
"""Start, the Knight and the Dragon, continue, both again, the meadow, easy."""


def keys_for(command, yes):
    """The keys that a player would press. Neither hero has a choice of distance in attack."""
    match command.split():
        case ["move", way, "1"]:
            return f"<{way}>"
        case ["move", way, cells]:
            return "m" + f"<{way}>" * int(cells) + "<enter>"
        case ["attack"]:
            return "ff"
        case ["attack", way]:
            return f"f<{way}><enter>"
        case ["switch"]:
            return yes
        case ["place", cell]:
            return f":{cell}<enter>"
    assert command == "wait"
    return "."


@pytest.mark.parametrize("language", WORDS)
def test_a_match_is_won_by_keys_and_its_recording_holds(language, home, tmp_path):
    name, start, turn, victory, yes = WORDS[language]
    replay = tmp_path / "match.replay"
    options = ("--home", home, "--seed", 7, "--lang", language, "--record", replay)
    with Terminal(*options) as game:
        game.see(name)
        game.press("Ana<enter>", then=start)
        game.press(TO_THE_BOARD + "<enter>", then="WASD")  # The help, shown the first time.
        game.press("<enter>", then=f"{turn} 1 ")
        twin = new_game(seed=7, **_without_mode(read_replays(replay)[0].header.setup))
        played = []
        while not twin.outcome:
            played.append(command := twin.hint())
            twin.apply(command)
            game.press(keys_for(command, yes))
            if game.see(rf"{turn} {twin.turn} |(\? +{yes} \w+ +\w+ no(?=\s*$))")[1]:
                game.press(yes, then=f"{turn} {twin.turn} ")  # A move onto lava asks first.
        game.see(re.escape(victory))
        game.press("<enter>", then=start)
        assert "350" in game.screen.display[0]
        game.press("0")
        assert game.status() == 0
    assert [step.command for step in read_replays(replay)[0].steps] == played
    assert "switch" in played
    assert mesnada("replay", replay, "--verify").status == 0


def _without_mode(setup):
    return {key: value for key, value in setup.items() if key != "mode"}


def test_in_spanish_s_answers_a_question_and_otherwise_steps_down(duel):
    with duel("--lang", "es") as game:
        game.press("<enter>", then="Cambiar a tu Caballero")
        game.press("s", then="Tu Caballero releva al Arquero")
        assert "Turno 1 " in game.text
        game.press("s", then="de A2 a A3")
