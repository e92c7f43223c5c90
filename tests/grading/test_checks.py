"""The checks of `mesnada grade`: they hold for this game, and fail for a game that is wrong."""

import tomllib

import pytest

from mesnada.catalog.translator import Translator
from mesnada.core.dice import Dice
from mesnada.engine.combat.base import Combat
from mesnada.frontends.lines.expectations import is_expectation
from mesnada.frontends.terminal.layout import Layout
from mesnada.grading import observations, walkthrough
from mesnada.grading.checklist import outline, requirements, scenario_of
from mesnada.grading.runner import Runner, seen_paths
from mesnada.grading.verdicts import judge
from mesnada.modes.battle import landscape
from mesnada.player.profile import Profile
from mesnada.ui.battle import presenter
from mesnada.ui.battle.presenter import BattlePresenter
from mesnada.ui.battle.view import BattleView
from tests.benchmarks import defects
from tests.support.changed_figures import changes, failures_with

PLAYS = [play for requirement in requirements() for play in requirement.plays]


@pytest.fixture(scope="module")
def runner(catalog):
    return Runner(catalog, Translator(catalog))


def status_of(runner, number):
    return judge(runner, requirements()[number - 1]).status


@pytest.mark.parametrize("requirement", requirements(), ids=lambda each: str(each.number))
def test_the_game_meets_the_requirement(catalog, runner, requirement):
    described = judge(runner, requirement).describe(Translator(catalog))
    assert described["detail"] is None
    assert described["status"] == ("not_checkable" if requirement.number in (3, 12) else "passed")


def test_every_play_expects_something(runner):
    for play in PLAYS:
        assert any(map(is_expectation, runner.prepare(play).lines)), play


def test_no_requirement_rests_on_two_rulings():
    ruled = [number for numbers in outline().rulings.values() for number in numbers]
    assert len(ruled) == len(set(ruled))


@pytest.mark.parametrize("language", ["en", "es"])
def test_show_can_explain_every_play(catalog, language):
    keys = {f"grade.start.{play.start}" for play in PLAYS}
    keys |= {f"grade.seen.{name}" for play in PLAYS for name in seen_paths(play.script + play.then)}
    assert [key for key in keys if not catalog.text(language, key)] == []


def test_the_scenario_that_is_shown_is_the_one_that_is_played():
    for scenario in filter(None, map(scenario_of, PLAYS)):
        assert tomllib.loads("\n".join(walkthrough.as_toml(scenario))) == scenario


def test_each_changed_figure_fails_its_own_lines(tmp_path):
    """That it fails no others takes whole runs: see tests/benchmarks/grading.py."""
    by_figure = {text.rpartition("=")[0]: (text, failing) for text, failing in changes()}
    for text, failing in by_figure.values():
        assert failures_with(tmp_path, text, failing) == failing, text


def test_figures_changed_together_fail_their_lines_and_not_the_next(tmp_path):
    pack = """
        heroes.knight = { hp = 1, damage = 9999, move = 0, price = 9999 }
        heroes.archer.accuracy = 76
        enemies.ogre = { damage = 9999, accuracy = 59 }
        tiles.water.color = "cyan"
        tiles.tree.hp = 76
        items.elixir.price = 26
        battle.rules.starting_gold = 0
    """
    failing = {15, 56, 57, 59, 60, 61, 82, 86, 115, 122, 143}
    assert failures_with(tmp_path, pack, failing | {n + 1 for n in failing}) == failing


@pytest.mark.parametrize(
    ("entry", "chance", "number"), [("heroes.dragon", 75, 57), ("enemies.flower", 60, 82)]
)
@pytest.mark.parametrize("error", [-1, 1])
def test_a_hit_chance_is_checked_to_the_point(tmp_path, entry, chance, number, error):
    assert failures_with(tmp_path, f"{entry}.accuracy = {chance + error}", {number}) == {number}


@pytest.mark.parametrize(
    ("pack", "number"),
    [
        ("tiles.lava.glyph = '~'", 8),
        ("enemies.ogre.glyph = 'G'", 9),
        ("items.cape.glyph = '&'", 10),
    ],
)
def test_a_shared_glyph_fails(tmp_path, pack, number):
    assert failures_with(tmp_path, pack, {number}) == {number}


def _lands_one_too_often(dice, percent):
    return dice.stream("combat").below(100) <= percent


def _ponds(grid, stream, cells, dry):
    inland = [cell for cell in grid if grid.distance_to_edge(cell) > 0 and cell not in dry]
    return set(grid) - set(inland[:cells])


@pytest.mark.parametrize(
    ("owner", "name", "fault", "numbers"),
    [
        (Dice, "roll_hit", _lands_one_too_often, [57, 82]),
        (Profile, "fund", lambda profile: setattr(profile, "gold", profile.gold + 500), [16]),
        (BattlePresenter, "_question", lambda _: None, [29, 31]),
        (BattlePresenter, "abandon_question", lambda _: "Sure?", [52]),
        (BattleView, "_warband", lambda _: [], [45, 46, 47]),
        (Combat, "attack_cells", lambda *_, **__: 1 / 0, [28]),
        (landscape, "flood_shores", _ponds, [120]),
        (observations.Observations, "images", lambda _: ["title.png"], [2]),
    ],
)
def test_a_fault_in_the_code_fails(monkeypatch, runner, owner, name, fault, numbers):
    monkeypatch.setattr(owner, name, fault)
    assert [status_of(runner, number) for number in numbers] == ["failed"] * len(numbers)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "number", "cause"),
    [
        (Layout, "_log", lambda *_: [], 43, "seen.untold"),
        (Layout, "frame", lambda *_: 1 / 0, 44, "ZeroDivisionError"),
        (presenter, "step_keys", lambda *_: [], 36, "did nothing"),
    ],
)
def test_a_fault_of_the_full_screen_alone_fails_and_says_so(
    monkeypatch, catalog, runner, owner, name, fault, number, cause
):
    monkeypatch.setattr(owner, name, fault)
    detail = judge(runner, requirements()[number - 1]).describe(Translator(catalog))["detail"]
    assert "on the full screen" in detail
    assert cause in detail


def test_defects_are_planted_in_every_section_and_forty_were_chosen_blind():
    """That each is caught takes minutes: see tests/benchmarks/defects.py."""
    blind = [defect for group, defect in defects.defects() if group == "blind"]
    sections = {requirements()[n - 1].section for defect in blind for n in defect["likely"]}
    assert sections == set(outline().sections)
    assert len({defect["what"] for defect in blind}) == len(blind) >= 40
