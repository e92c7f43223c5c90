"""How the adventurers measure up to a lair, once its weakness is counted."""

from mesnada.modes.realm.pieces import Building, Fighter, Piece
from mesnada.modes.realm.specs import BuildingWeakness, ClassWeakness, GearWeakness
from mesnada.modes.realm.state import Kingdom


def damage_percent(kingdom: Kingdom, attacker: Piece, target: Piece) -> int:
    """What a blow deals, in percent. A lair shares its weakness with the monsters that it bred."""
    lair = kingdom.lairs.get(target.home if isinstance(target, Fighter) else target.id)
    match kingdom.lair_spec(lair).weakness if lair else None:
        case ClassWeakness(percent, kind) if attacker.kind == kind:
            return 100 + percent * kingdom.guilds_of(kind)
        case BuildingWeakness(percent, kind):
            return 100 + percent * kingdom.built(kind)
        case GearWeakness(percent) if isinstance(attacker, Fighter):
            return 100 + percent * attacker.gear
    return 100


def strength(kingdom: Kingdom) -> int:
    """The sum of the adventurers' attack, without what passing events add or take."""
    return sum(adventurer.base.damage for adventurer in kingdom.adventurers)


def strength_against(kingdom: Kingdom, lair: Building, *, fit_only: bool = False) -> int:
    """Their `strength`, with each one's share raised as its blows on this lair are."""
    counted = (each for each in kingdom.adventurers if not (fit_only and each.recovering))
    return sum(each.base.damage * damage_percent(kingdom, each, lair) for each in counted) // 100


def danger(kingdom: Kingdom, lair: Building) -> int:
    """The level at which adventurers stop fearing a lair."""
    rallied = 0 if lair.event else kingdom.razed * kingdom.rules.rally.danger
    return kingdom.lair_spec(lair).danger + rallied


def mending(kingdom: Kingdom, lair: Building) -> int:
    """The health that a lair recovers each turn, which an assault must outdo."""
    rallied = 0 if lair.event else kingdom.razed * kingdom.rules.rally.mends
    return _grown(kingdom, lair, kingdom.lair_spec(lair).mends * (100 + rallied) // 100)


def strength_needed(kingdom: Kingdom, lair: Building) -> int:
    """Roughly the `strength_against` a lair that razes it."""
    needed = danger(kingdom, lair) * kingdom.rules.strength_per_danger
    return _grown(kingdom, lair, needed)


def readiness(kingdom: Kingdom, lair: Building, *, fit_only: bool = False) -> int:
    """The strength against a lair, as a percentage of what is needed."""
    against = strength_against(kingdom, lair, fit_only=fit_only)
    return 100 * against // max(1, strength_needed(kingdom, lair))


def _grown(kingdom: Kingdom, lair: Building, amount: int) -> int:
    """A figure of a main lair, which digs in further with each level that monsters gain."""
    levels = 0 if lair.event else kingdom.monster_level - 1
    return amount * (100 + kingdom.rules.lair_growth * levels) // 100
