"""Skills for the battle's bots: one takes the place of a move whenever it does more."""

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.combat import casting
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Move, Wait
from mesnada.engine.game import Bot, Hint
from mesnada.modes.battle.bots import orders
from mesnada.modes.battle.commands import Attack, Switch
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.skirmish import Skirmish

_WORTH_HEALING = 60
_STATUS = 0.3
_AREA = 0.6
"""A skill is measured in plain blows; these are for what is no blow."""


def with_skills(skirmish: Skirmish, bot: Bot[Battle], stream: Stream) -> Hint:
    if skirmish.hero.traits.helpless:
        command = Wait() if refusal_of(skirmish.check, Switch()) else Switch()
        return Hint(command, message("hint.expedition.helpless"))
    advice = bot(skirmish, stream)
    if not isinstance(advice.command, Attack | Move | Wait):
        return advice
    casts = {cast: _worth(skirmish, cast) for cast in skirmish.casts()}
    best = max(casts, key=casts.__getitem__, default=None)
    if best and casts[best] > _given_up(skirmish, advice.command):
        return Hint(best, message("hint.expedition.skill", skill=SKILLS.noun(best.skill)))
    return advice


def _given_up(skirmish: Skirmish, command: Attack | Move | Wait) -> float:
    """The blows that the command would strike, or those that it would get away from."""
    if isinstance(command, Attack):
        return len(orders.enemies_on(skirmish, skirmish.attack_cells(command)))
    if isinstance(command, Wait):
        return 0
    here = skirmish.board.grid.bit(skirmish.hero.at)
    menaces = threats(skirmish)
    if any(h.cells & here for h in skirmish.hazards()) or any(t.devours & here for t in menaces):
        return float("inf")
    return sum(bool(threat.strikes & here) for threat in menaces)


def _worth(skirmish: Skirmish, cast: Cast) -> float:
    hero, action = skirmish.hero, skirmish.catalog[SKILLS][cast.skill].action
    assert action, "only active skills are cast"
    if action.target not in ("foe", "foes", "area"):
        return (_WORTH_HEALING - hero.health_percent) / 20 + (hero.health_percent < _WORTH_HEALING)
    touched = casting.touched(skirmish.arena, hero, action, cast.target)
    each = sum(
        1 + at_rank(effect.boost, hero.level) / 100 + _STATUS * len(effect.effects)
        if isinstance(effect, Strike)
        else _AREA
        for effect in action.effects
    )
    # Between two targets, the one nearer to falling.
    return sum(-2 * each if foe is hero else each + 1 / (100 + foe.hp) for foe in touched)
