"""Points from a file, and the reports in JUnit, CSV and HTML."""

import csv
import json
from decimal import Decimal
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from mesnada.grading.points import read_points
from tests.support.program import ROOT, mesnada

ODD_TEXTS = {
    59: '=HYPERLINK("x") <script>alert(1)</script> & [/red] $title',
    60: "-1+1;@SUM(A1)",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """One run with a failure, a manual line, points, and texts that look like code."""
    folder = tmp_path_factory.mktemp("graded")
    texts = folder / "pack" / "locales" / "en"
    texts.mkdir(parents=True)
    lines = (f"{number} = {json.dumps(text)}" for number, text in ODD_TEXTS.items())
    (texts / "requirement.toml").write_text("\n".join(["[requirement]", *lines]))
    (folder / "pack" / "knight.toml").write_text("heroes.knight.hp = 999")
    (folder / "points.csv").write_text("number,points\n3,4\n59-60,2.5\n")
    options = {"pack": "pack", "points": "points.csv", "junit": "j", "csv": "c", "html": "h"}
    paths = (f"--{option}={folder / name}" for option, name in options.items())
    return folder, mesnada("grade", "--only", "3,59-61", *paths)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(attrs)

    def handle_data(self, data):
        self.text += data


def test_the_score_leaves_the_manual_points_to_the_instructor(graded):
    _, result = graded
    assert result.status == 1
    assert "Score: 2.5 of 5. Points left for you to judge: 4." in result.out


def test_junit_has_a_case_for_each_requirement(graded):
    root = ElementTree.parse(graded[0] / "j").getroot()
    cases = {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}
    assert cases == {
        "3 It uses no ArrayList.": ["skipped"],
        f"59 {ODD_TEXTS[59]}": ["failure"],
        f"60 {ODD_TEXTS[60]}": [],
        "61 The Knight deals 45 damage.": [],
    }
    assert [root.get(key) for key in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    assert "999" in root.find(".//failure").get("message")


def test_the_csv_has_the_points_and_no_formula(graded):
    with (graded[0] / "c").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["number"], row["status"], row["points"], row["earned"]) for row in rows] == [
        ("3", "not_checkable", "4", ""),
        ("59", "failed", "2.5", "0"),
        ("60", "passed", "2.5", "2.5"),
        ("61", "passed", "0", "0"),
    ]
    assert [row["text"] for row in rows[1:3]] == [f"'{ODD_TEXTS[59]}", "'-1+1;'@SUM(A1)"]


def test_the_csv_report_can_be_read_back_as_points(graded):
    assert read_points(graded[0] / "c") == {3: 4, 59: Decimal("2.5"), 60: Decimal("2.5"), 61: 0}


def test_the_page_has_the_boards_and_needs_no_other_file(graded):
    page = Page((graded[0] / "h").read_text("utf-8"))
    assert ODD_TEXTS[59] in page.text
    assert "4 . . . K o . . ." in page.text
    assert "MESNADA  Battle" in page.text
    assert not page.tags & {"script", "link", "img"}
    assert {value for name, value in page.attributes if name in ("href", "src")} == {"#r59"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.toml", b'"1-2" = 1.5\n2 = 3'),
        ("p.toml", b"[points]\n1 = 1.5\n2 = 3"),
        ("p.csv", b'Number,Points\r\n1,"1,5"\r\n\r\n2,3\r\n'),
        ("p.csv", "Práctica 1\nNúmero;Puntos;Nota\n1;1,5;sí\n2;3\n;;\n".encode("cp1252")),
        ("p.txt", "points\trequirement\n1.5\t1\n3\t2\n".encode("utf-16")),
    ],
)
def test_points_are_read_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_points(tmp_path / name) == {1: Decimal("1.5"), 2: 3}


def test_the_example_of_points_adds_up_to_100():
    assert sum(read_points(ROOT / "docs" / "examples" / "points.csv").values()) == 100


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("number,points\n1,1\n159,1", 'p.csv:3: there is no requirement "159"'),
        ("number,points\n1,-1", 'not "-1"'),
        ("number,points\n1,1.000", 'not "1.000"'),
        ("number,points\n1,1,5", "more cells"),
        ("number,points\n", "no points"),
        ("1,1", "headings"),
    ],
)
def test_bad_points_are_a_wrong_call(tmp_path, text, reason):
    (tmp_path / "p.csv").write_text(text)
    result = mesnada("grade", "--points", tmp_path / "p.csv")
    assert (result.status, result.out) == (2, "")
    assert reason in result.err


@pytest.mark.parametrize("report", ["p.csv", "missing/r.csv", "."])
def test_a_report_never_replaces_the_points_and_needs_a_folder(tmp_path, report):
    points = tmp_path / "p.csv"
    points.write_text("number,points\n1,1")
    result = mesnada("grade", "--points", points, "--csv", tmp_path / report)
    assert (result.status, result.out, points.read_text()) == (2, "", "number,points\n1,1")
