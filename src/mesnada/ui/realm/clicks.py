"""What a click on the realm's map means, which depends on what is known to be on the cell."""

from typing import Literal

from mesnada.core.grid import Cell
from mesnada.modes.realm.game import Realm

Click = Literal["kill", "withdraw", "explore", "repair", "defend", "build", "centre"]


def click_on(realm: Realm, cell: Cell) -> Click:
    kingdom, orders = realm.kingdom, realm.orders
    piece = kingdom.at.get(cell)
    if orders.target_at(cell):
        return "kill"
    if piece and piece.role == "building":
        return "repair" if piece.hp < piece.stats.max_hp else "defend"
    if any(bounty.at == cell for bounty in kingdom.bounties):
        return "withdraw"
    if not kingdom.is_explored(cell):
        return "explore"
    return "build" if orders.plots() & kingdom.grid.bit(cell) else "centre"
