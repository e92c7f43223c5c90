"""Enemy AI: attack the hero if it is in range, or else take the quickest route into range."""

from mesnada.core import paths
from mesnada.core.grid import SIDES, Cell, Region
from mesnada.engine.board import Board
from mesnada.engine.combat.base import Combat
from mesnada.engine.combat.damage import hits_needed
from mesnada.engine.events import Event, Waited
from mesnada.engine.shapes import Aim
from mesnada.engine.terrain import Terrain
from mesnada.engine.units import Unit
from mesnada.modes.battle.events import Devoured
from mesnada.modes.battle.specs import EnemySpec


def act(combat: Combat[Unit], enemy: Unit, spec: EnemySpec, hero: Unit) -> list[Event]:
    """Play one enemy's turn."""
    board = combat.board
    if spec.devours and enemy.at.distance(hero.at) == 1:
        eaten = Devoured(enemy.ref, hero.ref, hero.hp)
        hero.hp = 0
        return [eaten, *combat.remove_if_dead(hero)]
    target = next_target(board, enemy, spec, hero)
    if target is None:
        return [Waited(enemy.ref)]
    direction, span = enemy.at.towards(target), enemy.at.span(target)
    # A fast walker may pick a tree several cells away, and must walk up to it first.
    distant_tree = target != hero.at and span > 1
    if distant_tree or not board.obstacle(enemy, target):
        return [board.move(enemy, direction, span)]
    cells = spec.attack.cells(board, enemy, Aim(direction, span))
    return combat.attack_cells(enemy, cells, spare_tiles=spec.attack.spares_tiles)


def next_target(board: Board[Unit], enemy: Unit, spec: EnemySpec, hero: Unit) -> Cell | None:
    """The cell that the enemy attacks or moves to: the hero's, a tree's or a free one."""
    grid = board.grid
    here, hero_bit = grid.bit(enemy.at), grid.bit(hero.at)
    goals = spec.attack.reach(grid, hero_bit, board.terrain.breakable, board.terrain.walls)
    if here & goals:
        return hero.at
    if not enemy.stats.move:
        return None
    mover = _mover(board, enemy, spec)
    stops = mover.best_first_stops(here, goals)
    if not stops:
        goals = paths.nearest(grid, hero_bit, mover.reachable_from(here))
        stops = 0 if here & goals else mover.best_first_stops(here, goals)
    if stops.bit_count() < 2:
        return grid.first(stops)
    # Break ties by direction, then by the shortest move into range or the nearest to the hero.
    origin = enemy.at if stops & goals else hero.at
    return min(
        grid.cells(stops), key=lambda c: (SIDES.index(enemy.at.towards(c)), origin.distance(c))
    )


def _mover(board: Board[Unit], enemy: Unit, spec: EnemySpec) -> paths.Mover:
    grid, terrain = board.grid, board.terrain
    free = grid.everywhere & ~(board.occupied | terrain.walls)
    if enemy.flies:
        # Flyers stop on or beside land, so that a walking hero can hit back.
        near_land = terrain.land | grid.beside(terrain.land)
        return paths.Mover(grid, enemy.stats.move, free, free & near_land)
    ground = free & terrain.walkable
    if spec.attack.spares_tiles:
        return paths.Mover(grid, enemy.stats.move, ground, ground)
    tolls = _trees_by_hits(terrain, enemy.stats.damage)
    return paths.Mover(grid, enemy.stats.move, ground, free & terrain.land, tolls)


def _trees_by_hits(terrain: Terrain, damage: int) -> dict[int, Region]:
    """The trees, grouped by the number of hits that fell them."""
    tolls: dict[int, Region] = {}
    for hp, region in terrain.breakable_by_hp():
        hits = hits_needed(hp, damage)
        tolls[hits] = tolls.get(hits, 0) | region
    return tolls
