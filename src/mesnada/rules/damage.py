"""The one damage pipeline. Forecasts use the same sums as blows, and take no dice."""

from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.core.message import Noun
from mesnada.rules.events import Healed, Hit, Hurt, Missed
from mesnada.rules.stats import Stats
from mesnada.rules.units import Unit


class Forecast(NamedTuple):
    chance: int
    damage: int
    hits_to_kill: int


def hit_chance(attacker: Stats, target: Stats) -> int:
    return max(0, min(100, attacker.accuracy - target.evasion))


def blow(attacker: Stats, target: Stats, *, critical: bool = False, blocked: bool = False) -> int:
    """The damage of a blow that lands. It is rounded down once, at the end, and is at least 1."""
    armour = 100 * 100 + target.defence * max(0, 100 - attacker.penetration)
    scaled = max(0, attacker.damage * attacker.power - target.reduction * 100) * 100
    scaled += (attacker.piercing + target.exposure) * armour
    scaled *= attacker.dealt * target.taken
    scaled *= attacker.critical_damage if critical else 100
    return max(1, scaled // (armour * 100**3 * (2 if blocked else 1)))


def bare_blow(attacker: Stats) -> int:
    """What a blow does to a target with no protection: the one figure that a sheet can show."""
    return blow(attacker, Stats(1))


def hits_needed(hp: int, damage: int) -> int:
    return -(-hp // max(1, damage))


def percent_of(amount: int, percent: int) -> int:
    """Rounded up, so that a small share of a small amount is still felt."""
    return -(-amount * percent // 100)


def forecast(attacker: Unit, target: Unit) -> Forecast:
    damage = blow(attacker.stats, target.stats)
    chance = hit_chance(attacker.stats, target.stats)
    return Forecast(chance, damage, hits_needed(target.hp, damage))


def strike(attacker: Unit, target: Unit, dice: Dice) -> Hit | Missed:
    if not dice.lands(hit_chance(attacker.stats, target.stats)):
        return Missed(attacker.who, target.who)
    return land(attacker, attacker.stats, target, target.stats, dice)


def land(attacker: Unit, might: Stats, target: Unit, guard: Stats, dice: Dice) -> Hit:
    """A blow that has not missed, with each side's figures as they count for this one blow."""
    critical = dice.chance(might.critical)
    blocked = dice.chance(guard.block)
    damage = blow(might, guard, critical=critical, blocked=blocked)
    target.suffer(damage)
    return Hit(attacker.who, target.who, damage, target.hp, critical, blocked)


def hurt(unit: Unit, damage: int, cause: Noun) -> Hurt:
    unit.suffer(damage)
    return Hurt(unit.who, cause, damage, unit.hp)


def heal(unit: Unit, amount: int) -> Healed:
    gained = min(percent_of(amount, unit.stats.healing), unit.stats.max_hp - unit.hp)
    unit.hp += gained
    return Healed(unit.who, gained, unit.hp)
