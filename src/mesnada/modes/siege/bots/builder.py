"""Decides when and where the planner builds towers."""

from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.combat.crafting import RECIPES, STRUCTURES
from mesnada.engine.game import Hint
from mesnada.modes.siege import actions, posts, workshop
from mesnada.modes.siege.commands import Build
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.state import SiegeState

_SPARE = 5
"""A tower may take one part in so many of each ware, which leaves enough for walls and bows."""


def build_tower(siege: Siege) -> Hint | None:
    """Between waves, a tower at a corner of the store, where the walls will cover it."""
    arena = siege.arena
    if arena.threats() or not siege.selected.can_act:
        return None
    home = posts.home(arena)
    corners = [Cell(home.x + x, home.y + y) for x in (-1, 1) for y in (-1, 1)]
    sites = [cell for cell in actions.build_sites(arena, siege.selected) if cell in corners]
    for kind in actions.buildable(arena):
        if sites and arena.catalog[STRUCTURES][kind].attack and _can_spare(arena, kind):
            reason = message("hint.siege.build", ware=STRUCTURES.noun(kind))
            return Hint(Build(kind, sites[0]), reason)
    return None


def _can_spare(arena: SiegeState, kind: str) -> bool:
    if arena.stock[kind]:
        return True
    recipe = arena.catalog[RECIPES][kind]
    plan = workshop.plan_with(arena, recipe, ())
    return all(arena.stock[ware] >= count * _SPARE for ware, count in plan.needs.items())
