"""Frames are whole at any size, give the board its room, and cut no forecast."""

import re

import pytest

from mesnada.frontends.styles import parse
from mesnada.frontends.terminal.canvas import width_of, wrap
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.layout import Controls, Layout
from mesnada.frontends.terminal.screen import SMALLEST
from mesnada.play.modes import MODE_IDS
from mesnada.ui.text import line, plain
from tests.frontends.terminal.devices import NEW_PLAYER, TO_THE_MEADOW, play
from tests.support.game_screen import table_for
from tests.support.program import screen

SIZES = [SMALLEST, Size(80, 24), Size(81, 40), Size(119, 25), Size(160, 50), Size(300, 90)]
RING = ["C3", "D3", "E3", "C4", "E4", "C5", "D5", "E5"]
"""The cells round D4."""


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_frame_has_the_windows_height_and_is_never_wider(catalog, mode, language):
    table = table_for(catalog, {"mode": mode}, language=language, name="龍" * 24)
    table.run(table.match.autoplay(2))
    for size in SIZES:
        frame = Layout(table.ui.tr).frame(table.view(), Controls(line("?")), size)
        assert len(frame) == size.rows
        assert max(map(width_of, frame)) == size.columns


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 50)])
def test_the_meadow_covers_a_quarter_of_the_window(size, language):
    frame = play(TO_THE_MEADOW, *NEW_PLAYER, "--lang", language, size=size).frame
    covered = sum(len(text) for row in frame[1:] for text, style in row if parse(style).background)
    assert covered >= size[0] * size[1] / 4


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 36), (160, 50)])
def test_the_board_stays_still_whatever_is_asked(duel_options, size):
    places = {
        play(keys, *duel_options, size=size).on_cell("C3")
        for keys in ("", "<enter>", "m", "x<tab>", ":", "<right>")
    }
    assert len(places) == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_forecast_is_cut_off_in_a_crowd_in_the_smallest_window(arena, language):
    far = ["flower A8", "flower H1", "flower H8"]
    kinds = ["ogre", "cerberus"] * 4
    crowd = arena("knight D4", *far, *map(" ".join, zip(kinds, RING, strict=True)))

    def shown(keys):
        return " ".join(screen(keys, *crowd, "--lang", language, size="60x20").split())

    at_rest, aiming, looking = shown(""), shown("f"), shown("x")
    assert len(re.findall(r"x4 .{0,20}\d+ ?%", at_rest)) == 2
    assert "300/300" in at_rest
    assert re.search(r"[C-E][3-5]:.{0,20}75 ?%", at_rest)
    for cell in RING:
        assert re.search(rf"{cell}:[^.]*75 ?%", aiming)
        assert re.search(rf" {cell} [^.]*\d ?%", looking)


def test_the_smallest_window_lists_the_enemy_about_to_strike_first(arena):
    flowers = [f"flower {column}{row}" for column in "FH" for row in (1, 3, 5, 7)]
    shown = screen("", *arena("knight A1", *flowers, "ogre B2"), size="60x20")
    assert "H7" not in shown
    assert "60% for 50" in shown


def test_spare_room_tells_how_each_unit_fights(duel_options):
    assert "Eats a hero" in screen("", *duel_options, size="160x50")
    assert "Eats a hero" not in screen("", *duel_options, size="80x24")


def test_the_largest_board_scrolls_and_points_at_an_enemy_out_of_sight(arena):
    far = arena("dragon CU99", "flower A1", side=100)
    shown = screen("", *far)
    assert re.search(r" 99 [. ]+D", shown)
    assert "f<" in shown
    assert re.search(r"  1 f", screen("x<tab>", *far))


def test_too_small_a_window_asks_to_be_enlarged_and_takes_no_key(duel_options, home):
    assert "60x20" in screen("...", *duel_options, "--home", home, size="59x20")
    assert "Turn 1 " in screen("<enter>", "--name", "Guest", "--home", home)


def test_wrapping_keeps_every_word_and_wide_characters_within_the_width():
    text = "uno dos 龍龍龍龍龍龍龍龍龍 el 75 % supercalifragilistico"
    rows = wrap([line(text)], 10)
    assert max(map(width_of, rows)) <= 10
    assert "".join(map(plain, rows)).replace(" ", "") == text.replace(" ", "")
