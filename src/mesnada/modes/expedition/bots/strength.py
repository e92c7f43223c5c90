"""Estimates a hero's strength from its stats and effects, so that it works for any pack."""

from collections.abc import Sequence

from mesnada.catalog.content import Catalog
from mesnada.engine.combat.creatures import hooks_of
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.effects.base import Effect
from mesnada.engine.combat.effects.buffs import Experience, Inflict, Regenerate, Revive
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.gear import GEAR, with_piece
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.stats import Modifier
from mesnada.modes.expedition.warband import RunFighter, creature_of, with_skill

_ENEMY_ACCURACY = 60
_ENEMY_DAMAGE = 55
_BATTLE_TURNS = 12
_CROWD = 2.5
_RANGE = 0.35
"""The bonus for a ranged skill, which uses a turn otherwise spent walking or being hit."""
_STATUS = 0.12
_TRIGGER = 0.15
_LEAST = 1e-6
"""Gains are relative, so even a hero who cannot hit needs some strength."""


def estimate(catalog: Catalog, hero: RunFighter) -> float:
    """The damage that the hero would deal before falling, up to a constant factor."""
    stats = hero.stats
    hit = (stats.damage + stats.piercing) * stats.dealt / 100
    hit *= 1 + min(100, stats.critical) / 100 * (stats.critical_damage - 100) / 100
    offence = hit * min(100, stats.accuracy) * stats.speed
    taken = max(1, _ENEMY_DAMAGE - stats.reduction) * stats.taken / (100 + stats.defence)
    taken *= max(5, _ENEMY_ACCURACY - stats.evasion) * (1 - min(100, stats.block) / 200)
    multiplier = 1.0
    for skill in active_skills(catalog, hero).values():
        multiplier += _action_value(skill.action, hero.level) if skill.action else 0
    by_moment = hooks_of(catalog, hero, creature_of(catalog, hero))
    for trigger in (hook.trigger for hooks in by_moment.values() for hook in hooks):
        effect = max(
            _TRIGGER if trigger.modifiers else 0, _effects_value(trigger.effects, hero.level)
        )
        multiplier += effect * trigger.chance / 100 / trigger.every**0.5
    return max(_LEAST, offence * stats.max_hp / max(1, taken) * multiplier)


def _action_value(action: Action, rank: int) -> float:
    value = _effects_value(action.effects, rank)
    value += _RANGE if action.range and action.target == "foe" else 0
    value *= _CROWD if action.target in ("foes", "area") else 1
    return value * min(1, _BATTLE_TURNS / (3 * max(1, at_rank(action.cooldown, rank)) + 3))


def _effects_value(effects: Sequence[Effect], rank: int) -> float:
    total = 0.0
    for effect in effects:
        match effect:
            case Strike():
                total += at_rank(effect.boost, rank) / 200 + _effects_value(effect.effects, rank)
            case Heal() | Revive():
                total += at_rank(effect.percent, rank) / 80
            case Regenerate():
                doses = at_rank(effect.rounds, rank) / effect.every
                total += at_rank(effect.percent, rank) * doses / 80
            case Inflict():
                total += _STATUS * at_rank(effect.severity, rank) ** 0.5
            case Experience():
                total += _TRIGGER / 5
            case _:
                total += _TRIGGER
    return total


def gain_from_gear(catalog: Catalog, hero: RunFighter, piece: str) -> float:
    """The hero's relative gain in strength from wearing the piece."""
    worn = with_piece(catalog, hero.gear, catalog[GEAR][piece])
    return estimate(catalog, hero.copy_with(catalog, gear=worn)) / estimate(catalog, hero) - 1


def gain_from_skill(
    catalog: Catalog, hero: RunFighter, skill: str, price: Sequence[Modifier] = ()
) -> float:
    skills = with_skill(catalog, hero.skills, skill)
    taught = hero.copy_with(catalog, skills=skills, modifiers=(*hero.modifiers, *price))
    return estimate(catalog, taught) / estimate(catalog, hero) - 1
