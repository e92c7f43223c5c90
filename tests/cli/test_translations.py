"""`mesnada content template`, and how much of a language `content check` says is done."""

import re
import tomllib

import pytest

from tests.support.program import mesnada


def progress(folder, code):
    checked = mesnada("content", "check", "--pack", folder)
    assert checked.status == 0, checked.out
    (line,) = (line for line in checked.out.splitlines() if line.startswith(f"{code}: "))
    return line


@pytest.fixture(scope="module")
def template():
    return mesnada("content", "template", "de").out


def test_a_template_is_a_sound_file_in_which_nothing_counts_as_done(pack, template):
    folder = pack({"locales/de.toml": template.replace('# welcome = "W', 'welcome = "Hallo! W')})
    assert re.fullmatch(r"de: 1 of \d{4} texts translated \(0%\)\.", progress(folder, "de"))
    assert "Hallo!" in mesnada("--pack", folder, "--lang", "de", lines=["Ana"]).out


def test_with_its_comments_opened_it_is_a_whole_translation(pack, template):
    opened = re.sub(r"^#(?: |$)", "", template, flags=re.MULTILINE)
    assert progress(pack({"locales/de.toml": opened}), "de").endswith("(100%).")


def test_it_keeps_what_is_translated_and_offers_a_packs_own_texts(pack):
    texts = 'heroes.knight = { name = "Ritter \\"K\\"", gender = "m" }'
    folder = pack({"locales/de.toml": texts, "a.toml": 'heroes.mage.description = "Mine."'})
    written = mesnada("content", "template", "DE", "--pack", folder).out
    assert tomllib.loads(written)["heroes"] == {"knight": {"name": 'Ritter "K"', "gender": "m"}}
    assert '# mage.description = "Mine."' in written


def test_the_last_few_missing_texts_are_named(pack):
    folder = pack('[upgrades.aim]\nname = "Aim"\nprice = 1\nmodifier = { stat = "move", add = 1 }')
    assert progress(folder, "es").endswith("(99%). Missing: upgrades.aim.name.")


def test_out_makes_the_folders_and_never_overwrites(tmp_path, template):
    path = tmp_path / "mine" / "locales" / "de.toml"
    assert mesnada("content", "template", "de", "--out", path).status == 0
    assert mesnada("content", "template", "fr", "--out", path).status == 2
    assert path.read_text(encoding="utf-8") == template


@pytest.mark.parametrize("code", ["", "../de", "de.toml", "d"])
def test_a_code_is_letters_and_never_a_path(code):
    result = mesnada("content", "template", code)
    assert (result.status, "is not a language code" in result.err) == (2, True)
