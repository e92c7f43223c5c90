"""Paying bounties out. The crown parts with the gold when it offers one."""

from mesnada.core.grid import Cell
from mesnada.modes.realm import earnings
from mesnada.modes.realm.events import Claimed, Refunded
from mesnada.modes.realm.pieces import Bounty, BountyKind, Fighter, Piece, Task
from mesnada.modes.realm.state import Kingdom

TASKS: dict[BountyKind, Task] = {"explore": "scout", "kill": "slay", "defend": "defend"}


def destination(kingdom: Kingdom, bounty: Bounty) -> Cell:
    """Where adventurers must go. A flag may stand in a lake that nobody had seen."""
    if bounty.kind == "kill":
        return bounty.at
    return kingdom.chart.closest(bounty.at, kingdom.land) or bounty.at


def review(kingdom: Kingdom) -> None:
    """At the end of a turn: follow quarries, and pay for places reached and watches kept."""
    for bounty in list(kingdom.bounties):
        if bounty.kind == "kill":
            if quarry := kingdom.find(bounty.quarry):
                bounty.at = quarry.at
            else:
                _close(kingdom, bounty, [])
        elif bounty.kind == "explore":
            if scouts := kingdom.adventurers_near(destination(kingdom, bounty), 1):
                _close(kingdom, bounty, scouts)
        else:
            bounty.turns = max(0, bounty.turns - 1)
            if not bounty.turns:
                _close_among_those_near(kingdom, bounty, destination(kingdom, bounty))


def settle_kill(kingdom: Kingdom, fallen: Piece) -> None:
    for bounty in [bounty for bounty in kingdom.bounties if bounty.quarry == fallen.id]:
        _close_among_those_near(kingdom, bounty, fallen.at)


def _close_among_those_near(kingdom: Kingdom, bounty: Bounty, cell: Cell) -> None:
    _close(kingdom, bounty, kingdom.adventurers_near(cell, kingdom.rules.bounty_range))


def _close(kingdom: Kingdom, bounty: Bounty, earners: list[Fighter]) -> None:
    kingdom.bounties.remove(bounty)
    for adventurer in kingdom.adventurers:
        if adventurer.errand and adventurer.errand.task == TASKS[bounty.kind]:
            adventurer.errand = None  # Or it would walk on for gold that is gone.
    if earners:
        earnings.share_out(kingdom, earners, bounty.gold)
        kingdom.emit(Claimed(bounty.at, bounty.gold))
    else:
        kingdom.gold += bounty.gold
        kingdom.emit(Refunded(bounty.at, bounty.gold))
