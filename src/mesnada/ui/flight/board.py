"""Draws the sky as a board: scenery at the back, then the danger, then everything that flies."""

from mesnada.core.grid import Cell, Grid
from mesnada.modes.flight.game import OPEN_AIR, Flight
from mesnada.modes.flight.specs import LANDSCAPE, SCENERY, SHOT, TRACERS
from mesnada.ui.flight.scenery import backdrop
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Ground, Token, figure

DANGER = Span("x", "red")
ARRIVAL = Span("!", "bold bright_red")
"""How plain text marks a dangerous cell, and one where an enemy is about to arrive."""
_WRECK = Span("*", "bold yellow")
_UNDER_FIRE = Ground(" ", "red", "#54203a", "sparse")
"""The usual tint alone would turn a blue sky grey."""


def full_screen_board(flight: Flight, *, scrolling: bool) -> BoardView:
    """The sky over a strip of land. It has no labels, which leaves room for larger cells."""
    sky, plane = flight.sky, flight.sky.plane
    layers = [*sky.catalog[SCENERY].values(), *sky.catalog[LANDSCAPE].values()]
    turn = flight.turn if scrolling else 0
    grounds = backdrop(layers, flight.rules.sky, sky.grid, flight.dice.seed, turn)
    grid = Grid(sky.grid.width, len(grounds))
    danger = flight.danger().difference(enemy.at for enemy in sky.enemies)
    for x, y in danger:
        grounds[y][x] = _UNDER_FIRE
    marks: dict[Ground, str] = {}
    rows = ["".join(marks.setdefault(each, chr(len(marks))) for each in row) for row in grounds]

    figures = _figures(flight)
    for cell in set(sky.shots).difference(sky.bullets, [plane.at]):
        shot = figure(sky.catalog[TRACERS][SHOT])
        figures[cell] = Span(shot.text * 2, shot.style)
    if sky.arrival and sky.arrival.at != plane.at:
        figures[sky.arrival.at] = figure(sky.spec(sky.arrival))
    flying = [craft for craft in (plane, *sky.enemies) if craft.alive]
    return BoardView(
        grid=grid,
        rows=rows,
        legend={mark: ground for ground, mark in marks.items()},
        focus=plane.at,
        figures=figures,
        tokens={craft.at: Token.of(craft, sky.spec(craft)) for craft in flying},
        foes=[enemy.at for enemy in sky.enemies],
        threatened=grid.region(danger),
        deadly=grid.region(danger) if plane.hp == 1 else 0,
        lights=0 if plane.alive else grid.bit(plane.at),
        least_shown=(sky.grid.width, sky.grid.height),
        labelled=False,
    )


def plain_board(flight: Flight) -> BoardView:
    """The board for plain text. With one character a cell, a danger mark hides a shot."""
    sky, grid = flight.sky, flight.sky.grid
    marked = flight.danger().difference(sky.bullets, sky.airspace().taken, [sky.plane.at])
    return BoardView(
        grid=grid,
        rows=[OPEN_AIR * grid.width] * grid.height,
        legend={OPEN_AIR: Ground(OPEN_AIR, "bright_black")},
        focus=sky.plane.at,
        figures=_figures(flight) | dict.fromkeys(marked, DANGER),
    )


def _figures(flight: Flight) -> dict[Cell, Span]:
    sky, specs = flight.sky, flight.catalog[TRACERS]
    figures = {cell: figure(specs[kind]) for kind, cell in sky.tracers()}
    if sky.arrival:
        figures[sky.arrival.at] = ARRIVAL
    figures |= {enemy.at: figure(sky.spec(enemy)) for enemy in sky.enemies}
    return figures | {sky.plane.at: figure(sky.spec(sky.plane)) if sky.plane.alive else _WRECK}
