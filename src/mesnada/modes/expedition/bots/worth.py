"""What a hero is worth, judged from its figures and never from the names of its things."""

from collections.abc import Sequence

from mesnada.catalog.content import Catalog
from mesnada.engine.combat.creatures import hooks_of
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.effects.base import Effect
from mesnada.engine.combat.effects.buffs import Experience, Inflict, Regenerate, Revive
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.gear import GEAR, wearing
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.stats import Modifier
from mesnada.modes.expedition.warband import Champion, creature_of, with_skill

_ENEMY_ACCURACY = 60
_ENEMY_BLOW = 55
_BATTLE_TURNS = 12
_CROWD = 2.5
_RANGE = 0.35
"""A blow from afar is struck on a turn that would otherwise go on walking, or on being hit."""
_STATUS = 0.12
_TRIGGER = 0.15


def might(catalog: Catalog, hero: Champion) -> float:
    """The damage that it deals before it falls, up to a constant."""
    stats = hero.stats
    blow = (stats.damage + stats.piercing) * stats.dealt / 100
    blow *= 1 + min(100, stats.critical) / 100 * (stats.critical_damage - 100) / 100
    offence = blow * min(100, stats.accuracy) * stats.speed
    taken = max(1, _ENEMY_BLOW - stats.reduction) * stats.taken / (100 + stats.defence)
    taken *= max(5, _ENEMY_ACCURACY - stats.evasion) * (1 - min(100, stats.block) / 200)
    knack = 1.0
    for skill in active_skills(catalog, hero).values():
        knack += _action(skill.action, hero.level) if skill.action else 0
    by_moment = hooks_of(catalog, hero, creature_of(catalog, hero))
    for trigger in (hook.trigger for hooks in by_moment.values() for hook in hooks):
        effect = max(_TRIGGER * bool(trigger.modifiers), _effects(trigger.effects, hero.level))
        knack += effect * trigger.chance / 100 / trigger.every**0.5
    return offence * stats.max_hp / max(1, taken) * knack


def _action(action: Action, rank: int) -> float:
    worth = _effects(action.effects, rank) + _RANGE * bool(action.range and action.target == "foe")
    worth *= _CROWD if action.target in ("foes", "area") else 1
    return worth * min(1, _BATTLE_TURNS / (3 * max(1, at_rank(action.cooldown, rank)) + 3))


def _effects(effects: Sequence[Effect], rank: int) -> float:
    total = 0.0
    for effect in effects:
        match effect:
            case Strike():
                total += at_rank(effect.boost, rank) / 200 + _effects(effect.effects, rank)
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


def gain_from_gear(catalog: Catalog, hero: Champion, piece: str) -> float:
    """As a share of what the hero is worth now."""
    worn = wearing(catalog, hero.gear, catalog[GEAR][piece])
    return might(catalog, hero.twin(catalog, gear=worn)) / might(catalog, hero) - 1


def gain_from_skill(
    catalog: Catalog, hero: Champion, skill: str, price: Sequence[Modifier] = ()
) -> float:
    skills = with_skill(catalog, hero.skills, skill)
    taught = hero.twin(catalog, skills=skills, modifiers=(*hero.modifiers, *price))
    return might(catalog, taught) / might(catalog, hero) - 1
