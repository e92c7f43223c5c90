"""Bots that never look at what is coming. They exist to show that no such plan wins."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.bots import moves
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.survivors import Duty

_WAVES_OF_GATHERING = 4
"""Of each map, before `corner` hides."""


def idle(siege: Siege, stream: Stream) -> Hint:
    """Only waits, as a baseline. The other survivors still follow their first orders."""
    return moves.BEGIN if siege.preparing else Hint(verbs.Rest(), message("hint.siege.wait"))


def greedy(siege: Siege, stream: Stream) -> Hint:
    """Takes every upgrade, and leaves the rest to the first orders."""
    if siege.preparing:
        return moves.BEGIN
    return moves.upgrade(siege) or moves.advance(siege)


def dark(siege: Siege, stream: Stream) -> Hint:
    """`greedy`, with Moldor always dark."""
    if siege.preparing:
        return moves.BEGIN
    return moves.change_mode(siege, dark=True) or greedy(siege, stream)


def corner(siege: Siege, stream: Stream) -> Hint:
    """`greedy` for each map's first waves. Then it hides in a corner, where few can reach it."""
    if siege.preparing:
        return moves.BEGIN
    if siege.waves.number < _WAVES_OF_GATHERING:
        return moves.order_all(siege, Duty("gather")) or greedy(siege, stream)
    if any(survivor.duty.task == "gather" for survivor in siege.arena.survivors):
        return moves.order_all(siege, Duty("go", cell=Cell(0, 0))) or greedy(siege, stream)
    return greedy(siege, stream)


def turtle(siege: Siege, stream: Stream) -> Hint:
    """`greedy`, but it defends the store against every wave, and dodges when told to."""
    if siege.preparing:
        return moves.BEGIN
    return moves.dodge(siege) or moves.order_all(siege, Duty("defend")) or greedy(siege, stream)
