"""When to revive and when to heal. Neither ends the turn, so neither needs looking ahead."""

from mesnada.core.message import message
from mesnada.engine.combat.damage import calculate
from mesnada.engine.game import Hint
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import ITEMS
from mesnada.modes.battle.threats import threats


def first_aid(battle: Battle) -> Hint | None:
    """An item worth using now, if there is one. Unused items are kept, so none is wasted."""
    if not battle.enemies:
        return None
    uses = [(use, battle.catalog[ITEMS][use.item].effect) for use in battle.uses()]
    for use, effect in uses:
        # It cannot wait: once both heroes have fallen, it is too late.
        if isinstance(effect, Revive) and battle.partner:
            return Hint(use, message("hint.revive", hero=battle.noun(battle.partner)))
    for use, effect in uses:
        if isinstance(effect, Heal) and _needs_healing(battle, effect.amount):
            return Hint(use, message("hint.heal", hero=battle.noun(battle.hero)))
    return None


def _needs_healing(battle: Battle, amount: int) -> bool:
    hero = battle.hero
    here = battle.board.grid.bit(hero.at)
    worst = sum(calculate(t.enemy.stats, hero.stats) for t in threats(battle) if t.strikes & here)
    wound = hero.stats.max_hp - hero.hp
    saves_life = hero.hp <= worst < hero.hp + min(amount, wound)
    # Only one item may be used a turn, so healing has to start well before the last blow.
    running_low = hero.hp - worst <= hero.stats.max_hp // 2
    return saves_life or (running_low and wound >= min(amount, hero.hp))
