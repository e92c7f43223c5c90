"""The board can be read in any number of colours, and in none."""

from itertools import product

import pytest
from rich.color import ColorSystem

from mesnada.engine.terrain import TILES
from mesnada.frontends import colors
from mesnada.frontends.styles import rich_style
from mesnada.frontends.terminal.board import BoardWindow, Overlay
from mesnada.frontends.terminal.cells import LEAST_CONTRAST, CellLook, draw_cell
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.layout import SCALES
from mesnada.frontends.terminal.textures import Scale
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.play.modes import MODE_IDS
from mesnada.ui.text import Span
from mesnada.ui.views import Ground, Token, figure
from tests.support.game_screen import table_for

HIGHLIGHTS = ("", "lit", "struck", "cursor")
USUAL_SCALES = [Scale(2, 1), Scale(3, 1), Scale(5, 2), Scale(7, 3), Scale(11, 5)]


@pytest.fixture(scope="module")
def grounds(catalog):
    return {name: Ground.of(tile) for name, tile in catalog[TILES].items()}


def glyphs(look, system, scale=USUAL_SCALES[2]):
    """Each piece of a cell's text, with its rich style."""
    tints = system in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
    rows = draw_cell(look, scale, tints)
    return [(text, rich_style(style, system)) for row in rows for text, style in row]


def contrast(style, system):
    pair = (color.downgrade(system).get_truecolor().hex for color in (style.color, style.bgcolor))
    return colors.contrast(*pair)


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
def test_glyphs_keep_a_least_contrast(grounds, system):
    for ground, glow, danger, highlight in product(grounds.values(), (0, 2), range(3), HIGHLIGHTS):
        bare = CellLook(ground, 7, glow, False, danger, highlight=highlight)
        item = bare._replace(figure=Span("?", "blue"))
        unit = bare._replace(figure=Span("o", "bold red"), token=Token(3, 9))
        for look, wanted in ((bare, 1.9), (item, LEAST_CONTRAST), (unit, LEAST_CONTRAST)):
            inked = [style for text, style in glyphs(look, system) if text.strip()]
            assert min(contrast(style, system) for style in inked) >= wanted, look


def test_sixteen_colours_keep_the_assignments_hues(catalog, grounds):
    def hues(look, glyph):
        found = glyphs(look, ColorSystem.STANDARD)
        return {style.color.name.removeprefix("bright_") for text, style in found if glyph in text}

    wanted = {"plains": "white", "tree": "green", "water": "blue", "lava": "yellow"}
    for name, hue in wanted.items():
        assert hues(CellLook(grounds[name]), grounds[name].glyph) == {hue}, name
    for kind, hue in ((HEROES, "magenta"), (ENEMIES, "red")):
        for spec in catalog[kind].values():
            look = CellLook(grounds["plains"], figure=figure(spec), token=Token())
            assert hues(look, spec.glyph) == {hue}, spec.id


def test_in_256_colours_danger_is_red_and_open_ground_is_grey(grounds):
    for variant, glow, danger in product(range(8), range(3), range(3)):
        look = CellLook(grounds["plains"], variant, glow, False, danger)
        red, green, blue = glyphs(look, ColorSystem.EIGHT_BIT)[0][1].bgcolor.get_truecolor()
        assert red > green == blue if danger else red == green == blue, look


@pytest.mark.parametrize("tints", [True, False])
@pytest.mark.parametrize("scale", USUAL_SCALES)
def test_nothing_is_told_by_colour_alone(grounds, scale, tints):
    plains = CellLook(grounds["plains"])
    hero = plains._replace(figure=Span("K", "bold purple"), token=Token(9, 9))
    looks = [CellLook(grounds[name]) for name in ("plains", "tree", "water", "lava")]
    looks += [look._replace(danger=n) for look in (plains, hero) for n in (1, 2)]
    looks += [plains._replace(highlight=each) for each in HIGHLIGHTS[1:]]
    looks += [hero, hero._replace(highlight="cursor"), plains._replace(remembered=True)]
    uncoloured = {
        tuple(
            (char, rich_style(style, None))
            for row in draw_cell(look, scale, tints)
            for text, style in row
            for char in text
        )
        for look in looks
    }
    assert len(uncoloured) == len(looks)


@pytest.mark.parametrize("mode", MODE_IDS)
def test_the_board_is_seven_bit_ascii_at_every_scale(catalog, mode):
    table = table_for(catalog, {"mode": mode}, language="es")
    table.run(table.match.autoplay(2))
    board = table.view().board
    for scale in SCALES:
        rows = BoardWindow(tints=True).draw(board, Overlay(board.focus), scale, Size(100, 40))
        drawn = "".join(text for row in rows for text, _ in row)
        assert drawn.isascii()
        assert drawn.isprintable()


def test_a_terminal_without_colour_or_unicode_gets_neither(duel):
    with duel("--no-color", "--lang", "es", env={"PYTHONIOENCODING": "ascii"}) as game:
        assert game.output.isascii()
        assert "dano 100" in game.text
        rows = game.screen.buffer.values()
        assert {(cell.fg, cell.bg) for row in rows for cell in row.values()} == {("default",) * 2}
