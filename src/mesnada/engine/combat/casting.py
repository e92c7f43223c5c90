"""Using an active skill: finding its targets, checking that it is ready, and applying it."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.events import SkillUsed
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.combat.skills import SKILLS, SkillSpec, effective_skills
from mesnada.engine.events import Event
from mesnada.engine.units import opposite


def range_of(caster: Fighter, action: Action) -> int | None:
    hostile = action.target in ("foe", "area")
    return action.range or (caster.stats.reach if hostile else None)


def candidates(arena: Arena, caster: Fighter, action: Action) -> list[Fighter]:
    """The fighters that the action could be aimed at, best target first."""
    if action.target == "self":
        return [caster]
    if action.target in ("foe", "foes", "area"):
        found = [enemy for enemy in arena.team(opposite(caster.side)) if enemy.hp]
    else:
        wants_alive = action.target in ("ally", "allies")
        found = [ally for ally in arena.team(caster.side) if ally.alive == wants_alive]
    if action.aimed and (limit := range_of(caster, action)):
        found = [other for other in found if other.at.span(caster.at) <= limit]
    if action.target == "foe":
        return sorted(found, key=lambda enemy: (enemy.at.span(caster.at), enemy.hp))
    return sorted(found, key=lambda other: other.health_percent) if action.aimed else found


def targets_at(arena: Arena, caster: Fighter, action: Action, at: Cell | None) -> list[Fighter]:
    """The fighters that the action affects when aimed at a cell, or else at its best target."""
    found = candidates(arena, caster, action)
    if not action.aimed:
        return found
    if at is None:
        if not found:
            return []
        at = found[0].at
    if action.target == "area":
        return [each for each in arena.fighters() if each.hp and each.at.span(at) <= action.radius]
    return [each for each in found if each.at == at]


def require_ready(arena: Arena, caster: Fighter, skill_id: str) -> tuple[str, SkillSpec, Action]:
    """The learnt skill's id, current form and action. Raises `Refusal` if it cannot be used.

    `skill_id` may name the learnt skill or its dark form.
    """
    names = {"unit": arena.creature(caster).noun, "skill": SKILLS.noun(skill_id)}
    for learnt, skill in effective_skills(arena.catalog, caster).items():
        if skill_id in (learnt, skill.id):
            if skill.action is None:
                raise Refusal("passive_skill", **names)
            if rounds := caster.cooldowns.get(learnt):
                raise Refusal("cooling_down", rounds=rounds, **names)
            return learnt, skill, skill.action
    raise Refusal("skill_not_known", **names)


def require_targets(
    arena: Arena, caster: Fighter, action: Action, at: Cell | None
) -> list[Fighter]:
    """The action's targets. Raises `Refusal` if the aim is out of range or would do nothing."""
    limit = range_of(caster, action)
    if at and action.aimed and limit and at.span(caster.at) > limit:
        raise Refusal("beyond_reach", cell=at, distance=at.span(caster.at), reach=limit)
    targets = targets_at(arena, caster, action, at)
    if targets or (at and action.target == "area"):
        return targets
    if action.target in ("downed", "all_downed"):
        raise Refusal("nobody_down")
    if at and action.aimed:
        raise Refusal("no_foe_there" if action.target == "foe" else "no_ally_there", cell=at)
    raise Refusal("no_foe_in_reach")


def cast(arena: Arena, caster: Fighter, skill_id: str, at: Cell | None = None) -> list[Event]:
    learnt, skill, action = require_ready(arena, caster, skill_id)
    targets = require_targets(arena, caster, action, at)
    if (rounds := at_rank(action.cooldown, caster.level)) > 0:
        caster.cooldowns[learnt] = rounds
    events: list[Event] = [SkillUsed(caster.ref, skill.id)]
    for target in targets:
        context = EffectContext(SKILLS.noun(skill.id), target, caster, caster.level)
        events += arena.apply(action.effects, context, caster)
    return events + arena.resolve()
