"""`mesnada simulate` with a bot of one's own, a scenario or a map."""

import json
import subprocess

import pytest

from tests.cli.test_simulate import simulate_json
from tests.support.menus import scenario_file
from tests.support.program import COMMAND, ROOT, mesnada

RESTLESS = """
import random
from neighbour import pick
games = []
def choose(game):
    print("thinking")
    games.append(game)
    return pick(game) if random.random() < 0.9 and len(games) < 30 else "abandon"
"""


@pytest.fixture
def bot(tmp_path):
    def write(source):
        (tmp_path / "My Bot.py").write_text(source)
        return ["simulate", "battle", "--games", "4", "--bot", str(tmp_path / "My Bot.py")]

    return write


def test_a_bot_file_plays_the_games_that_the_built_in_bot_would(bot, tmp_path):
    duel = ["--scenario", scenario_file(tmp_path, "K..o ...w", dice="random")]
    own = simulate_json(*bot('def choose(game):\n    return game.hint("greedy")'), *duel)
    built_in = simulate_json("simulate", "battle", "--games", 4, "--bot", "greedy", *duel)
    assert own | {"bot": "greedy"} == built_in | {"bot": "greedy"}


def test_a_bot_with_chance_and_a_memory_gives_the_same_results_in_any_jobs(bot, tmp_path):
    (tmp_path / "neighbour.py").write_text('def pick(game):\n    return game.hint("greedy")')
    call = [*bot(RESTLESS), "--difficulty", "extreme", "--heroes", "mage,archer"]
    printed = subprocess.run([*COMMAND, *call, "--jobs", "2", "--json"], capture_output=True)
    report = json.loads(printed.stdout)
    del report["seconds"]
    assert (report, b"thinking" in printed.stderr) == (simulate_json(*call), True)


def test_the_example_bot_wins_a_duel(tmp_path):
    duel = scenario_file(tmp_path, "A..w")
    options = ["--bot", ROOT / "docs" / "examples" / "bot.py", "--scenario", duel]
    assert simulate_json("simulate", "battle", "--games", 1, *options)["won"] == 1


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def pick(game): ...", "must define a function choose(game)"),
        ("def choose(game:", "SyntaxError"),
        ("def choose(game):\n    return 1 / 0", "Bot.py:2: seed 0, turn 1: the bot raised ZeroDiv"),
        ("def choose(game):\n    raise SystemExit(0)", "the bot raised SystemExit"),
        ("def choose(game): ...", "not None"),
        ("def choose(game): return 'fly'", 'seed 0, turn 1: "fly" was refused'),
        ("def choose(game): return game.apply('wait') and 'wait'", "not apply it"),
    ],
)
def test_a_faulty_bot_ends_the_run_with_one_message(bot, source, told):
    result = mesnada(*bot(source))
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert told in result.err


def test_a_bot_that_gives_up_has_lost(bot):
    assert simulate_json(*bot("def choose(game): return 'abandon'"))["lost"] == 4


def test_every_game_starts_from_the_scenario_with_its_own_seed(tmp_path):
    path = scenario_file(tmp_path, "Ko", hp={"K": 1, "o": 1}, dice="random")
    report = simulate_json("simulate", "battle", "--games", 30, "--scenario", path)
    assert (list(report["lineups"]), 15 < report["won"] < 30) == (["knight"], True)


@pytest.mark.parametrize(
    ("mode", "maps"), [("battle", ("meadow", "Marsh")), ("floor", ("mill", "ravine"))]
)
def test_the_map_changes_the_games(mode, maps):
    call = ("simulate", mode, "--games", 1, "--bot", "greedy", "--map")
    assert len({simulate_json(*call, each)["turns"] for each in maps}) == 2


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["battle", "--map", "mrash"], 'Did you mean "marsh"?'),
        (["siege", "--map", "nowhere"], '--map: "nowhere" is unknown'),
        (["flight", "--map", "marsh"], "have maps to choose from"),
        (["battle", "--bot", "nowhere.py"], "nowhere.py: there is no such file"),
        (["battle", "--scenario", "x.toml", "--map", "marsh"], "cannot go with"),
        (["siege", "--scenario", ROOT / "docs/examples/last-stand.toml"], "last-stand.toml: mode"),
    ],
)
def test_a_wrong_setup_is_refused_before_any_game(options, told):
    result = mesnada("simulate", *options)
    assert (result.status, told in result.err) == (2, True)
