"""When the bots use an item that needs no aim. That takes no turn, so it needs no search."""

from mesnada.core.message import message
from mesnada.engine.combat.damage import calculate
from mesnada.engine.combat.effects import health
from mesnada.engine.game import Hint
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.item_effects import Action, Heal, Revive
from mesnada.modes.battle.specs import ITEMS
from mesnada.modes.battle.threats import threats


def healing_hint(battle: Battle) -> Hint | None:
    """An item worth using now, if any. Unused items are kept for later."""
    if not battle.enemies:
        return None
    uses = [(use, battle.catalog[ITEMS][use.item].effect) for use in battle.uses()]
    for use, effect in uses:
        # Revive at once: when both heroes have fallen, it is too late.
        if isinstance(effect, Revive) and battle.partner:
            return Hint(use, message("hint.revive", hero=battle.noun(battle.partner)))
    for use, effect in uses:
        if isinstance(effect, Heal) and _needs_healing(battle, effect.amount):
            return Hint(use, message("hint.heal", hero=battle.noun(battle.hero)))
    for use, effect in uses:
        if isinstance(effect, Action) and _is_time_for(battle, effect):
            return Hint(use, message("hint.item", item=ITEMS.noun(use.item)))
    return None


def _is_time_for(battle: Battle, action: Action) -> bool:
    """Whether a pack's item does some good now, and none to the wrong side."""
    hero = battle.hero
    heals = [effect for effect in action.effects if isinstance(effect, health.Heal)]
    if action.target == "foes":
        return not heals
    if len(heals) < len(action.effects):
        return False
    if heals:
        return hero.hp <= hero.stats.max_hp // 2
    return any(threat.strikes & battle.board.grid.bit(hero.at) for threat in threats(battle))


def _needs_healing(battle: Battle, amount: int) -> bool:
    hero = battle.hero
    here = battle.board.grid.bit(hero.at)
    attackers = [threat.enemy for threat in threats(battle) if threat.strikes & here]
    incoming = sum(calculate(enemy.stats, hero.stats) for enemy in attackers)
    missing_hp = hero.stats.max_hp - hero.hp
    saves_life = hero.hp <= incoming < hero.hp + min(amount, missing_hp)
    # Only one item may be used a turn, so healing has to start well before the fatal hit.
    running_low = hero.hp - incoming <= hero.stats.max_hp // 2
    return saves_life or (running_low and missing_hp >= min(amount, hero.hp))
