"""Gold, taxes and experience."""

from mesnada.modes.realm.events import Levelled
from mesnada.modes.realm.pieces import Fighter
from mesnada.modes.realm.state import Kingdom


def levy(kingdom: Kingdom, gold: int) -> int:
    """Take the crown's share of a sum, and return the rest."""
    tax = gold * kingdom.laws.tax // 100
    kingdom.gold += tax
    return gold - tax


def earn(kingdom: Kingdom, fighter: Fighter, gold: int) -> None:
    fighter.purse += levy(kingdom, gold)


def share_out(kingdom: Kingdom, fighters: list[Fighter], gold: int) -> None:
    """The tax is on the whole, so that small shares lose nothing to rounding."""
    share, odd = divmod(levy(kingdom, gold), len(fighters))
    for place, fighter in enumerate(fighters):
        fighter.purse += share + (place < odd)


def spend(kingdom: Kingdom, fighter: Fighter, gold: int) -> None:
    fighter.purse -= gold
    levy(kingdom, gold)


def priced(kingdom: Kingdom, price: int) -> int:
    return price * kingdom.laws.prices // 100


def plunder(kingdom: Kingdom, gold: int) -> int:
    return gold * kingdom.laws.loot // 100


def learn(kingdom: Kingdom, fighter: Fighter, xp: int) -> None:
    gained = xp * fighter.stats.experience // 100
    _gain(kingdom, fighter, gained)
    if kingdom.laws.sharing and fighter.role == "adventurer":
        for other in kingdom.adventurers:
            if other is not fighter:
                _gain(kingdom, other, gained * kingdom.laws.sharing // 100)


def _gain(kingdom: Kingdom, fighter: Fighter, xp: int) -> None:
    rules, before = kingdom.rules, fighter.level
    fighter.xp += xp
    while fighter.level < rules.top_level and fighter.xp >= rules.xp_for(fighter.level + 1):
        fighter.level += 1
    if fighter.level > before:
        kingdom.refresh(fighter)
        if fighter.name:
            kingdom.emit(Levelled(fighter.name, fighter.level))
