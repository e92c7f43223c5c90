"""Decides when and where a bot builds towers and walls."""

from mesnada.core.grid import Cell, Direction
from mesnada.core.message import message
from mesnada.core.paths import flood
from mesnada.engine.combat.crafting import STRUCTURES, Stock
from mesnada.engine.game import Hint
from mesnada.modes.siege import actions
from mesnada.modes.siege.bots.upgrades import crafting_steps
from mesnada.modes.siege.commands import Build, Craft
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.state import SiegeState

_MAX_TOWERS, _MAX_WALLS = 6, 5
_MAX_NODES_LEFT = 8
_RESERVE = 30
"""Kept for crafting gear, out of each ware that there is more of than this."""


def fortify(siege: Siege) -> Hint | None:
    """The next step in building defences: only between waves, once few nodes are left."""
    arena = siege.arena
    nodes_left = arena.nodes().bit_count()
    if arena.board.enemy_cells or not siege.selected.can_act or nodes_left > _MAX_NODES_LEFT:
        return None
    for spec in sorted(arena.catalog[STRUCTURES].values(), key=lambda s: (-s.attack, -s.hp)):
        is_tower = bool(spec.attack)
        built = [each.at for each in arena.structures if bool(each.stats.damage) == is_tower]
        spare = {ware: n - _RESERVE if n > _RESERVE else n for ware, n in arena.stock.items()}
        steps = crafting_steps(arena, spec.id, Stock(arena.catalog, spare))
        if steps is None or len(built) >= (_MAX_TOWERS if is_tower else _MAX_WALLS):
            continue
        sites = _tower_sites(siege) if is_tower else _wall_sites(siege, built)
        if site := next((cell for cell in sites if _keeps_map_connected(arena, cell)), None):
            command = Craft(steps[0]) if steps else Build(spec.id, site)
            return Hint(command, message("hint.siege.build", ware=STRUCTURES.noun(spec.id)))
    return None


def _tower_sites(siege: Siege) -> list[Cell]:
    """Cells to build on, leftmost first, then nearest the builder's row."""
    here, sites = siege.selected.at, actions.build_sites(siege.arena, siege.selected)
    return sorted(sites, key=lambda cell: (cell.x, abs(cell.y - here.y)))


def _wall_sites(siege: Siege, built: list[Cell]) -> list[Cell]:
    """Cells that extend one vertical wall, which starts to the builder's right."""
    here, sites = siege.selected.at, actions.build_sites(siege.arena, siege.selected)
    ends = {cell.step(way) for cell in built for way in (Direction.UP, Direction.DOWN)}
    wanted = [cell for cell in sites if (cell in ends if built else cell.x > here.x)]
    return sorted(wanted, key=lambda cell: (abs(cell.y - here.y), -cell.x))


def _keeps_map_connected(arena: SiegeState, site: Cell) -> bool:
    blocked = arena.grid.region([site, *(each.at for each in arena.structures)])
    ground = arena.terrain.walkable & ~blocked
    return flood(arena.grid, ground & -ground, ground) == ground
