"""When and where to put up towers and walls."""

from mesnada.core.grid import Cell, Direction
from mesnada.core.message import message
from mesnada.core.paths import flood
from mesnada.engine.combat.crafting import STRUCTURES, Stock
from mesnada.engine.game import Hint
from mesnada.modes.siege import actions
from mesnada.modes.siege.bots.outfitter import makings
from mesnada.modes.siege.commands import Build, Craft
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.state import Camp

_MOST_TOWERS, _MOST_WALLS = 6, 5
_NODES_LEFT = 8
_KEPT_FOR_GEAR = 30
"""Of each resource that there is plenty of."""


def fortify(siege: Siege) -> Hint | None:
    """Only between waves, with materials to spare, once the map is nearly picked clean."""
    camp = siege.camp
    if (
        camp.board.enemy_cells
        or not siege.selected.can_act
        or camp.nodes().bit_count() > _NODES_LEFT
    ):
        return None
    for spec in sorted(camp.catalog[STRUCTURES].values(), key=lambda s: (-s.attack, -s.hp)):
        armed = bool(spec.attack)
        built = [each.at for each in camp.structures if bool(each.stats.damage) == armed]
        plenty = {ware: n - _KEPT_FOR_GEAR * (n > _KEPT_FOR_GEAR) for ware, n in camp.stock.items()}
        steps = makings(camp, spec.id, Stock(camp.catalog, plenty))
        if steps is None or len(built) >= (_MOST_TOWERS if armed else _MOST_WALLS):
            continue
        sites = _tower_sites(siege) if armed else _wall_sites(siege, built)
        if site := next((cell for cell in sites if _leaves_a_way(camp, cell)), None):
            command = Craft(steps[0]) if steps else Build(spec.id, site)
            return Hint(command, message("hint.siege.build", ware=STRUCTURES.noun(spec.id)))
    return None


def _tower_sites(siege: Siege) -> list[Cell]:
    """Behind the builder."""
    here = siege.selected.at
    return sorted(actions.sites(siege.camp, siege.selected), key=lambda c: (c.x, abs(c.y - here.y)))


def _wall_sites(siege: Siege, built: list[Cell]) -> list[Cell]:
    """One line, in front of the builder."""
    here, sites = siege.selected.at, actions.sites(siege.camp, siege.selected)
    ends = {cell.step(way) for cell in built for way in (Direction.UP, Direction.DOWN)}
    wanted = [cell for cell in sites if (cell in ends if built else cell.x > here.x)]
    return sorted(wanted, key=lambda cell: (abs(cell.y - here.y), -cell.x))


def _leaves_a_way(camp: Camp, site: Cell) -> bool:
    """Whether all the open ground would still be in one piece."""
    blocked = camp.grid.region([site, *(each.at for each in camp.structures)])
    ground = camp.terrain.walkable & ~blocked
    return flood(camp.grid, ground & -ground, ground) == ground
