import pytest

from mesnada.play.audit import all_kinds
from tests.support.program import mesnada


def browse(*lines, language="en"):
    return mesnada("--name", "Ana", "--lang", language, "--json", lines=["codex", *lines])


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_entry_of_every_chapter_has_a_page(catalog, language):
    chapters = [name for name in all_kinds() if catalog.text(language, f"kinds.{name}.name")]
    assert {"heroes", "enemies", "items"} <= set(chapters)
    entries = {name: list(catalog[all_kinds()[name]]) for name in chapters}
    lines = [line for name, ids in entries.items() for line in (name, *ids, "back")]
    result = browse(*lines, language=language)
    pages = [event["text"] for event in result.of_type("event") if event["kind"] == "info"]
    assert result.errors == []
    assert len(pages) == sum(map(len, entries.values()))
    assert all("\n" in page for page in pages), "a page says more than a name"


@pytest.mark.parametrize(("typed", "first"), [("GÁRGOLA", "gargoyle"), ("eats hero", "flower")])
def test_a_search_finds_names_in_any_language_and_then_descriptions(typed, first):
    assert browse(typed).of_type("prompt")[-1]["options"][0] == first


def test_a_search_that_finds_nothing_suggests_a_name():
    (error,) = browse("gargoile").of_type("error")
    assert error["code"] == "nothing_found"
    assert '"gargoyle"' in error["text"]
