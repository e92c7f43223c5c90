"""`expect` and `--strict`."""

import pytest

from tests.support.menus import scenario_file
from tests.support.program import mesnada


@pytest.fixture
def duel(tmp_path):
    keys = {"reserve": "K", "items": ["elixir", "cape"], "gold": 30, "hp": {"o": 100}}
    path = scenario_file(tmp_path, "A&.o .~^.", **keys)
    return lambda lines, *options: mesnada("--scenario", path, "--seed", 3, *options, lines=lines)


@pytest.mark.parametrize(
    "claim",
    [
        "profile.gold == 30",
        "profile.gold==30",
        "  PROFILE.Gold   >=   30.0  # a comment",
        "profile.gold != 31",
        "profile.gold < 31",
        "profile.gold <= 30",
        "profile.gold > -1",
        'profile.items == ["elixir", "cape"]',
        "profile.items contains cape",
        "profile.items.0 == elixir",
        "profile.items.count == 2",
        "profile.heroes.knight.max_hp == 300",
        "game.outcome == null",
        "game != null",
        "game.board.1 == .~^.",
        "game.board.0 contains &",
        "game.trees == {}",
        "game.units contains ogre",
        'game.units.1.at == "D1"',
        "game.units.ogre.at == d1",
        "game.units.archer.statuses == {}",
        "game.reserve.hp == 300",
        "prompt == battle.item",
        "error == null",
        "screen contains Use an item?",
        "screen contains == Battle",
        "screen lacks Victory",
        "profile.items lacks seed",
        "game.units lacks witch",
        "game.trees lacks B1",
        "game.units.ogre.at matches ^[A-D]1$",
        r"screen matches ^Use an item\?",
        r'screen matches "(?i)use\\s+an"',
        r"profile.gold matches ^3\d$",
        "game.units matches ^og",
        "game.units.witch absent",
        "game.units.witch.hp absent",
        "game.units.2 ABSENT",
        "events == []",
    ],
)
def test_one_that_holds_prints_nothing(duel, claim):
    result = duel([f"expect {claim}"], "--strict")
    assert (result.status, result.err, result.out) == (0, "", duel([]).out)


@pytest.mark.parametrize(
    ("claim", "told"),
    [
        ("profile.gold == 31", "but it is 30"),
        ("profile.gold != 30", "but it is 30"),
        ("profile.gold < 30", "but it is 30"),
        ("profile.gold > many", "but it is 30"),
        ("profile.gold contains 3", "but it is 30"),
        ("game.turn == true", "but it is 1"),
        ("game.outcome == won", "but it is null"),
        ("profile.items contains seed", '["elixir", "cape"]'),
        ("error == edge", "but it is null"),
        ("profile.glod == 30", 'Did you mean "gold"?'),
        ("game.units.witch.hp != 1", "nothing at game.units.witch"),
        ("game.units.2 == null", "nothing at game.units.2"),
        ("game.units.-1.hp == 100", "nothing at game.units.-1"),
        ("profile.items lacks cape", '["elixir", "cape"]'),
        ("screen lacks USE AN ITEM", "Use an item?"),
        ("profile.gold lacks 7", "but it is 30"),
        ("game.units.witch lacks hp", "nothing at game.units.witch"),
        ("game.units.ogre.at matches d1", 'but it is "D1"'),
        ("game.outcome matches .*", "but it is null"),
        ("game.units.ogre absent", '"kind": "ogre"'),
        ("game.outcome absent", "but it is null"),
        ("events contains hit", "but it is []"),
    ],
)
def test_a_failure_gives_the_line_and_both_values(duel, claim, told):
    result = duel(["# first", "", f"expect {claim}", "wait"])
    assert result.status == 1
    assert result.err.startswith(f"<stdin>:3: expected {claim}")
    assert told in result.err
    assert "waits" not in result.out


@pytest.mark.parametrize("claim", ["", "game.turn", "game.turn = 1", "game.turn === 1", "a is b"])
def test_a_malformed_one_is_an_unusable_script(duel, claim):
    result = duel(["wait", f"expect {claim}"])
    assert (result.status, "<stdin>:2:" in result.err) == (2, True)


def test_the_screen_and_the_error_are_those_of_the_last_answer(duel):
    lines = ["move up", "expect error == edge", "expect screen contains off the board", "wait"]
    assert duel([*lines, "expect error == null"]).status == 0
    assert duel([*lines, "expect screen contains off the board"]).status == 1


def test_the_events_are_those_of_the_last_answer_as_json_gives_them(duel):
    lines = ["move down", "expect events.0.kind == move", "expect events.move.to == A2"]
    lines += ["expect events.move.text contains Archer", "wait", "expect events contains wait"]
    lines += ["move left", "expect error == edge", "expect events.count == 0"]
    assert duel(lines, "--strict").status == 0


@pytest.mark.parametrize(
    ("line", "expected", "actual"),
    [
        ("expect profile.gold == 31", 31, 30),
        ("expect profile.items lacks cape", "cape", ["elixir", "cape"]),
        ("expect game.units.witch.hp == 1", 1, None),
        ("move up", None, "edge"),
    ],
)
def test_a_failure_is_a_json_line_before_the_end(duel, line, expected, actual):
    result = duel(["look A1", line], "--json", "--strict")
    failure, end = result.objects[-2:]
    assert (result.status, failure["type"], end["type"]) == (1, "failure", "end")
    assert (failure["expected"], failure["actual"]) == (expected, actual)
    assert result.err == f"{failure['file']}:{failure['line']}: {failure['text']}\n"


def test_a_files_failure_after_the_game_is_a_json_line_too(duel, tmp_path):
    (tmp_path / "lost.txt").write_text("attack right\nexpect game.outcome == lost\n")
    failure, end = duel([], "--json", "--script", tmp_path / "lost.txt").objects[-2:]
    assert (failure["line"], failure["actual"], end["type"]) == (2, "won", "end")


@pytest.mark.parametrize(("gold", "status"), [(280, 0), (30, 1)])
def test_after_a_scenario_ends_only_expect_lines_count(duel, gold, status):
    lines = ["attack right", "nonsense", f"expect profile.gold == {gold}"]
    result = duel(lines, "--json", "--strict")
    assert (result.status, result.objects[-1]["type"]) == (status, "end")


@pytest.mark.parametrize(("name", "status"), [("Ana", 0), ("Eva", 1)])
def test_it_is_taken_before_the_name_and_after_the_exit(name, status):
    lines = ["expect game == null", "Ana", "exit", f"expect profile.name == {name}"]
    assert mesnada(lines=lines).status == status


@pytest.mark.parametrize(
    ("after", "status"),
    [
        ([], 1),
        (["wait"], 1),
        (["expect game.turn == 1", "wait"], 1),
        (["wait", "expect error == null"], 1),
        (["expect error == edge", "wait"], 0),
        (["", "# why", "expect game.turn == 1", "expect error != null"], 0),
    ],
)
def test_strict_fails_on_a_refusal_that_nothing_expects(duel, after, status):
    result = duel(["move up", *after], "--strict")
    assert (result.status, result.err.startswith("<stdin>:1:")) == (status, bool(status))
    assert duel(["move up", *after]).status == 0
