"""`mesnada screen`."""

from xml.etree import ElementTree

import pytest

from tests.support.program import mesnada, screen


def test_it_prints_one_line_for_each_row_and_saves_nothing(user_folder):
    rows = screen("Ana<ENTER>2", size="100x30").splitlines()
    assert len(rows) == 30
    assert "Shop" in rows[0]
    assert max(map(len, rows)) <= 100
    assert not user_folder.exists()


def test_the_picture_is_valid_svg_with_the_screens_text_and_colours(tmp_path):
    path = tmp_path / "screen.svg"
    screen("A<lt>&b<enter>", "--svg", path)
    assert "A<&b" in "".join(ElementTree.parse(path).getroot().itertext())
    assert "#c88cfa" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--keys", "<entre>"), "<enter>"),
        (("--keys", "<click 1>"), "<click 12,5>"),
        (("--size", "80"), "500x200"),
        (("--size", "0x24"), "500x200"),
        (("--size", "501x24"), "500x200"),
        (("--svg", "no/such/folder.svg"), "folder.svg"),
        (("--json",), "--json"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(options, told):
    result = mesnada("screen", *options)
    assert (result.status, result.out) == (2, "")
    assert told in result.err


def test_clicks_outside_the_window_and_control_characters_do_nothing(duel_options):
    shown = screen("<click 0,0><click 9999,9999><click 1,9999>\x00\x07\udcff", *duel_options)
    assert "Turn 1 " in shown
