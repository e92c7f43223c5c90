"""The manual's links lead somewhere, and its commands and scenarios run."""

import re
import shlex
import tomllib

import pytest

from mesnada.play.modes import MODE_IDS, load_mode
from tests.support.program import ROOT, mesnada
from tests.tools import write_reference

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        )
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_ci_runs_the_readmes_test_command():
    play, test = (block.values[0].strip() for block in blocks("sh")[:2])
    assert play.endswith("mesnada")
    assert test in (ROOT / ".ci" / "run").read_text()


def test_the_reference_is_what_its_command_writes():
    written = write_reference.PAGE.read_text(encoding="utf-8")
    assert written == write_reference.page(), "run python -m tests.tools.write_reference"


def lone_commands():
    """Those of blocks that make no files. The pages that do have tests of their own."""
    scripts = [block.values[0] for block in blocks("sh") if "mkdir" not in block.values[0]]
    pattern = r"^mesnada (.*?)(?: +#.*| <<'END'\n((?s:.*?))END)?$"
    found = (call for script in scripts for call in re.findall(pattern, script, re.MULTILINE))
    return [(shortened(call), lines) for call, lines in found]


def shortened(call):
    call = re.sub(r"--games \d+", "--games 4", call)
    return re.sub(r"^grade(?!.*--show)", "grade --only 59", call)


@pytest.mark.parametrize(("call", "lines"), lone_commands())
def test_an_example_command_runs(call, lines, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = mesnada(*shlex.split(call), lines=lines)
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("text", blocks("toml"))
def test_an_example_file_is_a_sound_scenario_or_pack(text, tmp_path):
    named = re.match(r"# (\S+\.toml)\n", text)
    path = tmp_path / (named[1] if named else "example.toml")
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    if "mode" in tomllib.loads(text):
        result = mesnada("--scenario", path, "--strict", lines=["auto 1"])
    else:
        result = mesnada("content", "check", "--pack", tmp_path)
    assert result.status == 0, result.out + result.err


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_modes_scenario_keys_are_explained_on_its_page_or_the_testers(mode):
    pages = [page for page in PAGES if page.stem in (mode, "testers")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    words = {*re.findall(r"`(\w+)", text), *re.findall(r"\n(\w+) = ", text)}
    assert set(load_mode(mode).setup_type.__struct_fields__) - words == set()
