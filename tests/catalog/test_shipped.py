"""The rules that the shipped content keeps, whichever mode it belongs to."""

import ast
from collections import Counter
from pathlib import Path

from mesnada.catalog import sources, text_checks
from mesnada.catalog.documents import read_toml
from tests.support.program import ROOT, mesnada


def texts_in(language):
    files = (each for each in text_checks.all_shipped_texts() if each.language == language)
    return {key: text for each in files for key, text in each.texts.items()}


def test_content_check_passes():
    """It also holds every Spanish text to an English one's key and placeholders."""
    checked = mesnada("content", "check")
    assert checked.status == 0, checked.out


def test_spanish_has_every_text_that_english_has():
    english = texts_in("en")

    def optional(key):
        noun, _, last = key.rpartition(".")
        return f"{noun}.name" in english and last in (*sources.FORMS, "also", "gender", "plural")

    assert [key for key in english.keys() - texts_in("es").keys() if not optional(key)] == []


def test_each_file_holds_just_the_table_that_it_is_named_after():
    paths = [Path(path) for paths in sources.shipped_files().values() for path in paths]
    assert [path for path in paths if list(read_toml(path)) != [path.stem]] == []


def test_no_two_files_give_the_same_text():
    given = Counter(
        (each.language, key) for each in text_checks.all_shipped_texts() for key in each.texts
    )
    assert [key for key, times in given.items() if times > 1] == []


def literal_messages():
    """Each message that the source names outright: its place, its id and the call."""
    for path in sorted((ROOT / "src").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(call, ast.Call):
                continue
            called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            notice = ast.unparse(call.func).endswith("ui.notify")
            if called in ("message", "Message", "tr", "_tr", "Refusal") or notice:
                for message_id in literals(call.args[1:2] if notice else call.args[:1]):
                    prefix = "error." if called == "Refusal" else ""
                    yield f"{path.name}:{call.lineno}", prefix + message_id, call


def literals(nodes):
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from literals([node.body, node.orelse])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def test_every_message_named_in_the_source_has_a_text_and_is_given_its_values():
    english, named, faults = texts_in("en"), list(literal_messages()), []
    for place, message_id, call in named:
        given = {f"{{{keyword.arg}}}" for keyword in call.keywords}
        known_here = "{None}" not in given and ast.unparse(call.func) != "Message"
        if message_id not in english:
            faults.append(f"{place}: no text for {message_id}")
        elif known_here and (lacking := {*text_checks.placeholders(english[message_id])} - given):
            faults.append(f"{place}: {message_id} is not given {lacking}")
    assert len(named) > 300
    assert faults == []
