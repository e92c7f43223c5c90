"""`mesnada simulate`."""

import json
import subprocess
from collections import Counter

import pytest

from mesnada.play.simulation import Summary
from tests.support.program import COMMAND, mesnada
from tests.support.terminal import Terminal

GREEDY = ("simulate", "battle", "--bot", "greedy", "--games", "20", "--seed", "5")


def simulate_json(*options):
    (report,) = mesnada(*options, "--json").objects
    assert report.pop("seconds") >= 0
    return report


def test_the_games_add_up_and_cycle_through_the_ten_pairs():
    report = simulate_json(*GREEDY, "--difficulty", "easy")
    assert report["won"] + report["lost"] + report["stalled"] == report["games"] == 20
    assert [pair["games"] for pair in report["lineups"].values()] == [2] * 10
    assert report["turns"] == sum(pair["turns"] for pair in report["lineups"].values())
    assert report["won"] > simulate_json(*GREEDY, "--difficulty", "extreme")["won"]


def test_heroes_are_named_in_either_language():
    assert list(simulate_json(*GREEDY, "--heroes", "Mago, dragon")["lineups"]) == ["mage,dragon"]


def test_any_number_of_jobs_gives_the_same_results():
    report = json.loads(subprocess.check_output([*COMMAND, *GREEDY, "--jobs", "2", "--json"]))
    del report["seconds"]
    assert report == simulate_json(*GREEDY)


def test_a_battle_has_stalled_after_300_turns(tmp_path):
    (tmp_path / "tough.toml").write_text(
        "".join(f"[heroes.{hero}]\nhp = 999999\naccuracy = 0\n" for hero in ("knight", "giant"))
    )
    report = simulate_json(*GREEDY, "--games", 1, "--heroes", "knight,giant", "--pack", tmp_path)
    assert (report["stalled"], report["turns"]) == (1, 300)


@pytest.mark.parametrize(("won", "interval"), [(0, (0, 0.0370)), (50, (0.4038, 0.5962))])
def test_the_interval_is_wilsons(won, interval):
    summary = Summary(Counter(won=won, lost=100 - won))
    assert summary.interval == pytest.approx(interval, abs=1e-4)


def test_the_table_gives_the_rate_and_a_pipe_gets_no_bar():
    result = mesnada(*GREEDY)
    assert f"{simulate_json(*GREEDY)['rate']:.1%}" in result.out
    assert (result.err, "\x1b" in result.out) == ("", False)


def test_a_terminal_gets_a_progress_bar():
    with Terminal(*GREEDY) as terminal:
        assert terminal.status() == 0
        assert b"Playing" in terminal.output
        assert "Playing" not in terminal.text


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--bot", "gredy"),
        ("--difficulty", "brutal"),
        ("--heroes", "knight"),
        ("--heroes", "knight,knight"),
        ("--heroes", "knight,ogre"),
        ("--games", "0"),
        ("--jobs", "0"),
    ],
)
def test_a_wrong_option_is_named(option, value):
    result = mesnada(*GREEDY, option, value)
    assert (result.status, result.out, option in result.err) == (2, "", True)
