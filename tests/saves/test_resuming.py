"""Leaving and coming back."""

import sys
import zlib

import pytest

from mesnada.play.modes import MODE_IDS
from mesnada.player.records import BEST_KEPT, ModeRecords, Record
from mesnada.saves import command_log
from mesnada.session import Session
from tests.saves.homes import SHOPPING, TO_BATTLE, Home, warnings
from tests.support.program import mesnada
from tests.support.terminal import Terminal


def rolls(result):
    return [event["text"] for event in result.of_type("event") if event["kind"] in ("hit", "miss")]


def test_purchases_are_kept_and_the_starting_gold_is_paid_once(home):
    home.visit(*SHOPPING)
    assert home.visit("start").state["profile"] == {
        "name": "Ana",
        "gold": 75,
        "items": ["elixir"],
        "heroes": [
            {"kind": "knight", "max_hp": 300, "damage": 45, "move": 1},
            {"kind": "archer", "max_hp": 150, "damage": 100, "move": 3},
        ],
    }


def test_quitting_after_every_turn_changes_no_roll(home, tmp_path):
    straight = Home(tmp_path / "other")
    unbroken = straight.visit(*SHOPPING, *TO_BATTLE, *["wait"] * 6)
    home.visit(*SHOPPING, *TO_BATTLE)
    for _ in range(6):
        last = home.visit("resume", "wait", options=["--seed", 99])
    assert len(rolls(unbroken)) >= 6
    assert last.state == unbroken.state
    assert home.saved == straight.saved


def test_resuming_tells_the_last_turn_again(home):
    assert rolls(home.in_mid_battle()) == rolls(home.visit("resume")) != []


def test_quitting_in_the_middle_of_a_turn_gives_no_second_switch_and_no_item_back(home):
    home.in_mid_battle()
    home.visit("resume", "use elixir", "switch")
    back = home.visit("resume", "switch")
    assert back.errors == ["one_switch_a_turn"]
    assert back.state["profile"]["items"] == []


@pytest.mark.parametrize("mode", MODE_IDS)
def test_every_mode_resumes_with_the_same_dice(home, tmp_path, mode):
    scenario = tmp_path / "game.toml"
    scenario.write_text(f'mode = "{mode}"')
    unbroken = mesnada("--scenario", scenario, "--seed", 7, "--json", lines=["auto 1"] * 3)
    home.visit("auto 1", options=["--scenario", scenario])
    resumed = home.visit("resume", "auto 1", "auto 1")
    assert (resumed.errors, warnings(resumed)) == ([], [])
    assert resumed.state["game"] == unbroken.state["game"]


def test_the_journal_of_a_resumed_game_is_one_whole_replay(home):
    home.in_mid_battle()
    with home.files.journal.open("a") as journal:  # As a kill before the save leaves it.
        journal.write('{"turn": 3, "comm')
    home.visit("resume", "wait", "abandon", "yes")
    assert home.files.journal.read_text().count('"command": "wait"') == 3
    assert mesnada("replay", home.files.journal, "--verify").status == 0


@pytest.mark.parametrize("journal", [b"", b"x" * 5000])
def test_a_damaged_journal_begins_again_from_the_save(home, journal):
    home.in_mid_battle()
    home.files.journal.write_bytes(journal)
    assert warnings(home.visit("resume", "wait", "abandon", "yes")) == []
    assert mesnada("replay", home.files.journal, "--verify").status == 0


def test_a_finished_game_leaves_a_record_and_nothing_to_resume(home):
    home.in_mid_battle()
    home.visit("resume", "abandon", "yes")
    back = home.visit("resume", "adventures", "records")
    assert back.errors == ["nothing_to_resume"]
    assert "1 abandoned" in back.out


def test_only_the_best_games_are_listed_so_a_save_stops_growing():
    tally = ModeRecords()
    places = [tally.add(Record("won", turns, seed=1)) for turns in (*range(20, 40), 5)]
    assert places == [*range(1, 11), *[None] * 10, 1]
    assert (tally.won, len(tally.best)) == (21, BEST_KEPT)


def test_options_are_kept_and_the_command_line_outranks_the_language(home):
    home.visit("options", "language es", "animations off", "screen-reader on")
    kept = {"language": "es", "animations": False, "screen_reader": True, "mouse": True}
    assert "Menú principal" in home.visit().out
    assert "Main menu" in home.visit(options=["--lang", "en"]).out
    assert home.saved["profile"]["options"] == kept


