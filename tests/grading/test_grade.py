"""`mesnada grade` as an instructor runs it."""

import inspect
import json
import re
from pathlib import Path

import pytest

from mesnada import session
from mesnada.catalog.translator import Translator
from mesnada.engine import shapes, terrain
from mesnada.grading.checklist import outline
from mesnada.grading.points import read_points
from mesnada.grading.selection import select
from mesnada.modes.battle import game, item_effects, specs
from mesnada.modes.battle.game import Battle
from mesnada.player import profile
from tests.support.program import ROOT, mesnada


@pytest.fixture
def pack(tmp_path):
    def write(text):
        (tmp_path / "pack").mkdir()
        (tmp_path / "pack" / "figures.toml").write_text(text)
        return tmp_path / "pack"

    return write


def test_the_report_has_a_line_for_each_requirement_and_touches_no_home(monkeypatch, tmp_path):
    monkeypatch.setenv("MESNADA_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    # Those that read words off the screen. All are checked in English in test_checks.py.
    numbers = [*range(3, 14), 21, *range(39, 48), 52, 55, 56, 123, 139, 154, 155, 156, 158]
    result = mesnada("grade", "--lang", "es", "--only", ",".join(map(str, numbers)))
    lines = dict(re.findall(r"^ +(\d+)  (CUMPLE|NO CUMPLE|MANUAL) ", result.out, re.MULTILINE))
    assert lines == {str(n): "MANUAL" if n in (3, 12) else "CUMPLE" for n in numbers}
    assert (
        "Cada turno sobre lava le cuesta al héroe el 5 % de su vida. [Criterio: Lava]" in result.out
    )
    assert "28 cumplidos, 0 incumplidos" in result.out
    assert (result.status, result.err, "\x1b" in result.out) == (0, "", False)
    assert list(tmp_path.iterdir()) == []


def test_a_changed_figure_is_one_failure_in_the_json(pack):
    wrong = pack("[heroes.knight]\nhp = 999")
    result = mesnada("grade", "--json", "--only", "3,59-62,123", "--pack", wrong)
    report = json.loads(result.out)
    entries = {entry["number"]: entry for entry in report["requirements"]}
    counts = [report[key] for key in ("total", "passed", "failed", "not_checkable")]
    assert (result.status, counts, report["packs"]) == (1, [6, 4, 1, 1], ["pack"])
    assert entries[59]["status"] == "failed"
    assert re.search("300.*999", entries[59]["detail"])
    assert (entries[60]["status"], entries[60]["detail"]) == ("passed", None)
    assert "maximum health" in entries[123]["ruling"]
    assert entries[3]["status"] == "not_checkable"
    for path in re.findall(r"mesnada/\S+\.py", entries[3]["where"]):
        assert (ROOT / "src" / Path(path)).is_file()


def test_show_plays_the_scenario_the_answers_and_the_checks():
    result = mesnada("grade", "--show", 123, "--lang", "es")
    wanted = ["Requisito 123", "Criterio", '".^."', "1 K ^ .", "> move right", "1 . K ."]
    wanted += ["[comprobado] game.units.knight.hp == 950", "123  CUMPLE"]
    assert re.search(".*".join(map(re.escape, wanted)), result.out, re.DOTALL)
    assert result.status == 0


def test_show_leaves_out_the_way_there_and_the_rounds_that_repeat():
    out = mesnada("grade", "--show", 110).out
    assert (out.count("> meadow"), out.count("> main-menu")) == (1, 0)
    assert "3 more times" in out
    assert "[checked] seen.matches.boards == 4" in out


def test_show_stops_at_the_line_that_fails(pack):
    result = mesnada("grade", "--show", 123, "--pack", pack("[tiles.lava]\nburn_percent = 6"))
    assert result.status == 1
    assert re.search(r"\[FAILED\].*950.*940", result.out)
    assert "[checked]" not in result.out


def test_show_says_where_to_look_when_there_is_nothing_to_play():
    result = mesnada("grade", "--show", 3)
    assert (result.status, "player/slots.py" in result.out) == (0, True)
    assert "PASSED" not in result.out


def test_show_with_json_judges_that_requirement_alone():
    report = json.loads(mesnada("grade", "--show", 50, "--json").out)
    assert [(each["number"], each["status"]) for each in report["requirements"]] == [(50, "passed")]


@pytest.mark.parametrize("typed", ["0", "159", "-1", "lava", ""])
def test_an_unknown_requirement_is_a_wrong_call(typed):
    result = mesnada("grade", "--show", typed, "--lang", "es")
    assert (result.status, result.out) == (2, "")
    assert "del 1 al 158" in result.err


@pytest.mark.parametrize(
    ("only", "numbers"),
    [
        (["61,59-60,59"], [59, 60, 61]),
        ([" 59 – 60 , 3"], [3, 59, 60]),
        (["84", "59"], [59, 84]),
    ],
)
def test_only_judges_each_chosen_requirement_once(only, numbers):
    report = json.loads(mesnada("grade", "--json", *(f"--only={each}" for each in only)).out)
    assert [each["number"] for each in report["requirements"]] == numbers


def test_a_section_includes_the_requirement_that_was_added_to_it():
    assert [each.number for each in select("Turns", "")] == [*range(28, 53), 158]


@pytest.mark.parametrize(
    ("only", "reason"),
    [("20-1", "ends before"), ("1-159", "1 to 158"), ("shpo", "shop"), ("", "not a number")],
)
def test_a_bad_selection_is_a_wrong_call(only, reason):
    result = mesnada("grade", "--only", only)
    assert (result.status, result.out) == (2, "")
    assert "--only" in result.err
    assert reason in result.err


@pytest.mark.parametrize("turn", [1, 2], ids=["in lines", "on the full screen"])
def test_ctrl_c_in_a_check_stops_the_run_with_no_report(monkeypatch, tmp_path, turn):
    real, attacks = Battle._attack, []

    def interrupted(battle, attack):
        attacks.append(attack)
        if len(attacks) == turn:
            raise KeyboardInterrupt
        return real(battle, attack)

    monkeypatch.setattr(Battle, "_attack", interrupted)
    result = mesnada("grade", "--only", "61,65", "--csv", tmp_path / "marks.csv")
    assert (result.out, len(attacks), list(tmp_path.iterdir())) == ("", turn, [])
    assert result.status == 130


@pytest.mark.parametrize(("language", "page"), [("en", "instructors"), ("es", "instructors.es")])
def test_the_instructors_page_has_every_ruling_as_the_game_words_it(catalog, language, page):
    text, tr = (ROOT / "docs" / f"{page}.md").read_text("utf-8"), Translator(catalog, language)
    for name, numbers in outline().rulings.items():
        cells = (
            tr(f"ruling.{name}.title"),
            str(list(numbers))[1:-1],
            tr(f"ruling.{name}.text"),
        )
        assert f"| {' | '.join(cells)} |" in text


@pytest.mark.parametrize("page", ["instructors", "instructors.es"])
def test_the_class_diagram_matches_the_source(page):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    diagram = re.search(r"classDiagram\n(.*?)```", text, re.DOTALL)[1]
    modules = (game, item_effects, specs, shapes, terrain, profile, session)
    known = {name: value for module in modules for name, value in vars(module).items()}
    assert set(re.findall(r"\b[A-Z][a-z]\w+", diagram)) <= set(known)
    for parent, child in re.findall(r"(\w+) <\|-- (\w+)", diagram):
        assert issubclass(known[child], known[parent])
    for name, body in re.findall(r"class (\w+) {(.*?)}", diagram, re.DOTALL):
        source = inspect.getsource(known[name])
        for member in re.findall(r"^ +(\w+)", body, re.MULTILINE):
            assert re.search(rf"(def |self\.|^    ){member}\b", source, re.MULTILINE), (
                name,
                member,
            )


@pytest.mark.parametrize(
    ("page", "score"),
    [
        ("instructors", "Score: 36 of 36. Points left for you to judge: 10."),
        ("instructors.es", "Nota: 36 sobre 36. Puntos que quedan a tu criterio: 10."),
    ],
)
def test_the_pages_file_of_points_adds_up_as_it_says(tmp_path, page, score):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    rows = re.search(r"printf '(requi.*?)'", text)[1]
    (tmp_path / "points.csv").write_text(rows.replace("\\n", "\n"))
    points = read_points(tmp_path / "points.csv")
    assert (score in text, points[12], sum(points.values())) == (True, 10, 36 + 10)
