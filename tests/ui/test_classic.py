"""`--classic`, and the warning on leaving a match through the main menu."""

import pytest

from tests.support.program import mesnada, screen

TO_A_MATCH = ["start", "buy knight", "buy archer", "buy cape", "continue", "knight", "archer"]
TO_A_MATCH += ["meadow", "easy", "D4"]


def classic(*options, lines=()):
    return mesnada("--classic", "--name", "Ana", "--seed", 1, "--json", *options, lines=lines)


def test_the_main_menu_has_the_five_entries_of_the_assignment():
    assert classic().of_type("prompt")[0]["options"] == [
        "start",
        "shop",
        "board",
        "inventory",
        "exit",
    ]


@pytest.mark.parametrize(
    "answer", ["adventures", "5", "expedition", "codex", "tutorial", "puzzles"]
)
def test_nothing_else_can_be_reached(answer):
    result = classic(lines=[answer])
    assert (result.prompts, len(result.errors)) == (["main", "main"], 1)


def test_the_full_screen_names_no_other_game():
    text = screen("", "--classic", "--name", "Ana").lower()
    assert "board generation" in text
    assert [word for word in ("expedition", "adventures", "tutorial") if word in text] == []


def test_a_seed_gives_the_same_match_as_without_it():
    lines = [*TO_A_MATCH, "wait", "wait"]
    usual = mesnada("--name", "Ana", "--seed", 1, "--json", lines=lines)
    assert classic(lines=lines).state == usual.state
    assert usual.state["game"]["turn"] == 3


def test_another_mode_is_a_wrong_call():
    result = mesnada("play", "siege", "--classic")
    assert (result.status, "--classic" in result.err) == (2, True)


def test_an_unfinished_game_of_another_mode_is_hidden_and_kept(tmp_path):
    mesnada("play", "flight", "--name", "Ana", "--home", tmp_path)
    assert classic("--home", tmp_path, lines=["resume"]).errors == ["nothing_to_resume"]
    again = mesnada("--name", "Ana", "--home", tmp_path, "--json", lines=["resume"])
    assert (again.errors, again.state["game"]["mode"]) == ([], "flight")


def test_backing_out_after_the_warning_keeps_the_match():
    result = classic(lines=[*TO_A_MATCH, "menu", "main-menu", "start", "back", "resume"])
    warnings = [event["text"] for event in result.of_type("event") if event["kind"] == "warning"]
    assert len(warnings) == 2
    assert all("items" in text and "are lost" in text for text in warnings)
    assert (result.errors, result.prompts[-1]) == ([], "battle.item")


def test_a_recorded_script_keeps_the_option(tmp_path):
    classic("--record-script", tmp_path / "run.mesnada", lines=["exit"])
    assert "--classic" in (tmp_path / "run.mesnada").read_text().splitlines()[0]
