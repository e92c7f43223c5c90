"""Adds skills to the battle's bots: a skill replaces the bot's command when it is worth more."""

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.combat import casting
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Move, Wait
from mesnada.engine.game import Bot, Hint
from mesnada.modes.battle.bots import hero_options
from mesnada.modes.battle.commands import Attack, Switch
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.skirmish import Skirmish

_HEAL_BELOW = 60
_STATUS = 0.3
_OTHER_EFFECT = 0.6
"""Values are counted in plain attacks. These two are for a status and for any other effect."""


def with_skills(skirmish: Skirmish, bot: Bot[Battle], stream: Stream) -> Hint:
    if skirmish.hero.traits.helpless:
        command = Wait() if refusal_of(skirmish.check, Switch()) else Switch()
        return Hint(command, message("hint.expedition.helpless"))
    hint = bot(skirmish, stream)
    if not isinstance(hint.command, Attack | Move | Wait):
        return hint
    casts = {cast: _cast_value(skirmish, cast) for cast in skirmish.casts()}
    best = max(casts, key=casts.__getitem__, default=None)
    if best and casts[best] > _command_value(skirmish, hint.command):
        return Hint(best, message("hint.expedition.skill", skill=SKILLS.noun(best.skill)))
    return hint


def _command_value(skirmish: Skirmish, command: Attack | Move | Wait) -> float:
    """The number of hits that the command would deal or avoid."""
    if isinstance(command, Attack):
        return len(hero_options.enemies_on(skirmish, skirmish.attack_cells(command)))
    if isinstance(command, Wait):
        return 0
    here = skirmish.board.grid.bit(skirmish.hero.at)
    dangers = threats(skirmish)
    if any(h.cells & here for h in skirmish.hazards()) or any(t.devours & here for t in dangers):
        return float("inf")
    return sum(1 for threat in dangers if threat.strikes & here)


def _cast_value(skirmish: Skirmish, cast: Cast) -> float:
    hero, action = skirmish.hero, skirmish.catalog[SKILLS][cast.skill].action
    assert action, "only active skills are cast"
    if action.target not in ("foe", "foes", "area"):
        shortfall = _HEAL_BELOW - hero.health_percent
        return shortfall / 20 + (1 if shortfall > 0 else 0)
    touched = casting.targets_at(skirmish.arena, hero, action, cast.target)
    value = sum(
        1 + at_rank(effect.boost, hero.level) / 100 + _STATUS * len(effect.effects)
        if isinstance(effect, Strike)
        else _OTHER_EFFECT
        for effect in action.effects
    )
    # Between two targets, prefer the one with less health.
    return sum(-2 * value if enemy is hero else value + 1 / (100 + enemy.hp) for enemy in touched)
