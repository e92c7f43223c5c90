"""`mesnada grade` as an instructor runs it."""

import json
import re
from pathlib import Path

import pytest

from mesnada.catalog.translator import Translator
from mesnada.grading.checklist import outline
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
    result = mesnada("grade", "--lang", "es")
    lines = dict(re.findall(r"^ +(\d+)  (CUMPLE|NO CUMPLE|MANUAL) ", result.out, re.MULTILINE))
    assert lines == {str(n): "MANUAL" if n in (3, 12) else "CUMPLE" for n in range(1, 158)}
    assert (
        "Cada turno sobre lava le cuesta al héroe el 5 % de su vida. [Criterio: Lava]" in result.out
    )
    assert "155 cumplidos, 0 incumplidos" in result.out
    assert (result.status, result.err, "\x1b" in result.out) == (0, "", False)
    assert list(tmp_path.iterdir()) == []


def test_a_changed_figure_is_one_failure_in_the_json(pack):
    result = mesnada("grade", "--json", "--pack", pack("[heroes.knight]\nhp = 999"))
    report = json.loads(result.out)
    entries = {entry["number"]: entry for entry in report["requirements"]}
    counts = [report[key] for key in ("total", "passed", "failed", "not_checkable")]
    assert (result.status, counts, report["packs"]) == (1, [157, 154, 1, 2], ["pack"])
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


@pytest.mark.parametrize("typed", ["0", "158", "-1", "lava", ""])
def test_an_unknown_requirement_is_a_wrong_call(typed):
    result = mesnada("grade", "--show", typed, "--lang", "es")
    assert (result.status, result.out) == (2, "")
    assert "del 1 al 157" in result.err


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
