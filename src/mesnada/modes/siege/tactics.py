"""When a skill is worth using, judged from its effects and never from its name."""

from mesnada.core.grid import Cell
from mesnada.engine.combat import casting
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.buffs import Shift
from mesnada.engine.combat.skills import active_skills
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Survivor

_WORTH_HEALING = 70
_CROWD = 2
_CENTRES_TRIED = 6


def best_skill(camp: Camp, survivor: Survivor) -> tuple[str, Cell | None] | None:
    """The first skill that is ready and has a use now, and where to aim it."""
    for learnt, skill in active_skills(camp.catalog, survivor).items():
        action = skill.action
        if action and learnt not in survivor.cooldowns and not shifts(action):
            if action.target == "area":
                if centre := best_centre(camp, survivor, action):
                    return learnt, centre
            elif _needed(camp, survivor, action):
                return learnt, None
    return None


def shifts(action: Action) -> bool:
    """Dark mode is the player's choice, and no standing order undoes it."""
    return any(isinstance(effect, Shift) for effect in action.effects)


def best_centre(camp: Camp, survivor: Survivor, action: Action) -> Cell | None:
    """Where an area takes in most zombies, and nobody else."""
    best, most = None, _CROWD - 1
    for zombie in casting.candidates(camp, survivor, action)[:_CENTRES_TRIED]:
        caught = camp.grid.around(camp.grid.bit(zombie.at), action.radius) & camp.board.occupied
        if not caught & ~camp.board.enemy_cells and caught.bit_count() > most:
            best, most = zombie.at, caught.bit_count()
    return best


def _needed(camp: Camp, survivor: Survivor, action: Action) -> bool:
    if action.target == "foes":
        return camp.threats().bit_count() >= _CROWD
    found = casting.candidates(camp, survivor, action)
    if action.target in ("self", "ally", "allies"):
        return any(ally.health_percent < _WORTH_HEALING for ally in found)
    return bool(found)
