"""The worked scripts of the docs, each run by the command on its first line."""

import re
import shlex

import pytest

from tests.support.program import ROOT, mesnada

EXAMPLES = ROOT / "docs" / "examples"


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.mesnada")), ids=lambda path: path.stem)
def test_an_example_runs_as_it_says(script, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    call = script.read_text(encoding="utf-8").splitlines()[0].removeprefix("# mesnada ")
    result = mesnada(*shlex.split(call))
    assert (result.status, result.err) == (0, "")
    assert script.name in call


def test_the_testers_page_opens_with_a_script_that_does_what_it_says():
    page = (ROOT / "docs" / "testers.md").read_text(encoding="utf-8")
    call, script = re.search(r"mesnada (.*) <<'END'\n((?s:.*?))END", page).groups()
    assert mesnada(*call.split(), lines=script).status == 0
    changed = mesnada(*call.split(), lines=script.replace("350", "300"))
    assert (changed.status, f"`{changed.err.strip()}`" in page) == (1, True)
