"""Lines as people save them, and what is printed for them."""

import pytest

from mesnada.core import files
from tests.support.menus import TO_BATTLE, answers, run, scenario_file
from tests.support.program import mesnada

SCRIPT = "Íñigo\nstart\ncomprar dragón\nbuy mage\n"


def played(data, tmp_path):
    """The last state, which must be the same from a pipe and from a file."""
    (script := tmp_path / "script.txt").write_bytes(data)
    piped = mesnada("--json", "--strict", lines=data)
    assert (piped.status, piped.out) == (0, mesnada("--json", "--script", script).out)
    return piped.state


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, end):
    profile = played(SCRIPT.replace("\n", end).encode(encoding), tmp_path)["profile"]
    assert (profile["name"], profile["gold"]) == ("Íñigo", 100)


@pytest.mark.parametrize(
    "line",
    [
        "COMPRAR   DRAGON",
        "\tbuy\N{NO-BREAK SPACE}Dragón ",
        "buy drago\N{COMBINING ACUTE ACCENT}n",
        "buy dragon # the red one",
        "\x1b[32mbuy dragon\x1b[0m",
        "\ufeffbuy dragon",
        "dragon",
        "05",
    ],
)
def test_case_accents_spaces_and_colours_make_no_difference(tmp_path, line):
    (hero,) = played(f"Ana\nstart\n{line}".encode(), tmp_path)["profile"]["heroes"]
    assert hero["kind"] == "dragon"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_input_may_arrive_a_byte_at_a_time(encoding):
    data = "sí\r\nno\r\n".encode(encoding)
    assert list(files.read_lines((bytes([byte]) for byte in data), 100)) == ["sí", "no"]


def test_blank_lines_and_comments_print_nothing():
    assert mesnada(lines="\n# who\nAna\n   \n  # what\n6\n").out == mesnada(lines="Ana\n6\n").out


@pytest.mark.parametrize("name", ["Ana#1", "[bold]Ana[/]", "{name}", "../../x", "42", "x" * 24])
def test_a_name_is_any_text(name):
    assert f"Welcome, {name}." in mesnada(lines=[name]).out


@pytest.mark.parametrize(
    ("line", "code", "limit"), [("x" * 25, "long_name", "24"), ("x" * 4097, "line_too_long", "4")]
)
def test_a_line_past_a_limit_is_refused_and_the_next_is_read(line, code, limit):
    result = run(f"{line}; Ana")
    assert (result.errors, result.state["profile"]["name"]) == ([code], "Ana")
    assert limit in result.of_type("error")[0]["text"]


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Ana; strat", "start"),
        ("Ana; start; buy knigth", "knight"),
        (f"{TO_BATTLE}; atack", "attack"),
        (f"{TO_BATTLE}; move rigth", "right"),
    ],
)
def test_a_near_miss_gets_a_suggestion(text, guess):
    assert f'Did you mean "{guess}"?' in run(text).of_type("error")[0]["text"]


def test_piped_output_echoes_answers_in_plain_text_and_saves_nothing(user_folder, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    result = mesnada(lines=[*answers(TO_BATTLE), "\x1b]0;title\x07", "auto 2"])
    assert "What is your name? > Ana\n" in result.out
    assert "\x1b" not in result.out
    assert not user_folder.exists()


def test_the_end_of_input_is_a_normal_end_at_every_prompt():
    lines = answers(f"{TO_BATTLE}; move; 0; 0")
    for length in range(len(lines) + 1):
        result = mesnada(lines=lines[:length])
        assert (result.status, result.err, result.out[-1]) == (0, "", "\n")


def test_a_missing_script_is_named(tmp_path):
    result = mesnada("--script", tmp_path / "nowhere.txt")
    assert (result.status, result.out) == (2, "")
    assert "nowhere.txt: there is no such file" in result.err


@pytest.mark.parametrize(
    ("language", "bearing"),
    [("en", "3 right and 1 down"), ("es", "3 a la derecha y 1 hacia abajo")],
)
def test_the_screen_reader_gets_bearings_instead_of_a_grid(tmp_path, language, bearing):
    path = scenario_file(tmp_path, "K&.. ~..o")
    text = "menu; options; screen-reader on; back; return"
    prompts = run(text, "--scenario", path, "--lang", language).of_type("prompt")
    drawn, spoken = prompts[0]["text"], prompts[-1]["text"]
    assert ("A B C D" in drawn, bearing in drawn) == (True, False)
    assert ("A B C D" in spoken, bearing in spoken) == (False, True)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_long_after_the_first_line(encoding):
    chunks = [line.encode(encoding) for line in ("Ana\n", "start\n", "dragón\n", "sí\n")]
    assert list(files.read_lines(chunks, 100)) == ["Ana", "start", "dragón", "sí"]


@pytest.mark.parametrize("encoding", ["cp850", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    "line", ["José", "Peña", "ÁNGEL", "Íñigo", "sí", "Agüero", "¡Raúl!", "Inés"]
)
def test_on_windows_the_consoles_code_page_is_read_too(monkeypatch, line, encoding):
    monkeypatch.setattr(files, "_CONSOLE_ENCODING", "cp850")
    assert list(files.read_lines([f"{line}\r\n".encode(encoding)], 100)) == [line]


@pytest.mark.parametrize("line", ["龍", "Ñandú 龍", "Иван", "पवन", "Çağrı"])  # noqa: RUF001
def test_on_windows_other_alphabets_are_not_taken_for_the_code_page(monkeypatch, line):
    monkeypatch.setattr(files, "_CONSOLE_ENCODING", "cp850")
    assert list(files.read_lines([f"{line}\r\n".encode()], 100)) == [line]


def test_on_windows_a_no_break_space_is_not_taken_for_a_letter(monkeypatch):
    monkeypatch.setattr(files, "_CONSOLE_ENCODING", "cp850")
    line, pack = "expect game.turn\xa0==\xa01", 'name = "Sir\xa0Kay"'
    assert list(files.read_lines([line.encode("cp1252")], 100)) == [line]
    assert files.decode(pack.encode("cp1252")) == pack
