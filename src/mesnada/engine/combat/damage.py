"""The damage formula that all modes use. Forecasts share it with real attacks, but roll no dice."""

from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.core.message import Noun
from mesnada.engine.events import Healed, Hit, Hurt, Missed
from mesnada.engine.stats import Stats
from mesnada.engine.units import Unit


class Forecast(NamedTuple):
    chance: int
    damage: int
    hits_to_kill: int


def hit_chance(attacker: Stats, target: Stats) -> int:
    return max(0, min(100, attacker.accuracy - target.evasion))


def calculate(
    attacker: Stats, target: Stats, *, critical: bool = False, blocked: bool = False
) -> int:
    """The damage of a hit. It is rounded down once, at the end, and is at least 1."""
    armour = 100 * 100 + target.defence * max(0, 100 - attacker.penetration)
    scaled = max(0, attacker.damage * attacker.power - target.reduction * 100) * 100
    scaled += (attacker.piercing + target.exposure) * armour
    scaled *= attacker.dealt * target.taken
    scaled *= attacker.critical_damage if critical else 100
    return max(1, scaled // (armour * 100**3 * (2 if blocked else 1)))


def unarmoured_damage(attacker: Stats) -> int:
    """The damage of a hit on a target with no defence, as character sheets show it."""
    return calculate(attacker, Stats(1))


def hits_needed(hp: int, damage: int) -> int:
    return -(-hp // max(1, damage))


def percent_of(amount: int, percent: int) -> int:
    """A percentage of an amount, rounded up so that a small one is not lost."""
    return -(-amount * percent // 100)


def forecast(attacker: Unit, target: Unit) -> Forecast:
    damage = calculate(attacker.stats, target.stats)
    chance = hit_chance(attacker.stats, target.stats)
    return Forecast(chance, damage, hits_needed(target.hp, damage))


def roll_attack(attacker: Unit, target: Unit, dice: Dice) -> Hit | Missed:
    if not dice.roll_hit(hit_chance(attacker.stats, target.stats)):
        return Missed(attacker.ref, target.ref)
    return deal_hit(attacker, attacker.stats, target, target.stats, dice)


def deal_hit(attacker: Unit, offence: Stats, target: Unit, defence: Stats, dice: Dice) -> Hit:
    """Roll for a critical and a block, and deal the damage. The stats are for this hit only."""
    critical = dice.chance(offence.critical)
    blocked = dice.chance(defence.block)
    damage = calculate(offence, defence, critical=critical, blocked=blocked)
    target.take_damage(damage)
    return Hit(attacker.ref, target.ref, damage, target.hp, critical, blocked)


def hurt(unit: Unit, damage: int, cause: Noun) -> Hurt:
    unit.take_damage(damage)
    return Hurt(unit.ref, cause, damage, unit.hp)


def heal(unit: Unit, amount: int) -> Healed:
    gained = min(percent_of(amount, unit.stats.healing), unit.stats.max_hp - unit.hp)
    unit.hp += gained
    return Healed(unit.ref, gained, unit.hp)
