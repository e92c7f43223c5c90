"""Grammar that every text must get right: plurals, conjunctions and spellings."""

import re

import pytest

from mesnada.catalog import text_checks
from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator

FILES = text_checks.all_shipped_texts()
FOLDERS = sorted({texts.file.parent.name for texts in FILES})

# A bare placeholder before a plural. "8x8 cells" and "3/7 kills" are right for any number.
COUNT_AND_PLURAL = re.compile(r"(?<!\}[x/])\{(\w+)\} (?:more |más )?([a-záéíóúñ]{2,}s)\b")
VERB_AND_COUNT = re.compile(r"\b(?:[Qq]uedan|[Cc]aben|[Ff]altan|[Tt]here are) \{\w+\}")
NOT_COUNTS = {
    *("at", "cell", "craft", "event", "file", "hero", "name", "other", "skill", "statuses"),
    *("target", "unit", "ware", "wares", "who", "row", "option", "turn", "wave", "level"),
    *("hint", "flag", "moment", "monster", "who", "where", "perk", "thing"),
}
NOT_PLURALS = {"comes", "deals", "does", "has", "leaves", "más", "this", "was"}


def uninflected_counts(text):
    nouns = [
        found[0]
        for found in COUNT_AND_PLURAL.finditer(text)
        if found[1] not in NOT_COUNTS and found[2] not in NOT_PLURALS
    ]
    return nouns + VERB_AND_COUNT.findall(text)


def misspellings(text):
    return re.findall(r"[0-9}]%|(?<!\{)\b[Zz]ombies?\b", text)


def assert_none_found(find, folder, languages, skipped_keys=()):
    faults = [
        f"{texts.language} {key}: {found}"
        for texts in FILES
        if texts.file.parent.name == folder and texts.language in languages
        for key, text in texts.texts.items()
        if not key.endswith(skipped_keys)
        for found in find(text)
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("within {range} cells", ["{range} cells"]),
        ("{hits} more hits", ["{hits} more hits"]),
        ("Te quedan {gold}.", ["quedan {gold}"]),
        ("{unit} waits {turns:# turn|# turns} on {width}x{height} cells", []),
    ],
)
def test_the_search_tells_a_bare_count_from_an_inflected_one(text, found):
    assert uninflected_counts(text) == found


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_count_stands_beside_a_word_with_no_singular(folder):
    assert_none_found(uninflected_counts, folder, ("en", "es"))


@pytest.mark.parametrize("folder", FOLDERS)
def test_spanish_writes_zombi_and_a_space_before_the_percent_sign(folder):
    assert_none_found(misspellings, folder, ("es",), skipped_keys=".also")


@pytest.mark.parametrize(
    ("last", "conjunction"),
    [
        *((word, "e") for word in ("Inés", "hilo", "hígado", "Íñigo", "I4", "«imán»")),
        *((word, "y") for word in ("hierro", "hielo", "yeso", "H4", "un imán", "1 hilo", "")),
    ],
)
def test_y_becomes_e_before_the_sound_of_i(catalog, last, conjunction):
    assert Translator(catalog, "es").format(["a", "b", last]) == f"a, b {conjunction} {last}"
    assert Translator(catalog, "en").format(["a", "b", last]) == f"a, b and {last}"


@pytest.mark.parametrize(
    ("last", "conjunction"),
    [
        *((word, "u") for word in ("Ogro", "hoja", "8 turnos", "80", "11", "11000")),
        *((word, "o") for word in ("Bruja", "huevo", "18", "110", "1100")),
    ],
)
def test_o_becomes_u_before_the_sound_of_o(pack, last, conjunction):
    either = pack({"locales/es.toml": 'grammar.series = "{most} o {last}"'})
    assert Translator(Catalog([either]), "es").format(["a", last]) == f"a {conjunction} {last}"
