"""A script that checks nothing, or less than it seems to, does not pass."""

import pytest

from tests.support.menus import scenario_file
from tests.support.program import mesnada


@pytest.fixture
def duel(tmp_path):
    """One `attack right` wins it."""
    path = scenario_file(tmp_path, "A&.o .~^.", items=["elixir"], gold=30, hp={"o": 100})
    return lambda lines, *options: mesnada("--scenario", path, "--seed", 3, *options, lines=lines)


@pytest.fixture
def scripts(tmp_path):
    def write(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.txt").write_text(text)
        return [word for n in range(len(texts)) for word in ("--script", tmp_path / f"{n}.txt")]

    return write


def test_several_scripts_run_as_one(scripts):
    options = scripts("Ana\nstart\nbuy mage", "expect profile.gold == 300")
    assert mesnada("--strict", *options).status == 0


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_failure_in_any_script_counts_and_names_its_file(scripts, failing):
    texts = ["Ana\n", "start\n", "back\n"]
    texts[failing] += "expect profile.name == Eva\n"
    result = mesnada(*scripts(*texts))
    assert (result.status, f"{failing}.txt:2: expected" in result.err) == (1, True)


def test_a_script_after_the_exit_is_still_checked(scripts):
    assert mesnada(*scripts("Ana\nexit\n", "expect profile.name == Eva\n")).status == 1


@pytest.mark.parametrize(
    "line",
    [
        "expcet game.outcome == lost",
        "assert game.outcome == lost",
        "game.outcome == lost",
        "expectgame.units.ogre absent",
        "expet game.outcome",
        "expect game.outcome == lost" + " " * 5000,
    ],
    ids=lambda line: line[:20],
)
def test_a_misspelt_check_after_the_end_fails_a_strict_run(duel, line):
    result = duel(["attack right", line], "--strict")
    assert (result.status, result.err.startswith("<stdin>:2:")) == (1, True)
    assert mesnada("--strict", lines=["Ana", "exit", line]).status == 1


@pytest.mark.parametrize("before", [[], ["Ana", "codex"]], ids=["name", "search"])
def test_a_misspelt_check_is_not_taken_for_free_text(before):
    assert mesnada("--strict", lines=[*before, "expct prompt == x"]).status == 1


@pytest.mark.parametrize(
    ("claim", "told"),
    [
        ("profile.gold != 3O", "could never fail"),
        ('profile.gold != "30"', "could never fail"),
        ("game.outcome != None", "could never fail"),
        ("game.mode != 'battle'", "could never fail"),
        ("game.mode != “battle”", "could never fail"),
        ("gmae.units.ogre absent", 'Did you mean "game"?'),
        ("game.untis.ogre absent", 'Did you mean "units"?'),
        ("game.units.orge absent", 'Did you mean "ogre"?'),
        ("game.units lacks orge", 'Did you mean "ogre"?'),
        ("profile.items lacks elixr", 'Did you mean "elixir"?'),
    ],
)
def test_a_denial_that_holds_by_a_slip_fails_a_strict_run(duel, claim, told):
    result = duel([f"expect {claim}"], "--strict")
    assert (result.status, told in result.err) == (1, True)
    assert duel([f"expect {claim}"]).status == 0


def test_a_denial_of_something_real_is_no_slip(pack):
    folder = pack('[items.elixirs]\nglyph = "?"\ncolor = "red"\nprice = 1\neffect.kind = "leap"')
    lines = ["Ana", "start", "buy elixir", "expect profile.items lacks elixirs"]
    assert mesnada("--strict", "--pack", folder, lines=lines).status == 0


def test_a_neighbouring_cell_is_no_slip(tmp_path):
    path = scenario_file(tmp_path, "... " * 99 + "K&o")
    lines = ["attack", "expect game.trees.B100 == 30", "expect game.trees.C100 absent"]
    assert mesnada("--strict", "--scenario", path, lines=lines).status == 0


@pytest.mark.parametrize("claim", ["screen lacks 'Battle'", 'screen lacks "a # b"', "x matches ("])
def test_a_text_that_could_never_be_found_is_an_unusable_script(duel, claim):
    result = duel([f"expect {claim}"])
    assert (result.status, "<stdin>:1:" in result.err) == (2, True)


def test_output_too_long_to_keep_cannot_be_said_to_lack_anything(duel, monkeypatch):
    monkeypatch.setattr("mesnada.frontends.lines.frontend._KEPT", 1)
    for claim in ("screen lacks Archer", "events lacks wait", "events.count == 2"):
        result = duel(["wait", f"expect {claim}"])
        assert (result.status, "cannot be checked" in result.err) == (1, True)


def test_a_misspelt_option_is_named():
    result = mesnada("--sede", 7)
    assert (result.status, 'Did you mean "--seed"?' in result.err) == (2, True)
