"""`--help` and wrong calls, in every language."""

import io
import re
import sys
from unittest import mock

import pytest

from mesnada.catalog import sources
from mesnada.cli.entry import execute, program
from tests.support.program import mesnada
from tests.tools.pin_release import commands

CALLS = [name.split()[2:] for name in commands(program) if name.startswith("command ")]
ENGLISH_WORDS = r"\b(Usage|Options|OPTIONS|Commands|Default|default|FILE|DIR|TEXT|the|and)\b"


@pytest.mark.parametrize("call", CALLS, ids=" ".join)
def test_every_command_has_help_in_both_languages(call):
    english, spanish = mesnada(*call, "--help"), mesnada(*call, "-h", "--lang", "es")
    assert (english.status, spanish.status) == (0, 0)
    assert english.out.startswith(" ".join(["Usage: mesnada", *call, "[OPTIONS]"]))
    assert spanish.out.startswith(" ".join(["Uso: mesnada", *call, "[OPCIONES]"]))
    assert re.findall(ENGLISH_WORDS, spanish.out) == []


@pytest.mark.parametrize(
    "call",
    [
        "--lang es content list --help",
        "content --lang es list --help",
        "content list --help --lang=ES",
        "--help --lang en content list --lang es_ES.UTF-8",
    ],
)
def test_the_language_may_stand_anywhere(call):
    assert mesnada(*call.split()).out.startswith("Uso: mesnada content list")


class Tty(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="its language is not in the environment")
def test_the_systems_language_counts_at_a_terminal_only(monkeypatch):
    def first_word(*arguments):
        with mock.patch.object(sys, "stdout", Tty()) as out:
            execute(arguments)
        return out.getvalue().split()[0]

    monkeypatch.setenv("LANGUAGE", "es_ES")
    assert (first_word("--help"), first_word("--help", "--lang", "en")) == ("Uso:", "Usage:")
    assert mesnada("--help").out.startswith("Usage:")
    for setting, word in [("C", "Usage:"), ("POSIX", "Usage:"), ("en_GB.UTF-8", "Uso:")]:
        monkeypatch.setenv("LC_ALL", setting)
        assert first_word("--help") == word


def test_a_pack_may_translate_the_help_and_a_faulty_one_does_not_hide_it(pack, tmp_path):
    french = pack({"locales/fr.toml": 'cli.heading.usage = "Emploi"'})
    assert mesnada("--help", "--lang", "fr", "--pack", french).out.startswith("Emploi: mesnada")
    assert mesnada("--help", "--lang", "es", "--pack", tmp_path / "none").out.startswith("Uso:")


@pytest.mark.parametrize(
    ("call", "english", "spanish"),
    [
        ("--sede 7", 'Did you mean "--seed"?', "no existe la opción --sede"),
        ("plya", 'Did you mean "play"?', "no existe la orden «plya»"),
        ("content lisst", 'Did you mean "list"?', "no existe la orden «lisst»"),
        ("play", "the mode is missing", "falta el modo"),
        ("replay", "the file is missing", "falta el archivo"),
        ("content list", "the kind of content is missing", "falta el tipo"),
        ("play batle", 'Did you mean "battle"?', "no se conoce «batle»"),
        ("play battle now", '"now" is left over', "sobra «now»"),
        ("board --seed", "--seed needs a value", "--seed necesita un valor"),
        ("--plain=1", "--plain takes no value", "--plain no admite"),
        ("board --count 0", "from 1 to 1000000", "entre 1 y 1000000"),
        ("play battle --daily --seed 1", "cannot go with", "no se puede usar con"),
    ],
)
def test_a_wrong_call_is_one_line_in_the_language_asked_for(call, english, spanish):
    for lang, told in (("en", english), ("es", spanish)):
        result = mesnada("--lang", lang, *call.split())
        assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
        assert told in result.err


def test_a_script_never_reads_the_help_texts():
    with mock.patch.object(sources, "shipped_texts", wraps=sources.shipped_texts) as read:
        mesnada("play", "battle", "--lang", "es", lines=["Ana"])
    sections = {call.args[1] for call in read.call_args_list}
    assert "title" in sections
    assert "cli" not in sections
