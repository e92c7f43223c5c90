import pytest

from tests.support.menus import run, scenario_file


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
