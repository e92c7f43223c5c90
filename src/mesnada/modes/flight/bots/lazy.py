"""Plans that need no thought. The flight is tuned so that none scores a third of the planner."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.flight.bots.steering import FIRE, head_for, nearest_pickup
from mesnada.modes.flight.game import Flight

_REASON = message("hint.flight.blind")


def only_fires(flight: Flight, stream: Stream) -> Hint:
    """Fire every turn, whatever is coming."""
    return Hint(FIRE, _REASON)


def hugger(flight: Flight, stream: Stream) -> Hint:
    """Keep to the left edge, fire, and step off the marks."""
    return _fire_from(flight, Cell(0, flight.sky.plane.at.y))


def camper(flight: Flight, stream: Stream) -> Hint:
    """The same from just short of the right edge, where every kill is a close one."""
    sky = flight.sky
    column = sky.grid.width - 1 - sky.rules.close_kills.within
    return _fire_from(flight, Cell(column, sky.plane.at.y))


def collector(flight: Flight, stream: Stream) -> Hint:
    """Fetch every pickup, step off the marks, and fire from wherever that leaves it."""
    return _fire_from(flight, nearest_pickup(flight.sky) or flight.sky.plane.at)


def _fire_from(flight: Flight, cell: Cell) -> Hint:
    return Hint(head_for(flight.sky, flight.sky.forecast(), cell), _REASON)
