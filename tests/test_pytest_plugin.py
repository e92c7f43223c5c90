"""The pytest plugin: `*.mesnada` files as tests, and the `mesnada` fixture."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from mesnada.cli.suite import run_script
from tests.saves.homes import Home, write_pack
from tests.support.program import ROOT

SHOPPING = "start\nbuy knight\nexpect profile.gold == 300\n"
FIXTURE_TEST = """
import pytest
def test_paths_start_beside_the_test(mesnada):
    assert mesnada.load_scenario("rich.toml").state["profile"]["gold"] == 9
    assert mesnada.program(scenario="rich.toml").state["profile"]["gold"] == 9
    with pytest.raises(ValueError, match="suite.nowhere"):
        mesnada.new_game(packs=["nowhere"])
"""


def run_pytest(folder, *options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.fixture
def run(tmp_path):
    def write_and_run(text, encoding="utf-8"):
        path = tmp_path / "suite" / "a b.mesnada"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return run_script(path)

    return write_and_run


def test_scripts_are_tests_for_k_n_and_junit(tmp_path):
    (suite := tmp_path / "suite").mkdir()
    files = {
        "buys.mesnada": f"# mesnada --name Ana\n{SHOPPING}",
        "wrong.mesnada": "Ana\nexpect profile.gold == 1\n",
        "left_out.mesnada": "nonsense\nnonsense\n",
        "rich.toml": 'mode = "battle"\ngold = 9',
        "test_fixture.py": FIXTURE_TEST,
    }
    for name, text in files.items():
        (suite / name).write_text(text)
    result = run_pytest(tmp_path, "suite", "-n", "1", "-k", "not left", "--junitxml", "out.xml")
    cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert {case.get("name"): case.findtext("failure") for case in cases} == {
        "buys": None,
        "wrong": "wrong.mesnada:2: expected profile.gold == 1, but it is 0",
        "test_paths_start_beside_the_test": None,
    }
    assert (result.returncode, "What will it be, Ana?" in result.stdout) == (1, True)


def test_another_projects_run_imports_nothing_of_the_game(tmp_path):
    (tmp_path / "test_other.py").write_text(
        "import sys\n"
        "def test_modules():\n"
        "    ours = {name for name in sys.modules if name.startswith(('mesnada', 'msgspec'))}\n"
        "    assert ours == {'mesnada', 'mesnada.pytest_plugin'}\n"
    )
    result = run_pytest(tmp_path)
    assert result.returncode == 0, result.stdout


def test_the_examples_are_a_suite():
    assert [run_script(script) for script in ROOT.glob("docs/examples/*.mesnada")] == [None] * 3


def test_a_script_is_strict(run):
    assert '"buy witch" was refused' in run("Ana\nstart\nbuy witch\n")


@pytest.mark.parametrize("text", ["", "# mesnada --seed 7\n\n# To do.\n"])
def test_an_empty_script_fails(run, text):
    assert "checks nothing" in run(text)


def test_paths_start_at_the_script_and_may_be_quoted(run, tmp_path):
    write_pack(tmp_path / "my pack", "[heroes.knight]\nprice = 1")
    (tmp_path / "name.txt").write_text("Ana")
    first = '# mesnada --pack "../my pack" --script ../name.txt  # Shared by many.'
    assert run(f"{first}\nstart\nbuy knight\nexpect profile.gold == 499") is None


def test_it_can_go_straight_to_a_mode(run):
    assert run("# mesnada play flight --name Ana\nexpect prompt matches ^flight") is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_first_line_is_read_however_it_was_saved(run, encoding):
    assert run("#mesnada  --name Inés\r\nexpect profile.name == Inés\r\n", encoding) is None


@pytest.mark.parametrize("first", ["# Mesnada buys a hero.", "# measured once", "#"])
def test_an_ordinary_comment_gives_no_options(run, first):
    assert run(f"{first}\nAna\n{SHOPPING}") is None


@pytest.mark.parametrize(
    ("first", "told"),
    [
        ("# mesnada --sede 7", 'Did you mean "--seed"?'),
        ("# mesnda --seed 7", "should read `# mesnada OPTIONS`"),
        ("# mesnada --name 'Ana", "should read `# mesnada OPTIONS`"),
        ("# mesnada play", "should read `# mesnada OPTIONS`"),
        ("# mesnada grade", "grade"),
        ("# mesnada --help", "--help"),
        ("# mesnada --scenario nowhere.toml", "nowhere.toml"),
    ],
)
def test_a_wrong_first_line_fails_the_test(run, first, told):
    assert told in run(f"{first}\nAna\n")


def test_neither_chance_nor_the_environment_decides_a_test(run, tmp_path, monkeypatch):
    Home(tmp_path / "home").visit("start", "buy mage")
    monkeypatch.setenv("MESNADA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    fight = "buy archer\ncontinue\nknight\narcher\nmeadow\neasy\nD4\nexpect game.seed == 0"
    assert run(f"Ana\nexpect screen contains Welcome\n{SHOPPING}{fight}") is None
