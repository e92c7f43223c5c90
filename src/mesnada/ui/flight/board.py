"""The sky as a board: scenery at the back, then the marks of danger, then all that flies."""

from collections.abc import Iterable

from mesnada.core.grid import Cell
from mesnada.modes.flight.game import OPEN_AIR, Flight
from mesnada.modes.flight.specs import SCENERY, TRACERS
from mesnada.ui.flight.scenery import CLEAR, scenery
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, figure

DANGER = Span("x", "red")
ARRIVAL = Span("!", "bold bright_red")
_WRECK = Span("*", "bold yellow")
_MARKED = "×"  # No layer of scenery can have it: their glyphs are ASCII.


def scenic_board(flight: Flight, wrecks: Iterable[Cell], *, scrolling: bool) -> BoardView:
    sky, marked = flight.sky, _marked(flight)
    layers = sky.catalog[SCENERY].values()
    rows = scenery(layers, sky.grid, flight.dice.seed, flight.turn if scrolling else 0)
    for x, y in marked:
        rows[y] = rows[y][:x] + _MARKED + rows[y][x + 1 :]
    looks = {layer.glyph: Span(layer.glyph, layer.color) for layer in layers}
    figures = {cell: _WRECK for cell in wrecks if cell not in marked} | _figures(flight)
    if sky.plane.at in marked:
        figures[sky.plane.at] = Span(figures[sky.plane.at].text, "bold reverse bright_red")
    return BoardView(
        grid=sky.grid,
        rows=rows,
        legend={CLEAR: Span(CLEAR), _MARKED: DANGER, **looks},
        focus=sky.plane.at,
        figures=figures,
        foes=[enemy.at for enemy in sky.enemies],
        # The plane or a shot hides the mark under it, so the board puts its own beside them.
        threatened=sky.grid.region(marked.intersection(figures)),
    )


def plain_board(flight: Flight) -> BoardView:
    """Plain text has one character a cell, so a mark takes the place of a shot."""
    grid, plane = flight.sky.grid, flight.sky.plane
    return BoardView(
        grid=grid,
        rows=[OPEN_AIR * grid.width] * grid.height,
        legend={OPEN_AIR: Span(OPEN_AIR, "dim")},
        focus=plane.at,
        figures=_figures(flight) | dict.fromkeys(_marked(flight) - {plane.at}, DANGER),
    )


def _marked(flight: Flight) -> set[Cell]:
    """The danger that does not speak for itself, as an enemy or a bullet does."""
    return flight.danger().difference(flight.sky.bullets, flight.sky.airspace().taken)


def _figures(flight: Flight) -> dict[Cell, Span]:
    sky, specs = flight.sky, flight.catalog[TRACERS]
    figures = {cell: figure(specs[kind]) for kind, cell in sky.tracers()}
    figures |= {sky.arrival.at: ARRIVAL} if sky.arrival else {}
    figures |= {enemy.at: figure(sky.spec(enemy)) for enemy in sky.enemies}
    return figures | {sky.plane.at: figure(sky.spec(sky.plane)) if sky.plane.alive else _WRECK}
