"""Chooses which skill a survivor under orders uses, by its effects rather than its name."""

from mesnada.core.grid import Cell
from mesnada.engine.combat import casting
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.buffs import Shift
from mesnada.engine.combat.skills import active_skills
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor

_HEAL_BELOW_PERCENT = 70
_MIN_TARGETS = 2
_CENTRES_TRIED = 6


def best_skill(arena: SiegeState, survivor: Survivor) -> tuple[str, Cell | None] | None:
    """The first skill that is ready and has a use now, and where to aim it."""
    for learnt, skill in active_skills(arena.catalog, survivor).items():
        action = skill.action
        if action and learnt not in survivor.cooldowns and not toggles_dark_mode(action):
            if action.target == "area":
                if centre := best_centre(arena, survivor, action):
                    return learnt, centre
            elif _is_useful(arena, survivor, action):
                return learnt, None
    return None


def toggles_dark_mode(action: Action) -> bool:
    """Standing orders never use such an action: dark mode is the player's choice."""
    return any(isinstance(effect, Shift) for effect in action.effects)


def best_centre(arena: SiegeState, survivor: Survivor, action: Action) -> Cell | None:
    """The cell where an area skill hits the most zombies and no friend."""
    best, most = None, _MIN_TARGETS - 1
    for zombie in casting.candidates(arena, survivor, action)[:_CENTRES_TRIED]:
        caught = arena.within(zombie.at, action.radius) & arena.board.occupied
        if not caught & ~arena.board.enemy_cells and caught.bit_count() > most:
            best, most = zombie.at, caught.bit_count()
    return best


def _is_useful(arena: SiegeState, survivor: Survivor, action: Action) -> bool:
    if action.target == "foes":
        return arena.threats().bit_count() >= _MIN_TARGETS
    found = casting.candidates(arena, survivor, action)
    if action.target in ("self", "ally", "allies"):
        return any(ally.health_percent < _HEAL_BELOW_PERCENT for ally in found)
    return bool(found)