def test_a_piped_run_saves_nothing_without_a_home(user_folder):
    assert mesnada("--name", "Ana", "--json", lines=SHOPPING).state["profile"]["gold"] == 75
    assert not user_folder.exists()


def test_the_home_may_come_from_the_environment_with_a_tilde(tmp_path, monkeypatch, user_folder):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MESNADA_HOME", "~/games")
    mesnada("--name", "Ana", lines=SHOPPING)
    assert Home(user_folder / "games").saved["profile"]["gold"] == 75


def test_a_scenario_never_replaces_a_real_profile(home, tmp_path):
    home.in_mid_battle()
    before = home.contents()
    scenario = tmp_path / "game.toml"
    scenario.write_text('mode = "battle"')
    assert "will not be saved" in warnings(home.visit("wait", options=["--scenario", scenario]))[0]
    assert home.contents() == before


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is Linux's")
def test_at_a_terminal_a_name_is_picked_from_a_list_and_a_new_game_asks_first(user_folder):
    home = Home(user_folder / "data" / "mesnada")
    home.visit()
    home.visit(*SHOPPING, *TO_BATTLE, "wait", name="2")  # Listed first, with Ana as 2.
    before = home.contents("*.json")
    with Terminal() as terminal:
        terminal.see("Ana[\\s\\S]*Someone new")
        terminal.press("1", then="Resume")
        terminal.press("1", then="unfinished game")
        terminal.press("<enter>", then="Resume")
        terminal.press("<c-c>")
        assert terminal.status() == 0
    assert home.contents("*.json") == before


def killed_after(catalog, home, commands):
    """Play some commands and vanish, as a killed process does. Returns the last state shown."""
    home.in_mid_battle()
    session = Session(catalog, home=home.folder)
    session.sign_in("Ana")
    session.save()
    for command in commands:
        session.apply(session.match.game.parse(command))
    session.save_manager.journal.close()
    session.save_manager.command_log.close()
    session.save_manager.files.unlock()
    return session.state()


def test_turns_that_were_shown_survive_a_kill_before_the_next_save(catalog, home):
    shown = killed_after(catalog, home, ["wait", "use elixir", "switch"])
    assert home.saved["game"]["state"]["turn"] == 3
    assert "elixir" in home.saved["profile"]["items"]
    assert home.visit("resume").state == shown
    assert not home.files.commands.exists()
    home.visit("resume", "abandon", "yes")
    assert mesnada("replay", home.files.journal, "--verify").status == 0


def test_a_save_is_never_far_behind_its_game(catalog, home, monkeypatch):
    monkeypatch.setattr(command_log, "MOST_COMMANDS", 1)
    shown = killed_after(catalog, home, ["switch", "wait", "switch"])
    assert home.saved["game"]["state"]["turn"] == 4
    assert home.visit("resume").state == shown


@pytest.mark.parametrize("ending", [b"wai", b"dance\nwait\n", b"\xff\x00\n"])
def test_a_logged_command_that_is_cut_short_or_garbled_is_ignored(catalog, home, ending):
    shown = killed_after(catalog, home, ["wait"])
    with home.files.commands.open("ab") as log:
        log.write(ending)
    assert home.visit("resume").state == shown


def test_logged_commands_are_never_applied_to_a_save_that_was_copied_in(catalog, home):
    killed_after(catalog, home, ["wait"])
    home.put(home.sample("battle"))
    assert home.visit("resume").state["game"]["turn"] == 4


@pytest.mark.parametrize(("cut", "turn"), [(0, 4), (20, 3)])
def test_a_draft_left_by_the_first_release_opens_if_it_is_whole(home, cut, turn):
    home.in_mid_battle()
    before = home.files.save.read_bytes()
    home.visit("resume", "wait")
    after = home.files.save.read_bytes()
    home.files.save.write_bytes(before)
    draft = home.files.save.with_suffix(f".{zlib.crc32(before):08x}.tmp")
    draft.write_bytes(after[: len(after) - cut])
    assert home.visit("resume").state["game"]["turn"] == turn
    assert not draft.exists()
