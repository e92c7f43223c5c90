"""Describing cells and directions in words."""

from mesnada.catalog.translator import Translator
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.core.message import Message, message
from mesnada.engine.terrain import TILES, Terrain
from mesnada.ui.text import Line, Span, line


def bearing(origin: Cell, cell: Cell) -> list[Message]:
    """How far a cell is and which way, as in "3 right and 2 down"."""
    across, down = cell.x - origin.x, cell.y - origin.y
    legs = (
        (abs(across), Direction.RIGHT if across > 0 else Direction.LEFT),
        (abs(down), Direction.DOWN if down > 0 else Direction.UP),
    )
    return [
        message("game.leg", cells=cells, way=message(f"event.way.{way}"))
        for cells, way in legs
        if cells
    ] or [message("game.here")]


def describe_surroundings(tr: Translator, terrain: Terrain, origin: Cell) -> Line:
    """The ground under a cell and on its four sides."""

    def ground(cell: Cell) -> object:
        return TILES.noun(terrain[cell].id) if cell in terrain.grid else message("game.edge")

    sides = {str(way): ground(origin.step(way)) for way in SIDES}
    return line(tr("game.surroundings", here=ground(origin), **sides))


def describe_tile(tr: Translator, terrain: Terrain, cell: Cell) -> Line:
    """A cell's tile and what it does, in one line."""
    tile = terrain[cell]
    facts = list(tile.describe())
    if cell in terrain.damaged:
        facts.append(message("game.tile_left", hp=terrain.damaged[cell]))
    return [
        Span(f"{cell} ", "bold"),
        Span(tile.glyph, tile.color),
        Span(f" {tr.format(TILES.noun(tile.id), 'Plain')}. {' '.join(map(tr.format, facts))}"),
    ]
