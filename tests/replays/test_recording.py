"""`--record`, and turning a recording into a script."""

import json
import shlex

import pytest

from tests.support.menus import TO_BATTLE, run, scenario_file
from tests.support.program import mesnada
from tests.support.terminal import Terminal
from tests.tools.record_samples import BATTLES, SAMPLES

AGAIN = "start; continue; archer; knight; marsh; easy; A1"


@pytest.fixture
def replay_file(tmp_path):
    return tmp_path / "game.replay"


def entries(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def commands(path):
    return [entry["command"] for entry in entries(path) if "command" in entry]


def run_export(*arguments):
    exported = mesnada("replay", *arguments)
    assert (exported.status, exported.err) == (0, "")
    return mesnada(*shlex.split(exported.out.splitlines()[-1])[1:], "--json")


def test_a_recording_is_a_header_the_commands_and_an_ending(replay_file):
    run(f"{TO_BATTLE}; esperar; 0; sí", "--record", replay_file)
    header, *_, ending = entries(replay_file)
    assert header.keys() == {"replay", "program", "mode", "rules", "seed", "setup", "check"}
    assert (header["seed"], commands(replay_file), ending["end"]) == (
        7,
        ["wait", "abandon"],
        "abandoned",
    )


def test_free_refused_and_cancelled_answers_leave_no_trace(replay_file):
    run(f"{TO_BATTLE}; move up; wait", "--record", replay_file)
    direct = replay_file.read_bytes()
    detours = "hint; look A1; no; move; 0; move down; oops; 0; no; menu; main-menu; resume"
    run(f"{TO_BATTLE}; {detours}; 2; 1; 1; help; wait", "--record", replay_file, "--lang", "es")
    assert replay_file.read_bytes() == direct


def test_auto_is_recorded_as_the_commands_that_it_played(replay_file):
    played = run(f"{TO_BATTLE}; auto 5", "--record", replay_file)
    assert run("; ".join([TO_BATTLE, *commands(replay_file)])).state == played.state
    assert not any("auto" in command for command in commands(replay_file))


def test_every_game_of_a_sitting_is_kept_finished_or_not(replay_file):
    run(f"{TO_BATTLE}; wait; menu; main-menu; {AGAIN}; wait", "--record", replay_file)
    first, second = mesnada("replay", replay_file, "--verify").out.splitlines()
    assert ("abandoned" in first, "unfinished" in second) == (True, True)
    assert mesnada("replay", replay_file, "--verify", "--game", 2).out == f"{second}\n"
    assert (
        "--game"
        in mesnada("replay", replay_file, "--to-script", replay_file.with_suffix(".txt")).err
    )


def test_a_game_resumed_in_another_sitting_is_recorded_from_its_start(replay_file, tmp_path):
    run(f"{TO_BATTLE}; move up", "--home", tmp_path / "home")
    run("Ana; resume; wait", "--home", tmp_path / "home", "--record", replay_file)
    assert commands(replay_file) == ["move up 1", "wait"]
    assert mesnada("replay", replay_file, "--verify").status == 0


def test_no_file_is_lost_to_a_recording(replay_file):
    replay_file.write_text("Ana\n")
    assert mesnada("--script", replay_file, "--record", replay_file).status == 2
    run("Ana; exit", "--record", replay_file)
    assert replay_file.read_text() == "Ana\n"


def test_a_path_that_cannot_be_written_is_refused_before_play(tmp_path):
    result = mesnada("--record", tmp_path / "nowhere" / "game.replay", lines=["Ana"])
    assert (result.status, result.out) == (2, "")


@pytest.mark.parametrize("name", BATTLES)
def test_an_exported_script_plays_the_same_game(name, tmp_path):
    sample = SAMPLES / f"{name}.replay"
    result = run_export(sample, "--to-script", tmp_path / "my game.txt")
    game, ending = result.state["game"], entries(sample)[-1]
    assert (result.status, game["outcome"], game["turn"]) == (0, ending["end"], ending["turn"])


def test_an_export_keeps_the_pack_and_overwrites_nothing(replay_file, tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "knight.toml").write_text("[heroes.knight]\nhp = 999\n")
    run(f"{TO_BATTLE}; wait; 0; yes", "--record", replay_file, "--pack", pack)
    arguments = (replay_file, "--pack", pack, "--verify", "--to-script", tmp_path / "game.txt")
    result = run_export(*arguments)
    assert (result.status, result.state["game"]["units"][0]["max_hp"]) == (0, 999)
    assert "already exists" in mesnada("replay", *arguments).err


def test_a_match_played_by_keys_becomes_a_script(replay_file, tmp_path):
    with Terminal(
        "--scenario", scenario_file(tmp_path, "K......f"), "--record", replay_file
    ) as terminal:
        terminal.see("Turn 1")
        terminal.press("<right>", then="Turn 2")
        terminal.press(".", then="Turn 3")
        terminal.press("<c-c>")
        assert terminal.status() == 0
    result = run_export(replay_file, "--to-script", tmp_path / "keys.txt")
    assert (result.status, commands(replay_file)) == (0, ["move right 1", "wait"])
