"""Paying out and refunding bounties. Their gold leaves the treasury when they are offered."""

from mesnada.core.grid import Cell
from mesnada.modes.realm import earnings
from mesnada.modes.realm.events import BountyPaid, BountyRefunded
from mesnada.modes.realm.pieces import Bounty, BountyKind, Fighter, Piece, Task
from mesnada.modes.realm.state import Kingdom

TASKS: dict[BountyKind, Task] = {"explore": "scout", "kill": "slay", "defend": "defend"}


def destination(kingdom: Kingdom, bounty: Bounty) -> Cell:
    """Where adventurers go for a bounty: the nearest reachable cell, as it may be in a lake."""
    if bounty.kind == "kill":
        return bounty.at
    return kingdom.grid.closest(bounty.at, kingdom.land) or bounty.at


def update(kingdom: Kingdom) -> None:
    """At the end of a turn, move kill bounties with their targets and close finished ones."""
    for bounty in list(kingdom.bounties):
        if bounty.kind == "kill":
            if target := kingdom.find(bounty.quarry):
                bounty.at, bounty.turns = target.at, bounty.turns + 1
            else:
                _close(kingdom, bounty, [])
        elif bounty.kind == "explore":
            if scouts := _scouts_at(kingdom, destination(kingdom, bounty)):
                _close(kingdom, bounty, scouts)
        else:
            bounty.turns = max(0, bounty.turns - 1)
            if not bounty.turns:
                cell = destination(kingdom, bounty)
                _close(kingdom, bounty, kingdom.adventurers_near(cell, kingdom.rules.bounty_range))


def pay_for_kill(kingdom: Kingdom, fallen: Piece) -> None:
    for bounty in [bounty for bounty in kingdom.bounties if bounty.quarry == fallen.id]:
        _close(kingdom, bounty, kingdom.adventurers_near(fallen.at, kingdom.rules.bounty_range))


def _scouts_at(kingdom: Kingdom, cell: Cell) -> list[Fighter]:
    """Those who have reached a cell or, if a known lair guards it, have found that out."""
    guarded = kingdom.guarded_area(kingdom.known_lairs) & kingdom.grid.bit(cell)
    return kingdom.adventurers_near(cell, 2 * kingdom.rules.leash if guarded else 1)


def _close(kingdom: Kingdom, bounty: Bounty, earners: list[Fighter]) -> None:
    kingdom.bounties.remove(bounty)
    for adventurer in kingdom.adventurers:
        if adventurer.errand and adventurer.errand.task == TASKS[bounty.kind]:
            adventurer.errand = None  # Otherwise it keeps walking to a closed bounty.
    if earners:
        earnings.share_gold(kingdom, earners, bounty.gold)
        kingdom.emit(BountyPaid(bounty.at, bounty.gold))
    else:
        kingdom.gold += bounty.gold
        kingdom.emit(BountyRefunded(bounty.at, bounty.gold))
