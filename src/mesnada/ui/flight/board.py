"""Draws the sky as a board: scenery at the back, then danger marks, then everything that flies."""

from collections.abc import Iterable

from mesnada.core.grid import Cell
from mesnada.modes.flight.game import OPEN_AIR, Flight
from mesnada.modes.flight.specs import SCENERY, TRACERS
from mesnada.ui.flight.scenery import CLEAR, scenery
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Ground, figure

DANGER = Span("x", "red")
ARRIVAL = Span("!", "bold bright_red")
_WRECK = Span("*", "bold yellow")
_MARKED = "×"  # Scenery glyphs are ASCII, so none can clash with this.


def full_screen_board(flight: Flight, wrecks: Iterable[Cell], *, scrolling: bool) -> BoardView:
    sky, marked = flight.sky, _marked_cells(flight)
    layers = sky.catalog[SCENERY].values()
    rows = scenery(layers, sky.grid, flight.dice.seed, flight.turn if scrolling else 0)
    for x, y in marked:
        rows[y] = rows[y][:x] + _MARKED + rows[y][x + 1 :]
    scenery_legend = {layer.glyph: Ground(layer.glyph, layer.color) for layer in layers}
    figures = {cell: _WRECK for cell in wrecks if cell not in marked} | _figures(flight)
    if sky.plane.at in marked:
        figures[sky.plane.at] = Span(figures[sky.plane.at].text, "bold reverse bright_red")
    return BoardView(
        grid=sky.grid,
        rows=rows,
        legend={CLEAR: Ground(CLEAR), _MARKED: Ground(DANGER.text, "red"), **scenery_legend},
        focus=sky.plane.at,
        figures=figures,
        foes=[enemy.at for enemy in sky.enemies],
        # The plane or a shot hides the mark under it, so the board draws one beside them.
        threatened=sky.grid.region(marked.intersection(figures)),
    )


def plain_board(flight: Flight) -> BoardView:
    """The board for plain text. With one character a cell, a danger mark hides a shot."""
    grid, plane = flight.sky.grid, flight.sky.plane
    return BoardView(
        grid=grid,
        rows=[OPEN_AIR * grid.width] * grid.height,
        legend={OPEN_AIR: Ground(OPEN_AIR, "bright_black")},
        focus=plane.at,
        figures=_figures(flight) | dict.fromkeys(_marked_cells(flight) - {plane.at}, DANGER),
    )


def _marked_cells(flight: Flight) -> set[Cell]:
    """The dangerous cells that need a mark: those with no enemy or bullet on them."""
    return flight.danger().difference(flight.sky.bullets, flight.sky.airspace().taken)


def _figures(flight: Flight) -> dict[Cell, Span]:
    sky, specs = flight.sky, flight.catalog[TRACERS]
    figures = {cell: figure(specs[kind]) for kind, cell in sky.tracers()}
    if sky.arrival:
        figures[sky.arrival.at] = ARRIVAL
    figures |= {enemy.at: figure(sky.spec(enemy)) for enemy in sky.enemies}
    return figures | {sky.plane.at: figure(sky.spec(sky.plane)) if sky.plane.alive else _WRECK}
