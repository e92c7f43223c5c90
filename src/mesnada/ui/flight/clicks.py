"""What a click on the sky does: fire along the plane's row, wait, or fly a cell towards it."""

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.engine.commands import Command, Wait
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.game import Flight
from mesnada.ui.controls import Offer
from mesnada.ui.text import Lines, Span


def offer_for(tr: Translator, flight: Flight, cell: Cell, description: Lines) -> Offer:
    """The command for a cell, announced with whether it is safe, above the cell's description."""
    here, command = flight.sky.plane.at, _command_for(flight, cell)
    end = flight.sky.destination(command, flight.danger())
    words = " ".join(map(tr.format, command.words()))
    if end in flight.danger():
        announcement = Span(tr("flight.click_danger", command=words), "bold bright_red")
    else:
        announcement = Span(tr("flight.click", command=words), "bold cyan")
    lane = [Cell(x, here.y) for x in range(here.x + 1, cell.x + 1)]
    return Offer(
        str(command), [[announcement], *description], lane if isinstance(command, Fire) else [end]
    )


def _command_for(flight: Flight, cell: Cell) -> Command:
    """The cell just ahead is flown to, unless an enemy is on it. The rest of the row is shot at."""
    sky, here, danger = flight.sky, flight.sky.plane.at, flight.danger()
    on_enemy = any(enemy.at == cell for enemy in sky.enemies)
    if cell == here:
        return Wait()
    if cell.y == here.y and (cell.x > here.x + 1 or (cell.x > here.x and on_enemy)):
        return Fire()
    ends = {steer: sky.destination(steer, danger) for steer in sky.steers()}
    nearer = [s for s in ends if here.step(s.direction).distance(cell) < here.distance(cell)]
    # A safe step comes first, and then one that changes row, since that lines up a shot.
    return min(nearer, key=lambda steer: (ends[steer] in danger, ends[steer].y == here.y))
