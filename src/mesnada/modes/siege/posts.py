"""Where the party stands, and where it builds, to meet a wave from one edge."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Direction
from mesnada.engine.combat.crafting import RECIPES, STRUCTURES
from mesnada.modes.siege import actions, generator, workshop
from mesnada.modes.siege.specs import Edge
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor

_OUTWARDS = {"right": Direction.RIGHT, "top": Direction.UP, "bottom": Direction.DOWN}
_ALONG = {"right": Direction.DOWN, "top": Direction.RIGHT, "bottom": Direction.RIGHT}
_WALL_DISTANCE = 2
_FRONT_DISTANCE = 3
_GAP = 6
"""Between spread survivors: a bloater that dies beside one does not reach the next."""


def home(arena: SiegeState) -> Cell:
    """What the party defends: the store, or the camp on a map that has none."""
    return arena.depot.at if arena.depot else generator.camp_centre(arena.grid)


def front(arena: SiegeState, edge: Edge) -> Cell:
    """Where defenders wait: between the store and the wave, just outside any wall."""
    return _inside(arena, home(arena).step(_OUTWARDS[edge], _FRONT_DISTANCE))


def spread_post(arena: SiegeState, survivor: Survivor, edge: Edge) -> Cell:
    """One of a row of three posts that faces the wave. The frailest take the rows behind it."""
    spread = [each for each in arena.survivors if each.duty.task == "spread"]
    spread.sort(key=lambda each: -each.stats.max_hp)
    row, place = divmod(spread.index(survivor), 3)
    offsets = (0, _GAP, -_GAP) if edge == "right" else (_GAP, 0, 2 * _GAP)
    post = front(arena, edge).step(_ALONG[edge], offsets[place])
    return _inside(arena, post.step(_OUTWARDS[edge], -_GAP * row))


def wall_gaps(arena: SiegeState, edge: Edge) -> list[Cell]:
    """The open cells, middle first, of the wall that shields the store from an edge."""
    middle = home(arena).step(_OUTWARDS[edge], _WALL_DISTANCE)
    line = (middle.step(_ALONG[edge], offset) for offset in (0, -1, 1, -2, 2))
    built = {each.at for each in arena.structures}
    return [c for c in line if c in arena.grid and arena.terrain[c].walkable and c not in built]


def wall_to_build(arena: SiegeState) -> str | None:
    """The strongest wall in the stock, or else that can be crafted. Worn gear is used up last."""
    specs, recipes = arena.catalog[STRUCTURES], arena.catalog[RECIPES]
    walls = [kind for kind in actions.buildable(arena) if not specs[kind].attack]
    walls.sort(key=lambda kind: -specs[kind].hp)
    if stocked := [kind for kind in walls if arena.stock[kind]]:
        return stocked[0]
    for wearers in ((), arena.party):
        for kind in walls:
            if not workshop.plan_with(arena, recipes[kind], wearers).missing:
                return kind
    return None


def require_wall(arena: SiegeState, edge: Edge) -> None:
    if not wall_gaps(arena, edge):
        raise Refusal("already_walled")
    if not wall_to_build(arena):
        raise Refusal("no_wall")


def _inside(arena: SiegeState, cell: Cell) -> Cell:
    last = arena.grid.last
    return Cell(max(0, min(last.x, cell.x)), max(0, min(last.y, cell.y)))
