"""How enemies hunt: strike if they can, or else take the quickest way to where they can."""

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
    """Play one enemy's part of a turn."""
    board = combat.board
    if spec.devours and enemy.at.distance(hero.at) == 1:
        eaten = Devoured(enemy.ref, hero.ref, hero.hp)
        hero.hp = 0
        return [eaten, *combat.remove_if_dead(hero)]
    target = next_target(board, enemy, spec, hero)
    if target is None:
        return [Waited(enemy.ref)]
    direction, span = enemy.at.towards(target), enemy.at.span(target)
    # A walker with a long stride may pick a tree that it has yet to come up to.
    distant_tree = target != hero.at and span > 1
    if distant_tree or not board.obstacle(enemy, target):
        return [board.move(enemy, direction, span)]
    cells = spec.attack.cells(board, enemy, Aim(direction, span))
    return combat.attack_cells(enemy, cells, spare_tiles=spec.attack.spares_tiles)


def next_target(board: Board[Unit], enemy: Unit, spec: EnemySpec, hero: Unit) -> Cell | None:
    """The cell that the enemy will go for: the hero's, a tree in its way, or one to move to."""
    grid = board.grid
    here, prey = grid.bit(enemy.at), grid.bit(hero.at)
    goals = spec.attack.reach(grid, prey, board.terrain.breakable)
    if here & goals:
        return hero.at
    if not enemy.stats.move:
        return None
    mover = _mover(board, enemy, spec)
    stops = mover.best_first_stops(here, goals)
    if not stops:
        goals = paths.nearest(grid, prey, mover.reachable_from(here))
        stops = 0 if here & goals else mover.best_first_stops(here, goals)
    if stops.bit_count() < 2:
        return grid.first(stops)
    # It goes no further than it must to arrive, but on the way it closes in.
    origin = enemy.at if stops & goals else hero.at
    return min(
        grid.cells(stops), key=lambda c: (SIDES.index(enemy.at.towards(c)), origin.distance(c))
    )


def _mover(board: Board[Unit], enemy: Unit, spec: EnemySpec) -> paths.Mover:
    grid, terrain = board.grid, board.terrain
    free = grid.everywhere & ~board.occupied
    if enemy.flies:
        # Out over open water, a hero who walks could never answer.
        perches = terrain.land | grid.beside(terrain.land)
        return paths.Mover(grid, enemy.stats.move, free, free & perches)
    ground = free & terrain.walkable
    if spec.attack.spares_tiles:
        return paths.Mover(grid, enemy.stats.move, ground, ground)
    tolls = _cutting_turns(terrain, enemy.stats.damage)
    return paths.Mover(grid, enemy.stats.move, ground, free & terrain.land, tolls)


def _cutting_turns(terrain: Terrain, damage: int) -> dict[int, Region]:
    """The trees, by how many blows each takes to fell."""
    tolls: dict[int, Region] = {}
    for hp, region in terrain.by_health():
        blows = hits_needed(hp, damage)
        tolls[blows] = tolls.get(blows, 0) | region
    return tolls
