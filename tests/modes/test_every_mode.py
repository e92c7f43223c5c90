"""The game contract, held against every mode by seeded random play."""

import json

import msgspec
import pytest

from mesnada.catalog.translator import Translator
from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS
from mesnada.play.scenarios import setup_from
from tests.support.program import mesnada

COMMANDS = 60
pytestmark = pytest.mark.parametrize("mode", MODE_IDS)


def random_play(catalog, mode, seed):
    """Yields the match before each command, and the command."""
    match = Match.start(catalog, seed, setup_from({"mode": mode}))
    stream = Stream(seed, "test")
    for _ in range(COMMANDS):
        if match.game.outcome:
            return
        command = stream.pick(match.game.options())
        yield match, command
        match.apply(command)


def stored(match):
    return msgspec.json.encode(match.game.snapshot())


def test_a_restored_game_goes_on_exactly_as_the_original(catalog, mode):
    seed = 2
    twin = None
    for match, command in random_play(catalog, mode, seed):
        if twin:
            assert stored(twin) == stored(match)
            assert twin.game.describe() == match.game.describe()
        twin = Match.restore(catalog, mode, json.loads(stored(match)))
        twin.apply(command)
    assert twin


def test_options_are_written_and_read_back_in_both_languages(catalog, mode):
    translators = [Translator(catalog, language) for language in ("en", "es")]
    for match, command in random_play(catalog, mode, 3):
        for text in (
            str(command),
            *(" ".join(map(v.format, command.words())) for v in translators),
        ):
            assert match.game.parse(text) == command


def test_a_refusal_changes_nothing_and_nor_does_advice(catalog, mode):
    earlier = []
    for match, command in random_play(catalog, mode, 4):
        before = stored(match)
        for stale in earlier[-3:]:
            trial = Match.restore(catalog, mode, json.loads(before))
            try:
                trial.apply(stale)
            except Refusal:
                assert stored(trial) == before
        if len(earlier) % 10 == 0:
            match.hint()
            assert stored(match) == before
        earlier.append(command)
    assert earlier


def test_units_stay_on_the_board_and_within_their_health(catalog, mode):
    for match, _ in random_play(catalog, mode, 5):
        state = match.game.describe()
        assert state["mode"] == mode
        assert all(0 <= unit["hp"] <= unit["max_hp"] for unit in state["units"])


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_game_through_the_screens_is_recorded_and_verified(catalog, mode, language, tmp_path):
    scenario, replay = tmp_path / "game.toml", tmp_path / "game.replay"
    scenario.write_text(f'mode = "{mode}"')
    commands = [str(command) for _, command in random_play(catalog, mode, 6)][:25]
    lines = ["help", "hint", "look A1", *commands, "auto 3"]
    options = ["--scenario", scenario, "--seed", 6, "--lang", language, "--record", replay]
    played = mesnada(*options, "--json", lines=lines)
    assert (played.status, played.errors, played.err) == (0, [], "")
    assert mesnada("replay", replay, "--verify").status == 0


@pytest.mark.parametrize("language", ["en", "es"])
def test_bare_verbs_and_numbers_are_asked_about_or_refused(catalog, mode, language, tmp_path):
    scenario = tmp_path / "game.toml"
    scenario.write_text(f'mode = "{mode}"')
    matches = (match for match, _ in random_play(catalog, mode, 7))
    verbs = {command.verb() for match in matches for command in match.game.commands()}
    lines = [
        line
        for verb in sorted(verbs - {"abandon"})
        for line in ("auto 6" if verb == "wait" else "hint", verb, "1", "2", "0", "0", "no")
    ]
    played = mesnada("--scenario", scenario, "--seed", 7, "--lang", language, "--json", lines=lines)
    assert (played.status, played.err) == (0, "")
    assert len(set(played.prompts)) > 2
