"""A fast model of the battle for the planner's search. It tracks odds instead of rolling dice."""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from mesnada.core.grid import Region
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import weights
from mesnada.modes.battle.bots.fighters import EnemyModel, FighterModel, HeroModel
from mesnada.modes.battle.bots.health_odds import HealthOdds
from mesnada.modes.battle.game import Battle

_MIN_ALIVE_CHANCE = 0.1
"""An enemy less likely than this to be alive is removed from the position."""

_CELLS_PER_EFFORT = 2000
"""Regions are big integers, so operations on them get slower as the board grows."""


class Forest(NamedTuple):
    standing: Region
    damage: Mapping[Region, int]
    """The damage done to each tree since the forecast began."""


Enemies = tuple[tuple[EnemyModel, Region, HealthOdds], ...]
"""Each enemy with its cell and its health, in the order that they act."""


class Position(NamedTuple):
    at: Region
    """The heroes' cell. Switching is free, so it does not matter which of them is on it."""
    heroes: tuple[HealthOdds, ...]
    enemies: Enemies
    forest: Forest


class Action(NamedTuple):
    """A player's turn: the index of the hero that plays, its final cell and the cells it hits."""

    hero: int
    to: Region
    attacked: Region = 0


class Forecast:
    """Plays turns out for the given heroes against the enemies of one battle."""

    def __init__(self, battle: Battle, heroes: list[Unit]) -> None:
        self._terrain = terrain = battle.board.terrain
        self._grid = grid = battle.board.grid
        self._water = grid.everywhere & ~terrain.land
        self._hazards = battle.hazards()
        self.hazard_cells: Region = reduce(or_, (hazard.cells for hazard in self._hazards), 0)
        self._heroes = [HeroModel(battle, hero) for hero in heroes]
        enemies = [EnemyModel(battle, unit) for unit in battle.enemies]
        self._dealt = [{e: hero.attack_odds(e) for e in enemies} for hero in self._heroes]
        self._taken = [{e: e.attack_odds(hero) for e in enemies} for hero in self._heroes]
        enemy_states = []
        for enemy in enemies:
            unit = enemy.unit
            health = HealthOdds({unit.hp: 1}, weights.enemy_value(unit.stats, battle.turn))
            enemy_states.append((enemy, grid.bit(unit.at), health))
        self.now = Position(
            grid.bit(battle.hero.at),
            tuple(HealthOdds({hero.hp: 1}, weights.unit_value(hero.stats)) for hero in heroes),
            tuple(enemy_states),
            Forest(terrain.breakable, {}),
        )
        self.effort = max(1, len(enemies)) * (1 + grid.width * grid.height // _CELLS_PER_EFFORT)
        """The rough cost of one call of `play`."""

    def actions(self, position: Position) -> Iterator[Action]:
        """The turns worth trying: every attack on an enemy, every move, and waiting."""
        at, trees = position.at, position.forest.standing
        enemies, danger = 0, self.hazard_cells
        for enemy, cell, _ in position.enemies:
            enemies |= cell
            danger |= enemy.reach(cell, trees)
        tried = 0
        for index, hero in enumerate(self._heroes):
            blocked = enemies if hero.unit.flies else enemies | trees | self._water
            if at & blocked or not position.heroes[index].alive:
                continue
            in_reach = hero.reach(at, trees)
            targets = [cell for _, cell, _ in position.enemies if cell & in_reach]
            for cells in dict.fromkeys(hero.covers(at, cell, trees, enemies) for cell in targets):
                yield Action(index, at, cells)
            for stop in (at, *hero.stops(at, blocked)):
                # A safe cell is tried only once, since it does not matter which hero goes.
                if not stop & tried & ~danger:
                    tried |= stop
                    yield Action(index, stop)

    def play(self, position: Position, action: Action) -> tuple[float, Position]:
        """Play a turn, the enemies' part included. Return the gain and the new position."""
        index, at, attacked = action
        _, heroes, enemies, forest = position
        gain = 0.0
        if attacked:
            gain, enemies, forest = self._attack(position, action)
        health = heroes[index]
        won = bool(position.enemies) and not enemies
        if at & self.hazard_cells and not won:
            percent = sum(hazard.percent for hazard in self._hazards if hazard.cells & at)
            burn = percent_of(self._heroes[index].unit.stats.max_hp, percent)
            health = health.after_attack(burn, 1)
        health, enemies, forest = self._enemies_act(action, health, enemies, forest)
        if health is not heroes[index]:
            gain += health.value - heroes[index].value
            heroes = (*heroes[:index], health, *heroes[index + 1 :])
        return gain, Position(at, heroes, enemies, forest)

    def estimate(self, position: Position) -> float:
        """Estimate the next turn's gain, to rate a position where the search stops."""
        at, heroes, enemies, (trees, _) = position
        estimates = []
        for index, hero in enumerate(self._heroes):
            health = after = heroes[index]
            if not health.alive or (at & (trees | self._water) and not hero.unit.flies):
                continue
            in_reach = hero.reach(at, trees)
            gain = 0.0
            for enemy, cell, odds in enemies:
                if cell & in_reach:
                    damage, chance = self._dealt[index][enemy]
                    gain = max(gain, odds.value - odds.after_attack(damage, chance).value)
                if cell & enemy.reach(at, trees):
                    damage, chance = self._taken[index][enemy]
                    after = after.after_attack(damage, chance * odds.alive)
            loss = health.value - after.value
            estimates.append(weights.DEALT_SHARE * gain * health.alive - weights.TAKEN_SHARE * loss)
        return max(estimates, default=0)

    def _attack(self, position: Position, action: Action) -> tuple[float, Enemies, Forest]:
        hero, forest = self._heroes[action.hero], position.forest
        hero_alive = position.heroes[action.hero].alive
        trees = 0 if hero.shape.spares_tiles else action.attacked & forest.standing
        gain = 0.0
        left = []
        for enemy, cell, odds in position.enemies:
            if cell & action.attacked:
                trees &= ~cell
                damage, chance = self._dealt[action.hero][enemy]
                after = odds.after_attack(damage, chance * hero_alive)
                gain += odds.value - after.value
                odds = after
            if odds.alive > _MIN_ALIVE_CHANCE:
                left.append((enemy, cell, odds))
        return gain, tuple(left), self._cut(forest, trees, hero) if trees else forest

    def _enemies_act(
        self, action: Action, health: HealthOdds, enemies: Enemies, forest: Forest
    ) -> tuple[HealthOdds, Enemies, Forest]:
        """Play the enemies' part. Each one's chance to hit is scaled by its chance to be alive."""
        index, hero_cell, _ = action
        units = hero_cell
        for _, cell, _ in enemies:
            units |= cell
        moved = []
        for enemy, cell, odds in enemies:
            if enemy.devours and cell & self._grid.beside(hero_cell):
                health = health.after_attack(self._heroes[index].unit.hp, odds.alive)
            elif cell & enemy.reach(hero_cell, forest.standing):
                damage, chance = self._taken[index][enemy]
                health = health.after_attack(damage, chance * odds.alive)
            elif enemy.unit.stats.move:
                stop = enemy.next_stop(cell, hero_cell, forest.standing, units)
                if stop & forest.standing and not enemy.unit.flies:
                    forest = self._cut(forest, stop, enemy)
                else:
                    units ^= cell ^ stop
                    cell = stop
            moved.append((enemy, cell, odds))
        return health, tuple(moved), forest

    def _cut(self, forest: Forest, trees: Region, cutter: FighterModel) -> Forest:
        standing, damage = forest.standing, dict(forest.damage)
        for cell in self._grid.cells(trees):
            tree = self._grid.bit(cell)
            damage[tree] = damage.get(tree, 0) + cutter.unit.stats.damage
            if damage[tree] >= self._terrain.hp_at(cell):
                standing ^= tree
        return Forest(standing, damage)
