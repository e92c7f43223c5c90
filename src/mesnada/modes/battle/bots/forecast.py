"""A light copy of the battle in which the planner plays turns out, with odds for dice."""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from mesnada.core.grid import Region
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import weights
from mesnada.modes.battle.bots.fighters import Fighter, Foe, Hero
from mesnada.modes.battle.bots.prospects import Prospect
from mesnada.modes.battle.game import Battle

_AS_GOOD_AS_DEAD = 0.1
"""An enemy less likely than this to be standing is taken off the board."""

_CELLS_PER_EFFORT = 2000
"""Regions are integers, so every sum on them slows down as the board grows."""


class Woods(NamedTuple):
    standing: Region
    harm: Mapping[Region, int]
    """The damage done to each tree since the forecast began."""


Foes = tuple[tuple[Foe, Region, Prospect], ...]
"""Each enemy with its cell and its health, in the order that they act."""


class Position(NamedTuple):
    at: Region
    """The heroes' cell. Switching is free, so it does not matter which of them is on it."""
    heroes: tuple[Prospect, ...]
    foes: Foes
    woods: Woods


class Action(NamedTuple):
    """One turn of the player's: which hero plays it, where it ends, and what it strikes."""

    hero: int
    to: Region
    strikes: Region = 0


class Forecast:
    """The rules of a turn, as they bear on some heroes and the enemies of one battle."""

    def __init__(self, battle: Battle, heroes: list[Unit]) -> None:
        self._terrain = terrain = battle.board.terrain
        self._grid = grid = battle.board.grid
        self._water = grid.everywhere & ~terrain.land
        self._hazards = battle.hazards()
        self.burning: Region = reduce(or_, (hazard.cells for hazard in self._hazards), 0)
        self._heroes = [Hero(battle, hero) for hero in heroes]
        foes = [Foe(battle, enemy) for enemy in battle.enemies]
        self._dealt = [{foe: hero.blow_at(foe) for foe in foes} for hero in self._heroes]
        self._taken = [{foe: foe.blow_at(hero) for foe in foes} for hero in self._heroes]
        self.now = Position(
            grid.bit(battle.hero.at),
            tuple(Prospect({hero.hp: 1}, weights.hero_worth(hero.stats)) for hero in heroes),
            tuple((foe, grid.bit(foe.unit.at), _prospect(foe.unit, battle.turn)) for foe in foes),
            Woods(terrain.breakable, {}),
        )
        self.effort = max(1, len(foes)) * (1 + grid.width * grid.height // _CELLS_PER_EFFORT)
        """Roughly what it costs to play one turn out."""

    def actions(self, position: Position) -> Iterator[Action]:
        """The turns worth trying: every attack on an enemy, every move, and waiting."""
        at, trees = position.at, position.woods.standing
        foes = danger = 0
        for foe, cell, _ in position.foes:
            foes |= cell
            danger |= foe.reach(cell, trees)
        danger |= self.burning
        tried = 0
        for index, hero in enumerate(self._heroes):
            blocked = foes if hero.unit.flies else foes | trees | self._water
            if at & blocked or not position.heroes[index].alive:
                continue
            in_reach = hero.reach(at, trees)
            targets = [cell for _, cell, _ in position.foes if cell & in_reach]
            for cells in dict.fromkeys(hero.covers(at, cell, trees, foes) for cell in targets):
                yield Action(index, at, cells)
            for stop in (at, *hero.stops(at, blocked)):
                # Where nothing can hurt, it is all one which hero goes.
                if not stop & tried & ~danger:
                    tried |= stop
                    yield Action(index, stop)

    def play(self, position: Position, action: Action) -> tuple[float, Position]:
        """How much the player gains by a turn, enemies' answers included, and where it leads."""
        index, at, strikes = action
        _, heroes, foes, woods = position
        gain = 0.0
        if strikes:
            gain, foes, woods = self._attack(position, action)
        health = heroes[index]
        won = position.foes and not foes
        if at & self.burning and not won:
            health = self._burnt(health, self._heroes[index], at)
        health, foes, woods = self._answer(action, health, foes, woods)
        if health is not heroes[index]:
            gain += health.worth - heroes[index].worth
            heroes = (*heroes[:index], health, *heroes[index + 1 :])
        return gain, Position(at, heroes, foes, woods)

    def promise(self, position: Position) -> float:
        """A guess at the next turn's gain, for positions that the search goes no further from."""
        at, heroes, foes, (trees, _) = position
        promises = []
        for index, hero in enumerate(self._heroes):
            health = after = heroes[index]
            if not health.alive or (at & (trees | self._water) and not hero.unit.flies):
                continue
            in_reach = hero.reach(at, trees)
            opening = 0.0
            for foe, cell, prospect in foes:
                if cell & in_reach:
                    damage, chance = self._dealt[index][foe]
                    opening = max(opening, prospect.worth - prospect.struck(damage, chance).worth)
                if cell & foe.reach(at, trees):
                    damage, chance = self._taken[index][foe]
                    after = after.struck(damage, chance * prospect.alive)
            exposure = health.worth - after.worth
            promises.append(weights.OPENING * opening * health.alive - weights.EXPOSURE * exposure)
        return max(promises, default=0)

    def _attack(self, position: Position, action: Action) -> tuple[float, Foes, Woods]:
        hero, woods = self._heroes[action.hero], position.woods
        standing = position.heroes[action.hero].alive
        trees = 0 if hero.shape.spares_tiles else action.strikes & woods.standing
        gain = 0.0
        left = []
        for foe, cell, prospect in position.foes:
            if cell & action.strikes:
                trees &= ~cell
                damage, chance = self._dealt[action.hero][foe]
                after = prospect.struck(damage, chance * standing)
                gain += prospect.worth - after.worth
                prospect = after
            if prospect.alive > _AS_GOOD_AS_DEAD:
                left.append((foe, cell, prospect))
        return gain, tuple(left), self._cut(woods, trees, hero) if trees else woods

    def _answer(
        self, action: Action, health: Prospect, foes: Foes, woods: Woods
    ) -> tuple[Prospect, Foes, Woods]:
        """The enemies' part of a turn. One that may have fallen strikes that much less often."""
        index, prey, _ = action
        units = prey
        for _, cell, _ in foes:
            units |= cell
        moved = []
        for foe, cell, prospect in foes:
            if foe.devours and cell & self._grid.beside(prey):
                health = health.struck(self._heroes[index].unit.hp, prospect.alive)
            elif cell & foe.reach(prey, woods.standing):
                damage, chance = self._taken[index][foe]
                health = health.struck(damage, chance * prospect.alive)
            elif foe.unit.stats.move:
                stop = foe.next_stop(cell, prey, woods.standing, units)
                if stop & woods.standing and not foe.unit.flies:
                    woods = self._cut(woods, stop, foe)
                else:
                    units ^= cell ^ stop
                    cell = stop
            moved.append((foe, cell, prospect))
        return health, tuple(moved), woods

    def _burnt(self, health: Prospect, hero: Hero, at: Region) -> Prospect:
        percent = sum(hazard.percent for hazard in self._hazards if hazard.cells & at)
        return health.struck(percent_of(hero.unit.stats.max_hp, percent), 1)

    def _cut(self, woods: Woods, trees: Region, cutter: Fighter) -> Woods:
        standing, harm = woods.standing, dict(woods.harm)
        for cell in self._grid.cells(trees):
            tree = self._grid.bit(cell)
            harm[tree] = harm.get(tree, 0) + cutter.unit.stats.damage
            if harm[tree] >= self._terrain.hp_at(cell):
                standing ^= tree
        return Woods(standing, harm)


def _prospect(enemy: Unit, turn: int) -> Prospect:
    return Prospect({enemy.hp: 1}, weights.enemy_worth(enemy.stats, turn))
