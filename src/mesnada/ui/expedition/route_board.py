"""The route as a board: a painted map for the full screen, and a bare one for plain text."""

from mesnada.catalog.content import DrawnSpec
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid
from mesnada.engine.terrain import TILES
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import BOSSES, OUTPOSTS, STOPS
from mesnada.modes.expedition.state import Journey
from mesnada.modes.floor.specs.foes import FOES
from mesnada.ui.text import Span
from mesnada.ui.views import UNSEEN, BoardView, Ground, Token, figure

_HERE = Span("@", "bold purple")
_WALKED, _CLOSED = "bold purple", "bright_black"
_CLEARING, _SITE, _TRAIL = ".", "s", "o"
_OBSTACLES = ("tree", "water", "lava")
"""The tiles that a land's `mix` gives after its plains."""
_FOREGROUND_ROWS = 2
_LEAST_SIZE = Grid(9, 5)
"""A shorter route, such as a scenario's, is drawn at the same scale with more scenery."""
_ROAD_COLOR, _EARTH, _TRODDEN = "#f0d090", "#23281f", "#3a2850"
_WAYS = {
    _SITE: Ground(" ", background=_EARTH, texture="flat"),
    _TRAIL: Ground("o", "purple", _TRODDEN, "tufts"),
    **{glyph: Ground(glyph, _ROAD_COLOR, _EARTH, "line") for glyph in "-/\\"},
}


def bare_board(journey: Journey) -> BoardView:
    """One character for each stop and each road, and nothing else."""
    route, path = journey.route, journey.trail[-1]
    reachable = route.reachable(journey.at)
    figures = {}
    for cell, stop in route.stops.items():
        look = figure(journey.catalog[STOPS][stop.kind])
        spent = Span(look.text, _WALKED if cell in path else _CLOSED)
        figures[cell] = look if cell in reachable else spent
    for cell, (glyph, start, end) in route.road_glyphs().items():
        still_open = start in reachable or start == journey.at
        walked = start in path and end in path
        figures[cell] = Span(glyph, _WALKED if walked else "white" if still_open else _CLOSED)
    if journey.at:
        figures[journey.at] = _HERE
    return BoardView(
        grid=route.grid,
        rows=[" " * route.grid.width] * route.grid.height,
        legend={" ": UNSEEN},
        focus=journey.at or journey.ahead[0].at,
        figures=figures,
        foes=[stop.at for stop in journey.ahead],
    )


def painted_board(journey: Journey) -> BoardView:
    """The stops as tokens in their land. Roads that can no longer be taken are overgrown."""
    route, board = journey.route, bare_board(journey)
    width = max(route.grid.width, _LEAST_SIZE.width)
    height = max(route.grid.height, _LEAST_SIZE.height)
    grid = Grid(width, height + _FOREGROUND_ROWS)
    marks = _scenery(journey, grid) | _ways(journey)
    board.grid, board.legend = grid, _grounds(journey)
    board.rows = ["".join(marks[Cell(x, y)] for x in range(grid.width)) for y in range(grid.height)]
    board.least_shown = width, height
    board.margin = 0
    figures = {cell: board.figures[cell] for cell in route.stops}
    tokens = {
        cell: Token(picture=_portrayed(journey, route.stops[cell]).picture)
        for cell in route.reachable(journey.at)
    }
    if journey.at:
        leader = journey.band.leader
        tokens[journey.at] = Token.of(leader, journey.catalog[HEROES][leader.kind])
    board.figures, board.tokens = figures, tokens
    return board


def _portrayed(journey: Journey, stop: Stop) -> DrawnSpec:
    if stop.kind == "boss":
        return journey.catalog[BOSSES][stop.land.boss]
    return journey.catalog[FOES][stop.foe] if stop.foe else journey.catalog[STOPS][stop.kind]


def _grounds(journey: Journey) -> dict[str, Ground]:
    """A land looks like its battles, with clearings of its outpost's colour."""
    catalog = journey.catalog
    tiles = (catalog[TILES][tile] for tile in _OBSTACLES)
    clearing = Ground(".", catalog[OUTPOSTS][journey.land.outpost].color, texture="sparse")
    # So much lava would light the roads until they could not be told from it.
    grounds = (Ground.of(tile)._replace(glows=False) for tile in tiles)
    obstacles = {str(index): ground for index, ground in enumerate(grounds)}
    return {_CLEARING: clearing, **obstacles, **_WAYS}


def _scenery(journey: Journey, grid: Grid) -> dict[Cell, str]:
    """Each cell's obstacle. Squaring their shares lets the commonest give the land its look."""
    stream = Stream(journey.seed, f"scenery {journey.land.id}")
    shares = enumerate(journey.land.mix[1:])
    deck = "".join(str(index) * share**2 for index, share in shares) or _CLEARING
    return {cell: stream.pick(deck) for cell in grid}


def _ways(journey: Journey) -> dict[Cell, str]:
    """The ground under the stops, the open roads and the way walked."""
    route, path = journey.route, journey.trail[-1]
    reachable = route.reachable(journey.at)
    marks = {cell: _SITE if cell in reachable else _CLEARING for cell in route.stops}
    marks |= dict.fromkeys(path, _TRAIL)
    for cell, (glyph, start, end) in route.road_glyphs().items():
        if start in path and end in path:
            marks[cell] = _TRAIL
        elif start in reachable or start == journey.at:
            marks[cell] = glyph
    return marks
