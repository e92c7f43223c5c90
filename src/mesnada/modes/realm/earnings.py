"""The gold and experience that fighters earn, and the tax on their gold."""

from mesnada.modes.realm.events import Levelled
from mesnada.modes.realm.pieces import Fighter
from mesnada.modes.realm.state import Kingdom


def pay_tax(kingdom: Kingdom, gold: int) -> int:
    """Pay the tax on a sum into the treasury, and return the rest."""
    tax = gold * kingdom.laws.tax // 100
    kingdom.gold += tax
    return gold - tax


def earn(kingdom: Kingdom, fighter: Fighter, gold: int) -> None:
    fighter.purse += pay_tax(kingdom, gold)


def share_gold(kingdom: Kingdom, fighters: list[Fighter], gold: int) -> None:
    """Split gold among fighters. Tax is taken first, so small shares lose nothing to rounding."""
    share, remainder = divmod(pay_tax(kingdom, gold), len(fighters))
    for place, fighter in enumerate(fighters):
        fighter.purse += share + 1 if place < remainder else share


def spend(kingdom: Kingdom, fighter: Fighter, gold: int) -> None:
    """Take gold from a fighter's purse. Only the tax on it reaches the treasury."""
    fighter.purse -= gold
    pay_tax(kingdom, gold)


def current_price(kingdom: Kingdom, price: int) -> int:
    return price * kingdom.laws.prices // 100


def loot_value(kingdom: Kingdom, gold: int) -> int:
    return gold * kingdom.laws.loot // 100


def gain_xp(kingdom: Kingdom, fighter: Fighter, xp: int) -> None:
    gained = xp * fighter.stats.experience // 100
    _add_xp(kingdom, fighter, gained)
    if kingdom.laws.sharing and fighter.role == "adventurer":
        for other in kingdom.adventurers:
            if other is not fighter:
                _add_xp(kingdom, other, gained * kingdom.laws.sharing // 100)


def _add_xp(kingdom: Kingdom, fighter: Fighter, xp: int) -> None:
    rules, before = kingdom.rules, fighter.level
    fighter.xp += xp
    while fighter.level < rules.top_level and fighter.xp >= rules.xp_for(fighter.level + 1):
        fighter.level += 1
    if fighter.level > before:
        kingdom.update_stats(fighter)
        if fighter.name:
            kingdom.emit(Levelled(fighter.name, fighter.level))
