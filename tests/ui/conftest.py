import pytest

from mesnada.ui.base import Ui
from tests.support.menus import run, scenario_file
from tests.tools.pin_release import reference_names


@pytest.fixture(scope="session")
def documented_names():
    return set(reference_names())


@pytest.fixture(autouse=True)
def _every_prompt_is_in_the_reference(monkeypatch, documented_names):
    ask, met = Ui.ask, set()

    def note_and_ask(ui, prompt, read):
        met.add(f"prompt {prompt.id}")
        return ask(ui, prompt, read)

    monkeypatch.setattr(Ui, "ask", note_and_ask)
    yield
    advice = "run python -m tests.tools.write_reference, with the id in prompt_ids.RARE if need be"
    assert met - documented_names == set(), advice


@pytest.fixture
def fight(tmp_path):
    """Answers given in a drawn battle."""

    def play(picture, text, *options, **keys):
        return run(text, "--scenario", scenario_file(tmp_path, picture, **keys), *options)

    return play


@pytest.fixture
def rich(tmp_path):
    """The options that make the first Start pay 5,000 gold."""
    pack = tmp_path / "pack"
    pack.mkdir()
    (pack / "gold.toml").write_text("[battle.rules]\nstarting_gold = 5000\n")
    return "--pack", pack
