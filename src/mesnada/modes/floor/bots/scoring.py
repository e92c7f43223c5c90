"""What the planner thinks that a turn gains, and that a position promises."""

from mesnada.core import paths
from mesnada.core.grid import SIDES, Region
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.forecast import Forecast
from mesnada.modes.floor.state import World

_HERO_LIFE = 350
_MONSTER_HEALTH = 0.22
_MONSTER_LIFE = 22
_STEP = 0.5
_PATIENCE = 20
"""After this many turns of a fight, steps and blows gain worth, which ends stand-offs."""
_LOCKED_TURN = 3
_STUN = 20
_CAMP = 25
_CAMP_WITHIN = 5


class Scorer:
    def __init__(self, known: World, goals: Region, *, camps: Region = 0) -> None:
        """`goals` are the cells to head for. `camps` are cells that are worth staying on."""
        ground = known.passable(known.hero) | known.terrain.walkable
        self._waves = [wave for _, wave in paths.Mover(known.grid, 1, ground, ground).waves(goals)]
        self._step = _STEP + min(40, impatience(known))
        self._eagerness = 1 + min(40, impatience(known)) / 8
        self._camps = camps

    def gain(self, before: World, outcome: Forecast) -> float:
        """The damage dealt less the harm taken, with quick attacks at their average."""
        after = outcome.after
        expected = sum(risk.chance * risk.damage for risk in outcome.risks) / 100
        lost = _worth_of_heroes(before) - _worth_of_heroes(after)
        lost += _worth(after.hero, after.hero.hp) - _worth(after.hero, after.hero.hp - expected)
        return self.damage_dealt(before, after) - lost + (after.gold - before.gold) / 4

    def damage_dealt(self, before: World, after: World) -> float:
        return self._eagerness * (_worth_of_monsters(before) - _worth_of_monsters(after))

    def promise(self, world: World) -> float:
        """A guess at the turns beyond the search."""
        hero = world.hero
        if not hero.alive:
            return 0
        here = world.grid.bit(hero.at)
        steps = next((n for n, wave in enumerate(self._waves) if wave & here), len(self._waves))
        promise = (
            -self._step * steps - _LOCKED_TURN * world.lock - hero.burning * world.rules.fire_damage
        )
        can_switch = not world.lock and world.partner is not None and world.partner.alive
        for monster in world.monsters:
            if monster.blow and hero.at in monster.blow.cells:
                promise -= world.attack_of(monster).damage * (0.1 if can_switch else 0.3)
            if world.is_stunned(monster):
                promise += _STUN / monster.at.distance(hero.at)
            if monster.burning:
                promise += _MONSTER_HEALTH * world.rules.fire_damage
        if here & self._camps:
            promise += _CAMP
        return promise


def impatience(known: World) -> int:
    """By how many turns the fight has outlasted the bot's patience."""
    longest = max((known.turn - m.alerted_on for m in known.monsters if m.alert), default=0)
    return max(0, longest - _PATIENCE)


def camps_near(known: World) -> Region:
    """The doorways near the hero, and for a flyer the water and the chasms."""
    grid, ground = known.grid, known.terrain.walkable
    walled = {way: ~grid.shift(ground, way) for way in SIDES}
    up, down, left, right = walled.values()
    camps = ground & (up & down | left & right)
    if known.hero.flies:
        camps |= known.terrain.where("swallows")
    return camps & grid.around(grid.bit(known.hero.at), _CAMP_WITHIN)


def _worth(hero: Actor, hp: float) -> float:
    """Health is worth more the less of it is left."""
    if hp <= 0:
        return 0
    return _HERO_LIFE + hp + min(hp, 120) * 0.6


def _worth_of_heroes(world: World) -> float:
    partner = world.partner
    return _worth(world.hero, world.hero.hp) + (_worth(partner, partner.hp) if partner else 0)


def _worth_of_monsters(world: World) -> float:
    """One that is summoned in the search does not count, or no boss would ever be finished."""
    return sum([_MONSTER_LIFE + _MONSTER_HEALTH * m.hp for m in world.monsters if m.met])
