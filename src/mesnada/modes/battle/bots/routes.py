"""Pathfinding for the bots: a route to a cell to attack from, cutting trees if need be."""

from typing import NamedTuple

from mesnada.core.grid import Cell, Region
from mesnada.core.message import message
from mesnada.core.paths import Mover
from mesnada.engine.combat.damage import hits_needed
from mesnada.engine.game import Hint
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import hero_options
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats

_DETOUR_TURNS = 3
"""The extra turns that a route may take to avoid a harmful cell."""


class Route(NamedTuple):
    cost: tuple[int, int]
    """The rank of the cell that it leads to, then the turns that it takes. Lower is better."""
    first_step: Hint


def mover_for(battle: Battle, unit: Unit) -> Mover:
    """How a unit would move if it were alone on the board."""
    grid, terrain = battle.board.grid, battle.board.terrain
    passable = battle.board.passable(unit)
    if unit.flies or battle.spec(unit).attack.spares_tiles:
        return Mover(grid, unit.stats.move, passable, passable)
    tolls: dict[int, Region] = {}
    for tile in terrain.legend.values():
        if hits := hits_needed(tile.hp, unit.stats.damage):
            tolls[hits] = tolls.get(hits, 0) | terrain.region_of(tile)
    return Mover(grid, unit.stats.move, passable, terrain.land, tolls)


def deadly_cells(battle: Battle) -> Region:
    """The cells on which a hero would be eaten."""
    region = 0
    for threat in threats(battle):
        region |= threat.devours
    return region


def approach(battle: Battle, hero: Unit, *, avoid: Region = 0) -> Route | None:
    """The hero's best route to a cell to attack from, keeping off `avoid` if it can."""
    grid, terrain, shape = battle.board.grid, battle.board.terrain, battle.spec(hero).attack
    here = grid.bit(hero.at)
    enemies = grid.region(enemy.at for enemy in battle.enemies)
    mover = _cautious_mover(battle, hero, enemies, avoid)
    reachable = mover.reachable_from(here) & mover.stops
    clear = shape.reach(grid, enemies, terrain.breakable, terrain.walls)
    behind_trees = shape.reach(grid, enemies, 0, terrain.walls)
    choices = (clear & ~avoid, behind_trees & ~avoid, clear, behind_trees)
    for rank, goals in enumerate(choices):
        if here & goals & reachable:
            step = _attack_in_line(battle, hero)
            return Route((rank, 0), step) if step else None
        first_stops = mover.one_turn_from(here)
        for turns, wave in mover.waves(goals & reachable):
            for stop in grid.cells(wave & first_stops):
                if step := _step_towards(battle, hero, stop):
                    return Route((rank, turns), step)
    return None


def _cautious_mover(battle: Battle, hero: Unit, enemies: Region, avoid: Region) -> Mover:
    mover = mover_for(battle, hero)
    tolls = {_DETOUR_TURNS: avoid}
    for toll, region in mover.tolls.items():
        tolls[toll] = tolls.get(toll, 0) | region & ~avoid
    stops = mover.stops & ~enemies & ~deadly_cells(battle)
    return mover._replace(crosses=mover.crosses & ~enemies, stops=stops, tolls=tolls)


def _attack_in_line(battle: Battle, hero: Unit) -> Hint | None:
    """Attack an enemy in range, or else the trees in front of the nearest one in line."""
    grid = battle.board.grid
    in_line = battle.spec(hero).attack.reach(grid, grid.bit(hero.at), 0, battle.board.terrain.walls)
    enemies = [enemy for enemy in battle.enemies if grid.bit(enemy.at) & in_line]
    attacks = hero_options.attacks(battle, hero)
    for attack, cells in attacks.items():
        if targets := hero_options.enemies_on(battle, cells):
            return Hint(attack, message("hint.in_reach", target=battle.noun(targets[0])))
    target = min(enemies, key=lambda enemy: enemy.at.distance(hero.at))
    for attack in attacks:
        if attack.direction == hero.at.towards(target.at):
            return Hint(attack, message("hint.clear_line", target=battle.noun(target)))
    return None


def _step_towards(battle: Battle, hero: Unit, stop: Cell) -> Hint | None:
    """Move to `stop` or, if a tree stands there, cut it or walk up to it."""
    moves = hero_options.moves(battle, hero)
    if stop in moves:
        return Hint(moves[stop], message("hint.approach"))
    for attack, cells in hero_options.attacks(battle, hero).items():
        if stop in cells:
            tile = TILES.noun(battle.board.terrain[stop].id)
            return Hint(attack, message("hint.cut", tile=tile))
    beside_tree = stop.step(stop.towards(hero.at))
    if beside_tree in moves and not battle.board.grid.bit(beside_tree) & deadly_cells(battle):
        return Hint(moves[beside_tree], message("hint.approach"))
    return None
