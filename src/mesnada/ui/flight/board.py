"""Draws the sky as a board: scenery at the back, then the danger, then everything that flies."""

from mesnada.core.grid import Cell, Grid
from mesnada.modes.flight.ai import Escort
from mesnada.modes.flight.game import OPEN_AIR, Flight
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.specs import LANDSCAPE, SCENERY, SHOT, TRACERS
from mesnada.modes.flight.state import Sky
from mesnada.ui.flight.scenery import backdrop
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Ground, Token, figure

DANGER = Span("x", "red")
ARRIVAL = Span("!", "bold bright_red")
"""How plain text marks a dangerous cell, and one where an enemy is about to arrive."""
WARNED = "bold yellow"
"""The style of the number of moves that are left before a blow lands on a cell."""
SHIELD = ")"
_WRECK = Span("*", "bold yellow")
_UNDER_FIRE = Ground(" ", "red", "#54203a", "sparse")
"""The usual tint alone would turn a blue sky grey."""
_UNDER_WARNING = Ground(" ", "yellow", "#625000", "sparse")
_UNDER_SHIELD = Ground(" ", "cyan", "#005c68", "flat")


def full_screen_board(flight: Flight, *, scrolling: bool) -> BoardView:
    """The sky over a strip of land. It has no labels, which leaves room for larger cells."""
    sky, plane = flight.sky, flight.sky.plane
    layers = [*sky.catalog[SCENERY].values(), *sky.catalog[LANDSCAPE].values()]
    turn = flight.turn if scrolling else 0
    grounds = backdrop(layers, flight.rules.sky, sky.grid, flight.dice.seed, turn)
    grid = Grid(sky.grid.width, len(grounds))
    danger = flight.danger().difference(enemy.at for enemy in sky.enemies)
    warned = {cell: moves for cell, moves in flight.warned().items() if cell not in danger}
    tints = ((_UNDER_SHIELD, _shield_cells(sky)), (_UNDER_WARNING, warned), (_UNDER_FIRE, danger))
    for ground, cells in tints:
        for x, y in cells:
            grounds[y][x] = ground
    marks: dict[Ground, str] = {}
    rows = ["".join(marks.setdefault(each, chr(len(marks))) for each in row) for row in grounds]

    figures = _figures(flight)
    for cell in set(sky.shots).difference(
        sky.bullets, [plane.at], [each.at for each in sky.pickups]
    ):
        shot = figure(sky.catalog[TRACERS][SHOT])
        figures[cell] = Span(shot.text * 2, shot.style)
    if sky.arrival and sky.arrival.at != plane.at:
        figures[sky.arrival.at] = figure(sky.spec(sky.arrival))
    flying = [craft for craft in (plane, *sky.enemies) if craft.alive]
    badges = dict.fromkeys(sky.shielded(), SHIELD)
    return BoardView(
        grid=grid,
        rows=rows,
        legend={mark: ground for ground, mark in marks.items()},
        focus=plane.at,
        figures=figures,
        tokens={c.at: Token.of(c, sky.spec(c), badges.get(c, "")) for c in flying},
        foes=[enemy.at for enemy in sky.enemies],
        threatened=grid.region(danger),
        deadly=grid.region(danger) if plane.hp == 1 else 0,
        marks={cell: str(moves) for cell, moves in warned.items()},
        lights=0 if plane.alive else grid.bit(plane.at),
        least_shown=(sky.grid.width, sky.grid.height),
        labelled=False,
    )


def plain_board(flight: Flight) -> BoardView:
    """The board for plain text. With one character a cell, a danger mark hides a shot."""
    sky, grid = flight.sky, flight.sky.grid
    marked = flight.danger().difference(sky.bullets, sky.airspace().taken, [sky.plane.at])
    warned = {cell: Span(str(moves), WARNED) for cell, moves in flight.warned().items()}
    return BoardView(
        grid=grid,
        rows=[OPEN_AIR * grid.width] * grid.height,
        legend={OPEN_AIR: Ground(OPEN_AIR, "bright_black")},
        focus=sky.plane.at,
        figures=warned | _figures(flight) | dict.fromkeys(marked, DANGER),
    )


def _shield_cells(sky: Sky) -> list[Cell]:
    return [
        cell
        for enemy in sky.enemies
        if isinstance(tactic := sky.tactic(enemy), Escort)
        for cell in sky.grid.cells(sky.grid.around(sky.grid.bit(enemy.at), tactic.shields_within))
    ]


def _figures(flight: Flight) -> dict[Cell, Span]:
    sky, specs = flight.sky, flight.catalog[TRACERS]
    figures = {cell: figure(specs[kind]) for kind, cell in sky.tracers()}
    pickups = (each for each in sky.pickups if each.at not in sky.bullets)
    figures |= {each.at: figure(flight.catalog[PICKUPS][each.kind]) for each in pickups}
    if sky.arrival:
        figures[sky.arrival.at] = ARRIVAL
    figures |= {enemy.at: figure(sky.spec(enemy)) for enemy in sky.enemies}
    return figures | {sky.plane.at: figure(sky.spec(sky.plane)) if sky.plane.alive else _WRECK}
