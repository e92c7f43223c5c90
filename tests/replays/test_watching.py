"""Watching the stored samples on the full screen."""

import pytest

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.replay_viewer import watch_replay
from mesnada.frontends.terminal.scripted import ScriptedTerminal
from mesnada.replays.reading import read_replays
from mesnada.ui.game.replay_player import ReplayPlayer
from tests.tools.record_samples import NAMES, SAMPLES


def opened(catalog, name, keys=()):
    tr = Translator(catalog)
    frontend = TerminalFrontend(ScriptedTerminal(keys, Size(80, 24)), tr)
    (replay,) = read_replays(SAMPLES / f"{name}.replay")
    return frontend, ReplayPlayer(replay, catalog, tr, frontend), replay


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_plays_to_its_end(catalog, name):
    frontend, player, replay = opened(catalog, name, ["enter"])
    assert watch_replay(frontend, player, speed=1)
    assert (player.position, player.faults) == (len(replay.steps), [])


def test_a_command_that_enters_or_leaves_a_fight_is_named_as_it_was_given(catalog):
    _, player, replay = opened(catalog, "expedition-stops")
    for position, step in enumerate(replay.steps, 1):
        player.seek(position)
        assert player.command.split()[0] == step.command.split()[0]
