"""The way to a cell from which a hero can attack, round flowers and through trees."""

from typing import NamedTuple

from mesnada.core.grid import Cell, Region
from mesnada.core.message import message
from mesnada.core.paths import Mover
from mesnada.engine.combat.damage import hits_needed
from mesnada.engine.game import Hint
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import orders
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats

_DETOUR = 3
"""The turns that it is worth going out of the way to keep off a cell that hurts."""


class Route(NamedTuple):
    cost: tuple[int, int]
    """How poor a post it leads to, then how many turns it takes. Lower is better."""
    first_step: Hint


def mover_for(battle: Battle, unit: Unit) -> Mover:
    """How a unit would travel if it were alone on the board."""
    grid, terrain = battle.board.grid, battle.board.terrain
    footing = battle.board.passable(unit)
    if unit.flies or battle.spec(unit).attack.spares_tiles:
        return Mover(grid, unit.stats.move, footing, footing)
    tolls: dict[int, Region] = {}
    for tile in terrain.legend.values():
        if blows := hits_needed(tile.hp, unit.stats.damage):
            tolls[blows] = tolls.get(blows, 0) | terrain.region_of(tile)
    return Mover(grid, unit.stats.move, footing, terrain.land, tolls)


def jaws(battle: Battle) -> Region:
    """The cells on which a hero would be eaten."""
    region = 0
    for threat in threats(battle):
        region |= threat.devours
    return region


def approach(battle: Battle, hero: Unit, *, shunned: Region = 0) -> Route | None:
    """The hero's way to a post to attack from, keeping off the shunned cells if it can."""
    grid, shape = battle.board.grid, battle.spec(hero).attack
    here = grid.bit(hero.at)
    prey = grid.region(enemy.at for enemy in battle.enemies)
    mover = _wary_mover(battle, hero, prey, shunned)
    reachable = mover.reachable_from(here) & mover.stops
    clear = shape.reach(grid, prey, battle.board.terrain.breakable)
    behind_trees = shape.reach(grid, prey, 0)
    choices = (clear & ~shunned, behind_trees & ~shunned, clear, behind_trees)
    for rank, posts in enumerate(choices):
        if here & posts & reachable:
            return _open_fire(battle, hero, rank)
        first_stops = mover.one_turn_from(here)
        for turns, wave in mover.waves(posts & reachable):
            for stop in grid.cells(wave & first_stops):
                if step := _step_towards(battle, hero, stop):
                    return Route((rank, turns), step)
    return None


def _wary_mover(battle: Battle, hero: Unit, enemies: Region, shunned: Region) -> Mover:
    mover = mover_for(battle, hero)
    tolls = {_DETOUR: shunned}
    for toll, region in mover.tolls.items():
        tolls[toll] = tolls.get(toll, 0) | region & ~shunned
    stops = mover.stops & ~enemies & ~jaws(battle)
    return mover._replace(crosses=mover.crosses & ~enemies, stops=stops, tolls=tolls)


def _open_fire(battle: Battle, hero: Unit, rank: int) -> Route | None:
    """From a post, attack towards the nearest enemy in line, be there trees in the way or not."""
    grid = battle.board.grid
    in_line = battle.spec(hero).attack.reach(grid, grid.bit(hero.at), 0)
    enemies = [enemy for enemy in battle.enemies if grid.bit(enemy.at) & in_line]
    attacks = orders.attacks(battle, hero)
    for attack, cells in attacks.items():
        if struck := orders.enemies_on(battle, cells):
            reason = message("hint.in_reach", target=battle.noun(struck[0]))
            return Route((rank, 0), Hint(attack, reason))
    target = min(enemies, key=lambda enemy: enemy.at.distance(hero.at))
    for attack in attacks:
        if attack.direction == hero.at.towards(target.at):
            reason = message("hint.clear_line", target=battle.noun(target))
            return Route((rank, 0), Hint(attack, reason))
    return None


def _step_towards(battle: Battle, hero: Unit, stop: Cell) -> Hint | None:
    """Move to the stop or, if a tree stands there, cut it down or walk up to it."""
    moves = orders.moves(battle, hero)
    if stop in moves:
        return Hint(moves[stop], message("hint.approach"))
    for attack, cells in orders.attacks(battle, hero).items():
        if stop in cells:
            tile = TILES.noun(battle.board.terrain[stop].id)
            return Hint(attack, message("hint.cut", tile=tile))
    foot = stop.step(stop.towards(hero.at))
    if foot in moves and not battle.board.grid.bit(foot) & jaws(battle):
        return Hint(moves[foot], message("hint.approach"))
    return None
