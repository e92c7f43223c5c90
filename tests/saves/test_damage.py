"""Saves that cannot be loaded: damaged ones are set aside, and sound ones refused untouched."""

import errno
from pathlib import Path
from unittest import mock

import pytest

from mesnada.modes.battle import start
from tests.saves.homes import EXAMPLE_PACK, SHOPPING, changed, warnings, write_pack
from tests.support.program import mesnada

CORRUPTIONS = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "garbled": lambda data: bytes(byte ^ 0xA5 for byte in data),
    "another program's": lambda data: b"[1, 2, 3]",
}


@pytest.mark.parametrize("spoil", CORRUPTIONS.values(), ids=CORRUPTIONS)
def test_a_damaged_save_is_named_and_set_aside_and_the_last_good_copy_offered(home, spoil):
    left = home.in_mid_battle().state
    spoilt = spoil(home.files.save.read_bytes())
    home.put(spoilt)
    opened = home.visit()
    ((kept, data),) = home.contents("*.damaged-*").items()
    assert (opened.status, opened.prompts, data) == (0, ["main"], spoilt)
    assert kept in warnings(opened)[0]
    assert str(home.files.save) in warnings(opened)[0]
    assert "recover" in opened.of_type("prompt")[0]["options"]
    assert home.visit("recover", "resume").state == left
    assert home.visit("recover").errors == ["nothing_to_recover"]


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("format", 0, "format"),
        ("profile.gold", -1, "profile.gold"),
        ("profile.gold", 10**40, "profile.gold"),
        ("profile.gold", "75", "profile.gold"),
        ("profile.name", "Luis", "belongs to Luis"),
        ("profile.name", "", "profile.name"),
        ("profile.items", ["elixir"] * 11, "profile.items"),
        ("profile.items", [], "game.state"),
        ("profile.heroes.0.kind", "archer", "profile.heroes"),
        ("profile.heroes.0.kind", "wizard", "wizard"),
        ("profile.heroes.0.upgrades", {"luck": 1}, "luck"),
        ("profile.cheat", True, "profile.cheat"),
        ("game.marks", ["luck"], "game.marks"),
        ("game.totals", {"dealt": -1}, "game.totals.dealt"),
        ("game.mode", "chess", "game.mode"),
        ("game.state.turn", 0, "game.state.turn"),
        ("game.state.outcome", "won", "game.state"),
        ("game.state.partner.kind", "knight", "game.state.partner.kind"),
        ("game.state.hero.hp", 301, "game.state.hero.hp"),
        ("game.state.hero.at", [8, 0], "game.state.hero.at"),
        ("game.state.enemies.0.at", [-1, 0], "game.state.enemies[0].at"),
        ("game.state.enemies.0.at", [3, 3], "game.state.enemies[0].at"),
        ("game.state.board.0", "..", "game.state.board"),
    ],
)
def test_an_impossible_value_is_named(home, path, value, named):
    home.put(changed(home.sample("battle"), path, value))
    opened = home.visit()
    assert named in warnings(opened)[0]
    assert (opened.prompts, len(home.contents("*.damaged-*"))) == (["main"], 1)


def test_a_value_that_a_mode_trips_over_does_not_keep_the_menu_shut(home):
    home.put(home.sample("battle"))
    with mock.patch.object(start, "Terrain", side_effect=IndexError):
        opened = home.visit()
    assert (opened.prompts, "game.state" in warnings(opened)[0]) == (["main"], True)


def test_nothing_that_was_set_aside_is_ever_overwritten(home):
    for garbage in (b"first", b"second", b"third"):
        home.put(garbage)
        home.visit()
    assert list(home.contents("*.damaged-*").values()) == [b"first", b"second", b"third"]


def test_with_the_backup_damaged_too_both_are_kept_and_the_player_starts_anew(home):
    home.put(b"save")
    home.files.backup.write_bytes(b"backup")
    opened = home.visit("recover")
    assert "start anew" in warnings(opened)[1]
    assert opened.errors == ["nothing_to_recover"]
    assert list(home.contents("*.damaged-*").values()) == [b"save", b"backup"]


def test_a_deleted_save_is_still_listed_and_can_be_recovered(home):
    home.visit(*SHOPPING)
    home.files.save.unlink()
    assert home.visit("1", "recover", name=None).state["profile"]["gold"] == 75


def test_recovering_sets_aside_what_was_played_since(home):
    home.visit(*SHOPPING)
    home.put(b"")
    assert home.visit("start", "buy dragon", "back", "recover").state["profile"]["gold"] == 75
    (since,) = home.contents("*.replaced-*").values()
    assert b"dragon" in since


@pytest.mark.parametrize("fault", [{"stopped_by": "nonsense"}, {"to": [-1, 0]}])
def test_a_last_turn_that_cannot_be_told_costs_only_its_log(home, fault):
    move = {"kind": "move", "unit": {"kind": "ogre", "side": "enemy", "at": [0, 0]}, "to": [0, 1]}
    strange = {**move, "direction": "down", "cells": 1, **fault}
    home.put(changed(home.sample("battle"), "game.events", [strange]))
    opened = home.visit("resume", "wait")
    assert (opened.status, opened.errors, warnings(opened)) == (0, [], [])


