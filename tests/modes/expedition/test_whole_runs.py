"""Whole runs: saving, replaying, winning, losing and obituaries."""

from datetime import UTC, datetime

import pytest

from mesnada.core.dice import Stream
from mesnada.core.grid import parse_cell
from mesnada.modes.floor.specs.foes import FOES
from mesnada.play.simulation import Plan, simulate, summarise
from mesnada.replays.reading import read_replays
from tests.modes.expedition.runs import new_run, resumed, stored
from tests.saves.homes import Home
from tests.support.program import mesnada
from tests.tools.record_samples import HEROES, NEW_RUN, SAMPLES


def kept(home, kind):
    (path,) = (home / "obituaries").glob(f"*.1.{kind}")
    return path


@pytest.fixture(scope="module")
def win(catalog):
    """The stored win: its seed, its commands and its last state."""
    (replay,) = read_replays(SAMPLES / "expedition-win.replay")
    match = replay.start(catalog)
    for _ in replay.play(match):  # It checks every step against the recording.
        pass
    assert (replay.rules_differ(catalog), match.game.outcome) == (None, "won")
    return match.game.dice.seed, list(match.commands), stored(match.game)


def test_a_run_resumed_at_every_stop_and_within_each_ends_as_an_unbroken_one(catalog, win):
    seed, commands, unbroken = win
    run = new_run(catalog, seed, heroes=HEROES)
    for number, command in enumerate(commands):
        if not run.fighting or number % 37 == 0:
            run = resumed(catalog, run)
        run.apply(run.parse(command))
    assert stored(run) == unbroken


def test_a_win_keeps_a_replay_that_verifies_enters_the_records_and_opens_a_tier(win, tmp_path):
    seed, commands, _ = win
    options = ["--home", tmp_path, "--name", "Ana", "--seed", seed]
    played = mesnada(*options, "--strict", "--lang", "es", lines=[*NEW_RUN, *commands])
    assert (played.status, played.err) == (0, "")
    obituary, replay = (kept(tmp_path, kind) for kind in ("txt", "replay"))
    assert f"Semilla {seed}" in obituary.read_text(encoding="utf-8")
    assert mesnada("replay", replay, "--verify").status == 0

    profile = Home(tmp_path).saved["profile"]
    assert profile["records"]["expedition"]["won"] == 1
    assert not profile.get("gold")
    again = mesnada(*options, "--json", lines=[*NEW_RUN, "veteran", "squire"])
    assert (again.errors, again.state["run"]["tier"]) == (["tier_locked"], "squire")


def die(home):
    """Half in one sitting and half in another, so that the backup has held the living run."""
    home.visit(*NEW_RUN, "1", "2", "go A1", "wait")
    assert "expedition" in home.files.backup.read_text()
    return home.visit("resume", *["wait"] * 450)


def test_a_dead_run_cannot_be_resumed_from_its_save_or_from_the_backup(tmp_path):
    home = Home(tmp_path)
    assert die(home).state["run"]["outcome"] == "lost"
    assert home.visit("resume").errors == ["nothing_to_resume"]
    home.put(b"ruined")
    assert home.visit("recover", "resume").errors == ["nothing_to_resume"]


def test_a_run_that_a_new_game_replaces_gets_its_obituary_too(tmp_path):
    home = Home(tmp_path)
    home.visit(*NEW_RUN)
    assert home.visit("adventures", "flight").state["game"]["mode"] == "flight"
    assert "turned back" in kept(tmp_path, "txt").read_text(encoding="utf-8")


def test_the_obituary_tells_the_seed_route_build_cause_and_last_board(catalog, tmp_path):
    state = die(Home(tmp_path)).state
    text = kept(tmp_path, "txt").read_text(encoding="utf-8")
    for expected in ("Seed 7", "Greenwood: A1 The ", "Giant, level 1", "Talents: ", "Cause: "):
        assert expected in text
    board = text.splitlines()[-22:]
    for enemy in state["game"]["units"]:
        column, row = parse_cell(enemy["at"])
        assert board[row][2 * column] == catalog[FOES][enemy["kind"]].glyph
    assert state["game"]["units"]


def test_the_daily_seed_is_the_date_and_goes_with_no_other():
    days = [datetime.now(UTC)]
    played = mesnada("play", "expedition", "--daily", "--json", lines=["Ana", *HEROES])
    days.append(datetime.now(UTC))
    assert played.state["run"]["seed"] in [int(f"{day:%Y%m%d}") for day in days]
    clash = mesnada("play", "expedition", "--daily", "--seed", 1)
    assert (clash.status, "--seed" in clash.err) == (2, True)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_stop_takes_any_answer_that_it_lists(catalog, tmp_path, language):
    road = ["merchant", "black_market", "building_frenzy", "camp", "shrine", "memory_wipe", "elite"]
    setup = {"road": road, "gold": 900, "level": 2, "stock": {"iron": 30, "stick": 9}}
    run, stream, lines = new_run(catalog, 5, **setup), Stream(1, language), []
    while not run.outcome and len(lines) < 150:
        command = stream.pick(run.options())
        lines += ["info", "warband", "1", "back"] * (not run.fight) + ["hint", str(command)]
        run.apply(command)
    scenario = tmp_path / "road.toml"
    scenario.write_text(
        f'mode = "expedition"\nroad = {road}\ngold = 900\nlevel = 2\nstock = {{iron=30, stick=9}}'
    )
    played = mesnada("--scenario", scenario, "--seed", 5, "--lang", language, "--json", lines=lines)
    assert (played.status, played.errors, played.err) == (0, [], "")
    assert played.state["run"] == run.state()["run"]
    assert {"expedition.level", "expedition.route", "expedition.merchant"} <= set(played.prompts)


def test_the_random_bot_does_not_win():
    assert summarise(simulate(Plan("expedition", "random", 3, 1))).outcomes == {"lost": 3}
