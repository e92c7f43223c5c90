"""Cells and directions in words."""

from collections.abc import Iterable

from mesnada.catalog.speech import Voice
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.core.message import Message, message
from mesnada.rules.terrain import TILES, Terrain
from mesnada.screens.text import Line, Span, line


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


def surroundings(voice: Voice, terrain: Terrain, origin: Cell) -> Line:
    """The ground under a cell and on its four sides."""

    def ground(cell: Cell) -> object:
        return TILES.noun(terrain[cell].id) if cell in terrain.grid else message("game.edge")

    sides = {str(way): ground(origin.step(way)) for way in SIDES}
    return line(voice("game.surroundings", here=ground(origin), **sides))


def ground_at(voice: Voice, terrain: Terrain, cell: Cell) -> Line:
    """A cell's tile and what it does, in one line."""
    tile = terrain[cell]
    facts: Iterable[Message] = tile.describe()
    if cell in terrain.damaged:
        facts = [*facts, message("game.tile_left", hp=terrain.damaged[cell])]
    return [
        Span(f"{cell} ", "bold"),
        Span(tile.glyph, tile.color),
        Span(f" {voice.say(TILES.noun(tile.id), 'Plain')}. {' '.join(map(voice.say, facts))}"),
    ]