@pytest.mark.parametrize("unit", [{"kind": "jann"}, {"side": "enemy"}, {"at": [900, 900]}])
def test_nor_does_a_last_turn_that_names_nobody_stop_a_siege(home, unit):
    waited = {"kind": "wait", "unit": {"kind": "jan", "side": "player", "at": [0, 0], **unit}}
    healed = {**waited, "kind": "heal", "amount": 1, "left": 1}
    home.put(changed(home.sample("siege"), "game.events", [waited, healed]))
    opened = home.visit("resume", "wait")
    assert (opened.status, opened.errors, warnings(opened)) == (0, [], [])


@pytest.mark.parametrize("old", [b'{"replay"', b'"wait"'], ids=["unreadable", "untrue"])
def test_a_recording_never_starts_from_a_damaged_journal(home, tmp_path, old):
    home.in_mid_battle()
    journal, recording = home.files.journal, tmp_path / "new.replay"
    journal.write_bytes(journal.read_bytes().replace(old, b'"%s"' % (b"x" * (len(old) - 2)), 1))
    (warning,) = warnings(home.visit("resume", "wait", options=["--record", recording]))
    assert "the recording starts here" in warning
    assert mesnada("replay", recording, "--verify").status == 0


def assert_refused_untouched(home, code, *named, options=()):
    before = home.contents()
    opened = home.visit("Luis", options=options)
    (error,) = opened.of_type("error")
    assert error["code"] == code
    assert all(text in error["text"] for text in (home.files.save.name, *named))
    assert opened.state["profile"]["name"] == "Luis"
    assert home.contents("ana-*") == before


def test_a_newer_format_is_refused(home):
    home.put({"format": 99, "anything": "else"})
    assert_refused_untouched(home, "newer_save", "format 99")


@pytest.mark.parametrize(("path", "value"), [("game.mode", "chess"), ("profile.pets", [])])
def test_a_newer_release_with_something_unknown_is_refused(home, path, value):
    home.put(changed({**home.sample("battle"), "program": "10.0.0"}, path, value))
    assert_refused_untouched(home, "newer_program", "10.0.0")


def test_a_newer_release_with_nothing_unknown_opens(home):
    home.put({**home.sample("battle"), "program": "10.0.0"})
    assert home.visit("resume").errors == []


def test_a_save_that_needs_a_missing_pack_is_refused(home, tmp_path):
    pack = tmp_path / "marshlands"
    write_pack(pack, (EXAMPLE_PACK / "bog.toml").read_text())
    home.visit("start", "buy lancer", options=["--pack", pack])
    assert_refused_untouched(home, "missing_pack", "marshlands")
    assert home.visit(options=["--pack", pack]).state["profile"]["heroes"][0]["kind"] == "lancer"


def test_a_pack_that_has_lost_an_entry_does_not_make_a_save_damaged(home, tmp_path):
    pack = write_pack(tmp_path / "mine", (EXAMPLE_PACK / "bog.toml").read_text())
    home.visit("start", "buy lancer", options=["--pack", pack])
    write_pack(pack, "[heroes.knight]\nhp = 999")
    assert_refused_untouched(home, "other_packs", "lancer", options=["--pack", pack])


def test_nor_does_a_pack_that_takes_slots_away(home, tmp_path):
    home.visit("start", *["buy elixir"] * 3)
    pack = write_pack(tmp_path / "mean", "[battle.rules]\nitem_slots = 2")
    assert_refused_untouched(home, "other_packs", "profile.items", options=["--pack", pack])


def test_under_the_packs_that_wrote_it_a_damaged_save_is_damaged(home):
    home.visit("start", "buy lancer", options=["--pack", EXAMPLE_PACK])
    home.put(changed(home.saved, "profile.heroes.0.kind", "lanzer"))
    assert "damaged" in warnings(home.visit(options=["--pack", EXAMPLE_PACK]))[0]


def test_a_pack_of_figures_is_needed_only_until_the_game_ends(home, tmp_path):
    options = ["--pack", write_pack(tmp_path / "tough", "[enemies.ogre]\nhp = 999")]
    home.in_mid_battle(options)
    assert home.visit().errors == ["missing_pack"]
    home.visit("resume", "abandon", "yes", options=options)
    assert home.visit().errors == []


def test_a_pack_of_looks_is_never_needed(home, tmp_path):
    looks = '[enemies.ogre]\nglyph = "O"\nname = "Troll"'
    home.in_mid_battle(["--pack", write_pack(tmp_path / "looks", looks)])
    assert home.visit("resume").errors == []


def test_a_save_that_the_disk_will_not_read_is_not_taken_for_damaged(home, monkeypatch):
    home.visit(*SHOPPING)
    before, really_open = home.contents(), Path.open

    def failing(path, *arguments, **options):
        if path == home.files.save:
            raise OSError(errno.EIO, "Input/output error")
        return really_open(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        assert home.visit().errors == ["unreadable_save"]
    assert home.contents() == before
